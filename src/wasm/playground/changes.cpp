// The changes that a page makes to the scene, at once or in slices. web/element/changes.ts lists their kinds.
#include "changes.hpp"

#include "points_in_pieces.hpp"
#include "scene_value.hpp"

namespace novikoff::bindings {
namespace {

using ui::App;

struct Change {
  Command command;
  std::optional<edit::Pin> pin;
  /// These two parts of a saved scene are not undone.
  std::optional<Goal> position;
  std::optional<Viewpoint> viewpoint;

  void read_view(Fields& fields, const Viewpoint& start) {
    read_position(fields, "position", position);
    fields.read_object("view", [&](Fields& inner) { read_viewpoint(inner, viewpoint.emplace(start)); });
  }

  Result<void> apply(App& app, std::optional<PreparedChange> prepared = {}) const {
    // The pin is tried first, so that a refusal changes nothing.
    if (pin) {
      if (const Result<Scene> tried = edited(app.bench().scene(), *pin); !tried) return std::unexpected(tried.error());
    }
    Result<void> outcome = app.apply(command, std::move(prepared));
    if (outcome && pin) outcome = app.apply(*pin);
    if (outcome && viewpoint) app.look(*viewpoint);
    return outcome && position ? app.apply(Seek{*position}) : outcome;
  }
};

Result<Change> opening(const val& value) {
  Fields fields(value, "scene");
  return read_scene(fields).and_then([&](const Scene& scene) {
    const Viewpoint usual{.layers = {.target = scene.recipe && scene.recipe->shape == Shape::target}};
    Change change{.command = edit::ReplaceScene{scene}, .viewpoint = usual};
    change.read_view(fields, usual);
    return fields.finish().transform([&] { return std::move(change); });
  });
}

/// Of the `settings`, `pinned`, `view` and `position` that the value mentions.
Result<Change> adjustment(App& app, const val& value) {
  Fields fields(value, "scene");
  const Scene& now = app.bench().scene();
  const std::vector<std::string> classes = now.schema->class_names(now.data->classes());
  Training training = now.training;
  fields.read_object("settings", [&](Fields& inner) { read_settings(inner, training, classes); });
  edit::Pin pin{now.pinned};
  read_pinned(fields, pin.training, classes);
  Change change{.command = edit::SetTraining{training}, .pin = pin};
  change.read_view(fields, app.viewpoint());
  return fields.finish().transform([&] { return std::move(change); });
}

Result<Command> replacement(const val& data, const val& names) {
  Fields fields(names, "names");
  Schema schema;
  read_schema(fields, schema);
  return fields.finish().and_then([&] { return points_of(data); }).transform([&](SharedData points) -> Command {
    return edit::ReplaceData{std::move(points), share(std::move(schema))};
  });
}

Result<Change> change_of(App& app, const val& asked) {
  const auto kind = asked["kind"].as<std::string>();
  const val value = asked["value"];
  if (kind == "open") return opening(value);
  if (kind == "adjust") return adjustment(app, value);
  if (kind == "act") return Change{action_named(value.as<std::string>())};
  if (kind == "points")
    return replacement(asked["data"], value).transform([](Command command) { return Change{std::move(command)}; });
  return points_of(asked["data"]).transform([&](SharedData points) {
    return Change{edit::SetTestFile{std::move(points), value.as<std::string>()}};
  });
}

val change_at_once(App& app, const val& asked) {
  return done(change_of(app, asked).and_then([&](const Change& change) { return change.apply(app); }));
}

/// It reads the change, so it is for those that bring no points.
bool takes_long(App& app, const val& asked) {
  const Result<Change> change = change_of(app, asked);
  return app.waiting() || (change && app.bench().takes_long(change->command));
}

/// The user's own, which is refused if its control is hidden.
val import_points(App& app, const val& data, const val& names) {
  return done(replacement(data, names).and_then([&](const Command& command) { return app.request(command); }));
}

/// The playground goes on as usual while it is prepared. If the scene changes meanwhile, it starts again.
class ChangeInSlices {
 public:
  explicit ChangeInSlices(val asked) : asked_(std::move(asked)) {}

  /// True once `apply` is quick.
  bool advance(App& app) {
    Budget budget(400'000);
    if (app.waiting()) {
      app.advance(budget);
      return false;
    }
    if (changes_ != app.changes()) {
      changes_ = app.changes();
      preparing_.reset();
      change_ = change_of(app, asked_);
      if (change_ && app.bench().takes_long(change_->command)) preparing_ = app.bench().prepare(change_->command);
      ready_ = !preparing_;
      return ready_;
    }
    ready_ = ready_ || preparing_->advance(budget);
    return ready_;
  }

  val apply(App& app) {
    if (!ready_ || app.waiting() || changes_ != app.changes()) return change_at_once(app, asked_);
    return done(change_.and_then([&](const Change& change) {
      if (!preparing_) return change.apply(app);
      return std::move(*preparing_).result().and_then([&](PreparedChange prepared) {
        return change.apply(app, std::move(prepared));
      });
    }));
  }

 private:
  val asked_;
  std::optional<std::uint64_t> changes_;  ///< the app's count, when the change was read
  Result<Change> change_;
  std::optional<Task<Result<PreparedChange>>> preparing_;
  bool ready_ = false;
};

}  // namespace

void bind_changes(const emscripten::class_<App>& app) {
  app.function("change", &change_at_once).function("takesLong", &takes_long).function("importPoints", &import_points);
  emscripten::class_<ChangeInSlices>("ChangeInSlices")
      .constructor<val>()
      .function("advance", &ChangeInSlices::advance)
      .function("apply", &ChangeInSlices::apply);
}

}  // namespace novikoff::bindings
