#include "ui/exports.hpp"
#include "ui/largest.hpp"
#include "ui/names.hpp"
#include "ui/panels/comparison.hpp"
#include "ui/panels/panels.hpp"
#include "ui/run_facts.hpp"

namespace novikoff::ui {
namespace {

constexpr std::size_t most_alphas = 8;

std::string value_text(const Setting& setting, const Training& training) {
  if (setting.has_word(training)) return phrase("from the data");
  const double value = setting.field.get(training);
  if (setting.type == Setting::Type::choice) return phrase(setting.choices[static_cast<std::size_t>(value)].label);
  if (setting.type == Setting::Type::flag) return phrase(value != 0 ? "yes" : "no");
  if (setting.type == Setting::Type::text) return value != 0 ? fitted_name(setting.text.get(training), 300) : "—";
  return std::isnan(value) ? "—" : number(value);
}

/// One row of the table: what it is, and its value for each run.
class Rows {
 public:
  explicit Rows(const Context& ui) : runs_{ui, ui.pinned()} {}

  void add(std::string_view name, Text label, FunctionRef<std::string(const Context&)> value_of,
           Font face = Font::small) const {
    const std::array values{value_of(runs_[0]), value_of(runs_[1])};
    if (values[0].empty() && values[1].empty()) return;
    ImGui::TableNextColumn();
    note(label);
    for (std::size_t k = 0; k < values.size(); ++k) {
      ImGui::TableNextColumn();
      paragraph(widget_name("compare.{}.{}", name, k == 0 ? "own" : "pinned"),
                values[k].empty() ? std::string("—") : values[k], k == 0 ? palette().text : palette().pinned, face);
    }
  }
  /// Of the runs that have a model.
  void add_result(std::string_view name, Text label,
                  FunctionRef<std::string(const Context&, const Run&)> value_of) const {
    add(name, label, [&](const Context& ui) { return ui.has_model() ? value_of(ui, *ui.run()) : ""; });
  }

 private:
  std::array<Context, 2> runs_;
};

/// Those that differ, or that only one of the two has and has changed.
void add_settings(const Context& ui, const Rows& rows) {
  rows.add("algorithm", {}, [](const Context& each) { return phrase(each.learner().name); }, Font::bold);
  const Training& pinned = ui.pinned().training();
  for (const Setting& setting : settings()) {
    const auto value_of = [&](const Training& training) {
      return value_text(setting, setting.is_offered(training) ? training : Training());
    };
    if (Text(setting.label).empty() || value_of(ui.training()) == value_of(pinned)) continue;
    rows.add(setting.name, setting.label,
             [&](const Context& each) { return setting.is_offered(each.training()) ? value_of(each.training()) : ""; });
  }
}

/// Among many classes, the multi-class perceptron and a binary learner are on different problems.
bool on_different_problems(const Context& ui) {
  return trains_all_classes(ui.scene()) != trains_all_classes(ui.pinned().scene());
}

/// Every update is a mistake and the bound is Novikoff's, or else it is an SVM.
bool counts_as_usual(const Context& ui) { return ui.learner().theorem == Theorem::novikoff || !ui.learner().online(); }

void add_counts(const Context& both, const Rows& rows) {
  const bool usual = counts_as_usual(both) && counts_as_usual(both.pinned());
  rows.add_result("steps", "step", [](const Context& /*ui*/, const Run& run) {
    return phrase(run.timeline().explored() ? "{} of {}" : "{} of {}+", run.progress().steps,
                  run.timeline().frontier().steps);
  });
  rows.add_result("mistakes", "mistakes", [&](const Context& ui, const Run& run) {
    return !usual && ui.learner().online() ? count(run.progress().mistakes) : "";
  });
  rows.add_result("bound", "bound", [&](const Context& ui, const Run& /*run*/) {
    constexpr std::array patterns{"mistakes ≤ {}", "updates ≤ {}", "Σℓ² ≤ {}"};
    const std::optional<Guarantee> guarantee = ui.analysis().guarantee(ui.training());
    if (!guarantee) return std::string();
    return phrase(usual ? "{}" : patterns[std::to_underlying(guarantee->counted)], upper_limit(guarantee->limit));
  });
  rows.add_result("objective", "objective", [&](const Context& ui, const Run& /*run*/) {
    const std::optional<double> objective = usual ? std::nullopt : objective_of(ui.player());
    return objective ? number(*objective) : "";
  });
}

void add_results(const Rows& rows) {
  rows.add_result("errors", "wrong now",
                  [](const Context& /*ui*/, const Run& run) { return count(run.metrics().fit.errors); });
  rows.add_result("test", "test accuracy", [](const Context& /*ui*/, const Run& run) {
    return run.test_confusion() ? percent(run.test_confusion()->accuracy()) : "";
  });
  rows.add_result("w", "w", [](const Context& ui, const Run& /*run*/) {
    const std::optional<Plane> plane = plane_of(ui.player());
    return plane ? tuple(plane->w) : "";
  });
  rows.add_result("b", "b", [](const Context& ui, const Run& /*run*/) {
    const std::optional<double> bias = bias_of(ui.player());
    return bias ? number(*bias) : "";
  });
  rows.add_result("margin", "margin", [](const Context& ui, const Run& run) {
    const std::optional<double> margin = margin_of(ui, run);
    return margin && std::isfinite(*margin) ? number(*margin) : "";
  });
}

/// Of all of a few points, and otherwise of those that count most in either run.
void add_alphas(const Context& ui, const Rows& rows) {
  Vector shares(ui.train().size());
  for (const Context& each : {ui, ui.pinned()}) {
    if (!each.has_model() || !multipliers_of(*each.run()).dual()) return;
    const Vector alphas = multipliers_of(*each.run()).alphas();
    if (const double length = norm(alphas); length > 0 && std::isfinite(length)) add_scaled(shares, 1 / length, alphas);
  }
  if (shares.size() > most_alphas) {
    rows.add_result("support", "α > 0", [](const Context& /*ui*/, const Run& run) {
      return counted(multipliers_of(run).support().size(), "{} point", "{} points");
    });
  }
  Indices points = largest_of(shares, most_alphas);
  std::ranges::sort(points);
  for (const std::size_t i : points) {
    rows.add_result(widget_name("alpha.{}", i), ui.named("α", i),
                    [&](const Context& /*ui*/, const Run& run) { return number(multipliers_of(run).alpha(i)); });
  }
}

const char* remark_on(const Context& ui) {
  const Context pinned = ui.pinned();
  if (ui.training() == pinned.training()) return "Now change the algorithm or any setting. The pinned run stays.";
  if (!ui.has_model() || !pinned.has_model()) return "";
  if (on_different_problems(ui))
    return "One run is on all of the classes and the other on one binary problem, so their counts are not of the same "
           "thing.";
  const bool both_dual = ui.run()->metrics().snapshot.working.dual() && pinned.run()->metrics().snapshot.working.dual();
  if (both_dual && ui.learner().maximises_margin != pinned.learner().maximises_margin) {
    return ui.learner().kept.name != nullptr || pinned.learner().kept.name != nullptr
               ? ""
               : "The perceptron's α counts a point's mistakes. The SVM's is above 0 only where the band rests on the "
                 "point.";
  }
  const std::optional<Plane> own = plane_of(ui.player());
  const bool same = own && own == plane_of(pinned.player()) && ui.feature_map() == pinned.feature_map();
  return same ? "At this step they have the same w and b." : "";
}

}  // namespace

void draw_comparison_card(const Context& ui) {
  const Card card("compare", {.padding = {14, 10}});
  keyboard::group("Two runs");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 4});
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {4, 1});
  if (ImGui::BeginTable("runs", 3, ImGuiTableFlags_SizingStretchProp)) {
    for (const float share : {1.0F, 1.35F, 1.35F}) ImGui::TableSetupColumn("", 0, share);
    const Rows rows(ui);
    rows.add("title", {},
             [](const Context& each) { return phrase(each.run_id == RunId::main ? "this run" : "pinned run"); });
    add_settings(ui, rows);
    if (on_different_problems(ui)) {
      rows.add("problem", "problem", [](const Context& each) {
        return each.learner().all_classes() ? phrase("All classes")
                                            : problem_name(each.scene(), each.analysis().problem(), 100);
      });
    }
    add_counts(ui, rows);
    add_results(rows);
    add_alphas(ui, rows);
    ImGui::EndTable();
  }
  if (const Text remark = remark_on(ui); !remark.empty()) note(remark, "compare.remark");
  ImGui::PopStyleVar(2);
}

void draw_pinned_title(const Context& pinned) {
  keyboard::group("The pinned run");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 3});
  ImGui::AlignTextToFramePadding();
  const std::string title = with_icon(icon::pin, pinned.learner().name);
  text(title, palette().pinned, Font::bold);
  probe::record("pinned.title", title);
  if (pinned.shows(Part::view) && !pinned.presenting()) export_menu(pinned, "pinned.save", "pinned");
  ImGui::PopStyleVar();
}

}  // namespace novikoff::ui
