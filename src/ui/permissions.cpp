#include "ui/permissions.hpp"

namespace novikoff::ui {
namespace {

struct Check {
  using enum Part;

  const Parts& parts;
  const Scene& scene;

  bool operator()(const Edit& edit) const { return std::visit(*this, edit); }
  bool operator()(const edit::LoadPreset& /*edit*/) const { return parts.has(preset); }
  bool operator()(const edit::Generate& /*edit*/) const { return parts.has(generator); }
  bool operator()(const edit::ReplaceData& /*edit*/) const { return parts.has(file) && parts.allows_all_edits(); }
  bool operator()(const edit::ReplaceScene& /*edit*/) const { return (*this)(edit::ReplaceData{}); }
  bool operator()(const edit::ChooseKernel& /*edit*/) const { return parts.has(setting_with_key("kernel.type")); }
  bool operator()(const edit::SetSoftMargin& /*edit*/) const { return parts.has(setting_with_key("C")); }
  bool operator()(const edit::Pin& /*edit*/) const { return parts.has(pin); }
  bool operator()(const edit::SetSplit& /*edit*/) const { return parts.has(holdout); }
  bool operator()(const edit::SetTestFile& /*edit*/) const {
    return parts.has(holdout) && (*this)(edit::ReplaceData{});
  }
  /// These three change what is looked at, and neither the points nor the model.
  bool operator()(const edit::ChooseProblem& /*edit*/) const { return true; }
  bool operator()(const edit::SetValidation& /*edit*/) const { return true; }
  bool operator()(const edit::SetExperiments& /*edit*/) const { return true; }
  bool operator()(const edit::LoadTrial& load) const {
    return load.recipe ? parts.has(generator) : parts.has(setting_with_key("order"));
  }
  bool operator()(const edit::SetClass& /*edit*/) const { return parts.allows(PointEdit::flip); }
  bool operator()(const edit::SetQueries& /*edit*/) const { return parts.has(tools); }
  bool operator()(const edit::AddPoint& /*edit*/) const { return parts.allows(PointEdit::add); }
  bool operator()(const edit::MovePoints& /*edit*/) const { return parts.allows(PointEdit::move); }
  bool operator()(const edit::FlipPoints& /*edit*/) const { return parts.allows(PointEdit::flip); }
  bool operator()(const edit::DeletePoints& /*edit*/) const { return parts.allows(PointEdit::remove); }
  bool operator()(const edit::KeepPoints& /*edit*/) const { return parts.allows(PointEdit::remove); }
  bool operator()(const edit::Clear& /*edit*/) const { return parts.allows(PointEdit::remove); }
  /// Every other edit changes all of the points.
  template <std::convertible_to<Edit> ChangeOfPoints>
  bool operator()(const ChangeOfPoints& /*edit*/) const {
    return parts.allows_all_edits();
  }

  bool operator()(const edit::SetTraining& set) const {
    const Training& before = scene.training;
    const Training& after = set.training;
    if (after.algorithm != before.algorithm) return parts.has(algorithm);
    // Picks count as part of the order, and typed weights as part of the start. Loading a shuffled run types in the
    // random start, which leaves it as it was.
    const PerceptronOptions& was = before.perceptron;
    const PerceptronOptions& is = after.perceptron;
    const bool keeps_start = is.start == Start::typed && is.typed_start == was.starting_plane(is.typed_start.w.size());
    return std::ranges::all_of(settings(), [&](const Setting& setting) {
      const std::string_view key = setting.key;
      bool same = std::is_eq(std::strong_order(setting.field.get(before), setting.field.get(after)));
      same = same && setting.has_word(before) == setting.has_word(after);
      if (key == "classWeights") same = same && before.smo.typed_weights == after.smo.typed_weights;
      if (key == "order") same = same && is.picks == was.picks;
      if (key == "start") same = keeps_start || (same && is.typed_start == was.typed_start);
      if (setting.type == Setting::Type::text) same = setting.text.get(before) == setting.text.get(after);
      return same || parts.has(setting);
    });
  }

  bool operator()(Action action) const {
    switch (action) {
      case Action::undo:
      case Action::redo: return parts.has(undo);
      case Action::rewind: return parts.has(rewind);
      case Action::step_back: return parts.has(back);
      case Action::step: return parts.has(step);
      case Action::visit_back: return parts.has(visit) && parts.has(back);
      case Action::visit: return parts.has(visit);
      case Action::epoch: return parts.has(epoch);
      case Action::run_to_end: return parts.has(end);
      case Action::play_or_pause: return parts.has(play);
      default: return true;
    }
  }

  /// A chart or a table leads to a step only where the run can be moved through at all.
  bool operator()(const Seek& /*seek*/) const {
    return parts.has_any({rewind, back, step, play, end, visit, epoch, timeline});
  }
  bool operator()(const SetSpeed& /*set*/) const { return parts.has(speed); }
  bool operator()(const Pick& /*pick*/) const { return scene.training.perceptron.order == Order::manual; }
  bool operator()(KeepReference /*keep*/) const { return true; }
  bool operator()(const lab::Command& /*command*/) const { return true; }
};

}  // namespace

bool permits(const Parts& parts, const Scene& scene, const Command& command) {
  return std::visit(Check{parts, scene}, command);
}

}  // namespace novikoff::ui
