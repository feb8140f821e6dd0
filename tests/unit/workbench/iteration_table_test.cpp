#include "workbench/export/iteration_table.hpp"

#include <doctest.h>

#include <sstream>

#include "abc_classes.hpp"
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

TEST_CASE("a vote's table has the count of every set of weights, in slices of any size") {
  for (const std::int64_t slice : {1, 1'000'000}) {
    CHECK(csv_of(table_after({edit::SetTraining{{.algorithm = Algorithm::voted}}}, slice)) ==
          "k,point,w1,w2,b,c\n0,,0,0,0,0\n1,1,3,3,1,2\n2,3,2,2,0,3\n3,3,1,1,-1,3\n4,3,0,0,-2,1\n5,1,3,3,-1,2\n"
          "6,3,2,2,-2,3\n7,3,1,1,-3,4\n");
  }
  // The last row of a part needs the step after it.
  const Training long_vote{.algorithm = Algorithm::voted, .perceptron = {.max_epochs = 3000}};
  const IterationTable part =
      table_after({edit::LoadPreset{"li-hang-exercise-2-1"}, edit::SetTraining{long_vote}}, 100'000);
  CHECK_FALSE(part.whole_run());
  CHECK(part.rows().size() == IterationTable::max_rows);
  CHECK(part.rows().back().back() == 1);
}

TEST_CASE("a vote with a kernel is tabulated in α, and keeps its counts when LaTeX gathers them") {
  const Training kernel{.algorithm = Algorithm::voted,
                        .perceptron = {.rate = 0.123456, .max_epochs = 3},
                        .kernel = {.type = KernelType::rbf}};
  const IterationTable table = table_after({noise(12, 2), edit::SetTraining{kernel}}, 1'000'000);
  CHECK(csv_of(table).starts_with("k,point,alpha1,"));
  double votes = 0;
  for (const Vector& row : table.rows()) votes += row.back();
  CHECK(votes == 3 * 12);
  CHECK(latex_of(table).contains("$k$ & point & $\\alpha$ & $b$ & $c$"));
}

TEST_CASE("the margin perceptron's table says which updates were mistakes") {
  const IterationTable table = table_after({edit::SetTraining{{.algorithm = Algorithm::margin_perceptron}}}, 1000);
  CHECK(csv_of(table).starts_with("k,point,functional_margin,mistake,w1,w2,b\n0,,,,0,0,0\n1,1,0,yes,3,3,1\n"));
  CHECK(markdown_of(table).contains("| 8 | x3 | 1 | no | (0, 0) | -4 |"));
  CHECK(table.rows().back() == Vector{14, 3, -1, 1, 2, 2, -6});
  CHECK(std::ranges::count(table.rows(), 1.0, [](const Vector& row) { return row[3]; }) == 12);
}

TEST_CASE("passive-aggressive's table has ℓ and τ, and Pegasos's its step size") {
  const Training unlimited{.algorithm = Algorithm::passive_aggressive, .smo = {.penalty = hard_margin}};
  const IterationTable table = table_after({edit::SetTraining{unlimited}}, 100'000);
  CHECK(latex_of(table).contains("$2$ & $x_{3}$ & $1.36842$ & $0.45614$"));  // 26/19 and 26/57
  double squared_losses = 0;
  for (const Vector& row : std::span(table.rows()).subspan(1)) squared_losses += square(row[2]);
  CHECK(std::round(squared_losses * 1e4) == 472'358);  // the limit is known to four decimals

  const Training pegasos{.algorithm = Algorithm::pegasos, .smo = {.penalty = 1}};
  CHECK(csv_of(table_after({edit::SetTraining{pegasos}}, 100'000))
            .starts_with(
                "k,point,functional_margin,step_size,w1,w2,b\n0,,,,0,0,0\n1,1,0,3,9,9,3\n2,2,66,1.5,4.5,4.5,3\n"));
}

TEST_CASE("the multi-class perceptron's table has every class's weights") {
  const edit::SetTraining multiclass{{.algorithm = Algorithm::multiclass_perceptron}};
  const IterationTable table = table_after({abc_classes(), multiclass}, 1000);
  CHECK(table.rows().size() == 5);
  CHECK(
      csv_of(table).starts_with("k,point,class,rival,A_w1,A_w2,A_b,B_w1,B_w2,B_b,C_w1,C_w2,C_b\n"
                                "0,,,,0,0,0,0,0,0,0,0,0\n1,1,A,B,0,2,1,0,-2,-1,0,0,0\n"));
  CHECK(markdown_of(table).ends_with("| (0, 2, -2) | (3, -1, 0) | (-3, -1, 2) |\n"));

  // These names would break a CSV file and a LaTeX one.
  edit::ReplaceData awkward = abc_classes();
  awkward.schema = share(Schema{.classes = {"a,b", "50%", "c"}});
  CHECK(csv_of(table_after({awkward, multiclass}, 1000)).contains("\n1,1,1,2,0,2,1,"));

  const edit::ReplaceData five{share(*Dataset::make_with_classes(1, {1, 2, 3, 4, 5}, Vector{0, 1, 2, 3, 4}, 5)),
                               share(Schema{.classes = {"a", "b", "c", "d", "e"}})};
  CHECK(csv_of(table_after({five, multiclass}, 100'000))
            .starts_with("k,point,class,rival,class_w1,class_b,rival_w1,rival_b\n0,,,,0,0,0,0\n1,1,a,b,1,1,-1,-1\n"));
}
