#include <algorithm>

#include "ui/experiments/tabs.hpp"
#include "ui/names.hpp"

namespace novikoff::ui {
namespace {

using Series = StepCurves::Series;

struct SeriesStyle {
  const char* label;
  Colour Palette::* colour;
  float thickness;
};

/// By `Predictor`. The vote keeps close to the average, and is drawn thinner over it.
constexpr std::array<SeriesStyle, predictor_names.size()> styles{{{"Last weights", &Palette::axis, 1.5F},
                                                                  {"Pocket", &Palette::negative, 2.5F},
                                                                  {"Average", &Palette::geometry, 3.5F},
                                                                  {"Vote", &Palette::comparison, 2},
                                                                  {nullptr, &Palette::accent, 2.5F}}};

constexpr std::array error_options{Option{"both", "Both errors"}, Option{"training", "Training error"},
                                   Option{"test", "Test error"}};

class StepCurvesTab {
 public:
  StepCurvesTab(const Context& ui, PaneShape shape, const StepCurves& curves)
      : ui_(ui), view_(ui.screen.panels.lab), shape_(shape), curves_(curves), steps_(curves.steps()) {}

  void draw() const {
    const auto draw_foot = [&] {
      draw_table();
      draw_notes();
    };
    shape_.around(270, [] {}, [&] { draw_figures(); }, draw_foot);
  }

 private:
  [[nodiscard]] bool tested() const { return curves_.tested_on() != TestedOn::nothing; }
  [[nodiscard]] bool several() const { return curves_.series().size() > 1; }
  [[nodiscard]] bool& hidden(const Series& series) const {
    return view_.hidden_predictors[std::to_underlying(series.predictor)];
  }
  [[nodiscard]] bool shown(const Series& series) const { return !several() || !hidden(series); }
  [[nodiscard]] bool logarithmic() const { return view_.logarithmic_steps.value_or(curves_.last_step() > 200); }
  static const SeriesStyle& style_of(const Series& series) { return styles[std::to_underlying(series.predictor)]; }
  [[nodiscard]] std::string label_of(const Series& series) const {
    return phrase(series.predictor == Predictor::own ? ui_.learner().name : style_of(series).label);
  }

  /// The place among the measured steps that is nearest to this one.
  [[nodiscard]] std::size_t nearest(double step) const {
    std::size_t i = 0;
    while (i + 1 < steps_.size() && static_cast<double>(steps_[i] + steps_[i + 1]) < 2 * step) ++i;
    return i;
  }

  [[nodiscard]] std::string describe(std::size_t place, Vector Series::* errors) const {
    std::string words = phrase("Step {}", steps_[place]);
    for (const Series& series : curves_.series()) {
      if (shown(series)) words += "\n" + phrase("{}: {}", label_of(series), percent((series.*errors)[place]));
    }
    return words;
  }

  /// Both charts have the one scale, so that they can be compared. Beside other curves, the last weights' highest
  /// spikes go off it, or they would flatten the rest.
  [[nodiscard]] Axis error_axis() const {
    const auto visible = std::ranges::count_if(curves_.series(), [&](const Series& series) { return shown(series); });
    double highest = 0.01;
    for (const Series& series : curves_.series()) {
      for (Vector errors : {series.training_error, series.test_error}) {
        if (errors.empty() || !shown(series)) continue;
        highest = std::max(highest, errors.back());
        std::ranges::sort(errors);
        const std::size_t spikes = visible > 1 && series.predictor == Predictor::last ? errors.size() / 20 : 0;
        highest = std::max(highest, errors[errors.size() - 1 - spikes]);
      }
    }
    return {0, 105 * highest};
  }

  void draw_chart(const char* name, Text title, Vector Series::* errors, ImVec2 size) const {
    const Axis x{1, static_cast<double>(curves_.last_step()), logarithmic(), true};
    std::optional<double> hovered;
    std::optional<double> pressed;
    ImGui::BeginGroup();
    text(phrase("{}, %", title), palette().text, Font::small);
    {
      const Chart chart(name, size, x, error_axis());
      for (const Series& series : curves_.series()) {
        if (!shown(series)) continue;
        std::vector<Chart::Sample> samples(steps_.size());
        for (std::size_t i = 0; i < samples.size(); ++i) {
          samples[i] = {static_cast<double>(steps_[i]), 100 * (series.*errors)[i]};
        }
        chart.line(samples, palette().*style_of(series).colour, style_of(series).thickness);
        chart.dot(samples.back(), palette().*style_of(series).colour);
      }
      const double now = ui_.run() != nullptr ? static_cast<double>(ui_.run()->progress().steps) : 0;
      if (now >= x.low && now < x.high) chart.rule(now, faded(palette().text, 0.6F));
      hovered = chart.hovered();
      pressed = chart.pressed();
    }
    draw_axis_name("step");
    ImGui::EndGroup();
    if (hovered) tooltip(describe(nearest(*hovered), errors));
    if (pressed) ui_.send(Seek{{.steps = steps_[nearest(*pressed)]}});
  }

  void draw_charts() const {
    constexpr float gap = 10;
    bool first = true;
    for (const Series& series : curves_.series()) {
      if (!shown(series)) continue;
      const std::string label = label_of(series);
      if (!std::exchange(first, false)) same_line_if_fits(text_size(label, Font::small).x + 20, gap);
      series_key({}, label, palette().*style_of(series).colour);
    }
    const ErrorsShown errors = tested() ? view_.errors : ErrorsShown::training;
    const bool both = errors == ErrorsShown::both;
    const float width = ImGui::GetContentRegionAvail().x;
    const ImVec2 size(both && shape_.wide ? (width - gap) / 2 : width, shape_.height(both ? 165 : 300, 36));
    if (errors != ErrorsShown::test) draw_chart("curves.training", "Training error", &Series::training_error, size);
    if (both && shape_.wide) ImGui::SameLine(0, gap);
    if (errors != ErrorsShown::training) draw_chart("curves.test", "Test error", &Series::test_error, size);
  }

  void draw_figures() const {
    const Generalisation::Study<StepCurves>& study = ui_.bench.generalisation().step_curves();
    draw_progress(ui_, "curves", study.phase(),
                  steps_.empty() ? phrase("Running…") : phrase("Step {} of {}", steps_.back(), curves_.last_step()),
                  curves_.share_done(), lab::Action::resume_trials);
    if (steps_.empty() || curves_.last_step() == 0) return;
    if (!study.running()) {
      if (std::size_t chosen = std::to_underlying(view_.errors); tested()) {
        if (tabs("curves.errors", error_options, chosen)) view_.errors = static_cast<ErrorsShown>(chosen);
      } else {
        ImGui::AlignTextToFramePadding();
        heading("Training error");
      }
      export_menu(ui_, "curves.save", "curves", [&] { return csv_of(curves_); });
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 3});
    draw_figure(ui_, "curves", [&] { draw_charts(); });
    ImGui::PopStyleVar();
  }

  void draw_table() const {
    if (steps_.empty()) return;
    FigureRows table{.name = "curves.series",
                     .headings = {phrase("Step {}", steps_.back()), phrase("training"), phrase("test")},
                     .help = several() ? "Click to show or hide its curves." : ""};
    for (const Series& series : curves_.series()) {
      table.rows.push_back({predictor_names.begin()[std::to_underlying(series.predictor)],
                            label_of(series),
                            {percent(series.training_error.back()), tested() ? percent(series.test_error.back()) : "—"},
                            several() ? shown(series) : std::optional<bool>()});
    }
    if (const auto pressed = table.draw_rows()) {
      bool& is_hidden = hidden(curves_.series()[*pressed]);
      is_hidden = !is_hidden;
    }
    if (bool log = logarithmic(); toggle("curves.log", "Logarithmic steps", log)) view_.logarithmic_steps = log;
  }

  /// Where the last weights end with no error, the other three have little to mend.
  void offer_noise() const {
    const std::optional<Recipe>& recipe = ui_.scene().recipe;
    if (!recipe || recipe->noise > 0 || !several() || curves_.end().stop != Stop::converged) return;
    edit::Generate noisy{*recipe};
    noisy.recipe.noise = 0.1;
    if (ui_.permits(noisy) && button("curves.noise", "Flip 10% of the labels",
                                     "The curves differ most where no line separates the points.")) {
      ui_.send(noisy);
    }
  }

  void draw_notes() const {
    const Progress& end = curves_.end();
    if (end.stop == Stop::running) return;
    if (end.steps == 0) paragraph("curves.why", "This run makes no step, so there is no curve.");
    if (ui_.scene().data->many_classes() && !ui_.learner().all_classes()) {
      note(problem_name(ui_.scene(), ui_.analysis().problem(), 120), "curves.problem");
    }
    if (curves_.last_step() < end.steps) {
      note(phrase("The curves end at step {} of {}. Set a cap on the epochs to follow a whole run.",
                  curves_.last_step(), end.steps),
           "curves.cut");
    }
    ExperimentSettings settings = ui_.scene().experiments;
    draw_test_source(ui_, "curves", curves_.tested_on(), settings.step_curves.test_points);
    if (steps_.size() < curves_.last_step() || settings.step_curves.samples != StepCurveOptions().samples) {
      count_field("curves.samples", "Samples", settings.step_curves.samples, "The most steps that are measured");
    }
    keep_experiment_settings(ui_, settings);
    offer_noise();
  }

  const Context& ui_;
  LabView& view_;
  PaneShape shape_;
  const StepCurves& curves_;
  const std::vector<std::uint64_t>& steps_;
};

}  // namespace

void draw_step_curves_tab(const Context& ui, PaneShape shape) {
  const Generalisation::Study<StepCurves>& study = ui.bench.generalisation().step_curves();
  if (const auto& fault = study.job() != nullptr ? study.job()->fault() : study.obstacle) {
    paragraph("curves.why", text_of(*fault));
    offer_known_target(ui, "curves.target", Look::plain);
  } else if (study.job() != nullptr) {
    StepCurvesTab(ui, shape, *study.job()).draw();
  }
}

}  // namespace novikoff::ui
