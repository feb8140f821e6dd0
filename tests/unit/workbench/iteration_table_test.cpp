#include "workbench/iteration_table.hpp"

#include <doctest.h>

#include "settled.hpp"

using namespace novikoff;

namespace {

IterationTable table_after(std::initializer_list<Command> commands, std::int64_t slice) {
  Workbench bench;
  for (const Command& command : commands) REQUIRE(bench.apply(command));
  settle(bench);
  IterationTable table(bench);
  for (Budget budget(slice); !table.advance(budget);) budget = Budget(slice);
  return table;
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
