#pragma once

#include "core/geometry/pca.hpp"
#include "ui/context.hpp"

namespace novikoff::ui {

/// The axes for data with more than two features: the user's if they still make sense, or else whichever suit.
Axes axes_in_use(const Context& ui);

/// The scene's points in the plot's two coordinates, and what those coordinates are.
class Picture {
 public:
  enum class Kind : std::uint8_t {
    line,   ///< the data's one feature
    plane,  ///< its two features
    features,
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
  [[nodiscard]] bool of_features() const { return kind() <= Kind::features; }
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
  /// Another plane, in a whole picture.
  [[nodiscard]] static Plane flattened(Plane plane);

  /// For the kinds that are not of features.
  [[nodiscard]] std::size_t points_sampled() const { return pca_->points(); }
  [[nodiscard]] const std::array<double, 2>& variance_shares() const { return shares_; }

  [[nodiscard]] Extent extent(bool with_origin) const;
  [[nodiscard]] bool mostly_in(const View& view) const;

 private:
  void follow_model(const Context& ui);
  /// True if the coordinates changed.
  bool choose_coordinates(const Context& ui, bool new_data);
  void place_some();

  SharedData data_;
  SharedSchema schema_;
  std::optional<Plane> model_;
  Basis basis_;
  std::optional<Pca> pca_;
  Coordinate across_, up_;
  std::array<double, 2> shares_{};
  std::vector<Place> places_;
  std::uint64_t revision_ = 0;
};

}  // namespace novikoff::ui
