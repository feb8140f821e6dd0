#include "workbench/export/iteration_table.hpp"

#include <doctest.h>

#include <sstream>

#include "core/numeric/random.hpp"
#include "settled.hpp"
#include "workbench/workbench.hpp"

using namespace novikoff;

namespace {

IterationTable table_after(std::initializer_list<Command> commands, std::int64_t slice) {
  Workbench bench;
  for (const Command& command : commands) REQUIRE(bench.apply(command));
  settle(bench);
  IterationTable table(bench.player());
  for (Budget budget(slice); !table.advance(budget);) budget = Budget(slice);
  return table;
}

/// Points with random labels, which keep a perceptron going.
edit::ReplaceData noise(std::size_t points, std::size_t features) {
  Random random(1, Random::Stream::data);
  Dataset data(features);
  for (Vector x(features); data.size() < points; data.add(x, data.size() % 2 == 0 ? 1 : -1)) {
    for (double& value : x) value = random.normal();
  }
  return {share(std::move(data))};
}

struct LatexSize {
  std::size_t tabulars = 0, tallest = 0;  ///< in lines
  std::size_t longest_line = 0;           ///< in digits
  std::size_t steps = 0, commas = 0;
};

LatexSize size_of(const std::string& latex) {
  LatexSize size;
  std::istringstream text(latex);
  std::size_t lines = 0;
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with("\\begin{tabular}")) {
      ++size.tabulars;
      lines = 0;
    }
    if (!line.ends_with("\\\\")) continue;
    size.tallest = std::max(size.tallest, ++lines);
    const auto digits = std::ranges::count_if(line, [](char c) { return c >= '0' && c <= '9'; });
    size.longest_line = std::max(size.longest_line, static_cast<std::size_t>(digits));
    if (lines > 1 && line.starts_with("  $")) ++size.steps;
    size.commas += static_cast<std::size_t>(std::ranges::count(line, ','));
  }
  return size;
}

}  // namespace

TEST_CASE("the iteration table is the book's, in slices of any size") {
  for (const std::int64_t slice : {1, 1'000'000}) {
    const IterationTable table = table_after({Action::step}, slice);
    CHECK(table.whole_run());
    CHECK(csv_of(table) ==
          "k,point,w1,w2,b\n0,,0,0,0\n1,1,3,3,1\n2,3,2,2,0\n3,3,1,1,-1\n4,3,0,0,-2\n5,1,3,3,-1\n6,3,2,2,-2\n7,3,1,1,-"
          "3\n");
  }
  CHECK(table_after({edit::LoadPreset{"li-hang-2-2"}}, 1000).rows().back() == Vector{7, 3, 2, 0, 5, -3});
}

TEST_CASE("a run too long for one table gives the part that holds the cursor") {
  const IterationTable table = table_after({edit::LoadPreset{"xor"}, Seek{{.steps = 12'345}}}, 100'000);
  CHECK_FALSE(table.whole_run());
  CHECK(table.first_step() == 10'000);
  CHECK(table.rows().size() == IterationTable::max_rows);
  CHECK(table.rows()[2345][0] == 12'345);
}

// TeX holds a whole tabular in its memory, and sets it on one page: 37 lines of 65 digits, at 12 points.
TEST_CASE("a LaTeX table comes in parts that fit a page, and loses no step") {
  const LatexSize book = size_of(latex_of(table_after({}, 1'000'000)));
  CHECK(book.tabulars == 1);
  CHECK(book.steps == 8);
  const LatexSize long_run =
      size_of(latex_of(table_after({edit::LoadPreset{"xor"}, Seek{{.steps = 12'345}}}, 100'000)));
  CHECK(long_run.steps == IterationTable::max_rows);
  CHECK(long_run.tallest < 37);
}

TEST_CASE("a LaTeX table breaks a long vector into lines, and loses no coordinate") {
  for (const std::size_t features : {30U, 200U}) {
    const IterationTable table = table_after({noise(8, features)}, 1'000'000);
    const LatexSize size = size_of(latex_of(table));
    CHECK(size.steps == table.rows().size());
    CHECK(size.commas == size.steps * (features - 1));
    CHECK(size.tallest < 37);
    CHECK(size.longest_line < 50);
  }
  const Training dual{.algorithm = Algorithm::dual_perceptron, .perceptron = {.rate = 0.123456, .max_epochs = 3}};
  const LatexSize alphas = size_of(latex_of(table_after({noise(12, 2), edit::SetTraining{dual}}, 1'000'000)));
  CHECK(alphas.commas == alphas.steps * 11);
  CHECK(alphas.longest_line < 50);
}
