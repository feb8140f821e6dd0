#pragma once

#include "core/experiments/trial_tables.hpp"
#include "ui/judging/tabs.hpp"
#include "workbench/lab/generalisation.hpp"

/// The laboratory's tabs about generalisation, and what they share.
namespace novikoff::ui {

void draw_repeat_tab(const Context& ui, PaneShape shape);
void draw_step_curves_tab(const Context& ui, PaneShape shape);
void draw_learning_curve_tab(const Context& ui, PaneShape shape);
/// The trials counted by this measure. A click on a bar loads one of them.
void draw_trial_histogram(const Context& ui, const RepeatReport& report, Measure measure, float height);

/// Puts a trial on the timeline, at its end.
void load_trial(const Context& ui, std::size_t trial);
bool can_load_trials(const Context& ui);

/// The first learner is the scene's, and the second the pinned one.
std::string trial_learner_name(const Context& ui, std::size_t learner);
Colour trial_learner_colour(std::size_t learner);
const char* measure_label(Measure measure);
constexpr bool is_error(Measure measure) {
  return measure == Measure::training_error || measure == Measure::test_error;
}
/// An error as a percentage, and a count as it is.
std::string measure_text(double value, Measure measure);
/// 118 ± 12, or a dash if there is none.
std::string mean_text(const std::optional<Summary>& summary, Measure measure);

/// A menu of learners, which pins the one that is chosen.
void draw_rival_menu(const Context& ui, const char* name);
/// A labelled field. What is not a count becomes 0, which the scene refuses in the setting's own words.
void count_field(const char* name, Text label, std::size_t& value, Text help);
/// Sends the settings, if they are not the scene's.
void keep_experiment_settings(const Context& ui, const ExperimentSettings& settings);
/// A button that loads points labelled by a random line.
void offer_known_target(const Context& ui, const char* name, Look look);
/// Says where the test error comes from, and offers a way to have one if there is none. Where points are generated for
/// it, `test_points` is their number, and gets a field.
void draw_test_source(const Context& ui, std::string_view name, TestedOn source, std::size_t& test_points);
/// Says how many of each learner's runs, over all of these trials, did not converge.
void draw_unconverged_trials(const Context& ui, std::string_view name, std::span<const Repeat> repeats);

/// A few rows of figures in two columns, each after its label.
struct FigureRows {
  struct Row {
    std::string id, label;
    std::array<std::string, 2> figures;
    std::optional<bool> chosen;  ///< empty if it cannot be pressed
  };

  const char* name;
  std::array<std::string, 3> headings;
  std::array<Colour, 2> colours{palette().muted, palette().muted};  ///< of the two columns' headings
  const char* help = "";                                            ///< what pressing a row does
  std::vector<Row> rows;

  /// Gives the row that was pressed.
  [[nodiscard]] std::optional<std::size_t> draw_rows() const;
};

}  // namespace novikoff::ui
