#pragma once

#include <string>

#include "core/experiments/adversary.hpp"
#include "core/experiments/sweep.hpp"

namespace novikoff {

/// A table with a header row. Numbers read back to the same double, and one that does not exist is an empty cell.
class Csv {
 public:
  explicit Csv(std::string_view header) : text_(std::string(header) + '\n') {}

  Csv& cell(std::string_view word);
  Csv& cell(std::optional<double> number);
  Csv& count(std::uint64_t number) { return cell(std::to_string(number)); }
  /// Two cells: the mistakes, and why the run ended.
  Csv& outcome(const Outcome& run);
  void end_row() { text_.back() = '\n'; }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

std::string csv_of(const ProofLog& log);
std::string csv_of(const Shuffles& shuffles, std::optional<double> bound);
/// The points count from 1, as on the screen.
std::string csv_of(const Attack& attack);
std::string csv_of(const Sweep& sweep);

}  // namespace novikoff
