// Seeded random clicks, drags, keys and typing on the whole interface, without a screen.
#include <doctest.h>

#include <algorithm>

#include "all_finite.hpp"
#include "random_points.hpp"
#include "rounds.hpp"
#include "ui/app.hpp"
#include "ui/kit/keyboard.hpp"
#include "ui/kit/probe.hpp"

using namespace novikoff;

namespace {

constexpr std::array menus{"preset.",       "algorithm.", "order.",    "start.",          "kernel.",
                           "layers.",       "tool.",      "axes.",     "file.plot",       "spaces.",
                           "space.",        "pin.",       "features.", "homework.",       "class.",
                           "points.class.", "scale.",     "problem.",  "repeat.against.", "sizes.against."};

constexpr std::array sizes{ImVec2(390, 1600), ImVec2(1440, 900), ImVec2(1280, 720), ImVec2(844, 390),
                           ImVec2(760, 640),  ImVec2(390, 664),  ImVec2(1920, 1080)};

class Monkey {
 public:
  Monkey(std::uint32_t seed, ImVec2 size) : random_(seed, Random::Stream::order), size_(size) {
    app_.screen().appearance.touch = std::min(size.x, size.y) < 600;
    app_.screen().appearance.motion = true;
    app_.screen().host.whole_page = seed % 4 != 0;
    if (seed % 3 == 0) app_.screen().host.scenes = {.size = 3, .number = 2, .title = "XOR"};
    ui::keyboard::set_listing(true);
    frame();
  }

  void act() {
    const std::size_t choice = random_.below(10);
    if (random_.below(30) == 0) {
      random_.below(3) == 0 ? open_experiment() : change_scene();
    } else if (random_.below(15) == 0) {
      turn_wheel();
    } else if (choice == 4) {
      use_form();
    } else if (choice < 5) {
      press_and_drag(somewhere_on(any_widget()), choice == 0);
    } else if (choice < 7) {
      const ui::View& view =
          app_.screen().space.shown && random_.below(2) == 0 ? app_.screen().space.view : app_.screen().plot().view;
      press_and_drag(view.middle() + ImVec2(between(-150, 150), between(-120, 120)), choice == 5);
    } else if (ImGui::GetIO().WantTextInput) {
      app_.paste(one_of({"0", "3", "-1", "0.5", "1e300", "1e-300", "-1e100", "x", "1/x1", "x1, x1^9"}));
      app_.key({"Enter"});
    } else {
      press_key();
    }
    frame();
  }

  /// Nothing written or drawn is NaN, the plot has a frame, and no run is past its bound.
  void check() {
    check_all_is_finite();
    const ui::View& view = app_.screen().plot().view;
    if (app_.screen().shows_plot()) CHECK(view.max().y > view.min().y);
    const Workbench& bench = app_.bench();
    for (const std::size_t i : app_.screen().editing.selection) REQUIRE(i < bench.scene().data->size());
    const auto limit = bench.analysis().limit(bench.scene().training);
    if (!bench.run() || !limit || bench.scene().training.learner().maximises_margin) return;
    CHECK(static_cast<double>(bench.run()->timeline().frontier().mistakes) <= *limit);
  }

 private:
  float between(double low, double high) { return static_cast<float>(random_.uniform(low, high)); }
  const char* one_of(std::initializer_list<const char*> options) {
    return options.begin()[random_.below(options.size())];
  }

  /// Half of the time, the points have from three to twelve classes, and the settings are new too.
  void change_scene() {
    Dataset data = *random_points(random_);
    Schema schema;
    if (random_.below(2) == 0) {
      data.set_classes(std::array<std::size_t, 4>{3, 3, 4, 12}[random_.below(4)]);
      for (std::size_t i = 0; i < data.size(); ++i) data.set_class(i, random_.below(data.classes()));
      for (std::size_t c = 0; c < data.classes(); ++c) schema.classes.push_back("k" + std::to_string(c));
    }
    REQUIRE(app_.apply(edit::ReplaceData{share(std::move(data)), share(std::move(schema))}));
    if (random_.below(2) == 0) return;
    Training training = app_.bench().scene().training;
    training.algorithm = any_learner();
    training.scale = static_cast<Scale>(random_.below(3));
    training.multiclass = static_cast<Multiclass>(random_.below(2));
    training.smo = {.max_steps = 2000, .loss = static_cast<Loss>(random_.below(2)), .bias = random_.below(3) > 0};
    REQUIRE(app_.apply(edit::SetTraining{training}));
  }

  Algorithm any_learner() { return static_cast<Algorithm>(random_.below(learners().size())); }

  /// It is small enough to come to an end within a few actions.
  void open_experiment() {
    Training training{.algorithm = any_learner(), .perceptron = {.max_epochs = 5}};
    REQUIRE(app_.apply(edit::SetTraining{training}));
    REQUIRE(
        app_.apply(edit::Generate{{.shape = Shape::target, .points = 12, .noise = random_.below(2) == 0 ? 0 : 0.2}}));
    REQUIRE(app_.apply(edit::SetExperiments{{.repeat = {.trials = 10, .test_points = 20},
                                             .step_curves = {.test_points = 20},
                                             .learning_curve = {.sizes = {3, 9}, .repeats = 2, .test_points = 20}}}));
    app_.look(
        {.layers = {.target = true},
         .laboratory = std::array{LabTab::repeat, LabTab::step_curves, LabTab::learning_curve}[random_.below(3)]});
  }

  void use_form() {
    const auto controls = ui::keyboard::controls();
    const std::string name = controls[random_.below(controls.size())].name;
    app_.operate(name, name == "recipe.points" ? "30" : one_of({"0", "1", "2", "-1", "0.5", "1e300", "x"}));
  }

  void turn_wheel() {
    const ImVec2 at = somewhere_on(any_widget());
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
    ImGui::GetIO().AddMouseWheelEvent(0, between(-8, 4));
    app_.drain_input();
  }

  void press_key() {
    const std::string_view name =
        one_of({"ArrowRight", "ArrowRight", "ArrowLeft", "End",   "Home", " ", "z", "a", "f", "Delete", "p",
                "Escape",     "PageDown",   "ArrowDown", "Enter", "v",    "v", "w", "d", "t", "1",      "3"});
    app_.key({name, name == "z" || name == "a", random_.below(4) == 0});
  }

  /// Menus and tabs are favoured, since they lead to everything else.
  ui::probe::Widget any_widget() {
    std::vector<ui::probe::Widget> usable;
    const bool menu_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    for (const auto& widget : ui::probe::widgets()) {
      const auto starts = [&](std::string_view menu) { return widget.name.starts_with(menu); };
      const bool in_menu = std::ranges::any_of(menus, starts);
      // A hundred thousand points would only make the test slow.
      const bool wanted = widget.name != "recipe.points.track" && (!menu_open || in_menu);
      if (wanted && widget.max.y > widget.min.y) usable.push_back(widget);
    }
    if (!menu_open && random_.below(4) == 0) {
      std::erase_if(usable, [](const auto& widget) {
        return widget.name != "preset" && widget.name != "algorithm" && widget.name != "kernel" &&
               widget.name != "spaces" && widget.name != "pin" && widget.name != "homework" && widget.name != "class" &&
               widget.name != "practice.leave" && !widget.name.starts_with("tab.") &&
               !widget.name.starts_with("axes.") && !widget.name.starts_with("lab") && widget.name != "judge.open" &&
               !widget.name.starts_with("repeat.");
      });
    }
    return usable.empty() ? ui::probe::widgets().front() : usable[random_.below(usable.size())];
  }

  ImVec2 somewhere_on(const ui::probe::Widget& widget) {
    return widget.min + (widget.max - widget.min) * ImVec2(between(0.05, 0.95), 0.5F);
  }

  void press_and_drag(ImVec2 at, bool drag) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddMousePosEvent(at.x, at.y);
    io.AddMouseButtonEvent(0, true);
    app_.drain_input();
    if (drag && random_.below(3) == 0) press_key();
    if (drag) io.AddMousePosEvent(at.x + between(-60, 60), at.y + between(-60, 60));
    io.AddMouseButtonEvent(0, false);
    app_.drain_input();
  }

  void frame() {
    app_.set_display(size_, 1);
    app_.bench().tick(0.3);
    Budget budget(200'000);
    app_.bench().advance(budget);
    app_.frame(0.3F);
    app_.frame(0.3F);
  }

  Random random_;
  ImVec2 size_;
  ui::App app_;
};

}  // namespace

TEST_CASE("random use never shows NaN or a false bound") {
  for (const std::uint32_t seed : seeds(10)) {
    CAPTURE(seed);
    Monkey monkey(seed, sizes[seed % sizes.size()]);
    for (int action = 0; action < 300; ++action) {
      CAPTURE(action);
      monkey.act();
      monkey.check();
    }
  }
}
