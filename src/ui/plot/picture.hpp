#pragma once

#include "core/geometry/pca.hpp"
#include "ui/plot/model_form.hpp"
#include "ui/plot/slice.hpp"

namespace novikoff::ui {

/// The axes for data with more than two features: the user's if they still make sense, or else whichever suit.
Axes axes_in_use(const Context& ui);
/// Shows the slice through the one selected point, or through the training mean.
void slice_through(const Context& ui, std::optional<std::size_t> point);

/// The scene's points in the plot's two coordinates, and what those coordinates are.
class Picture {
 public:
  enum class Kind : std::uint8_t {
    line,   ///< the data's one feature
    plane,  ///< its two features
    features,
    slice,  ///< two features, with the model drawn where the others are held fixed
    principal,
    normal,  ///< the distance from the boundary, and the main direction that remains
  };
  /// A view of one basis says nothing about where to look in another.
  struct Basis {
    Kind kind = Kind::plane;
    std::size_t across = 0, up = 1;  ///< the features shown, where features are

    bool operator==(const Basis&) const = default;
  };

  /// Call once a frame. A large set takes several to place.
  void update(const Context& ui);

  [[nodiscard]] const Basis& basis() const { return basis_; }
  [[nodiscard]] Kind kind() const { return basis_.kind; }
  /// Nothing is left out: a place is a point.
  [[nodiscard]] bool whole() const { return kind() <= Kind::plane; }
  /// The coordinates are features, so a point can be dragged along them.
  [[nodiscard]] bool of_features() const { return kind() <= Kind::slice; }
  /// Where the model is drawn, if a place stands for a point. Unless the picture is whole, the points lie off it.
  [[nodiscard]] const std::optional<Slice>& slice() const { return slice_; }
  [[nodiscard]] bool sliced() const { return slice_ && !whole(); }
  /// The point that the slice passes through, and which of the scene's that is, if any.
  [[nodiscard]] const Vector& through() const { return through_; }
  [[nodiscard]] std::optional<std::size_t> through_point() const { return through_point_; }
  /// The coordinates are mixtures of the features after scaling.
  [[nodiscard]] bool of_scaled_features() const { return !of_features() && scaled_; }
  /// Distances from the boundary are those that the learner measures.
  [[nodiscard]] bool keeps_distances() const { return kind() == Kind::normal || (whole() && !scaling_); }
  /// The points placed so far, in the scene's order.
  [[nodiscard]] std::span<const Place> places() const { return places_; }
  [[nodiscard]] bool complete() const { return places_.size() == data_->size(); }
  /// Changes whenever the places do.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  [[nodiscard]] Place place_of(Point x) const;
  /// On a number line, the classes stand on either side of it.
  [[nodiscard]] Place place_of(std::size_t scene_index) const;
  /// x with the features shown set to a place's coordinates.
  [[nodiscard]] Vector moved(Point x, Place to) const;

  /// The linear model's boundary in these coordinates, where it is exactly a line in them. While the scene is solved
  /// again, it is the last one that there was.
  [[nodiscard]] std::optional<Plane> boundary() const;
  /// Where there is a slice, any plane in these coordinates. It is a function of the features after this scaling.
  [[nodiscard]] std::optional<Plane> trace(Plane plane, const std::optional<Rescaling>& scaling) const;

  /// For the kinds that are not of features.
  [[nodiscard]] std::size_t points_sampled() const { return pca_->points(); }
  [[nodiscard]] const std::array<double, 2>& variance_shares() const { return shares_; }

  /// It holds the points, and these other places.
  [[nodiscard]] Extent extent(bool with_origin, std::span<const Place> others = {}) const;
  [[nodiscard]] bool mostly_in(const View& view) const;

 private:
  /// True if the scaling changed.
  bool follow_model(const Context& ui);
  void find_components();
  void choose_slice(const Context& ui, const Axes& axes, bool new_data);
  /// True if the coordinates changed.
  bool choose_coordinates(const Axes& axes, bool afresh);
  void place_some();

  SharedData data_;
  SharedSchema schema_;
  std::optional<Plane> model_;        ///< in the learner's units
  std::optional<Rescaling> scaling_;  ///< that leads to those from the features themselves
  bool scaled_ = false;               ///< the components are of the scaled features
  std::optional<Slice> slice_;
  SharedData averaged_;
  Vector mean_;  ///< of those points
  Vector through_;
  std::optional<std::size_t> through_point_;
  Basis basis_;
  std::optional<Pca> pca_;
  Coordinate across_, up_;
  std::array<double, 2> shares_{};
  std::vector<Place> places_;
  std::uint64_t revision_ = 0;
};

}  // namespace novikoff::ui
