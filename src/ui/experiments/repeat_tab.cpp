#include <algorithm>

#include "ui/experiments/tabs.hpp"

namespace novikoff::ui {
namespace {

constexpr std::array fresh_options{
    Option{"data", "Fresh data", "Each trial generates new points, with the same settings and another seed"},
    Option{"orders", "Fresh orders", "Each trial visits the same points in another random order"}};

class RepeatTab {
 public:
  RepeatTab(const Context& ui, PaneShape shape)
      : ui_(ui),
        shape_(shape),
        study_(ui.bench.generalisation().repeat()),
        report_(ui.bench.generalisation().report()),
        settings_(ui.scene().experiments) {}

  void draw() {
    const auto draw_head = [&] {
      draw_settings();
      draw_table();
    };
    shape_.around(350, draw_head, [&] { draw_outcome(); }, [&] { draw_notes(); });
    keep_experiment_settings(ui_, settings_);
  }

 private:
  void draw_settings() {
    RepeatOptions& options = settings_.repeat;
    std::size_t fresh = std::to_underlying(options.fresh);
    tabs("repeat.fresh", fresh_options, fresh);
    options.fresh = static_cast<Fresh>(fresh);
    double trials = options.trials;
    slider("repeat.trials", "Trials", trials, {10, 10'000, Range::Scale::logarithmic, 10});
    options.trials = static_cast<std::uint32_t>(trials);
    draw_rival_menu(ui_, "repeat.against");
  }

  /// For a perceptron the mistakes are the updates, and need no row of their own.
  [[nodiscard]] std::vector<Measure> measures() const {
    const TrialSummaries& all = report_->summaries;
    const auto apart = [&](std::size_t learner) {
      const auto& mistakes = all.of(learner, Measure::mistakes);
      const auto& updates = all.of(learner, Measure::updates);
      return mistakes && (!updates || mistakes->mean != updates->mean);
    };
    std::vector<Measure> shown;
    for (std::size_t m = 0; m < measure_names.size(); ++m) {
      const auto each = static_cast<Measure>(m);
      const bool wanted = each != Measure::mistakes || apart(0) || apart(1) || each == ui_.screen.panels.lab.measure;
      if (all.has(each) && wanted) shown.push_back(each);
    }
    return shown;
  }

  /// Unless one is chosen, two learners are compared by their test error.
  [[nodiscard]] Measure measure() const {
    const TrialSummaries& all = report_->summaries;
    if (const auto chosen = ui_.screen.panels.lab.measure; chosen && all.has(*chosen)) return *chosen;
    if (ui_.scene().pinned && all.has(Measure::test_error)) return Measure::test_error;
    return all.has(Measure::updates) ? Measure::updates : Measure::training_error;
  }

  void draw_table() const {
    if (report_ == nullptr) return;
    const bool two = ui_.scene().pinned.has_value();
    FigureRows table{.name = "repeat.measure",
                     .headings = {"", phrase("mean ± standard error"), phrase("median")},
                     .help = "Click to see its histogram."};
    if (two) {
      table.headings = {phrase("mean ± s.e."), trial_learner_name(ui_, 0), trial_learner_name(ui_, 1)};
      table.colours = {trial_learner_colour(0), trial_learner_colour(1)};
    }
    const std::vector<Measure> shown = measures();
    for (const Measure each : shown) {
      const std::optional<Summary>& first = report_->summaries.of(0, each);
      table.rows.push_back({measure_names.begin()[std::to_underlying(each)],
                            phrase(measure_label(each)),
                            {mean_text(first, each),
                             two ? mean_text(report_->summaries.of(1, each), each) : measure_text(first->median, each)},
                            each == measure()});
    }
    if (shown.empty()) return;
    if (const auto pressed = table.draw_rows()) ui_.screen.panels.lab.measure = shown[*pressed];
  }

  /// False if nothing stands in the way.
  bool draw_obstacle() {
    if (ui_.scene().experiments.repeat.fresh == Fresh::data && !ui_.scene().recipe) {
      paragraph("repeat.why", "Fresh data needs a generator, and these points do not come from one.");
      offer_known_target(ui_, "repeat.target", Look::primary);
      if (button("repeat.orders", "Keep the points, and vary the order")) settings_.repeat.fresh = Fresh::orders;
      return true;
    }
    const std::optional<Message>& fault = study_.job() != nullptr ? study_.job()->fault() : study_.obstacle;
    if (!fault) return false;
    paragraph("repeat.why", text_of(*fault), palette().bad);
    if (!ui_.scene().recipe) {
      offer_known_target(ui_, "repeat.target", Look::plain);
    } else if (settings_.repeat.fresh == Fresh::orders && button("repeat.data", "Use fresh data")) {
      settings_.repeat.fresh = Fresh::data;
    }
    return true;
  }

  void draw_outcome() {
    if (draw_obstacle() || study_.job() == nullptr) return;
    const Repeat& job = *study_.job();
    const std::size_t done = report_ != nullptr ? report_->summaries.trials() : 0;
    const std::string progress = phrase("{} of {} trials", done, job.options().trials);
    draw_progress(ui_, "repeat", study_.phase(), progress, job.share_done(), lab::Action::resume_trials);
    if (report_ == nullptr) return;
    if (study_.phase() == Phase::cancelled) ImGui::SameLine();
    if (!study_.running()) {
      ImGui::AlignTextToFramePadding();
      heading(study_.finished() != nullptr ? counted(done, "{} trial", "{} trials") : progress, "repeat.status");
      export_menu(ui_, "repeat.save", "trials", [&] { return csv_of(job); });
    }
    draw_figure(ui_, "trials", [&] {
      draw_contest();
      const bool cramped = ui_.scene().pinned || ui_.presenting();
      draw_trial_histogram(ui_, *report_, measure(), shape_.height(cramped ? 210 : 230, 18));
    });
  }

  /// How often each learner beats the other.
  void draw_contest() const {
    const std::optional<HeadToHead>& contest = report_->contests[std::to_underlying(measure())];
    if (!contest) return;
    const auto share = [&](std::size_t trials) {
      return percent(static_cast<double>(trials) /
                     static_cast<double>(contest->wins + contest->ties + contest->losses));
    };
    paragraph("repeat.contest", phrase("{}: {} is lower in {} of the trials, and {} in {}. They tie in {}.",
                                       measure_label(measure()), trial_learner_name(ui_, 0), share(contest->wins),
                                       trial_learner_name(ui_, 1), share(contest->losses), share(contest->ties)));
    explain(phrase("The first less the second, trial by trial: {}", mean_text(contest->difference, measure())));
  }

  void draw_trial_field(const Repeat& job) const {
    const std::size_t trials = job.trials().size();
    const std::optional<std::size_t> loaded = ui_.bench.generalisation().loaded_trial(ui_.scene());
    row_label("Trial", "Type a trial's number, or click on a bar, to put that very run on the timeline.");
    const std::optional<std::string> typed =
        text_field("repeat.trial", loaded ? std::to_string(*loaded + 1) : "", phrase("{} to {}", 1U, trials),
                   std::max(40.0F, ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - 6));
    if (typed && !typed->empty()) {
      const double number = parse_number(*typed).value_or(0);
      if (number >= 1 && number <= static_cast<double>(trials) && number == std::floor(number)) {
        load_trial(ui_, static_cast<std::size_t>(number) - 1);
      } else {
        ui_.screen.notice = phrase("{} goes from {} to {}.", "Trial", 1U, trials);
      }
    }
    ImGui::SameLine(0, 6);
    if (icon_button("repeat.next", icon::forward, "Load the next trial", Look::plain)) {
      load_trial(ui_, loaded ? (*loaded + 1) % trials : 0);
    }
  }

  void draw_notes() {
    const Repeat* job = study_.job();
    if (job == nullptr || report_ == nullptr) return;
    draw_unconverged_trials(ui_, "repeat", {job, 1});
    if (can_load_trials(ui_)) draw_trial_field(*job);
    seed_field("repeat.seed", settings_.repeat.seed, "The same seed always gives the same trials");
    draw_test_source(ui_, "repeat", job->tested_on(), settings_.repeat.test_points);
    if (job->options().fresh == Fresh::data && ui_.scene().test_share > 0) {
      note("Each trial trains on all of its points. None is held out.");
    }
  }

  const Context& ui_;
  PaneShape shape_;
  const Generalisation::Study<Repeat>& study_;
  const RepeatReport* report_;
  ExperimentSettings settings_;
};

}  // namespace

void draw_repeat_tab(const Context& ui, PaneShape shape) { RepeatTab(ui, shape).draw(); }

}  // namespace novikoff::ui
