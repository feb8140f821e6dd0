#pragma once

#include "homework/exact/problem.hpp"

/// Numbers and tables as a student types them.
namespace novikoff::homework {

/// One number, which may be a root: −1/4, 0.25, √2/3, 1/sqrt(5).
struct Typed {
  int sign = 0;
  Rational square;
  std::optional<Rational> last_place;  ///< of a plain decimal with a point: 1/100 for 0.33

  static Result<Typed> of(std::string_view text);

  /// Unless it is an irrational root.
  [[nodiscard]] std::optional<Rational> fraction() const;
  /// It is √square_of_truth. So is a computer's rounding of that, and three digits of it where it is irrational.
  [[nodiscard]] bool is_root_of(const Rational& square_of_truth) const;
  [[nodiscard]] bool is(const Rational& truth) const;
  /// It is a decimal of two digits or more, to which the truth rounds or is cut.
  [[nodiscard]] bool rounds(double truth) const;
};

/// Fractions with commas or spaces between them, perhaps in brackets.
struct TypedList {
  std::vector<Typed> items;
  Rationals values;

  /// `name` is for the message if it has not `count` of them. They may be named, as in "w2 = 1, w1 = 0", by
  /// their `numbers`, which count from 1 by default.
  static Result<TypedList> of(std::string_view text, std::size_t count, const char* name, Indices numbers = {});

  [[nodiscard]] bool is(const Rationals& truth) const;
  /// Each item is right, or rounded.
  [[nodiscard]] bool rounds(const Rationals& truth) const;
};

/// One line of an update table.
struct TypedUpdate {
  std::size_t point;
  TypedList weights;  ///< w; or in the dual form every α, or this point's alone
  TypedList b;

  /// From the three cells. `b` may be empty where there is no bias.
  static Result<TypedUpdate> of(const Problem& problem, std::string_view point, std::string_view weights,
                                std::string_view b);
  /// A line is its number if it likes, the point, the weights and b. Titles, rules and the start are passed over.
  static Result<std::vector<TypedUpdate>> table(const Problem& problem, std::string_view text);
};

/// For a message: with a true minus sign, or as a decimal if it is long.
std::string readable(const Rational& value);
std::string readable(const Rationals& values);

}  // namespace novikoff::homework
