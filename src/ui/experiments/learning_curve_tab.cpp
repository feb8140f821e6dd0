#include <algorithm>
#include <ranges>

#include "ui/experiments/tabs.hpp"

namespace novikoff::ui {
namespace {

constexpr std::array draw_options{Option{"generated", "Fresh data", "Each trial generates N new points"},
                                  Option{"subsets", "Subsets", "Each trial takes N of the training points at random"}};
constexpr std::array both_errors{Measure::test_error, Measure::training_error};

/// Whole numbers between commas or spaces. What is not one becomes 0, which the scene refuses.
Indices sizes_in(std::string typed) {
  for (std::size_t at = 0; (at = typed.find("，")) != std::string::npos;) typed.replace(at, sizeof "，" - 1, " ");
  std::ranges::replace(typed, ',', ' ');
  Indices sizes;
  for (const auto word : std::views::split(typed, ' ')) {
    if (word.empty()) continue;
    const double size = parse_number(std::string_view(word)).value_or(0);
    sizes.push_back(size >= 0 && size <= 1e9 && size == std::floor(size) ? static_cast<std::size_t>(size) : 0);
  }
  return sizes;
}

class LearningCurveTab {
 public:
  LearningCurveTab(const Context& ui, PaneShape shape)
      : ui_(ui),
        shape_(shape),
        study_(ui.bench.generalisation().learning_curve()),
        rows_(ui.bench.generalisation().by_size()),
        settings_(ui.scene().experiments) {}

  void draw() {
    shape_.around(320, [&] { draw_settings(); }, [&] { draw_outcome(); }, [&] { draw_notes(); });
    keep_experiment_settings(ui_, settings_);
  }

 private:
  [[nodiscard]] const Indices& sizes() const { return study_.job()->options().sizes; }
  [[nodiscard]] std::size_t learner_count() const { return ui_.scene().pinned ? 2 : 1; }

  void draw_settings() {
    LearningCurveOptions& options = settings_.learning_curve;
    std::size_t chosen = std::to_underlying(options.draw);
    tabs("sizes.draw", draw_options, chosen);
    options.draw = static_cast<Draw>(chosen);
    double repeats = options.repeats;
    slider("sizes.repeats", "Trials", repeats, {2, 2000, Range::Scale::logarithmic, 1}, "At each N");
    options.repeats = static_cast<std::uint32_t>(repeats);
    draw_rival_menu(ui_, "sizes.against");
    std::string list;
    for (const std::size_t size : options.sizes) list += (list.empty() ? "" : ", ") + std::to_string(size);
    row_label("N", "The numbers of training points, in rising order");
    if (const auto typed = text_field("sizes.list", list, std::string("5, 10, 20, 50, …"))) {
      options.sizes = sizes_in(*typed);
    }
  }

  /// False if nothing stands in the way.
  bool draw_obstacle() {
    if (ui_.scene().experiments.learning_curve.draw == Draw::generated && !ui_.scene().recipe) {
      paragraph("sizes.why", "Fresh data needs a generator, and these points do not come from one.");
      offer_known_target(ui_, "sizes.target", Look::primary);
      if (button("sizes.subsets", "Use subsets of these points")) settings_.learning_curve.draw = Draw::subsets;
      return true;
    }
    const std::optional<Message> fault = study_.job() != nullptr ? study_.job()->fault() : study_.obstacle;
    if (!fault) return false;
    paragraph("sizes.why", text_of(*fault), palette().bad);
    if (!ui_.scene().recipe) offer_known_target(ui_, "sizes.target", Look::plain);
    return true;
  }

  static Stroke stroke_of(std::size_t learner, Measure error) {
    return {trial_learner_colour(learner), 2.5F, error == Measure::training_error ? 5.0F : 0.0F};
  }

  void draw_keys() const {
    for (std::size_t learner = 0; learner < learner_count(); ++learner) {
      for (const Measure error : both_errors) {
        const std::string words = error == Measure::test_error
                                      ? phrase("{}: {}", trial_learner_name(ui_, learner), "test")
                                      : phrase("training");
        const float width = 28 + text_size(words, Font::small).x;
        if (error == Measure::training_error) same_line_if_fits(width, 12);
        const ImVec2 at = ImGui::GetCursorScreenPos();
        ImGui::Dummy({width, 16});
        Pen().line(at + ImVec2(0, 8), at + ImVec2(23, 8), stroke_of(learner, error));
        draw_text(at + ImVec2(28, 0), words, palette().text);
      }
    }
  }

  /// The means, each with a bar of one standard error to either side.
  void draw_series(const Chart& chart, std::size_t learner, Measure error) const {
    const Stroke stroke = stroke_of(learner, error);
    std::optional<ImVec2> before;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const std::optional<Summary>& summary = rows_[i].of(learner, error);
      if (!summary) continue;
      const auto at = [&](double share) { return chart.at(static_cast<double>(sizes()[i]), 100 * share); };
      const double spread = summary->standard_error.value_or(0);
      if (before) Pen().line(*before, at(summary->mean), stroke);
      before = at(summary->mean);
      if (spread > 0) Pen().line(at(summary->mean - spread), at(summary->mean + spread), {stroke.colour});
      Pen().disc(*before, 3, stroke.colour);
    }
  }

  [[nodiscard]] std::string describe(std::size_t row) const {
    std::string words = phrase("N = {}", sizes()[row]);
    for (std::size_t learner = 0; learner < learner_count(); ++learner) {
      words += "\n" + phrase("{}: test {}, training {}", trial_learner_name(ui_, learner),
                             mean_text(rows_[row].of(learner, Measure::test_error), Measure::test_error),
                             mean_text(rows_[row].of(learner, Measure::training_error), Measure::training_error));
    }
    return words;
  }

  void draw_chart() const {
    double highest = 0.01;
    for (const TrialSummaries& row : rows_) {
      for (std::size_t learner = 0; learner < learner_count(); ++learner) {
        for (const Measure error : both_errors) {
          const Summary summary = row.of(learner, error).value_or(Summary());
          highest = std::max(highest, summary.mean + summary.standard_error.value_or(0));
        }
      }
    }
    const Axis x{static_cast<double>(sizes().front()) / 1.15, static_cast<double>(sizes().back()) * 1.15, true, true};
    draw_keys();
    std::string tip;
    {
      const Chart chart("sizes.chart", {0, shape_.height(220, 18)}, x, {0, 108 * highest});
      for (std::size_t learner = 0; learner < learner_count(); ++learner) {
        for (const Measure error : both_errors) draw_series(chart, learner, error);
      }
      if (const std::optional<double> pointer = chart.hovered()) {
        std::size_t row = 0;
        const auto size = [&](std::size_t i) { return static_cast<double>(sizes()[i]); };
        while (row + 1 < rows_.size() && size(row) * size(row + 1) < *pointer * *pointer) ++row;
        chart.rule(size(row), faded(palette().text, 0.3F));
        tip = describe(row);
      }
    }
    draw_axis_name("mean error in %, against the training points N");
    if (!tip.empty()) tooltip(tip);
  }

  void draw_outcome() {
    if (draw_obstacle() || study_.job() == nullptr) return;
    const LearningCurve& job = *study_.job();
    std::size_t done = 0;
    for (const TrialSummaries& row : rows_) done += row.trials();
    const std::string progress = phrase("{} of {} trials", done, std::uint64_t{job.options().repeats} * sizes().size());
    draw_progress(ui_, "sizes", study_.phase(), progress, job.share_done(), lab::Action::resume_trials);
    if (rows_.empty()) return;
    if (study_.phase() == Phase::cancelled) ImGui::SameLine();
    if (!study_.running()) {
      ImGui::AlignTextToFramePadding();
      heading(study_.finished() != nullptr ? phrase("{} trials at each N", job.options().repeats) : progress,
              "sizes.status");
      export_menu(ui_, "sizes.save", "learning-curve", [&] { return csv_of(job); });
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 3});
    draw_figure(ui_, "learning-curve", [&] { draw_chart(); });
    ImGui::PopStyleVar();
  }

  /// One learner's two errors, or two learners' test errors.
  void draw_table() const {
    const bool two = learner_count() == 2;
    FigureRows table{.name = "sizes.row", .headings = {phrase("mean ± s.e."), phrase("training"), phrase("test")}};
    if (two) {
      table.headings = {phrase("Test error"), trial_learner_name(ui_, 0), trial_learner_name(ui_, 1)};
      table.colours = {trial_learner_colour(0), trial_learner_colour(1)};
    }
    const Measure first = two ? Measure::test_error : Measure::training_error;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      table.rows.push_back({std::to_string(sizes()[i]),
                            phrase("N = {}", sizes()[i]),
                            {mean_text(rows_[i].of(0, first), first),
                             mean_text(rows_[i].of(two ? 1 : 0, Measure::test_error), Measure::test_error)}});
    }
    std::ignore = table.draw_rows();
  }

  void draw_notes() {
    if (study_.job() == nullptr || rows_.empty()) return;
    draw_table();
    draw_unconverged_trials(ui_, "sizes", study_.job()->rows());
    seed_field("sizes.seed", settings_.learning_curve.seed, "The same seed always gives the same trials");
    draw_test_source(ui_, "sizes", study_.job()->tested_on(), settings_.learning_curve.test_points);
  }

  const Context& ui_;
  PaneShape shape_;
  const Generalisation::Study<LearningCurve>& study_;
  const std::vector<TrialSummaries>& rows_;
  ExperimentSettings settings_;
};

}  // namespace

void draw_learning_curve_tab(const Context& ui, PaneShape shape) { LearningCurveTab(ui, shape).draw(); }

}  // namespace novikoff::ui
