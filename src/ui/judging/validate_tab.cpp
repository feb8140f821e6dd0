#include <algorithm>

#include "ui/judging/tabs.hpp"

namespace novikoff::ui {
namespace {

constexpr std::array kinds{
    Option{"folds", "k folds", "Each fold is predicted by a model that is trained on the others"},
    Option{"one", "Leave one out", "Each point is predicted by a model that is trained on all of the others"}};

void draw_folding(const Context& ui) {
  Validation folding = ui.scene().validation;
  std::size_t kind = folding.folds == Validation::leave_one_out ? 1 : 0;
  if (tabs("validate.kind", kinds, kind)) folding.folds = kind == 1 ? Validation::leave_one_out : Validation().folds;
  if (kind == 0) {
    auto folds = static_cast<double>(folding.folds);
    slider("validate.folds", "Folds", folds, {2, 20, Range::Scale::linear, 1},
           "Each has nearly the same share of every class.");
    folding.folds = static_cast<std::size_t>(folds);
    seed_field("validate.seed", folding.seed, "The same seed always deals the same folds");
  }
  if (folding != ui.scene().validation) ui.send(edit::SetValidation{folding});
}

bool leaves_one_out(const CrossValidation& job) { return job.folds() == job.fold_of().size(); }

double share_of(std::size_t points, const CrossValidation& job) {
  return static_cast<double>(points) / static_cast<double>(job.fold_of().size());
}

std::string with_count(std::size_t points, const CrossValidation& job) {
  return phrase("{}  ({} of {})", percent(share_of(points, job)), points, job.fold_of().size());
}

std::size_t errors_of(const CrossValidation& job) {
  return job.evaluation().size() - job.evaluation().confusion().correct();
}

void draw_bound(const Context& ui, const CrossValidation& job) {
  const std::optional<std::size_t> support = job.support_vectors();
  figure("validate.errors", "leave-one-out error", with_count(errors_of(job), job), {});
  if (!support) {
    note(ui.training().is_svm() ? "The model of all the points did not converge, so it gives no bound."
                                : "Only an SVM has a bound on this error: support vectors / N.",
         "validate.proof");
    return;
  }
  figure("validate.bound", "support vectors / N", with_count(*support, job), {});
  note(job.bound_is_proved()
           ? "Leaving out a point that is no support vector changes nothing, so only a support vector can be an error."
           : "Here the bound is not proved: leaving out any point also changes what is fitted to the points, such as "
             "the scaling.",
       "validate.proof");
}

void draw_outcome(const Context& ui, const Experiment<CrossValidation>& validation) {
  draw_folding(ui);
  const CrossValidation* job = validation.job();
  if (const auto& fault = job != nullptr ? job->fault() : ui.bench.judging().obstacle()) {
    paragraph("validate.why", text_of(*fault), palette().bad);
    return;
  }
  if (job == nullptr) return;
  draw_progress(ui, "validate", validation.phase(), phrase("{} of {} folds", job->accuracies().size(), job->folds()),
                job->share_done(), lab::Action::validate);
  if (!job->done()) return;
  figure("validate.accuracy", "cross-validated accuracy", with_count(job->evaluation().confusion().correct(), *job),
         "The share of training points that are predicted right by a model that has not seen them");
  if (job->unconverged() > 0) {
    paragraph("validate.capped",
              phrase("In {} of the {} folds a run stopped at its cap.", job->unconverged(), job->folds()),
              palette().bad, Font::small);
  }
  leaves_one_out(*job)
      ? draw_bound(ui, *job)
      : note("Each fold is predicted by a model that is scaled and trained on the others. No test point takes part.");
}

/// A bar with its share above it, if that fits. Bars stand at 1, 2, 3 and so on.
void draw_bar(const Chart& chart, std::size_t place, double share, Colour colour) {
  const auto x = static_cast<double>(place + 1);
  chart.bar(x - 0.35, x + 0.35, 100 * share, faded(colour, 0.55F));
  const std::string words = percent(share);
  const ImVec2 top = chart.at(x, 100 * share);
  if (text_size(words, Font::small).x + 4 <= chart.at(x + 1, 0).x - top.x)
    chart_label(top - ImVec2(0, 2), words, palette().text, {0.5F, 1});
}

void draw_folds_chart(const CrossValidation& job, PaneShape shape) {
  const auto folds = static_cast<double>(job.folds());
  {
    const Chart chart("validate.chart", {0, shape.height(190, 18)}, {0.4, folds + 0.6, false, true}, {0, 112});
    for (std::size_t k = 0; k < job.accuracies().size(); ++k) draw_bar(chart, k, job.accuracies()[k], palette().accent);
  }
  draw_axis_name("accuracy in each fold, %");
}

/// Two bars along the one scale, each under its name.
void draw_bound_chart(const CrossValidation& job, PaneShape shape) {
  const double error = share_of(errors_of(job), job);
  const double bound = share_of(job.support_vectors().value_or(0), job);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, std::min(shape.height(110), 150.0F));
  ImGui::Dummy(size);
  probe::record("validate.chart");
  const auto draw = [&](float row, Text name, double share, Colour colour) {
    const ImVec2 at = corner + ImVec2(0, row * size.y / 2 + 20);
    const float height = size.y / 2 - 28;
    draw_text(at - ImVec2(0, 3), phrase("{}: {}", name, percent(share)), palette().text, Font::small, {0, 1});
    Pen().patch(at, at + ImVec2(size.x, height), palette().field);
    Pen().patch(at, at + ImVec2(size.x * static_cast<float>(share), height), colour);
  };
  if (job.done()) draw(0, "leave-one-out error", error, palette().bad);
  if (job.support_vectors()) draw(1, "support vectors / N", bound, palette().accent);
}

void draw_chart(const Context& ui, const CrossValidation* job, PaneShape shape) {
  if (job == nullptr || job->fault()) return;
  ImGui::AlignTextToFramePadding();
  text(leaves_one_out(*job) ? "Leave one out" : "The folds", palette().text, Font::bold);
  export_menu(ui, "validate.save", "validation", [&] { return csv_of(*job); });
  draw_figure(ui, "validation",
              [&] { leaves_one_out(*job) ? draw_bound_chart(*job, shape) : draw_folds_chart(*job, shape); });
}

}  // namespace

void draw_validate_tab(const Context& ui, PaneShape shape) {
  const Experiment<CrossValidation>& validation = ui.bench.judging().validation();
  shape.lay_out({{300, [&] { draw_outcome(ui, validation); }}, {0, [&] { draw_chart(ui, validation.job(), shape); }}});
}

}  // namespace novikoff::ui
