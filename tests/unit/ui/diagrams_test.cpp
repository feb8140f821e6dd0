// What each picture draws, against the numbers.
#include <numbers>
#include <set>

#include "drawn.hpp"
#include "ui/spaces/paint/depth_order.hpp"

using namespace novikoff;
using ui::Diagram;
using ui::Primitive;

namespace {

/// From its corners alone.
double distance_to(const Primitive& face, Vec3 p) {
  const Corners& c = face.corners;
  return std::abs(dot(cross(c[c.size() / 3] - c[0], c[2 * c.size() / 3] - c[0]).unit(), p - c[0]));
}

void train(User& user, const char* preset, const Training& training, Goal position = {}) {
  user.load(edit::LoadPreset{preset});
  user.load(edit::SetTraining{training});
  user.load(Seek{position});
}

}  // namespace

TEST_CASE("the slab touches exactly the points that fix γ, and the sphere passes through the farthest") {
  User user;
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    CAPTURE(seed);
    user.load(edit::Generate{{.points = 4 + 3 * seed, .offset = 0.4 * seed, .seed = seed}});
    user.load(Seek{{.steps = seed}});
    const Diagram diagram = diagram_of(user, Space::lifted);
    const MistakeBound& bound = user.app.bench().analysis().linear().bound.value();
    const auto faces = named(diagram, "slab.face", Primitive::Kind::face);
    REQUIRE(faces.size() == 2);
    CHECK(near(distance_to(faces[0], faces[1].corners[0]), 2 * bound.gamma));

    std::set<std::size_t> touching;
    double farthest = 0;
    for (const Primitive& marker : named(diagram, "point")) {
      const Vec3 p = marker.corners[0];
      const auto [nearer, further] = std::minmax({distance_to(faces[0], p), distance_to(faces[1], p)});
      CHECK(p.z == 1);
      CHECK(near(further - nearer, 2 * bound.gamma));  // so it is not between them
      if (near(nearer, 0)) touching.insert(*marker.point);
      farthest = std::max(farthest, p.length());
    }
    CHECK(touching == std::set(bound.support.begin(), bound.support.end()));
    CHECK(near(diagram.sphere.value().radius, farthest));
    for (const Vec3 p : corners_of(diagram, "sphere")) CHECK(near(p.length(), farthest));

    // From the opening direction, the slab is a band of its true width with every point outside it.
    const ui::Projection seen(diagram, user.app.screen().space.direction.value());
    const Vec3 u = Vec3::of(bound.separator.augmented());
    CHECK(near(seen.nearness(u), 0));
  }
}

TEST_CASE("the model's plane through the origin cuts the points' plane in the plot's boundary") {
  User user;
  user.load(Seek{{.steps = 5}});
  const Diagram diagram = diagram_of(user, Space::lifted);
  const Primitive plane = named(diagram, "model", Primitive::Kind::face).front();
  CHECK(near(distance_to(plane, {}), 0));
  for (const Vec3 p : corners_of(diagram, "boundary")) {
    CHECK(near(p.z, 1));
    CHECK(near(3 * p.x + 3 * p.y - 1, 0));
    CHECK(near(distance_to(plane, p), 0));
  }
}

TEST_CASE("the cone holds the solutions, and each update is a vector sum") {
  User user;
  train(user, "li-hang-exercise-7-2", {}, {.steps = 6});
  SUBCASE("in three dimensions") {}
  SUBCASE("flat") { user.load(edit::SetTraining{{.perceptron = {.bias = false}}}); }
  const Diagram diagram = diagram_of(user, Space::weights);
  const ui::Context context = user.app.context();
  const Dataset& data = context.train();
  const auto a = [&](std::size_t i) { return ui::augmented(context, data.point(i), 1) * data.label(i); };
  for (const Primitive& edge : named(diagram, "half-space")) CHECK(near(dot(a(*edge.point), edge.corners[0]), 0));
  if (context.analysis().linear().bound) {
    for (const Vec3 corner : corners_of(diagram, "cone")) {
      for (std::size_t i = 0; i < data.size(); ++i) CHECK(dot(a(i), corner) > -1e-9);
    }
  }
  Vec3 sum;
  for (const Primitive& update : named(diagram, "update")) {
    CHECK(near(update.corners[0], sum));
    sum = sum + a(*update.point);
  }
  CHECK(named(diagram, "update").size() == 6);
  CHECK(near(named(diagram, "weights").front().corners[1], sum));
}

TEST_CASE("a run that cannot converge shows its loop") {
  User user;
  train(user, "li-hang-exercise-2-1", {});
  const auto loop = named(diagram_of(user, Space::weights), "cycle");
  CHECK(loop.size() == 4);
  CHECK(loop.back().corners[1] == loop.front().corners[0]);
  CHECK(User::text("step.cycle").starts_with("It repeats every 4 updates."));
}

TEST_CASE("in the proof's plane, ŵ is between the floor's line and the ceiling's circle") {
  User user;
  train(user, "iris-setosa-versicolor", {}, {.steps = 3});
  const Diagram diagram = diagram_of(user, Space::proof);
  const MistakeBound& bound = user.app.bench().analysis().linear().bound.value();
  const Vector weights = user.app.bench().run()->model().plane()->augmented();
  const Vec3 tip = named(diagram, "weights").front().corners[1];
  CHECK(near(tip.length(), norm(weights)));
  CHECK(near(tip.x, dot(bound.separator.augmented(), weights)));
  for (const Vec3 p : corners_of(diagram, "floor")) CHECK(near(p.x, 3 * bound.gamma));
  CHECK(near(corners_of(diagram, "ceiling").front().length(), std::numbers::sqrt3 * bound.radius.length));
}

TEST_CASE("the plane in feature space casts the plot's curved boundary") {
  User user;
  Vec3 (*phi)(double, double) = [](double s, double t) { return Vec3{s, t, s * s + t * t}; };
  SUBCASE("typed features") {
    train(user, "circles",
          {.algorithm = Algorithm::hard_margin_svm, .feature_map = *FeatureMap::parse("x1, x2, x1^2 + x2^2")});
    for (const Vec3 p : corners_of(diagram_of(user, Space::features), "shadow"))
      CHECK(std::abs(user.app.context().score(std::array{p.x, p.y})) < 0.01);
  }
  SUBCASE("the kernel (x·z)²") {
    train(user, "circles", {.algorithm = Algorithm::smo, .kernel = {.type = KernelType::polynomial, .offset = 0}});
    phi = [](double s, double t) { return Vec3{s * s, std::numbers::sqrt2 * s * t, t * t}; };
  }
  const Diagram diagram = diagram_of(user, Space::features);
  const ui::Context context = user.app.context();
  const Primitive plane = named(diagram, "model", Primitive::Kind::face).front();
  const double margin = distance_to(plane, corners_of(diagram, "margin").front());
  CHECK(margin == doctest::Approx(1 / std::sqrt(context.run()->metrics().kkt->square_norm)));
  for (const Primitive& marker : named(diagram, "point")) {
    const Point x = user.scene().data->point(*marker.point);
    CHECK(near(marker.corners[0], phi(x[0], x[1])));
    CHECK(near(distance_to(plane, marker.corners[0]) / margin, std::abs(context.score(x))));
  }
  for (const Vec3 p : corners_of(diagram, "boundary")) CHECK(distance_to(plane, p) < 0.01 * margin);
}

TEST_CASE("with any other kernel, the surface's height is f(x) and its levels are 0 and ±1") {
  User user;
  train(user, "moons", {.algorithm = Algorithm::smo, .kernel = {.type = KernelType::rbf, .scale = 0.2}});
  const Diagram diagram = diagram_of(user, Space::features);
  const auto score = [&](Vec3 p) { return user.app.context().score(std::array{p.x, p.y}); };
  for (const Vec3 p : corners_of(diagram, "point")) CHECK(near(p.z, score(p)));
  std::set<double> levels;
  for (const Vec3 p : corners_of(diagram, "level")) {
    levels.insert(p.z);
    CHECK(std::abs(score(p) - p.z) < 0.02);  // a straight piece across a cell of the grid
  }
  CHECK(levels == std::set<double>{-1, 0, 1});
}

TEST_CASE("three features have their plane, and a margin that rests on the support vectors") {
  User user;
  train(user, "iris-three-features", {.algorithm = Algorithm::hard_margin_svm});
  CHECK(user.app.screen().space.is(Space::scatter));
  const Diagram diagram = diagram_of(user, Space::scatter);
  const auto edges = named(diagram, "margin", Primitive::Kind::face);
  for (const std::size_t i : user.app.bench().run()->model().support()) {
    CHECK(near(distance_to(edges[user.scene().data->label(i) > 0 ? 0 : 1], Vec3::of(user.scene().data->point(i))), 0));
  }
  user.load(edit::LoadPreset{"moons"});
  CHECK_FALSE(user.app.screen().space.shown);
}

TEST_CASE("the dual's landscape is Example 7.2 as the book works it") {
  User user;
  train(user, "li-hang-7-1", {.algorithm = Algorithm::smo, .smo = {.penalty = hard_margin}});
  const Diagram diagram = diagram_of(user, Space::dual);
  CHECK(diagram.caption == "s = 4α₁² + 6.5α₂² + 10α₁α₂ − 2α₁ − 2α₂,  α₃ = α₁ + α₂");
  CHECK(near(corners_of(diagram, "free")[0], {1.5, -1}));
  CHECK(User::text("plot.space.edge.0") == "s(0.25, 0) = −0.25");
  CHECK(User::text("plot.space.edge.1") == "s(0, 0.1538) = −0.1538");
  CHECK(near(corners_of(diagram, "path").back(), {0.25, 0}));
}

TEST_CASE("SMO's pair moves along its line, and stops at the box where the parabola's top is beyond it") {
  User user;
  train(user, "li-hang-exercise-7-2", {.algorithm = Algorithm::smo, .smo = {.penalty = 0.6}}, {.steps = 1});
  const Diagram diagram = diagram_of(user, Space::pair);
  CHECK(near(corners_of(diagram, "move").back(), {1, 1}));
  const Vec3 top = corners_of(diagram, "unclipped")[0];
  CHECK(near(top.x, 1 / 0.6));
  for (const Vec3 p : corners_of(diagram, "parabola")) CHECK(p.y <= top.y + 1e-12);
  // The gain is 2α − α², which is 0.84 of its top at the box.
  const double base = corners_of(diagram, "no-gain")[0].y;
  CHECK(near((corners_of(diagram, "after")[0].y - base) / (top.y - base), 0.84));
}

TEST_CASE("a shape that passes through a plane is drawn partly under it and partly over it") {
  Diagram diagram{.box = {{-1, -1, -1}, {1, 1, 1}}};
  diagram.arrow("stem", {0, 0, -1}, {0, 0, 1}, {});
  diagram.face("plane", diagram.box.level(0), 0, HalfSpace{{0, 0, 1}});
  const ui::DepthOrder sorter(diagram.shapes, diagram.box);
  for (const double elevation : {30.0, -30.0}) {
    const auto order = sorter.back_to_front({diagram, {0, elevation}});
    REQUIRE(order.size() == 3);
    CHECK(order[1]->name == "plane");
    const Primitive& upper = *order[elevation > 0 ? 2 : 0];
    CHECK((upper.kind == Primitive::Kind::arrow && upper.corners == Corners{{0, 0, 0}, {0, 0, 1}}));
    CHECK(order[elevation > 0 ? 0 : 2]->kind == Primitive::Kind::line);
  }
}
