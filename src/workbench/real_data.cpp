#include "workbench/real_data.hpp"

#include <array>

namespace novikoff::real {
namespace {

/// Short decimals as digits/10^places, in three bytes each. Like bytes of a column lie together, and so compress well.
template <std::size_t Count>
struct Packed {
  std::size_t columns;
  std::array<std::uint8_t, Count> places, high, low;

  [[nodiscard]] std::size_t rows() const { return Count / columns; }
  /// A quotient of two whole numbers is rounded once, so it is the double that the decimal reads as.
  [[nodiscard]] double at(std::size_t row, std::size_t column) const {
    const std::size_t k = column * rows() + row;
    double power = 1;
    for (int place = 0; place < places[k]; ++place) power *= 10;
    return (256 * high[k] + low[k]) / power;
  }
};

template <std::size_t Count>
consteval Packed<Count> pack(std::size_t columns, const double (&values)[Count]) {  // NOLINT(modernize-avoid-c-arrays)
  Packed<Count> packed{columns, {}, {}, {}};
  for (std::size_t i = 0; i < Count; ++i) {
    const std::size_t k = i % columns * (Count / columns) + i / columns;
    double power = 1;
    // More digits than fit stop the compiler here.
    const auto digits = [&] { return static_cast<std::uint16_t>(values[i] * power + 0.25); };
    for (; digits() / power != values[i]; ++packed.places[k]) power *= 10;
    packed.high[k] = static_cast<std::uint8_t>(digits() / 256);
    packed.low[k] = static_cast<std::uint8_t>(digits() % 256);
  }
  return packed;
}

// clang-format off
constexpr auto iris_rows = pack(5, {
#include "workbench/real/iris.inc"
});
constexpr auto penguin_rows = pack(5, {
#include "workbench/real/penguins.inc"
});
constexpr auto breast_cancer_rows = pack(31, {
#include "workbench/real/breast_cancer.inc"
});
// clang-format on

/// The rows of one class, as −1, and of the next, as +1.
Dataset pair_of(const auto& table, int negative) {
  Dataset data(table.columns - 1);
  Vector x(data.features());
  for (std::size_t row = 0; row < table.rows(); ++row) {
    for (std::size_t j = 0; j < x.size(); ++j) x[j] = table.at(row, j);
    const int kind = static_cast<int>(table.at(row, x.size()));
    if (kind == negative || kind == negative + 1) data.add(x, kind == negative ? -1 : 1);
  }
  return data;
}

NamedData iris(int negative) {
  constexpr std::array species{"setosa", "versicolor", "virginica"};
  const auto first = static_cast<std::size_t>(negative);
  return {pair_of(iris_rows, negative),
          {.features = {"sepal length (cm)", "sepal width (cm)", "petal length (cm)", "petal width (cm)"},
           .label = "species",
           .positive = species[first + 1],
           .negative = species[first]}};
}

}  // namespace

NamedData iris_setosa_versicolor() { return iris(0); }
NamedData iris_versicolor_virginica() { return iris(1); }

NamedData penguins() {
  return {pair_of(penguin_rows, 0),
          {.features = {"beak length (mm)", "beak depth (mm)", "flipper length (mm)", "body mass (g)"},
           .label = "species",
           .positive = "Gentoo",
           .negative = "Adélie"}};
}

NamedData breast_cancer() {
  Schema schema{.label = "diagnosis", .positive = "benign", .negative = "malignant"};
  using Affixes = std::pair<const char*, const char*>;
  for (const auto& [before, after] : {Affixes("mean ", ""), Affixes("", " error"), Affixes("worst ", "")}) {
    for (const char* measure : {"radius", "texture", "perimeter", "area", "smoothness", "compactness", "concavity",
                                "concave points", "symmetry", "fractal dimension"}) {
      schema.features.push_back(std::string(before) + measure + after);
    }
  }
  return {pair_of(breast_cancer_rows, 0), std::move(schema)};
}

}  // namespace novikoff::real
