// The tables of learners and of settings. The build writes the TypeScript types and the command line's flags from them.
#include <ranges>

#include "settings_value.hpp"
#include "theorem_value.hpp"

namespace novikoff::bindings {
namespace {

val words_of(std::string_view words) {
  val list = val::array();
  for (const auto word : std::views::split(words, ' ')) list.call<void>("push", std::string(std::from_range, word));
  return list;
}

val learner_value(const Learner& learner) {
  return object({{"id", learner.id},
                 {"method", learner.method},
                 {"name", learner.name},
                 {"help", learner.help},
                 {"settings", words_of(learner.settings)},
                 {"diverged", learner.online() && learner.rule->diverged ? learner.rule->diverged : ""},
                 {"exact", learner.exact()},
                 {"online", learner.online()},
                 {"theorem", theorem_name(learner.theorem)},
                 {"votes", learner.kept.votes},
                 {"allClasses", learner.all_classes()},
                 {"dual", learner.step != StepKind::primal_update && !learner.all_classes()}});
}

val setting_value(const Setting& setting) {
  const auto choice_value = [](const Setting::Choice& each) {
    return object({{"id", each.id}, {"needsMore", each.needs_more}});
  };
  return with(description_of(setting),
              {{"flag", setting.flag},
               {"reference", setting.reference},
               {"default", value_of(setting, Training())},
               {"least", setting.range.least},
               {"most", setting.type == Setting::Type::whole ? std::min<double>(setting.range.most, largest_count)
                                                             : setting.range.most},
               {"refusal", setting.range.refusal ? setting.range.refusal : ""},
               {"kernels", words_of(setting.kernels ? setting.kernels : "")},
               {"choices", list_of(setting.choices, choice_value)}});
}

val tables() {
  return object({{"learners", list_of(learners(), learner_value)}, {"settings", list_of(settings(), setting_value)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(tables) { emscripten::function("tables", &tables); }

}  // namespace novikoff::bindings
