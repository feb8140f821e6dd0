// The online learners beyond the perceptron, and the known target: what is drawn, against the models' own numbers.
#include "all_finite.hpp"
#include "core/experiments/disagreement.hpp"
#include "drawn.hpp"
#include "ui/paint/vote_scan.hpp"
#include "ui/plot/layers/layers.hpp"
#include "ui/plot/pointing.hpp"

using namespace novikoff;
using doctest::Approx;
using ui::Place;

namespace {

void run(User& user, const Command& data, const Training& training, Goal position = {}) {
  REQUIRE(user.app.apply(data));
  REQUIRE(user.app.apply(edit::SetTraining{training}));
  user.load(Seek{position});
}

/// Until no rough map stands in for a fine one.
void finish(User& user) {
  for (int frame = 0; frame < 400 && user.app.settling(); ++frame) user.app.frame(0.3F);
}

/// The saved figure's lines or polygons that pass a test, in the plot's coordinates.
std::vector<Piece> drawn(User& user, auto wanted) {
  finish(user);
  const ui::Drawing figure = figure_of(user);
  std::vector<Piece> pieces;
  for (std::size_t k = figure.framed_from; k < figure.framed_to; ++k) {
    const ui::Drawing::Item& item = figure.items[k];
    if (item.words.empty() && !item.path.contains('a') && wanted(item)) pieces.append_range(pieces_of(item.path));
  }
  for (Piece& piece : pieces) {
    for (Place& corner : piece)
      corner = user.app.screen().plot().view.to_data({static_cast<float>(corner.x), static_cast<float>(corner.y)});
  }
  return pieces;
}

std::vector<Piece> lines(User& user, const ui::Stroke& stroke) {
  return drawn(user, [&](const ui::Drawing::Item& item) { return item.edge == stroke; });
}
std::vector<Piece> areas(User& user, ui::Colour fill) {
  return drawn(user, [&](const ui::Drawing::Item& item) { return item.fill == fill; });
}

Place middle_of(const Piece& piece) {
  Place sum;
  for (const Place corner : piece) sum = sum + corner;
  return sum * (1 / static_cast<double>(piece.size()));
}

double area_in(const std::vector<Piece>& pieces) {
  double sum = 0;
  for (const Piece& piece : pieces) {
    Polygon polygon;
    for (const Place corner : piece) polygon.push_back({corner.x, corner.y});
    sum += std::abs(area_of(polygon));
  }
  return sum;
}

double pixel_of(User& user) { return user.app.screen().plot().view.pixel().x; }

/// The first line with this stroke is where the plane's score has this level, to a fifth of a pixel.
void check_line(User& user, const ui::Stroke& stroke, const Plane& plane, double level = 0) {
  const std::vector<Piece> found = lines(user, stroke);
  REQUIRE_FALSE(found.empty());
  for (const Place end : found[0])
    CHECK(std::abs(plane.score(end.vector()) - level) / norm(plane.w) < 0.2 * pixel_of(user));
}

edit::ReplaceData three_classes() {
  Dataset data;
  data.set_classes(3);
  const std::array<Place, 6> points{{{0, 2}, {1, 3}, {3, 1}, {4, 1}, {-1, -1}, {-2, 0}}};
  for (std::size_t i = 0; i < points.size(); ++i) data.add_of_class(points[i].vector(), i / 2);
  return {share(std::move(data)), share(Schema{.classes = {"A", "B", "C"}})};
}

constexpr Recipe noisy{.points = 60, .noise = 0.15, .seed = 3};
Training voted_run() { return {.algorithm = Algorithm::voted, .perceptron = {.max_epochs = 8}}; }
Training multiclass_run() { return {.algorithm = Algorithm::multiclass_perceptron, .perceptron = {.max_epochs = 30}}; }

}  // namespace

TEST_CASE("a scan gives a vote's sign wherever a class map asks, however the work is divided") {
  Random random(1, Random::Stream::data);
  std::vector<ui::VoteScan::Line> voters;
  for (int k = 0; k < 500; ++k) {
    const double across = random.uniform(-1, 1);
    const double down = k % 50 == 0 ? 0 : random.uniform(-1, 1);
    voters.push_back({random.uniform(-0.4, 0.4) - (across + down) / 2, across, down, 1.0 + k % 7});
  }
  ui::ClassMap map({0, 0}, {256, 128}, 8);
  ui::VoteScan scan(voters, map);
  int slices = 1;
  while (!scan.advance(Budget(10'000))) ++slices;
  CHECK(slices > 2);
  std::size_t wrong = 0;
  map.advance(Budget::unlimited(), 1, [&](ImVec2 pixel) -> std::size_t {
    const ImVec2 share = pixel / ImVec2(256, 128);
    double vote = 0;
    for (const auto& [at_corner, across, down, votes] : voters)
      vote += votes * sign(at_corner + share.x * across + share.y * down);
    wrong += scan.positive_at(share) != (vote >= 0) ? 1U : 0U;
    return vote >= 0 ? 1 : 0;
  });
  CHECK(map.has_borders());
  CHECK(wrong == 0);
}

TEST_CASE("a vote's boundary is where its sign changes, and its sides are shaded by that sign") {
  User user({900, 700});
  Training training = voted_run();
  SUBCASE("among lines") {}
  SUBCASE("after scaling") { training.scale = Scale::standard; }
  SUBCASE("with more voters than a frame can scan") { training.perceptron.max_epochs = 1000; }
  SUBCASE("with a kernel") { training.kernel = {.type = KernelType::rbf, .scale = 0.1}; }
  SUBCASE("with formulas") { training.feature_map = *FeatureMap::parse("x1, x2, x1*x2"); }
  run(user, edit::Generate{noisy}, training);
  const ui::Context context = user.app.context();
  const auto side = [&](Place place) { return sign(context.score(place.vector())); };
  const std::vector<Piece> boundary = lines(user, ui::boundary_stroke());
  REQUIRE(boundary.size() > 30);
  // Each end is on an edge of the grid, and the two sides are within half a pixel along that edge.
  const Place across{pixel_of(user) / 2, 0};
  const Place up{0, pixel_of(user) / 2};
  const auto astray = std::ranges::count_if(boundary, [&](const Piece& piece) {
    return side(piece[0] + across) == side(piece[0] - across) && side(piece[0] + up) == side(piece[0] - up);
  });
  CHECK(astray <= std::ssize(boundary) / 50);  // in a cell that is crossed twice, one end is its middle
  for (const int label : {1, -1}) {
    std::vector<Piece> pieces = areas(user, ui::faded(ui::palette().of_class(label), 0.1F));
    const double all = area_in(pieces);
    std::erase_if(pieces, [&](const Piece& piece) { return side(middle_of(piece)) == label; });
    CHECK(area_in(pieces) < all / 500);
  }
  CHECK(User::text("legend.working") == "the perceptron now");
  if (training.linear_in_x())
    check_line(user, ui::earlier_stroke(), *context.run()->metrics().snapshot.working.plane());
}

TEST_CASE("the band is where y·f(x) reaches what the learner asks, and Pegasos has the exact optimum beside it") {
  User user;
  const auto check_band = [&](double level) {
    for (const int label : {1, -1})
      check_line(user, {ui::palette().of_class(label), 1.5F, 7}, *user.app.bench().run()->model().plane(),
                 label * level);
  };
  const edit::LoadPreset example{"li-hang-2-1"};
  run(user, example, {.algorithm = Algorithm::margin_perceptron, .perceptron = {.threshold = 10}});
  check_line(user, ui::boundary_stroke(), {{6, 6}, -24});
  check_band(10);
  CHECK(User::text("legend.band") == "band, |f| ≤ θ");
  CHECK_FALSE(User::find("legend.within"));
  user.load(Seek{{.steps = 40}});
  CHECK(User::find("legend.within"));
  run(user, example, {.algorithm = Algorithm::passive_aggressive}, {.steps = 30});
  check_band(1);
  run(user, example, {.algorithm = Algorithm::pegasos, .smo = {.penalty = 1}});
  check_band(1);
  check_line(user, {ui::palette().comparison, 2.5F, 10}, {{0.5, 0.5}, -2});
}

TEST_CASE("R and γ are drawn for every learner whose theorem uses them") {
  User user;
  user.app.screen().plot().layers = {.radius = true, .gamma = true};
  for (const Algorithm algorithm : {Algorithm::voted, Algorithm::margin_perceptron, Algorithm::passive_aggressive,
                                    Algorithm::multiclass_perceptron}) {
    run(user, edit::LoadPreset{"li-hang-2-1"}, {.algorithm = algorithm}, {.steps = 3});
    CHECK(User::text("legend.radius").ends_with("= 5.099"));
    check_line(user, {ui::palette().geometry, 2}, {{1, 1}, -4});
  }
  user.load(edit::SetTraining{{.algorithm = Algorithm::pegasos}});
  CHECK_FALSE(User::find("legend.radius"));
}

TEST_CASE("the multi-class perceptron's regions are those of its weights at the cursor") {
  User user;
  Training training = multiclass_run();
  SUBCASE("as the points are") {}
  SUBCASE("after scaling") { training.scale = Scale::range; }
  run(user, three_classes(), training, {.steps = 0});
  CHECK(User::text("plot.caption") == "No boundary yet");
  for (std::uint64_t step = 1; step <= 3; ++step) {
    CAPTURE(step);
    user.load(Seek{{.steps = step}});
    const Classifier& classifier = *user.app.bench().classifier();
    double covered = 0;
    for (std::size_t c = 0; c < 3; ++c) {
      for (const Piece& piece : areas(user, ui::faded(ui::class_colour(c), ui::ClassMap::opacity))) {
        if (area_in({piece}) < 0.05) continue;  // a class that only ties has a region of no width
        covered += area_in({piece});
        for (const Place corner : piece)
          CHECK(classifier.decide((corner * 0.9 + middle_of(piece) * 0.1).vector()).predicted == c);
      }
    }
    const auto frame = user.app.screen().plot().view.corners();
    CHECK(covered == Approx(area_in({Piece(frame.begin(), frame.end())})).epsilon(0.002));
    const std::vector<Piece> borders = lines(user, ui::boundary_stroke());
    CHECK_FALSE(borders.empty());
    for (const Piece& border : borders) {
      Vector scores = classifier.decide(middle_of(border).vector()).class_scores;
      std::ranges::sort(scores);
      CHECK(scores[2] - scores[1] < 2 * pixel_of(user));
    }
    const std::size_t rival = user.app.bench().run()->metrics().snapshot.classes.rival;
    CHECK(User::text("plot.rival") == "rival: " + user.scene().schema->classes[rival]);
  }
  CHECK(User::text("legend.class.0") == "A");
  CHECK_FALSE(User::find("plot.problem"));
}

TEST_CASE("the multi-class perceptron shows the points that fix its γ, or else its witness") {
  User user;
  user.app.screen().plot().layers.gamma = true;
  run(user, three_classes(), multiclass_run());
  const auto diamonds = [&](ui::Colour colour) { return lines(user, {colour, 1.6F}); };
  const Indices& support = user.app.bench().analysis().separation().bound.value().support;
  const std::vector<Piece> marks = diamonds(ui::palette().geometry);
  REQUIRE(marks.size() == support.size());
  for (std::size_t k = 0; k < marks.size(); ++k)
    CHECK((middle_of(marks[k]) - Place::of(user.scene().data->point(support[k]))).length() < pixel_of(user));
  // With (0, 2, −2), (3, −1, 0) and (−3, −1, 2), the point (0, 2) scores 2, −2 and 0.
  CHECK(ui::describe_point(user.app.context(), 0).ends_with("Its lead over C is 2"));

  user.load(edit::MovePoints{{2}, {0.5, 2.5}});  // a point of B between the two of A
  CHECK(diamonds(ui::palette().bad).size() == 3);
  CHECK(User::text("legend.witness") == "in the witness");
}

TEST_CASE("in weight space the half-spaces move by what the learner asks") {
  User user;
  const auto a = [&](std::size_t i) {
    return ui::augmented(user.app.context(), user.scene().data->point(i), 1) * user.scene().data->label(i);
  };
  const edit::LoadPreset example{"li-hang-2-1"};
  run(user, example, {.algorithm = Algorithm::margin_perceptron, .perceptron = {.threshold = 10}});
  ui::Diagram diagram = diagram_of(user, Space::weights);
  for (const ui::Primitive& edge : named(diagram, "half-space")) CHECK(near(dot(a(*edge.point), edge.corners[0]), 10));
  for (const Vec3 corner : corners_of(diagram, "cone")) {
    for (std::size_t i = 0; i < 3; ++i) CHECK(dot(a(i), corner) > 10 - 1e-9);
  }
  CHECK(near(named(diagram, "weights").front().corners[1], {6, 6, -24}));

  run(user, example, {.algorithm = Algorithm::passive_aggressive, .smo = {.penalty = hard_margin}}, {.steps = 9});
  diagram = diagram_of(user, Space::weights);
  for (const ui::Primitive& update : named(diagram, "update")) {
    CHECK(near(dot(a(*update.point), update.corners[1]), 1));
    CHECK(near(cross(a(*update.point), update.corners[1] - update.corners[0]), {}));
  }
}

TEST_CASE("in weight space Pegasos shrinks w and then steps, towards the optimum") {
  User user;
  run(user, edit::LoadPreset{"li-hang-2-1"}, {.algorithm = Algorithm::pegasos, .smo = {.penalty = 1}}, {.steps = 3});
  const ui::Diagram diagram = diagram_of(user, Space::weights);
  // CN = 3, so ŵ is (9, 9, 3) after one step, and (4.5, 4.5, 3) after two. The third point then pulls by −(1, 1, 1).
  const Corners shrink = corners_of(diagram, "shrink");
  CHECK(near(shrink[0], {4.5, 4.5, 3}));
  CHECK(near(shrink[1], {3, 3, 3}));
  CHECK(near(named(diagram, "update").back().corners[1], {2, 2, 2}));
  CHECK((corners_of(diagram, "optimum")[0] - Vec3{0.5, 0.5, -2}).length() < 1e-5);
  CHECK(diagram.caption == "objective = 11");
}

TEST_CASE("in weight space a voter's disc has the area of its votes") {
  User user;
  run(user, edit::LoadPreset{"li-hang-exercise-2-1"}, voted_run());
  const Vote& vote = *user.app.bench().run()->model().vote();
  const auto discs = named(diagram_of(user, Space::weights), "voter");
  double all = 0;
  for (const ui::Primitive& disc : discs) all += square(disc.radius);
  for (const ui::Primitive& disc : discs) {
    std::uint64_t votes = 0;
    vote.for_each_plane([&](const Plane& plane, std::uint64_t count) {
      votes += Vec3::of(plane.augmented()) == disc.corners[0] ? count : 0;
    });
    CHECK(square(disc.radius) / all * static_cast<double>(vote.visits) == Approx(static_cast<double>(votes)));
  }
}

TEST_CASE("in weight space each class has its own path, and the scores' picture has each point's lead") {
  User user;
  run(user, three_classes(), multiclass_run());
  const ui::Diagram diagram = diagram_of(user, Space::weights);
  CHECK(corners_of(diagram, "class") == Corners{{0, 2, -2}, {3, -1, 0}, {-3, -1, 2}});
  std::array<Vec3, 3> tips;
  for (const ui::Primitive& update : named(diagram, "update")) {
    for (std::size_t c = 0; c < 3; ++c) {
      if (ui::faded(update.stroke.colour, 0) != ui::faded(ui::class_colour(c), 0)) continue;
      CHECK(update.corners[0] == tips[c]);
      tips[c] = update.corners[1];
    }
  }
  CHECK(std::ranges::equal(tips, corners_of(diagram, "class")));
  CHECK(corners_of(diagram_of(user, Space::scores), "point")[0].x == 2);
  for (const Vec3 corner : corners_of(diagram_of(user, Space::lifted), "border")) {
    Vector scores{dot(tips[0], corner), dot(tips[1], corner), dot(tips[2], corner)};
    std::ranges::sort(scores);
    CHECK(near(scores[1], scores[2]));
  }
}

TEST_CASE("with each newer learner, every picture is drawn or leads to one that is, pinned or not") {
  User user({1100, 700});
  const std::vector<Command> sets{edit::LoadPreset{"li-hang-2-1"}, three_classes(), ring_of_classes(11),
                                  edit::LoadPreset{"iris-three-features"}};
  const std::vector<Training> learners{
      voted_run(),
      {.algorithm = Algorithm::voted, .kernel = {.type = KernelType::polynomial, .offset = 0}},
      {.algorithm = Algorithm::averaged, .kernel = {.type = KernelType::rbf}, .averages_with_kernel = true},
      {.algorithm = Algorithm::margin_perceptron},
      {.algorithm = Algorithm::passive_aggressive},
      {.algorithm = Algorithm::pegasos},
      multiclass_run(),
      {.algorithm = Algorithm::multiclass_perceptron, .feature_map = *FeatureMap::parse("x1, x2, x1*x2, x1^2")}};
  user.app.screen().plot().layers = {.radius = true, .gamma = true, .hulls = true, .other = true, .target = true};
  for (std::size_t k = 0; k < learners.size() * space_names.size(); ++k) {
    CAPTURE(k);
    const std::size_t row = k / space_names.size();
    Training training = learners[row];
    Training pinned = learners[(row + k) % learners.size()];
    training.perceptron.max_epochs = pinned.perceptron.max_epochs = 2;
    REQUIRE(user.app.apply(sets[(row + k + k / 4) % sets.size()]));
    REQUIRE(user.app.apply(edit::SetTraining{training}));
    REQUIRE(user.app.apply(edit::Pin{pinned}));
    user.app.screen().space.open(static_cast<Space>(k % space_names.size()));
    user.load(Seek{{.steps = 3}});
    check_all_is_finite();
    if (const auto obstacle = ui::kind_of(user.app.screen().space.shown->space).obstacle(user.app.context()))
      CHECK((!obstacle->why.empty() && obstacle->remedy != nullptr));
  }
}

TEST_CASE("the target's line is drawn, and the shade where the model differs has the area that the caption gives") {
  User user;
  const Recipe recipe{.shape = Shape::target, .points = 10, .seed = 2};
  const Target target = target_of(recipe).value();
  const ui::Colour shade = ui::faded(ui::palette().bad, 0.3F);
  const auto counted_area = [&] {
    constexpr int side = 300;
    int differing = 0;
    for (int k = 0; k < side * side; ++k) {
      const int row = k / side;
      const Vector x{(2 * (k % side) + 1.0) / side - 1, (2 * row + 1.0) / side - 1};
      differing += sign(user.app.context().score(x)) != sign(target.line.score(x)) ? 1 : 0;
    }
    return 4.0 * differing / (side * side);
  };
  run(user, edit::Generate{recipe}, {.scale = Scale::standard});
  user.app.screen().plot().layers.target = false;
  user.click("layers");
  user.click("layers.target");
  user.press("Escape");
  check_line(user, {ui::palette().good, 2.5F}, target.line);
  for (const Place corner : {Place{-1, -1}, Place{1, 1}}) CHECK(user.app.screen().plot().view.shows(corner));
  const ui::Context context = user.app.context();
  const double area = Disagreement::of(target, *plane_in_x(context.run()->model(), context.feature_map())).area;
  CHECK(User::text("plot.target") ==
        "Differs from the target on an area of " + ui::number(area) + ": " + ui::number(25 * area) + "% of the square");
  CHECK(std::abs(area_in(areas(user, shade)) - area) < 0.002);
  CHECK(std::abs(counted_area() - area) < 0.002);

  for (const Training& curved :
       {voted_run(), Training{.algorithm = Algorithm::dual_perceptron, .kernel = {.type = KernelType::rbf}}}) {
    run(user, edit::Generate{recipe}, curved);
    CHECK(User::text("plot.target").ends_with("shaded from a grid"));
    CHECK(std::abs(area_in(areas(user, shade)) - counted_area()) < 0.005);
  }

  user.load(edit::MovePoints{{0}, {0.1, 0.1}});
  CHECK_FALSE(User::find("legend.target"));
  user.click("layers");
  CHECK_FALSE(User::find("layers.target"));
  user.press("Escape");
  user.load(Action::undo);
  CHECK(User::find("legend.target"));
}
