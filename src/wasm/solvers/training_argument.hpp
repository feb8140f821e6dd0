#pragma once

#include "job.hpp"
#include "settings_value.hpp"

namespace novikoff::bindings {

/// Points of any number of classes, and settings that have passed their check on them.
struct TrainingArguments {
  SharedData data;
  std::vector<std::string> class_names;
  Training training;

  /// With an `algorithm`, the settings are only those that it uses. Otherwise they name it, as a scene's do.
  static Result<TrainingArguments> of(const val& data, Fields& settings, std::optional<Algorithm> algorithm = {}) {
    return data_of(data).and_then([&](const SharedData& points) {
      TrainingArguments given{points, emscripten::vecFromJSArray<std::string>(data["classNames"])};
      Training& training = given.training;
      if (algorithm) {
        training.algorithm = *algorithm;
        read_settings(settings, training, training.learner().settings, given.class_names);
        settings.take("trace");
        settings.take("theorem");
        if (training.perceptron.start != Start::zero && !training.has_start())
          settings.refuse("start", "{} must be 'zero' with a kernel.");
      } else {
        read_settings(settings, training, given.class_names);
      }
      return finish_with_controls(settings).and_then([&] { return training.check(*points); }).transform([&] {
        return given;
      });
    });
  }
};

}  // namespace novikoff::bindings
