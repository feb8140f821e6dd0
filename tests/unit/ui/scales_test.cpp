// Points so near together or so far apart that α, ‖w‖² or a score leaves the range of doubles.
#include <doctest.h>

#include "every_tab.hpp"
#include "settled.hpp"
#include "ui/kit/probe.hpp"

using namespace novikoff;

namespace {

/// Li Hang's three points, whose margin is √2, times `scale`.
void open_at_end(ui::App& app, double scale, const Training& training) {
  Vector x{3, 3, 4, 3, 1, 1};
  for (double& value : x) value *= scale;
  REQUIRE(app.apply(edit::ReplaceData{share(*Dataset::make(2, x, Vector{1, 1, -1}))}));
  REQUIRE(app.apply(edit::SetTraining{training}));
  REQUIRE(app.apply(Seek{}));
  app.look({});  // closes the laboratory, whose experiments need not be waited for
  settle(app.bench());
}

}  // namespace

TEST_CASE("at no scale does any tab show NaN") {
  ui::App app;
  for (const double scale : {1e-300, 1e-155, 1e-153, 1e99}) {
    for (std::uint8_t algorithm = 0; algorithm <= std::to_underlying(Algorithm::smo); ++algorithm) {
      for (const KernelType kernel : {KernelType::linear, KernelType::polynomial, KernelType::rbf}) {
        Training training{.algorithm = Algorithm{algorithm}, .kernel = {kernel}};
        if (kernel != KernelType::linear && !training.has_kernel()) continue;
        training.perceptron.max_epochs = 20;
        training.smo.penalty = hard_margin;
        training.smo.max_steps = 50;
        open_at_end(app, scale, training);
        show_every_tab(app, [&] {
          for (const ui::probe::Widget& widget : ui::probe::widgets()) {
            if (widget.text.contains("NaN")) FAIL_CHECK(scale << ", " << widget.name << ": " << widget.text);
          }
        });
      }
    }
  }
}

TEST_CASE("the margin and b are shown even where α is beyond doubles") {
  ui::App app;
  open_at_end(app, 1e-300, {.algorithm = Algorithm::hard_margin_svm});
  std::string shown;
  std::string bias;
  show_every_tab(app, [&] {
    for (const ui::probe::Widget& widget : ui::probe::widgets()) {
      if (widget.name == "support.margin") shown = widget.text;
      if (widget.name == "support.b") bias = widget.text;
      CHECK_FALSE(widget.text.ends_with("| α = C"));
    }
  });
  CHECK(shown == "1/‖w‖ = 1.414×10⁻³⁰⁰");
  CHECK(bias == "= y₁ − Σαy x·x₁ = 1 − 3 = −2");
}

TEST_CASE("a b that is nearly 0 is worked out with the digits that it takes") {
  ui::App app;
  REQUIRE(app.apply(edit::ReplaceData{share(*Dataset::make(1, {-1.00004585, 0.99995415}, Vector{-1, 1}))}));
  REQUIRE(app.apply(edit::SetTraining{{.algorithm = Algorithm::hard_margin_svm}}));
  REQUIRE(app.apply(Seek{}));
  settle(app.bench());
  std::string bias;
  show_every_tab(app, [&] {
    for (const ui::probe::Widget& widget : ui::probe::widgets()) {
      if (widget.name == "support.b") bias = widget.text;
    }
  });
  CHECK(bias == "= y₁ − Σαy x·x₁ = −1 − (−1.00004585) = 4.585×10⁻⁵");
}
