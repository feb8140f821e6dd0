// A histogram of f(x) for each class, in a row of its own. Training points stand on the row's line, and test points
// hang from it.
#include "ui/names.hpp"
#include "ui/paint/ticks.hpp"
#include "ui/plot/pointing.hpp"
#include "ui/spaces/spaces.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

constexpr std::int64_t work_a_frame = 4'000'000;
constexpr std::size_t most_dots = 1000;
/// Beyond this, a range of scores would overflow.
constexpr double largest_score = 1e100;

/// Bin k holds the scores from k·width up to (k + 1)·width, so that 0 is an edge, and counts as +1.
struct Bins {
  double width, first;
  std::size_t size;

  static Bins over(double low, double high) {
    const double width = round_step((high - low) / 60);
    const double first = std::floor(low / width);
    return {width, first, static_cast<std::size_t>(std::floor(high / width) - first) + 1};
  }
  [[nodiscard]] std::size_t of(double score) const {
    return static_cast<std::size_t>(std::floor(score / width) - first);
  }
  [[nodiscard]] double edge(std::size_t bin) const { return (first + static_cast<double>(bin)) * width; }
};

struct Row {
  std::string name;
  Colour colour;
  std::array<Indices, 2> counts;  ///< of the training points and of the test points, in each bin
  std::array<std::size_t, 2> totals{};
};

bool drawable(double score) { return std::abs(score) <= largest_score; }

/// Of all of the scene's points: f(x), or where each class has a score, the lead over the best wrong one. False while
/// some are left for the next frame.
bool score_points(const Stage& stage) {
  const Context& ui = stage.ui;
  const Dataset& data = *ui.scene().data;
  Vector& scores = stage.memory.scores;
  const std::vector<Model>& classes = ui.run()->metrics().snapshot.classes.after;
  if (SpaceMemory::Inputs inputs{.data = ui.analysis().train(), .model = ui.run()->model(), .classes = classes};
      stage.memory.sampled != inputs) {
    stage.memory.sampled = std::move(inputs);
    scores.clear();
  }
  const std::uint64_t cost = 60 + (2 * classes.size() + 1) * ui.run()->model().cost() + ui.feature_map().cost();
  for (Budget budget(work_a_frame); scores.size() < data.size() && !budget.spent();) {
    const std::size_t i = scores.size();
    const auto known = ui.analysis().train_index(i);
    if (weighs_each_class(ui)) {
      scores.push_back(known ? ui.train().label(*known) * ui.run()->metrics().scores[*known] : rivalry_at(ui, i).lead);
    } else {
      scores.push_back(known ? ui.run()->metrics().scores[*known] : ui.score(data.point(i)));
    }
    budget.spend(known ? 1 : cost);
  }
  return scores.size() == data.size();
}

/// Classes that share a marker share a row.
std::string row_name(const Context& ui, std::size_t of_class) {
  const bool shared = ui.scene().data->classes() > most_drawn_classes && of_class != ui.analysis().problem().positive &&
                      of_class != ui.analysis().problem().negative;
  return shared ? phrase("the rest") : class_label(ui.scene(), of_class, 110);
}

/// One for each marker. Those of no class stay without bins.
std::vector<Row> rows_of(const Context& ui, Point scores, const Bins& bins) {
  const Dataset& data = *ui.scene().data;
  std::vector<Row> rows(most_drawn_classes + 1);
  for (std::size_t i = 0; i < scores.size(); ++i) {
    if (!drawable(scores[i])) continue;
    const std::size_t of_class = data.class_of(i);
    Row& row = rows[std::to_underlying(marker_of_class(of_class))];
    if (row.counts[0].empty())
      row = {row_name(ui, of_class), class_colour(of_class), {Indices(bins.size), Indices(bins.size)}};
    const std::size_t part = is_test_point(ui, i) ? 1 : 0;
    ++row.counts[part][bins.of(scores[i])];
    ++row.totals[part];
  }
  return rows;
}

/// The tallest bar reaches this far up, or down.
void add_histogram(Diagram& diagram, const Indices& counts, const Bins& bins, double line, double reach,
                   Colour colour) {
  const auto tallest = static_cast<double>(std::ranges::max(counts));
  for (std::size_t bin = 0; bin < counts.size(); ++bin) {
    if (counts[bin] == 0) continue;
    const double end = line + reach * static_cast<double>(counts[bin]) / tallest;
    const Corners bar = Box{{bins.edge(bin), line}, {bins.edge(bin + 1), end}}.level(0);
    diagram.face(reach > 0 ? "training" : "test", bar, faded(colour, reach > 0 ? 0.6F : 0.12F));
    if (reach < 0) diagram.outline("test.edge", bar, {colour, 1});
  }
}

void add_levels(const Stage& stage) {
  Diagram& diagram = stage.diagram;
  const auto add = [&](const char* name, double level, const Stroke& stroke, Text label, Text help) {
    diagram.outline("level", diagram.box.section({{1, 0}, -level}), stroke);
    diagram.legend.add(name, Sample::line, stroke, label, help);
  };
  const std::size_t first = diagram.shapes.size();
  const bool leads = weighs_each_class(stage.ui);
  add("space.model", 0, {palette().text, 2}, leads ? "a tie" : "f = 0",
      leads ? "A point is right if it lies to the right of this line." : "The boundary.");
  for (Primitive& shape : diagram.since(first)) shape.of_model = true;
  const std::optional<Band> band = band_of(stage.ui);
  if (!band) return;
  add("space.above", band->level, {palette().of_class(1), 1.5F, 6}, band->above, "An edge of the margin.");
  add("space.below", -band->level, {palette().of_class(-1), 1.5F, 6}, band->below, "An edge of the margin.");
}

void add_rows(const Stage& stage, Point scores, const Bins& bins) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  const std::vector<Row> rows = rows_of(ui, scores, bins);
  const auto used =
      static_cast<double>(std::ranges::count_if(rows, [](const Row& row) { return !row.counts[0].empty(); }));
  const double height = 0.95 / (used + 0.2);
  const bool tested = !ui.analysis().test_points().empty();
  const double up = (tested ? 0.42 : 0.72) * height;
  Vector lines(rows.size());
  double top = 1 - 0.2 * height;  // room for the first row's name
  for (std::size_t r = 0; r < rows.size(); ++r) {
    const Row& row = rows[r];
    if (row.counts[0].empty()) continue;
    const double line = lines[r] = top - 0.2 * height - up;
    top -= height;
    diagram.segment("row", {diagram.box.low.x, line}, {diagram.box.high.x, line}, {palette().axis, 1});
    add_histogram(diagram, row.counts[0], bins, line, up, row.colour);
    add_histogram(diagram, row.counts[1], bins, line, -0.3 * height, row.colour);
    diagram.note(widget_name("row.{}", r), {std::lerp(diagram.box.low.x, diagram.box.high.x, 0.002), line + up},
                 tested ? phrase("{}: {} training, {} test", row.name, row.totals[0], row.totals[1])
                        : phrase("{}: {} training", row.name, row.totals[0]),
                 palette().text);
  }
  for (std::size_t i = 0; i < scores.size() && scores.size() <= most_dots; ++i) {
    if (!drawable(scores[i])) continue;
    const Marker marker = marker_of_class(ui.scene().data->class_of(i));
    diagram
        .mark(Primitive::Kind::dot, "point", {scores[i], lines[std::to_underlying(marker)]}, {palette().of(marker)}, 2)
        .point = i;
  }
  const Text help = "The tallest bar of each histogram has the same height, however many points it counts.";
  diagram.legend.add("space.training", Sample::area, {faded(palette().muted, 0.6F)}, "training points", help);
  if (tested)
    diagram.legend.add("space.test", Sample::area, {faded(palette().muted, 0.2F)}, "test points, below the line", help);
}

}  // namespace

void build_class_scores(const Stage& stage) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  diagram.frame = Diagram::Frame::across;
  diagram.axes[0] = weighs_each_class(ui) ? phrase("lead over the best wrong class") : "f(x)";
  if (ui.scene().data->many_classes() && !weighs_each_class(ui))
    diagram.caption = phrase("The scores of {}", problem_name(ui.scene(), ui.analysis().problem(), 120));
  const bool scored = ui.has_model() && score_points(stage);
  const Point scores = scored ? Point(stage.memory.scores) : Point();
  double low = 0;
  double high = 0;
  for (const double score : scores) {
    if (!drawable(score)) continue;
    low = std::min(low, score);
    high = std::max(high, score);
  }
  if (const std::optional<Band> band = band_of(ui)) {
    low = std::min(low, -band->level);
    high = std::max(high, band->level);
  }
  if (high - low < 1 / largest_score) {
    low = -1;
    high = 1;
  }
  const Bins bins = Bins::over(low, high);
  std::ignore = stage.frame({{bins.edge(0) - bins.width, 0}, {bins.edge(bins.size + 1), 1}}, Scales::separate);
  if (ui.has_model() && !scored) {
    ui.screen.unfinished = true;
    stage.add_remark(phrase("Scoring the points: {} so far", stage.memory.scores.size()));
  }
  if (!std::ranges::all_of(scores, drawable)) stage.add_remark(phrase("Scores beyond ±1e100 are left out."));
  if (std::ranges::any_of(scores, drawable)) add_rows(stage, scores, bins);
  add_levels(stage);
}

}  // namespace novikoff::ui
