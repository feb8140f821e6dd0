#pragma once

#include <doctest.h>

#include <algorithm>

#include "settled.hpp"
#include "ui/app.hpp"
#include "ui/kit/probe.hpp"

namespace novikoff {

/// Uses the interface by its widgets' names, without a screen. Each action waits until all work is done.
class User {
 public:
  /// With every panel unfolded.
  explicit User(std::string_view controls = "all", bool read_only = false) {
    app.screen().host.parts = *ui::Parts::named("all", controls, read_only);
    app.screen().host.whole_page = true;
    app.screen().arrangement = ui::Arrangement::of("points=1 more=1 charts=1");
    wait();
  }
  /// A first visit, on a screen of this size.
  explicit User(ImVec2 size, bool touch = false) : size_(size) {
    app.screen().host.whole_page = true;
    app.screen().appearance.touch = touch;
    wait();
  }

  void resize(ImVec2 size) {
    size_ = size;
    wait();
  }

  void wait() {
    for (int frame = 0; frame < 4; ++frame) {
      settle(app.bench());
      app.set_display(size_, 1);
      app.frame(0.3F);
    }
  }

  void load(const Command& command) {
    REQUIRE(app.apply(command));
    wait();
  }

  [[nodiscard]] static std::optional<ui::probe::Widget> find(std::string_view name) {
    const auto& widgets = ui::probe::widgets();
    const auto found = std::ranges::find(widgets, name, &ui::probe::Widget::name);
    return found == widgets.end() ? std::optional<ui::probe::Widget>() : *found;
  }
  [[nodiscard]] static std::string text(std::string_view name) { return find(name) ? find(name)->text : ""; }

  /// Of the part that is in view.
  [[nodiscard]] static ImVec2 size_of(std::string_view name) {
    return find(name) ? find(name)->max - find(name)->min : ImVec2();
  }

  /// A pixel of a widget, this far across it.
  [[nodiscard]] static ImVec2 on(std::string_view name, float along = 0.5F) {
    const auto widget = find(name);
    REQUIRE_MESSAGE(widget, name);
    return widget->min + (widget->max - widget->min) * ImVec2(along, 0.5F);
  }
  ImVec2 at(double x, double y) { return app.screen().plot().view.to_screen({x, y}); }

  /// The workbench is given no time until the button is up again.
  void drag(std::initializer_list<ImVec2> path) {
    ImGuiIO& io = ImGui::GetIO();
    for (const ImVec2 pixel : path) {
      io.AddMousePosEvent(pixel.x, pixel.y);
      app.frame(0.3F);
      io.AddMouseButtonEvent(0, true);
      app.frame(0.3F);
    }
    io.AddMouseButtonEvent(0, false);
    wait();
  }
  void click(std::string_view name) { drag({on(name)}); }

  /// Turns the wheel at the left edge of the page, as far down as it goes.
  void scroll_to_the_end() {
    for (int turn = 0; turn < 3; ++turn) {
      ImGui::GetIO().AddMousePosEvent(10, size_.y - 20);
      ImGui::GetIO().AddMouseWheelEvent(0, -50);
      wait();
    }
  }

  /// False if the key is left to the browser.
  bool press(std::string_view key, bool command = false) {
    const bool used = app.key({key, command});
    wait();
    return used;
  }

  void type(std::string_view field, const std::string& words, std::string_view finish = "Enter") {
    click(field);
    app.paste(words);
    press(finish);
  }

  const Scene& scene() { return app.bench().scene(); }

  ui::App app;

 private:
  ImVec2 size_{1440, 1200};
};

}  // namespace novikoff
