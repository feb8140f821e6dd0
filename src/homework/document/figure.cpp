#include "homework/document/figure.hpp"

#include <algorithm>

#include "core/text/decimal.hpp"

namespace novikoff::homework {
namespace {

using Place = Figure::Place;
using Style = Figure::Line::Style;
using Shape = Figure::Mark::Shape;

constexpr double longest_side = 6.5;
constexpr double border = 0.9;  ///< to the left and below, for the axes' numbers

/// From `first` to `last` steps of the grid.
struct Axis {
  double step = 1, first = -1, last = 1;
  double step_length = 1;

  static double step_for(double span) {
    if (span == 0) return 1;
    const double power = std::pow(10, std::floor(std::log10(span / 9)));
    return power * *std::ranges::find_if(factors, [&](double factor) { return span <= 9 * factor * power; });
  }
  [[nodiscard]] double steps() const { return last - first; }
  [[nodiscard]] double value_at(double share) const { return (first + share * steps()) * step; }
  [[nodiscard]] double place_of(double value) const { return border + (value / step - first) * step_length; }

  static constexpr std::array factors{1.0, 2.0, 5.0, 10.0, 20.0};
};

/// The scales are equal unless one feature would then be squeezed flat.
std::array<Axis, 2> axes_for(const Dataset& data) {
  Place low{};
  Place high{};
  bool whole = true;
  for (std::size_t j = 0; j < data.features(); ++j) {
    low[j] = high[j] = data.point(0)[j];
    for (std::size_t i = 0; i < data.size(); ++i) {
      const double value = data.point(i)[j];
      low[j] = std::min(low[j], value);
      high[j] = std::max(high[j], value);
      whole = whole && value == std::floor(value);
    }
  }
  const double widest = std::max(high[0] - low[0], high[1] - low[1]);
  std::array<Axis, 2> axes;
  for (std::size_t j = 0; j < data.features(); ++j) {
    const double span = high[j] - low[j];
    const double step = std::max(Axis::step_for(span > 0 && span < widest / 10 ? span : widest), whole ? 1.0 : 0.0);
    axes[j] = {step, std::floor(low[j] / step) - 1, std::ceil(high[j] / step) + 1};
  }
  for (Axis& axis : axes) axis.step_length = std::min(1.1, longest_side / std::max(axes[0].steps(), axes[1].steps()));
  return axes;
}

class Layout {
 public:
  explicit Layout(const Figure::Subject& subject) : subject_(subject), axes_(axes_for(subject.data)) {}

  [[nodiscard]] Place place_of(Point x) const {
    return {axes_[0].place_of(x[0]), axes_[1].place_of(x.size() > 1 ? x[1] : 0)};
  }
  [[nodiscard]] Place far_corner() const { return place_of(Place{axes_[0].value_at(1), axes_[1].value_at(1)}); }

  void add_grid(Figure& figure) const {
    for (std::size_t j = 0; j < 2; ++j) {
      const Axis& axis = axes_[j];
      for (int k = 0; k <= static_cast<int>(axis.steps()); ++k) {
        const double value = (axis.first + k) * axis.step;
        Figure::Line line{{border, border}, far_corner(), value == 0 ? Style::axis : Style::grid};
        line.from[j] = line.to[j] = axis.place_of(value);
        figure.lines.push_back(line);
        const std::string text = decimal_text(value + 0.0, 9);
        line.from[1 - j] -= j == 0 ? 0.25 : 0.15 + 0.07 * static_cast<double>(text.size());
        if (j < subject_.data.features() && (j == 1 || text.size() < 4 || k % 2 == 1))
          figure.labels.push_back({line.from, text});
      }
    }
  }

  /// f(x) = level, by marching squares. One cell gives a straight line exactly.
  void add_contour(Figure& figure, double level, Style style) const {
    const int cells = subject_.straight ? 1 : 48;
    for (int cell = 0; cell < cells * cells; ++cell) {
      std::array<Place, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
      std::array<double, 4> heights{};
      const int row = cell / cells;
      for (std::size_t k = 0; k < 4; ++k) {
        corners[k] = {axes_[0].value_at((cell % cells + corners[k][0]) / cells),
                      axes_[1].value_at((row + corners[k][1]) / cells)};
        heights[k] = subject_.score(Point(corners[k]).first(subject_.data.features())) - level;
      }
      if (!std::ranges::all_of(heights, [](double height) { return std::isfinite(height); })) continue;
      std::vector<Place> crossings;
      for (std::size_t k = 0; k < 4; ++k) {
        const std::size_t next = (k + 1) % 4;
        if ((heights[k] < 0) == (heights[next] < 0)) continue;
        const double share = heights[k] / (heights[k] - heights[next]);
        crossings.push_back(place_of(Place{std::lerp(corners[k][0], corners[next][0], share),
                                           std::lerp(corners[k][1], corners[next][1], share)}));
      }
      for (std::size_t k = 0; k + 1 < crossings.size(); k += 2)
        figure.lines.push_back({crossings[k], crossings[k + 1], style});
    }
  }

 private:
  const Figure::Subject& subject_;
  std::array<Axis, 2> axes_;
};

}  // namespace

Figure Figure::of(const Subject& subject) {
  constexpr std::size_t most_named = 20;
  const Layout layout(subject);
  Figure figure{.size = {layout.far_corner()[0] + border, layout.far_corner()[1] + 0.2}};
  layout.add_grid(figure);
  if (subject.score) layout.add_contour(figure, 0, Style::boundary);
  for (const double level : {1, -1}) {
    if (subject.band) layout.add_contour(figure, level, Style::margin);
  }
  for (std::size_t i = 0; i < subject.data.size(); ++i) {
    const Place at = layout.place_of(subject.data.point(i));
    figure.marks.push_back({at, subject.data.label(i) > 0 ? Shape::positive : Shape::negative});
    if (std::ranges::contains(subject.ringed, i)) figure.marks.push_back({at, Shape::ring});
    if (subject.data.size() <= most_named)
      figure.labels.push_back({{at[0] + 0.38, at[1] + 0.27}, std::to_string(subject.numbers[i]), true});
  }
  if (!subject.crossed.empty()) figure.marks.push_back({layout.place_of(subject.crossed), Shape::cross});
  return figure;
}

}  // namespace novikoff::homework
