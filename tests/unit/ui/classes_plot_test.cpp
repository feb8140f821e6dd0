// Many classes, scaling and slices on the plot: what is drawn, against the models' own numbers.
#include <set>

#include "all_finite.hpp"
#include "drawn.hpp"
#include "ui/kit/markers.hpp"
#include "ui/paint/class_map.hpp"
#include "ui/plot/picture.hpp"

using namespace novikoff;
using doctest::Approx;

namespace {

void train(User& user, const Command& data, const Training& training) {
  REQUIRE(user.app.apply(data));
  REQUIRE(user.app.apply(edit::SetTraining{training}));
  user.load(Seek{});
}

ui::Picture picture_of(User& user) {
  ui::Picture picture;
  picture.update(user.app.context());
  return picture;
}

}  // namespace

TEST_CASE("a class map gives each class its own area, where three meet and round a curve") {
  User user;
  ui::ClassMap map({0, 0}, {400, 300}, 10);
  const auto class_at = [](ImVec2 at) -> std::size_t {
    if (ui::length_of(at - ImVec2(203, 151)) < 80) return 2;
    return at.x + 0.3F * (at.y - 150) < 203 ? 0 : 1;
  };
  int slices = 1;
  while (!map.advance(Budget(500), 1, class_at)) ++slices;
  CHECK(slices > 2);

  ui::Drawing drawing;
  ImGui::NewFrame();
  {
    const ui::Recording recording(&drawing);
    map.draw(ui::Pen());
  }
  ImGui::EndFrame();
  std::array<double, 3> areas{};
  for (const ui::Drawing::Item& item : drawing.items) {
    for (std::size_t c = 0; c < 3; ++c) {
      if (item.fill == ui::faded(ui::class_colour(c), 0.15F)) areas[c] += area_of(item.path);
    }
  }
  const double disc = std::numbers::pi * 80 * 80;
  CHECK(areas[0] + areas[1] + areas[2] == Approx(400 * 300).epsilon(1e-4));
  CHECK(areas[2] == Approx(disc).epsilon(0.01));
  CHECK(areas[0] == Approx(203 * 300 - disc / 2).epsilon(0.01));
}

TEST_CASE("ten classes differ in shape and colour, and a saved figure has each one's region") {
  User user;
  train(user, ring_of_classes(10), {.algorithm = Algorithm::hard_margin_svm});
  const ui::Drawing figure = figure_of(user);
  std::set<ui::Colour> colours;
  std::set<std::string> shapes;
  for (std::size_t c = 0; c < 10; ++c) {
    colours.insert(ui::class_colour(c));
    std::string shape;
    const ui::Outline outline(ui::marker_of_class(c), {}, 10);
    for (const ImVec2 corner : outline.corners()) shape += ui::path_point(corner);
    shapes.insert(shape);
    CHECK(User::text(ui::widget_name("legend.class.{}", c)).ends_with("k" + std::to_string(c)));
    CHECK(std::ranges::contains(figure.items, ui::faded(ui::class_colour(c), 0.15F), &ui::Drawing::Item::fill));
  }
  CHECK(colours.size() == 10);
  CHECK(shapes.size() == 10);
  CHECK(User::text("plot.problem") == "Boundary: k1 against k0");
  user.load(edit::ChooseProblem{{7, 3}});
  CHECK(User::text("legend.class.7") == "y = +1: k7");
  CHECK(ui::palette().of_class(-1) == ui::class_colour(3));
}

TEST_CASE("beyond ten classes the plot says so, and colours one binary problem") {
  User user;
  train(user, ring_of_classes(11), {.algorithm = Algorithm::hard_margin_svm});
  user.load(edit::ChooseProblem{{10, 4}});
  CHECK(User::text("plot.problem") == "11 classes are too many to colour, so this shows k10 against k4");
  CHECK(ui::class_colour(10) == ui::palette().positive);
  CHECK(ui::marker_of_class(0) == ui::Marker::dot);
  CHECK(User::find("legend.band"));
  CHECK_FALSE(User::find("legend.regions"));
}

TEST_CASE("the regions stay while the classes are trained again, and are said to be old") {
  User user;
  train(user, ring_of_classes(3), {.algorithm = Algorithm::hard_margin_svm});
  CHECK(User::text("legend.regions") == "predicted class");
  REQUIRE(user.app.apply(edit::MovePoints{{0}, {4, 1}}));
  user.app.frame(0.1F);
  CHECK(User::text("legend.regions") == "before this edit");
  REQUIRE(user.app.apply(edit::RemoveClass{0}));
  REQUIRE(user.app.apply(edit::AddClass{}));
  user.app.frame(0.1F);
  CHECK_FALSE(User::find("legend.regions"));
}

TEST_CASE("a third class is added, drawn, given points by menu, key and table, and removed") {
  User user;
  user.click("class");
  user.click("class.add");
  user.drag({user.at(1, 4)});
  const auto class_of = [&](std::size_t i) { return user.scene().data->class_of(i); };
  REQUIRE(user.scene().data->size() == 4);
  CHECK(class_of(3) == 2);
  CHECK(User::text("point.3.y") == "C");

  user.drag({user.at(3, 3)});
  CHECK(user.press("3"));
  CHECK(class_of(0) == 2);
  CHECK_FALSE(user.press("4"));
  user.click("point.0.y");
  user.click("point.0.y.0");
  CHECK(class_of(0) == 0);
  user.click("class");
  user.click("class.set");
  CHECK(class_of(0) == 2);

  user.click("class");
  user.click("class.remove");
  CHECK(user.scene().data->size() == 2);
  CHECK(User::find("class.positive"));
  CHECK(user.app.screen().editing.of_class == 1);
}

TEST_CASE("the table marks test points and filled values") {
  User user;
  Dataset data = *Dataset::make(2, {0, 0, 1, 4, 3, 0}, Vector{-1, 1, 1});
  data.allow_missing();
  data.set_missing(2, 1, true);
  user.load(edit::ReplaceData{share(std::move(data))});
  CHECK_FALSE(User::find("points.test"));
  user.load(edit::SetTestFile{share(*Dataset::make(2, {9, 9}, Vector{1})), "test.csv"});
  CHECK(User::text("point.2.x2") == "2");
  CHECK(User::find("point.2.x2.missing"));
  CHECK_FALSE(User::find("point.2.x1.missing"));
  CHECK(User::find("points.test"));
}

TEST_CASE("a scaled linear model keeps its exact line, in the data's own units") {
  User user;
  train(user, edit::ReplaceData{share(*Dataset::make(2, {1, 1000, 2, 3000, 4, 2000, 5, 5000}, Vector{-1, -1, 1, 1}))},
        {.algorithm = Algorithm::hard_margin_svm, .scale = Scale::standard});
  const Plane line = picture_of(user).boundary().value();
  for (const Vector& x : {Vector{1, 1000}, Vector{7, -300}, Vector{0, 0}})
    CHECK(line.score(x) == Approx(user.app.context().score(x)).epsilon(1e-12));
  CHECK(User::find("legend.band"));
  CHECK_FALSE(User::find("legend.gap"));
}

TEST_CASE("with scaling, the view along w and the components are of the scaled features") {
  User user;
  Dataset data(3);
  Random random(1, Random::Stream::data);
  for (int i = 0; i < 40; ++i) {
    const double shared = random.uniform(-1, 1);
    data.add(Vector{shared, shared + random.uniform(-0.1, 0.1), random.uniform(0, 1e4)}, sign(shared));
  }
  train(user, edit::ReplaceData{share(std::move(data))}, {.algorithm = Algorithm::smo, .scale = Scale::standard});
  const ui::Picture along_w = picture_of(user);
  const Run& run = *user.app.bench().run();
  for (std::size_t i = 0; i < 40; ++i)
    CHECK(along_w.places()[i].x * norm(run.model().plane().value().w) == Approx(run.metrics().scores[i]).epsilon(1e-9));
  CHECK(User::text("plot.across") == "distance from the boundary, after scaling");
  user.app.look({.axes = Axes{Axes::Kind::principal}});
  // Unscaled, the third feature would have all of the variance.
  const Pca scaled(*user.app.bench().analysis().train());
  const double share = picture_of(user).variance_shares()[0];
  CHECK(share == Approx(scaled.share(scaled.principal(0).direction)).epsilon(1e-12));
  CHECK(share < 0.9);
}

TEST_CASE("a slice passes through the training mean or the chosen point, and says which") {
  User user;
  train(user, edit::LoadPreset{"iris-setosa-versicolor"},
        {.algorithm = Algorithm::smo, .kernel = {.type = KernelType::rbf}, .scale = Scale::range});
  user.load(edit::SetSplit{0.3, 1});
  user.click("axes.slice");
  CHECK(User::text("plot.projection").starts_with("A slice through the training mean"));
  CHECK(User::find("legend.contour.positive"));
  const Vector mean = Rescaling::of(*user.app.bench().analysis().all_train(), Rescale::centre).shift;
  CHECK(picture_of(user).slice().value().at({1, 2})[3] == Approx(mean[3]).epsilon(1e-12));

  user.app.screen().editing.selection = {60};
  user.wait();
  user.click("axes.through");
  CHECK(User::text("plot.projection").starts_with("A slice through x₆₁"));
  const Vector x(std::from_range, user.scene().data->point(60));
  CHECK(user.app.viewpoint().axes.value().through == x);
  const ui::Picture picture = picture_of(user);
  CHECK(picture.slice().value().at(picture.places()[60]) == x);

  user.load(edit::SetTraining{{.algorithm = Algorithm::smo, .scale = Scale::range}});
  CHECK(picture_of(user).boundary().value().score(Vector{x[0], x[1]}) == Approx(user.app.context().score(x)));
  user.press("Escape");
  CHECK(user.press("t"));
  CHECK(user.app.viewpoint().axes.value().through.empty());
}

TEST_CASE("many classes are shaded on the plane of their principal components") {
  User user;
  train(user, edit::LoadPreset{"iris"}, {.algorithm = Algorithm::smo, .scale = Scale::standard});
  const ui::Picture picture = picture_of(user);
  const ui::Place back = picture.place_of(picture.slice().value().at({1.5, -0.5}));
  CHECK(back.x == Approx(1.5));
  CHECK(back.y == Approx(-0.5));
  CHECK(User::find("legend.regions"));
  CHECK(User::text("plot.projection").contains("a slice through the training mean"));
}

TEST_CASE("the scores by class put each point at its f(x), and count training and test points apart") {
  User user;
  train(user, edit::LoadPreset{"iris"}, {.algorithm = Algorithm::smo, .kernel = {.type = KernelType::rbf}});
  user.load(edit::SetSplit{0.2, 1});
  user.app.look({.space = SpaceViewpoint{Space::scores}});
  user.wait();
  const ui::Context context = user.app.context();
  ui::Diagram diagram;
  ui::SpaceMemory memory;
  ui::kind_of(Space::scores).build({context, diagram, memory});
  std::set<double> levels;
  std::size_t points = 0;
  for (const ui::Primitive& shape : diagram.shapes) {
    if (shape.name == "level") levels.insert(std::round(1e9 * shape.corners[0].x) / 1e9);
    if (!shape.point) continue;
    ++points;
    const Vec3 at = shape.corners[0];
    CHECK(at.x == Approx(context.score(user.scene().data->point(*shape.point))).epsilon(1e-9));
    const bool test = std::ranges::contains(context.analysis().test_points(), *shape.point);
    CHECK(std::ranges::any_of(diagram.shapes, [&](const ui::Primitive& bar) {
      const auto [left, right] = std::ranges::minmax(bar.corners, {}, &Vec3::x);
      return bar.name == (test ? "test" : "training") && bar.corners[0].y == at.y && left.x <= at.x + 1e-9 &&
             at.x <= right.x + 1e-9;
    }));
  }
  CHECK(points == 150);
  CHECK(levels == std::set<double>{-1, 0, 1});
  REQUIRE(diagram.notes.size() == 3);
  CHECK(diagram.notes[2].words.ends_with("virginica: 40 training, 10 test"));
}

TEST_CASE("the dual's pictures say why they are not of an SVM's variants, and offer the textbook's") {
  User user;
  const std::array<std::pair<SmoOptions, const char*>, 3> variants{
      {{{.bias = false}, "Without a bias"},
       {{.loss = Loss::squared_hinge}, "With the squared hinge"},
       {{.weighting = Weighting::balanced}, "With class weights"}}};
  for (const Space space : {Space::dual, Space::pair}) {
    for (const auto& [options, why] : variants) {
      user.app.look({.space = SpaceViewpoint{space}});
      train(user, edit::LoadPreset{"li-hang-7-1"}, {.algorithm = Algorithm::smo, .smo = options});
      CHECK(User::text("space.why").starts_with(why));
      user.click("space.remedy");
      CHECK_FALSE(User::find("space.why"));
    }
  }
}

TEST_CASE("the direct soft margin is drawn with its band, support vectors and slack") {
  User user;
  train(user,
        edit::ReplaceData{share(*Dataset::make(2, {0, 0, 1, 2, 2, 0, 3, 3, 4, 1, 1, 1}, Vector{-1, -1, -1, 1, 1, 1}))},
        {.algorithm = Algorithm::soft_svm});
  for (const char* entry : {"legend.band", "legend.support", "legend.slack"}) CHECK(User::find(entry));
  user.app.look({.space = SpaceViewpoint{Space::weights}});
  user.wait();
  check_all_is_finite();
}
