#include "workbench/document/real_data.hpp"

#include <cstdlib>
#include <ranges>

namespace novikoff::real {
namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): #embed gives the size.
constexpr unsigned char iris_csv[]{
#embed "real/iris.csv"
};
constexpr unsigned char penguins_csv[]{
#embed "real/penguins.csv"
};
constexpr unsigned char breast_cancer_csv[]{
#embed "real/breast_cancer.csv"
};
// NOLINTEND(modernize-avoid-c-arrays)

std::vector<std::string> split(std::string_view text, char separator) {
  return std::views::split(text, separator) | std::ranges::to<std::vector<std::string>>();
}

/// The rows of two classes. Each file has a line of credit, then a header, and its classes in the last column.
NamedData two_classes(std::span<const unsigned char> file, const std::string& negative, const std::string& positive) {
  const auto lines = split(std::string(file.begin(), file.end()), '\n');
  Schema schema{.features = split(lines[1], ','), .positive = positive, .negative = negative};
  schema.label = schema.features.back();
  schema.features.pop_back();
  Dataset data(schema.features.size());
  Vector x(data.features());
  for (const std::string& line : std::span(lines).subspan(2)) {
    const auto cells = split(line, ',');
    if (cells.empty() || (cells.back() != negative && cells.back() != positive)) continue;
    for (std::size_t j = 0; j < x.size(); ++j) x[j] = std::strtod(cells[j].c_str(), nullptr);
    data.add(x, cells.back() == positive ? 1 : -1);
  }
  return {std::move(data), std::move(schema)};
}

}  // namespace

NamedData iris_setosa_versicolor() { return two_classes(iris_csv, "setosa", "versicolor"); }
NamedData iris_versicolor_virginica() { return two_classes(iris_csv, "versicolor", "virginica"); }
NamedData iris_in_three_features() {
  NamedData all = iris_setosa_versicolor();
  Dataset data(3);
  for (std::size_t i = 0; i < all.data.size(); ++i) data.add(all.data.point(i).first(3), all.data.label(i));
  all.schema.features.resize(3);
  return {std::move(data), std::move(all.schema)};
}

NamedData penguins() { return two_classes(penguins_csv, "Adélie", "Gentoo"); }
NamedData breast_cancer() { return two_classes(breast_cancer_csv, "malignant", "benign"); }

}  // namespace novikoff::real
