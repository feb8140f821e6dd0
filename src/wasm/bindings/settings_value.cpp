#include "settings_value.hpp"

#include <algorithm>
#include <ranges>

namespace novikoff::bindings {
namespace {

using enum Setting::Type;

/// "kernel" and "gamma" for "kernel.gamma". A key without a dot has no group.
std::pair<std::string, std::string> group_and_leaf(const Setting& setting) {
  const std::string key = setting.key;
  const std::size_t dot = key.find('.');
  if (dot == std::string::npos) return {"", key};
  return {key.substr(0, dot), key.substr(dot + 1)};
}

std::uint64_t whole_limit(double limit) { return static_cast<std::uint64_t>(std::min<double>(limit, largest_count)); }

void read_one(Fields& fields, const char* key, const Setting& setting, Training& training) {
  if (!fields.has(key)) return;
  if (setting.type == text) {
    std::string typed;
    fields.read(key, typed);
    fields.keep(setting.text.set(training, typed));
    return;
  }
  if (setting.word.id != nullptr && fields.take(key).strictlyEquals(val(setting.word.id))) {
    training.*setting.word.chosen = true;
    return;
  }
  double value = 0;
  if (setting.type == choice) {
    std::vector<const char*> ids;
    for (const Setting::Choice& each : setting.choices) ids.push_back(each.id);
    std::erase(ids, std::string_view("typed"));  // the weights themselves stand for that start
    fields.read_choice(key, value, ids);
  } else if (setting.type == flag) {
    bool on = false;
    fields.read(key, on);
    value = on ? 1 : 0;
  } else if (setting.type == whole) {
    fields.read_whole(key, value, whole_limit(setting.range.least), whole_limit(setting.range.most));
  } else if (setting.range.or_infinite && fields.take(key).strictlyEquals(val("Infinity"))) {
    value = std::numeric_limits<double>::infinity();  // JSON has no such number
  } else {
    fields.read(key, value);
  }
  fields.keep(setting.check(value));
  setting.field.set(training, value);
}

void read_picks(Fields& fields, PerceptronOptions& options) {
  if (!fields.has("picks")) return;
  options.picks.clear();
  fields.read("picks", options.picks);
  if (options.picks.empty() || options.order == Order::manual) return;
  fields.refuse("order", "{} must be 'manual' to follow picks.");
}

std::vector<std::string> or_signs(ClassNames classes) {
  return classes.empty() ? std::vector<std::string>{"-1", "1"} : std::vector<std::string>(std::from_range, classes);
}

/// A class that is not named has the weight 1.
void read_weights(Fields& fields, ClassNames classes, SmoOptions& options) {
  const std::vector<std::string> names = or_signs(classes);
  const val given = fields.take("classWeights");
  options.weighting = Weighting::typed;
  options.typed_weights.assign(names.size(), 1);
  for (const auto& key : keys_of(given)) {
    auto place = static_cast<std::size_t>(std::ranges::find(names, key) - names.begin());
    if (place == 2 && names.size() == 2 && lists("-1 1 +1", key)) place = key == "-1" ? 0 : 1;
    if (place == names.size()) {
      fields.refuse("classWeights", {"{} names “{}”, which is not one of the classes.", key});
    } else {
      options.typed_weights[place] = given[key].isNumber() ? given[key].as<double>() : 0;
    }
  }
  fields.keep(check_class_weights(options));
}

val weights_value(const Vector& weights, ClassNames classes) {
  const std::vector<std::string> names = or_signs(classes);
  const val pairs = list_up_to(weights.size(),
                               [&](std::size_t c) { return val::array(std::vector{val(names[c]), val(weights[c])}); });
  return val::global("Object").call<val>("fromEntries", pairs);
}

void read_kernel(Fields& fields, Training& training) {
  if (!fields.has("type")) fields.refuse("type", "{} must be given.");
  for (const Setting& setting : settings()) {
    if (const auto [group, leaf] = group_and_leaf(setting); group == "kernel")
      read_one(fields, leaf.c_str(), setting, training);
  }
}

}  // namespace

void read_settings(Fields& fields, Training& training, std::string_view keys, ClassNames classes) {
  for (const auto word : std::views::split(keys, ' ')) {
    const std::string key(std::from_range, word);
    if (key == "kernel") {
      fields.read_object("kernel", [&](Fields& inner) { read_kernel(inner, training); });
    } else if (key == "start" && is_object(fields.take("start"))) {
      training.perceptron.start = Start::typed;
      fields.read("start", training.perceptron.typed_start);
    } else if (key == "classWeights" && is_object(fields.take("classWeights"))) {
      read_weights(fields, classes, training.smo);
    } else {
      read_one(fields, key.c_str(), setting_with_key(key), training);
      if (training.smo.weighting != Weighting::typed) training.smo.typed_weights.clear();
    }
    if (key == "order") read_picks(fields, training.perceptron);
  }
}

void read_settings(Fields& fields, Training& training, ClassNames classes) {
  std::vector<const char*> ids;
  for (const Learner& learner : learners()) ids.push_back(learner.id);
  fields.read_choice("algorithm", training.algorithm, ids);
  for (const Setting& setting : settings()) {
    if (group_and_leaf(setting).first.empty()) read_settings(fields, training, setting.key, classes);
  }
  read_settings(fields, training, "kernel");
}

val value_of(const Setting& setting, const Training& training) {
  if (setting.has_word(training)) return val(setting.word.id);
  const double value = setting.field.get(training);
  if (setting.type == text) return value == 0 ? val::undefined() : val(setting.text.get(training));
  if (setting.type == choice) return val(setting.choices[static_cast<std::size_t>(value)].id);
  if (setting.type == flag) return val(value != 0);
  if (std::isinf(value)) return val("Infinity");
  return std::isnan(value) ? val::undefined() : val(value);
}

val value_of(const Training& training, ClassNames classes) {
  const val result = object({{"algorithm", training.learner().id}, {"kernel", val::object()}});
  for (const Setting& setting : settings()) {
    if (setting.since_scene_version > 1 && setting.is_default(training)) continue;
    const auto [group, leaf] = group_and_leaf(setting);
    const val value = value_of(setting, training);
    if (!value.isUndefined()) with(group.empty() ? result : result[group], {{leaf.c_str(), value}});
  }
  if (training.smo.weighting == Weighting::typed) {
    with(result, {{"classWeights", weights_value(training.smo.typed_weights, classes)}});
  }
  const PerceptronOptions& options = training.perceptron;
  if (options.start == Start::typed) with(result, {{"start", value_of(options.typed_start)}});
  if (options.order == Order::manual) with(result, {{"picks", value_of(options.picks)}});
  return result;
}

val value_of(const Kernel& kernel) {
  const val result = val::object();
  for (const Setting& setting : settings()) {
    const auto [group, leaf] = group_and_leaf(setting);
    if (group != "kernel" || !setting.suits(kernel)) continue;
    with(result, {{leaf.c_str(), value_of(setting, {.kernel = kernel})}});
  }
  return result;
}

val value_of(const Rescaling& rescaling) {
  return object({{"shift", value_of(rescaling.shift)}, {"scale", value_of(rescaling.scale)}});
}

val with_feature_map(const val& model, const FeatureMap& map) {
  if (map.scaling()) with(model, {{"scaling", value_of(*map.scaling())}});
  return map.formulas().empty() ? model : with(model, {{"featureMap", map.text()}});
}

val description_of(const Setting& setting) {
  constexpr std::array types{"number", "whole", "flag", "choice", "text"};
  return object({{"key", setting.key},
                 {"name", setting.name},
                 {"type", types[std::to_underlying(setting.type)]},
                 {"orInfinite", setting.range.or_infinite},
                 {"word", setting.word.id ? setting.word.id : ""}});
}

}  // namespace novikoff::bindings
