#include <algorithm>

#include "ui/experiments/tabs.hpp"

namespace novikoff::ui {
namespace {

/// The power of ten of a number's first digit.
int magnitude(double value) { return value == 0 ? 0 : static_cast<int>(std::floor(std::log10(std::abs(value)))); }

/// With no fewer digits than its whole part has, up to six, so that a count takes no power of ten.
std::string rounded_to(double value, int digits) {
  return number(value, std::max(digits, std::min(magnitude(value) + 1, 6)));
}

}  // namespace

std::string trial_learner_name(const Context& ui, std::size_t learner) {
  const std::optional<Training>& pinned = ui.scene().pinned;
  if (pinned && pinned->algorithm == ui.training().algorithm) return phrase(learner == 0 ? "This run" : "Pinned run");
  return phrase(learner > 0 && pinned ? pinned->learner().name : ui.learner().name);
}

Colour trial_learner_colour(std::size_t learner) { return learner == 0 ? palette().accent : palette().pinned; }

const char* measure_label(Measure measure) {
  return std::array{"Updates", "Mistakes", "Training error", "Test error",
                    "Support vectors"}[std::to_underlying(measure)];
}

std::string measure_text(double value, Measure measure) {
  return is_error(measure) ? percent(value) : rounded_to(value, 7);
}

std::string mean_text(const std::optional<Summary>& summary, Measure measure) {
  if (!summary) return "—";
  const double unit = is_error(measure) ? 100 : 1;
  const std::string sign = is_error(measure) ? "%" : "";
  const double mean = unit * summary->mean;
  if (!summary->standard_error) return rounded_to(mean, 3) + sign;
  // The mean reaches the error's first digit, and the error goes no further than the mean.
  const double error = unit * *summary->standard_error;
  const int between = error > 0 ? magnitude(mean) - magnitude(error) : 0;
  const int digits = std::clamp(between + 1, 3, 6);
  return rounded_to(mean, digits) + sign + " ± " + rounded_to(error, std::clamp(digits - between, 1, 2)) + sign;
}

void draw_test_source(const Context& ui, std::string_view name, TestedOn source, std::size_t& test_points) {
  static constexpr std::array words{
      "There are no test points, so there is no test error.",
      "The test error is exact: it comes from the area where the model and the target disagree.",
      "The test error is measured on fresh points from the same generator.",
      "The test error is measured on the points that are held out.",
      "The test error is measured on the points that each subset leaves out."};
  note(words[std::to_underlying(source)], widget_name("{}.tested", name));
  if (source == TestedOn::fresh_points) {
    count_field(widget_name("{}.test-points", name).c_str(), "Test points", test_points, "How many are generated");
  }
  const edit::SetSplit hold_out{0.3, ui.scene().split_seed};
  if (source != TestedOn::nothing) return;
  if (ui.scene().data->size() < 10) {
    offer_known_target(ui, widget_name("{}.target", name).c_str(), Look::plain);
  } else if (ui.permits(hold_out) && button(widget_name("{}.hold-out", name).c_str(), "Hold out 30% for testing")) {
    ui.send(hold_out);
  }
}

void draw_unconverged_trials(const Context& ui, std::string_view name, std::span<const Repeat> repeats) {
  static constexpr std::array<std::pair<Stop, const char*>, 3> endings{
      {{Stop::cap, "{}: {} of {} runs stopped at the cap, and count as they stood then."},
       {Stop::range, "{}: in {} of {} runs the numbers left the range of doubles."},
       {Stop::not_separable, "{}: in {} of {} runs there was no hard margin. They are left out."}}};
  for (std::size_t learner = 0; learner < repeats.front().learners().size(); ++learner) {
    for (const auto& [stop, words] : endings) {
      std::size_t runs = 0;
      std::size_t all = 0;
      for (const Repeat& repeat : repeats) {
        runs += repeat.ended(learner, stop);
        all += repeat.trials().size();
      }
      if (runs == 0) continue;
      std::string sentence = phrase(words, trial_learner_name(ui, learner), runs, all);
      if (const auto cap = repeats.front().imposed_cap(learner); cap && stop == Stop::cap && repeats.size() == 1) {
        sentence = phrase("{} {}", sentence, phrase("The cap is {}.", counted(*cap, "{} epoch", "{} epochs")));
      }
      paragraph(widget_name("{}.{}.{}", name, name_of(stop), learner), sentence, palette().bad, Font::small);
    }
  }
}

}  // namespace novikoff::ui
