#include <algorithm>

#include "ui/experiments/tabs.hpp"

namespace novikoff::ui {
namespace {

/// The bars of one measure: side by side in each bin, if both learners have it.
class TrialBars {
 public:
  TrialBars(const Context& ui, const RepeatReport& report, Measure measure)
      : ui_(ui), report_(report), histogram_(report.histograms[std::to_underlying(measure)]), measure_(measure) {
    for (const std::size_t learner : {0U, 1U}) {
      if (report.summaries.of(learner, measure)) learners_.push_back(learner);
    }
  }

  void draw_keys() const {
    for (const std::size_t learner : learners_) {
      const Summary& summary = *report_.summaries.of(learner, measure_);
      const std::string name = trial_learner_name(ui_, learner);
      const std::string median = measure_text(summary.median, measure_);
      std::string words = phrase("{}: mean {}, median {}", name, mean_text(summary, measure_), median);
      // The table has the mean too.
      if (text_size(words, Font::small).x + 20 > ImGui::GetContentRegionAvail().x)
        words = phrase("{}: median {}", name, median);
      series_key(widget_name("repeat.key.{}", learner), words, trial_learner_colour(learner),
                 "The mean is given with its standard error, and is the dashed line.");
    }
  }

  void draw_chart(float height) const {
    const std::size_t bins = histogram_.bins.size();
    std::size_t tallest = 0;
    for (const auto& bin : histogram_.bins) tallest = std::max({tallest, bin.groups[0].trials, bin.groups[1].trials});
    const double rim = bin_width() * (bins < 5 ? 2 : 0.25);
    const Axis x{std::max(left_of(0) - rim, std::min(left_of(0), 0.0) - bin_width() / 4), left_of(bins) + rim, false,
                 !is_error(measure_)};
    const Axis y{0, 1.18 * static_cast<double>(tallest), false, true};
    std::string tip;
    {
      const Chart chart("repeat.histogram", {0, height}, x, y);
      for (std::size_t bin = 0; bin < bins; ++bin) {
        for (std::size_t place = 0; place < learners_.size(); ++place) draw_bar(chart, y, bin, place, tip);
      }
      draw_marks(chart, x, y);
    }
    draw_axis_name(phrase(is_error(measure_) ? "{}, %" : "{}", measure_label(measure_)));
    if (!tip.empty()) tooltip(tip);
  }

  /// What a click on a bar does.
  void offer_to_keyboard() const {
    if (!keyboard::listing() || !can_load_trials(ui_)) return;
    const std::optional<std::size_t> loaded = ui_.bench.generalisation().loaded_trial(ui_.scene());
    std::vector<std::string> names{"—"};
    Indices trials{0};
    std::size_t present = 0;
    for (std::size_t bin = 0; bin < histogram_.bins.size(); ++bin) {
      for (const std::size_t learner : learners_) {
        const TrialHistogram::Group& group = histogram_.bins[bin].groups[learner];
        if (group.trials == 0) continue;
        if (group.example == loaded) present = names.size();
        names.push_back(describe(bin, learner));
        trials.push_back(group.example);
      }
    }
    keyboard::label("Load a run");
    if (const auto chosen = keyboard::choice("repeat.bar", std::move(names), present); chosen > 0) {
      load_trial(ui_, trials[*chosen]);
    }
  }

 private:
  [[nodiscard]] double unit() const { return is_error(measure_) ? 100 : 1; }
  [[nodiscard]] double bin_width() const { return unit() * (histogram_.bins[0].to - histogram_.bins[0].from); }
  /// A bar stands around its whole numbers. An open-ended one is no wider than the rest.
  [[nodiscard]] double left_of(std::size_t bin) const {
    return unit() * histogram_.bins[0].from + bin_width() * static_cast<double>(bin) - (is_error(measure_) ? 0 : 0.5);
  }
  [[nodiscard]] bool is_tail(std::size_t bin) const {
    return histogram_.open_ended && bin + 1 == histogram_.bins.size();
  }

  [[nodiscard]] std::string range_of(std::size_t bin) const {
    const auto& [from, to, groups] = histogram_.bins[bin];
    std::string first = measure_text(from, measure_);
    if (is_tail(bin)) return "≥ " + first;
    if (is_error(measure_)) return phrase("{} to below {}", first, measure_text(to, measure_));
    return to - from == 1 ? first : phrase("{} to {}", first, measure_text(to - 1, measure_));
  }

  [[nodiscard]] std::string describe(std::size_t bin, std::size_t learner) const {
    const TrialHistogram::Group& group = histogram_.bins[bin].groups[learner];
    const std::string trials = counted(group.trials, "{} trial", "{} trials");
    return phrase("{}, {}: {}", trial_learner_name(ui_, learner), range_of(bin),
                  group.unconverged > 0 ? phrase("{}, {} not converged", trials, group.unconverged) : trials);
  }

  void draw_bar(const Chart& chart, const Axis& y, std::size_t bin, std::size_t place, std::string& tip) const {
    const std::size_t learner = learners_[place];
    const TrialHistogram::Group& group = histogram_.bins[bin].groups[learner];
    if (group.trials == 0) return;
    const double width = bin_width() / static_cast<double>(learners_.size());
    const double left = left_of(bin) + width * static_cast<double>(place);
    const bool hovered = chart.hovered() >= left && chart.hovered() < left + width;
    if (hovered) chart.bar(left, left + width, y.high, faded(palette().accent, 0.12F));
    const double sliver = y.high / 80;  // a single trial is still seen
    chart.bar(left, left + width, std::max(static_cast<double>(group.trials), sliver), trial_learner_colour(learner));
    const std::string words = describe(bin, learner);
    probe::record_area(widget_name("repeat.bar.{}.{}", learner, bin), words, chart.at(left, y.high),
                       chart.at(left + width, 0));
    if (!hovered) return;
    tip = words;
    if (!can_load_trials(ui_)) return;
    tip = phrase("{}. Click to load trial {}.", words, group.example + 1);
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (ImGui::IsItemClicked()) load_trial(ui_, group.example);
  }

  /// The means, the open end, and the trial that is loaded.
  void draw_marks(const Chart& chart, const Axis& x, const Axis& y) const {
    const std::size_t last = histogram_.bins.size() - 1;
    const auto place_of = [&](double value) {
      return is_tail(last) && value >= histogram_.bins[last].from ? left_of(last) + bin_width() / 2 : unit() * value;
    };
    for (const std::size_t learner : learners_) {
      const double mean = place_of(report_.summaries.of(learner, measure_)->mean);
      Pen().line(chart.at(mean, y.high), chart.at(mean, 0), {trial_learner_colour(learner), 1.5F, 4});
    }
    if (is_tail(last)) {
      const auto& groups = histogram_.bins[last].groups;
      const auto top = static_cast<double>(std::max(groups[0].trials, groups[1].trials));
      chart_label(chart.at(x.high, top) - ImVec2(0, 4), range_of(last), palette().muted, {1, 1});
    }
    const Generalisation& experiments = ui_.bench.generalisation();
    const std::optional<std::size_t> trial = experiments.loaded_trial(ui_.scene());
    if (!trial) return;
    const std::optional<double> value = experiments.repeat().job()->trials()[*trial].runs[learners_.front()][measure_];
    if (!value) return;
    const double at = place_of(*value);
    const bool on_right = at > (x.low + x.high) / 2;
    chart.rule(at, palette().text);
    chart_label(chart.at(at, y.high) + ImVec2(on_right ? -5 : 5, -5),
                phrase("trial {}: {}", *trial + 1, measure_text(*value, measure_)), palette().text,
                {on_right ? 1.0F : 0.0F, 0});
  }

  const Context& ui_;
  const RepeatReport& report_;
  const TrialHistogram& histogram_;
  Measure measure_;
  Indices learners_;
};

}  // namespace

void draw_trial_histogram(const Context& ui, const RepeatReport& report, Measure measure, float height) {
  if (report.histograms[std::to_underlying(measure)].bins.empty()) return;
  const TrialBars bars(ui, report, measure);
  const float top = ImGui::GetCursorPosY();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 3});
  bars.draw_keys();
  bars.draw_chart(height - (ImGui::GetCursorPosY() - top));
  ImGui::PopStyleVar();
  bars.offer_to_keyboard();
}

}  // namespace novikoff::ui
