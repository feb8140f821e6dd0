#include <ranges>
#include <set>

#include "core/learn/settings.hpp"
#include "core/learn/train.hpp"
#include "problems.hpp"

using namespace novikoff;

TEST_CASE("each learner names settings that exist, and has a theorem or says why not") {
  std::set<std::string> ids;
  for (const Learner& learner : learners()) {
    CAPTURE(learner.id);
    CHECK(ids.emplace(learner.id).second);
    CHECK((learner.theorem == Theorem::none) == (learner.why_no_theorem != nullptr));
    for (const auto word : std::views::split(std::string_view(learner.settings), ' ')) {
      const std::string key(std::from_range, word);
      CHECK((key == "kernel" || std::ranges::contains(settings(), key, &Setting::key)));
    }
  }
}

TEST_CASE("each setting takes its default and the ends of its range, and nothing beyond them") {
  for (const Setting& setting : settings()) {
    CAPTURE(setting.key);
    CHECK(setting.check(setting.field.get({})));
    CHECK(std::ranges::any_of(learners(), [&](const Learner& learner) { return learner.uses(setting.key); }));
    if (setting.range.refusal == nullptr) continue;
    const auto [least, most, or_infinite, refusal] = setting.range;
    for (const double value : {least, std::min<double>(most, largest_count)}) {
      Training training;
      setting.field.set(training, value);
      CHECK(setting.field.get(training) == value);
      CHECK(check_settings(training));
    }
    CHECK_FALSE(setting.check(least - 1));
    if (std::isfinite(2 * most)) CHECK_FALSE(setting.check(2 * most));
  }
}

TEST_CASE("training in one go ends where stepping does, with every learner") {
  const SharedData data = problems::make(2, {0.3, 0.3, 0.4, 0.3, 0.1, -0.1}, {1, 1, -1});
  for (std::uint8_t index = 0; index < learners().size(); ++index) {
    const Training training{.algorithm = Algorithm{index}};
    CAPTURE(training.learner().id);
    const Trained trained = train(data, training);
    const auto trainer = make_trainer(data, training, separate(data));
    while (trainer->step().stop == Stop::running) {
    }
    CHECK(trainer->progress().stop == trained.end.progress.stop);
    CHECK(trainer->snapshot().model().plane() == trained.end.model().plane());
    if (training.learner().theorem == Theorem::novikoff)
      CHECK(trained.end.progress.mistakes == trained.end.progress.steps);
  }
}

TEST_CASE("a model keeps its support vectors, and lets the training set go") {
  SharedData data = problems::make(1, {0, 1, 2, 3}, {1, 1, -1, -1});
  const std::weak_ptr<const Dataset> watched = data;
  const Kernel kernel{.type = KernelType::polynomial};
  const Model model(data, kernel, Vector{0, 2, 1, 0}, {{}, 0.5});
  CHECK(model == Model(share(*data), kernel, Vector{0, 2, 1, 0}, {{}, 0.5}));
  data.reset();
  CHECK(watched.expired());
  CHECK(model.support_vectors().size() == 2);
  CHECK(model.score(Vector{1}) == 2 * 4 - 9 + 0.5);
  CHECK(model.alphas() == Vector{0, 2, 1, 0});
  CHECK(Model(Plane{{1}, 0}).alphas().empty());
}
