// The page fetches this data set. The tests read it from the source.
#include <fstream>
#include <sstream>

#include "workbench/document/real_data.hpp"

namespace {

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): it has to come before the first test
const bool supplied = [] {
  std::ostringstream csv;
  csv << std::ifstream("src/workbench/document/real/breast_cancer.csv").rdbuf();
  novikoff::real::supply_breast_cancer(csv.str());
  return true;
}();

}  // namespace
