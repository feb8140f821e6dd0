#pragma once

#include "homework/exact/problem.hpp"

namespace novikoff::homework {

/// What a student has typed. Each part may be empty, and only the others are checked.
struct Answer {
  std::string updates;  ///< a perceptron's table, with a line for each update
  std::string point;    ///< with it, `w` or `alpha`, and `b`, are the update that follows that table
  std::string w, b, alpha;
  std::string margin;  ///< the SVM's 1/‖w‖
  std::string radius, gamma, bound;
  std::string mistakes;  ///< of a perceptron's whole run
  bool partial = false;  ///< the table need not reach the end of the run
};

/// Each part of an answer, by its public name.
inline constexpr std::array<std::pair<const char*, std::string Answer::*>, 10> answer_parts{
    {{"updates", &Answer::updates},
     {"point", &Answer::point},
     {"w", &Answer::w},
     {"b", &Answer::b},
     {"alpha", &Answer::alpha},
     {"margin", &Answer::margin},
     {"radius", &Answer::radius},
     {"gamma", &Answer::gamma},
     {"bound", &Answer::bound},
     {"mistakes", &Answer::mistakes}}};

/// Something wrong with an answer. Its message speaks only of the student's own numbers.
struct Fault {
  const char* code;
  Message message;
  std::optional<std::size_t> point;  ///< one that shows it
  std::optional<std::size_t> step;   ///< the update of a table, from 1
};

struct Verdict {
  std::vector<Fault> faults;  ///< the first of each part of the answer
  /// For the plot: the student's plane; or, for a table, the one after its last right line.
  std::optional<Plane> plane;
  /// That table's right lines, how many they are, and the weights after them.
  std::string updates;
  std::size_t steps = 0;
  std::string weights;
};

/// An answer that cannot be read is an error, and not a fault.
Result<Verdict> verify(const Problem& problem, const Answer& answer);

enum class Question : std::uint8_t { steps, table, model, bound };

/// The right answer, as it would be typed. For `steps` it is the update after the table `so_far`, and has no point if
/// the run has ended.
Result<Answer> solution(const Problem& problem, Question question, std::string_view so_far);

}  // namespace novikoff::homework
