#include "homework/exercises/exercise.hpp"

#include <algorithm>

#include "core/numeric/random.hpp"
#include "homework/exact/margins.hpp"

namespace novikoff::homework {
namespace {

using Kind = ExerciseRequest::Kind;

constexpr int largest_denominator = 20;
constexpr int most_draws = 200'000;
/// Draws that pass the quick tests, and are then solved exactly.
constexpr int most_solved = 1'500;
/// Where the request leaves it open.
constexpr std::array<std::size_t, 2> usual_updates{3, 8};
constexpr std::array<std::size_t, 2> usual_updates_for_bound{2, 12};

int whole_from(Random& random, int least, int most) {
  return least + static_cast<int>(random.below(static_cast<std::size_t>(most) - static_cast<std::size_t>(least) + 1));
}

/// Different points of a small grid, labelled by a line with small coefficients that passes through none of them.
Dataset drawn(Random& random, std::size_t points) {
  const int reach = points > 6 ? 4 : 3;
  const int shift = whole_from(random, 0, 1);
  Plane line{Vector(2)};
  while (norm(line.w) == 0) {
    for (double& weight : line.w) weight = whole_from(random, -2, 2);
  }
  line.b = whole_from(random, -4, 4);
  Dataset data(2);
  while (data.size() < points) {
    std::array<double, 2> x{};
    for (double& coordinate : x) coordinate = shift + whole_from(random, -reach, reach);
    bool is_new = line.score(x) != 0;
    for (std::size_t i = 0; i < data.size(); ++i) is_new = is_new && !std::ranges::equal(x, data.point(i));
    if (is_new) data.add(x, sign(line.score(x)));
  }
  return data;
}

/// Of the cyclic perceptron from zero, or `most` + 1 if it makes more. Doubles are exact on such small whole numbers.
std::size_t updates_on(const Dataset& data, std::size_t most) {
  Plane plane{Vector(2)};
  std::size_t updates = 0;
  for (std::size_t i = 0, clean = 0; clean < data.size() && updates <= most; i = (i + 1) % data.size()) {
    ++clean;
    if (!is_mistake(data.label(i), plane.score(data.point(i)))) continue;
    add_scaled(plane.w, data.label(i), data.point(i));
    plane.b += data.label(i);
    ++updates;
    clean = 0;
  }
  return updates;
}

bool has_wanted_updates(const Dataset& data, const ExerciseRequest& request) {
  if (request.kind == Kind::svm) return true;
  const auto usual = request.kind == Kind::bound ? usual_updates_for_bound : usual_updates;
  const auto [least, most] = request.updates ? std::array{*request.updates, *request.updates} : usual;
  const std::size_t updates = updates_on(data, most);
  return updates >= least && updates <= most;
}

bool are_simple(std::initializer_list<Rationals> lists) {
  return std::ranges::all_of(lists, [](const Rationals& values) {
    return std::ranges::all_of(values, [](const Rational& each) { return each.denominator() <= largest_denominator; });
  });
}

/// The count of support vectors, if they alone are on the margin. They are independent, so α is then unique.
std::optional<std::size_t> sole_support(const Rationals& alpha, const Rationals& margins) {
  const auto support = std::ranges::count_if(alpha, [](const Rational& each) { return each.sign() > 0; });
  if (support != std::ranges::count(margins, Rational(1))) return std::nullopt;
  return support;
}

bool has_simple_answer(const Problem& problem, const ExerciseRequest& request) {
  if (request.kind == Kind::bound) {
    const ExactBound bound = *ExactBound::of(problem, true);
    return sole_support(bound.lambda, bound.margins) &&
           are_simple({bound.lambda, bound.v, {bound.gamma_squared, bound.limit()}});
  }
  if (request.kind != Kind::svm) return true;
  const ExactSvm svm = *ExactSvm::of(problem);
  const auto support = sole_support(svm.alpha, svm.margins);
  return support && support == request.support_vectors.value_or(*support) &&
         are_simple({svm.alpha, svm.w, {svm.b, svm.square_norm, 1 / svm.square_norm}});
}

Result<void> check(const ExerciseRequest& request) {
  const auto within = [](std::size_t count, std::size_t least, std::size_t most) {
    return count >= least && count <= most;
  };
  if (!within(request.points, ExerciseRequest::least_points, ExerciseRequest::most_points)) {
    return fail(ErrorCode::option,
                {"An exercise has from {} to {} points.", ExerciseRequest::least_points, ExerciseRequest::most_points});
  }
  if (request.kind == Kind::svm ? request.updates.has_value() : request.support_vectors.has_value())
    return fail(ErrorCode::option, "Choose the support vectors for an SVM, and the updates for the other kinds.");
  if (!within(request.updates.value_or(1), 1, ExerciseRequest::most_updates))
    return fail(ErrorCode::option, {"An exercise has from 1 to {} updates.", ExerciseRequest::most_updates});
  if (!within(request.support_vectors.value_or(2), 2, std::min<std::size_t>(3, request.points))) {
    return fail(ErrorCode::option,
                "In the plane, a unique answer has 2 or 3 support vectors, and no more than there are points.");
  }
  return {};
}

Training training_for(Kind kind) {
  if (kind == Kind::svm) return {.algorithm = Algorithm::hard_margin_svm};
  return {.algorithm = kind == Kind::dual ? Algorithm::dual_perceptron : Algorithm::perceptron};
}

}  // namespace

Result<Problem> exercise(const ExerciseRequest& request) {
  if (const auto valid = check(request); !valid) return std::unexpected(valid.error());
  Random random(request.seed, Random::Stream::exercise);
  for (int draws = 0, solved = 0; draws < most_draws && solved < most_solved; ++draws) {
    Dataset data = drawn(random, request.points);
    const std::size_t smaller_class = std::min(data.count(1), data.count(-1));
    if (smaller_class < std::max<std::size_t>(1, request.points / 3) || !has_wanted_updates(data, request)) continue;
    ++solved;
    Result<Problem> problem = Problem::of(share(std::move(data)), training_for(request.kind));
    if (has_simple_answer(*problem, request)) return problem;
  }
  return fail(ErrorCode::option, "No small problem was found with those counts. Ask for other ones.");
}

}  // namespace novikoff::homework
