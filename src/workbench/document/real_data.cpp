#include "workbench/document/real_data.hpp"

#include <algorithm>
#include <bit>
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
constexpr unsigned char wine_csv[]{
#embed "real/wine.csv"
};
// NOLINTEND(modernize-avoid-c-arrays)

std::string& breast_cancer_csv() {
  static std::string supplied;
  return supplied;
}

std::vector<std::string> split(std::string_view text, char separator) {
  return std::views::split(text, separator) | std::ranges::to<std::vector<std::string>>();
}

/// The rows of these classes. Each file has a line of credit, then a header, and its classes in the last column.
NamedData rows_of(const std::string& file, std::string_view class_list) {
  const auto lines = split(file, '\n');
  const auto classes = split(class_list, ',');
  Schema schema{.features = split(lines[1], ',')};
  schema.label = schema.features.back();
  schema.features.pop_back();
  if (classes.size() > 2) {
    schema.classes = classes;
  } else {
    schema.negative = classes[0];
    schema.positive = classes[1];
  }
  Dataset data(schema.features.size());
  data.set_classes(classes.size());
  Vector x(data.features());
  for (const std::string& line : std::span(lines).subspan(2)) {
    const auto cells = split(line, ',');
    const auto found = cells.empty() ? classes.end() : std::ranges::find(classes, cells.back());
    if (found == classes.end()) continue;
    for (std::size_t j = 0; j < x.size(); ++j) x[j] = std::strtod(cells[j].c_str(), nullptr);
    data.add_of_class(x, static_cast<std::size_t>(found - classes.begin()));
  }
  return {std::move(data), std::move(schema)};
}

NamedData rows_of(std::span<const unsigned char> file, std::string_view class_list) {
  return rows_of(std::string(file.begin(), file.end()), class_list);
}

}  // namespace

NamedData iris_setosa_versicolor() { return rows_of(iris_csv, "setosa,versicolor"); }
NamedData iris_versicolor_virginica() { return rows_of(iris_csv, "versicolor,virginica"); }
NamedData iris_in_three_features() {
  NamedData all = iris_setosa_versicolor();
  Dataset data(3);
  for (std::size_t i = 0; i < all.data.size(); ++i) data.add(all.data.point(i).first(3), all.data.label(i));
  all.schema.features.resize(3);
  return {std::move(data), std::move(all.schema)};
}

NamedData iris() { return rows_of(iris_csv, "setosa,versicolor,virginica"); }
NamedData wine() { return rows_of(wine_csv, "cultivar 1,cultivar 2,cultivar 3"); }
NamedData three_penguins() { return rows_of(penguins_csv, "Adélie,Chinstrap,Gentoo"); }
NamedData penguins() { return rows_of(penguins_csv, "Adélie,Gentoo"); }
NamedData breast_cancer() { return rows_of(breast_cancer_csv(), "malignant,benign"); }

void supply_breast_cancer(std::string csv) { breast_cancer_csv() = std::move(csv); }
bool has_breast_cancer() { return !breast_cancer_csv().empty(); }

bool is_breast_cancer(const Dataset& data) {
  std::uint64_t hash = data.features();
  for (std::size_t i = 0; i < data.size(); ++i) {
    for (const double value : data.point(i))
      hash = std::rotl(hash * 31, 7) + std::bit_cast<std::uint64_t>(value * data.label(i));
  }
  return hash == 0xc176e984cfb82944U && !data.many_classes() && !data.allows_missing();
}

}  // namespace novikoff::real
