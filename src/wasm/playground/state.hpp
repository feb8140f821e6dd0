#pragma once

#include "ui/app.hpp"
#include "values.hpp"

/// The playground as the plain values of web/element/types.ts.
namespace novikoff::bindings {

val state_of(const Workbench& bench);
val widgets_of(const ui::Screen& screen);

/// Tells the page, cheaply enough for every frame, what has changed and what is asked of it.
class Watcher {
 public:
  val status(ui::App& app);

 private:
  Scene scene_;
  Progress progress_;
  Viewpoint viewpoint_;
  std::string feedback_;
  bool window_wanted_ = false;
  unsigned points_revision_ = 0, scene_revision_ = 0, view_state_revision_ = 0;
};

}  // namespace novikoff::bindings
