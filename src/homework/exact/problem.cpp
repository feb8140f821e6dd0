#include "homework/exact/problem.hpp"

#include <algorithm>
#include <numbers>

namespace novikoff::homework {
namespace {

using Kind = Formula::Operation::Kind;

bool fits(const Rational& value) { return value.bits() <= limits::bits; }

std::optional<Rational> combined(Kind kind, const Rational& a, const Rational& b) {
  if (kind == Kind::add) return a + b;
  if (kind == Kind::subtract) return a - b;
  if (kind == Kind::multiply) return a * b;
  if (kind == Kind::divide) return b == 0 ? std::optional<Rational>() : a / b;
  if (!b.whole() || b.abs() > limits::bits || (a == 0 && b < 0)) return std::nullopt;
  return (b < 0 ? 1 / a : a).power(static_cast<unsigned>(b.abs().rounded()));
}

/// Empty if the formula has a function, π, or a power that is not whole.
std::optional<Rational> value_of(const Formula& formula, const Rationals& x) {
  Rationals stack;
  for (const Formula::Operation& step : formula.operations) {
    if (step.kind == Kind::function || step.number == std::numbers::pi) return std::nullopt;
    if (step.kind == Kind::number || step.kind == Kind::feature) {
      stack.push_back(step.kind == Kind::number ? Rational::typed_as(step.number) : x[step.feature]);
      continue;
    }
    const auto result = combined(step.kind, stack[stack.size() - 2], stack.back());
    if (!result || result->bits() > 8 * limits::bits) return std::nullopt;
    stack.pop_back();
    stack.back() = *result;
  }
  return stack.back();
}

Result<Rationals> mapped(const FeatureMap& map, const Rationals& x) {
  Rationals values;
  for (const Formula& formula : map.formulas()) {
    const auto value = value_of(formula, x);
    if (!value) {
      return fail(ErrorCode::option,
                  {"“{}” gives no fractions. Exact features take +, −, *, / and small whole powers.", formula.text});
    }
    values.push_back(*value);
  }
  return map.empty() ? x : values;
}

Result<void> check_size(const Dataset& data, const Training& training) {
  if (data.many_classes()) return fail(ErrorCode::data, "Exact answers are for two classes.");
  if (training.learner().all_classes()) {
    return fail(ErrorCode::option, "The multi-class perceptron has no exact working. Choose the perceptron.");
  }
  if (data.size() > limits::points || data.features() > limits::features ||
      training.feature_map.dimensions(data.features()) > limits::features) {
    return fail(ErrorCode::limit,
                {"The limit for exact arithmetic is {} points and {} features.", limits::points, limits::features});
  }
  if (training.needs_fitting() || training.feature_map.scaling() ||
      (training.is_svm() && !training.svm_in_use().standard())) {
    return fail(
        ErrorCode::option,
        "Exact answers are for the textbook's problems: no scaling or gamma from the data, and an SVM with a bias, the "
        "hinge and equal weights.");
  }
  const Kernel kernel = training.kernel_in_use();
  if (kernel.type == KernelType::rbf)
    return fail(ErrorCode::option, "An RBF kernel's values are no fractions. Choose a linear or a polynomial kernel.");
  if (!kernel.linear() && kernel.degree > limits::degree)
    return fail(ErrorCode::limit, {"The limit for exact arithmetic is a kernel of degree {}.", limits::degree});
  return training.check(data);
}

}  // namespace

Problem::Problem(SharedData data, Training training, Indices indices)
    : data_(std::move(data)),
      training_(std::move(training)),
      numbers_(indices.empty() ? data_->complement({}) : std::move(indices)),
      rate_(Rational::typed_as(training_.rate_in_use())),
      kernel_scale_(Rational::typed_as(training_.kernel_in_use().scale)),
      kernel_offset_(Rational::typed_as(training_.kernel_in_use().offset)),
      gram_(data_->size() * data_->size()) {
  for (std::size_t& number : numbers_) ++number;
}

Result<Problem> Problem::of(SharedData data, Training training, Indices indices) {
  if (const auto sized = check_size(*data, training); !sized) return std::unexpected(sized.error());
  Problem problem(std::move(data), std::move(training), std::move(indices));
  for (std::size_t i = 0; i < problem.data_->size(); ++i) {
    Result<Rationals> x = mapped(problem.training_.feature_map, typed_as(problem.data_->point(i)));
    if (!x) return std::unexpected(x.error());
    if (!std::ranges::all_of(*x, fits)) {
      return fail(ErrorCode::limit,
                  {"Point {} has too many digits for exact arithmetic. The limit is 19.", problem.number(i)});
    }
    problem.x_.push_back(*std::move(x));
  }
  return problem;
}

const Rational& Problem::gram(std::size_t i, std::size_t j) const {
  std::optional<Rational>& entry = gram_[std::max(i, j) * size() + std::min(i, j)];
  if (entry) return *entry;
  entry = dot(x_[i], x_[j]);
  if (!linear())
    entry = (kernel_scale_ * *entry + kernel_offset_).power(static_cast<unsigned>(training_.kernel.degree));
  charge(dimensions(), *entry);
  return *entry;
}

std::optional<Rational> Problem::penalty() const {
  if (!training_.has_soft_margin()) return std::nullopt;
  return Rational::typed_as(training_.penalty_in_use());
}

Rationals Problem::weights(const Rationals& alpha) const {
  if (!linear()) return {};
  Rationals w(dimensions());
  for (std::size_t i = 0; i < size(); ++i) w = plus_scaled(std::move(w), alpha[i] * y(i), x_[i]);
  return w;
}

Rational Problem::balance(const Rationals& alpha) const {
  Rational total;
  for (std::size_t i = 0; i < size(); ++i) total += alpha[i] * y(i);
  return total;
}

Rational Problem::dual_sum(const Rationals& alpha, std::size_t i) const {
  Rational total;
  for (std::size_t j = 0; j < size(); ++j) {
    if (alpha[j].sign() == 0) continue;
    total += alpha[j] * y(j) * gram(j, i);
    charge(1, total);
  }
  return total;
}

/// Bringing a fraction to lowest terms takes most of the time, which grows with the square of its length.
void Problem::charge(std::size_t operations, const Rational& like) const {
  const std::uint64_t bits = like.bits();
  budget_.spend(operations * (1 + bits / 16 + bits * bits / 8192));
}

Result<void> Problem::within_work_limit() const {
  if (!budget_.spent()) return {};
  return fail(ErrorCode::limit, "The fractions grow too long for exact arithmetic. Use fewer points, or fewer digits.");
}

}  // namespace novikoff::homework
