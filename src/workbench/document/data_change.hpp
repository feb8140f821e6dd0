#pragma once

#include "workbench/document/scene.hpp"

namespace novikoff {

/// How a scene's points differ from another's, and so what no longer applies to them. Each kind outdates all that the
/// ones before it do.
///
/// | from        | the scene drops                 | the screen drops                               |
/// | ----------- | ------------------------------- | ---------------------------------------------- |
/// | edited      | its preset and its recipe       |                                                |
/// | renumbered  | the picks of a manual order     | the selection                                  |
/// | transformed |                                 | the user's own line, and its scale             |
/// | replaced    | test points, queries, weights   | the view, the axes and the features on display |
enum class DataChange : std::uint8_t {
  none,
  edited,       ///< points were moved or flipped
  renumbered,   ///< points came or went
  transformed,  ///< all were rescaled, or generated again
  replaced,     ///< they have nothing to do with those before
};

/// It holds in both directions, so undo needs no rules of its own.
DataChange data_change(const Scene& before, const Scene& after);

/// Drops from `after` whatever was about the points of `before` alone. A feature map stays for other points, if they
/// have as many features and it gives a number at each.
void drop_outdated(const Scene& before, Scene& after);

}  // namespace novikoff
