#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/experiments/trial_options.hpp"

namespace novikoff {

/// The two directions of the data's space that the plot shows.
struct Axes {
  enum class Kind : std::uint8_t {
    features,
    principal,  ///< the first two principal components
    normal,     ///< the model's w, against the main direction that remains
    slice,      ///< two features, and the model with the others held at one point's values
  };

  Kind kind = Kind::features;
  std::size_t across = 0, up = 1;  ///< the features, for the kinds that show two
  std::vector<double> through;     ///< the slice's point; empty for the training mean

  bool operator==(const Axes&) const = default;
};

/// What the plot draws besides the points and the boundary.
struct Layers {
  bool shading = true;
  bool previous = true;
  bool radius = false;
  bool gamma = false;   ///< u, and the points that fix γ
  bool hulls = false;   ///< they are always drawn for the exact SVM and where they overlap
  bool other = false;   ///< the SVM over a perceptron, or the perceptron over an SVM
  bool target = false;  ///< the line that labelled generated points, and where the model disagrees with it

  bool operator==(const Layers&) const = default;
};

enum class Detail : std::uint8_t { steps, support, alpha, gram, kkt, margins, predict, losses, threshold };
enum class LabTab : std::uint8_t {
  proof,
  orders,
  sweeps,
  rescale,
  test,
  validate,
  tune,
  penalty,
  repeat,
  step_curves,
  learning_curve
};

/// The part of the plot's plane that is in view, whatever the size of the screen.
struct Window {
  std::array<double, 2> centre{};
  double span = 1;  ///< along the plot's shorter side

  bool operator==(const Window&) const = default;
};

/// The other pictures of a run, besides the plot of its points.
enum class Space : std::uint8_t { lifted, weights, proof, features, dual, pair, scatter, scores };
/// As scenes and the element spell them.
inline constexpr std::array space_names{"lifted", "weights", "proof", "features", "dual", "pair", "scatter", "scores"};

/// Where a 3-D picture is seen from, in degrees: round the vertical axis from the first one, and above the horizontal.
struct Direction {
  double azimuth = 0, elevation = 0;

  bool operator==(const Direction&) const = default;
};

struct Camera {
  static constexpr double least_zoom = 0.01, most_zoom = 1000;

  std::optional<Direction> direction;  ///< empty for one that suits the picture
  double zoom = 1;
  std::array<double, 2> shift{};  ///< of the picture, in the frame's shorter sides, to the right and up

  bool operator==(const Camera&) const = default;
};

struct SpaceViewpoint {
  Space space = Space::lifted;
  bool alone = false;  ///< in the plot's place, and not beside it
  Camera camera;

  bool operator==(const SpaceViewpoint&) const = default;
};

/// What the student is asked while the outcome is hidden.
enum class Practice : std::uint8_t { steps, table, model, bound };
inline constexpr std::array practice_names{"steps", "table", "model", "bound"};

/// How a scene was being looked at, as far as that is saved with it.
struct Viewpoint {
  std::optional<Window> window;  ///< empty to fit the points
  std::optional<Axes> axes;      ///< empty for whichever suit the data
  Layers layers;
  std::optional<Detail> detail;  ///< empty for the algorithm's first
  std::optional<LabTab> laboratory;
  std::optional<SpaceViewpoint> space;
  bool side_by_side = false;  ///< a pinned run has a plot of its own, and is not drawn over the main one
  bool exact = false;         ///< results are shown as fractions and roots
  std::optional<Practice> practice;
  std::optional<Measure> measure;  ///< of the repeated trials' histogram; empty for the first that applies

  bool operator==(const Viewpoint&) const = default;
};

}  // namespace novikoff
