#include "core/margin/gram/gram_factor.hpp"

#include "core/margin/active_set/columns.hpp"
#include "core/numeric/products.hpp"
#include "core/numeric/row_products.hpp"

namespace novikoff {
namespace {

using Rotation = Columns<double>::Rotation;

constexpr std::size_t tile_rows = 32;
constexpr std::size_t tile_columns = 8;
/// The least square of a pivot, as a share of its entry in G. It is well above the rounding error of that square.
constexpr double least_pivot = 0x1p-34;

/// Turns entries j and j + 1 of each row by the j-th rotation, in turn. Each turn waits for the one before, so several
/// rows are turned side by side.
template <std::size_t Count>
void turn_rows(const std::array<double*, Count>& rows, std::span<const Rotation> rotations) {
  std::array<double, Count> carried{};
  for (std::size_t m = 0; m < Count; ++m) carried[m] = rows[m][0];
  for (std::size_t j = 0; j < rotations.size(); ++j) {
    const auto [cosine, sine] = rotations[j];
    for (std::size_t m = 0; m < Count; ++m) {
      const double next = rows[m][j + 1];
      rows[m][j] = cosine * carried[m] + sine * next;
      carried[m] = cosine * next - sine * carried[m];
    }
  }
  for (std::size_t m = 0; m < Count; ++m) rows[m][rotations.size()] = carried[m];
}

}  // namespace

Task<> GramFactor::append(Indices more) {
  const std::size_t known = points_.size();
  for (const std::size_t i : more) {
    points_.push_back(i);
    coordinates_.push_back(data_.point(i).data());
    rows_.emplace_back(points_.size());
  }
  const std::size_t size = points_.size();
  for (std::size_t c = 0; c < size; c += tile_columns) {
    for (std::size_t r = std::max(known, c); r < size; r += tile_rows) {
      const std::size_t last = std::min(size, r + tile_rows);
      fill({r, last}, {c, std::min(size, c + tile_columns)});
      co_yield (last - r) * tile_columns*(data_.features() + c + 32) / 2;
    }
  }
}

void GramFactor::fill(Range rows, Range columns) {
  const std::size_t height = rows.last - rows.first;
  const std::size_t width = columns.last - columns.first;
  std::array<const double*, tile_rows> left{};
  std::array<const double*, tile_columns> above{};
  for (std::size_t r = 0; r < height; ++r) left[r] = rows_[rows.first + r].data();
  for (std::size_t c = 0; c < width; ++c) above[c] = rows_[columns.first + c].data();
  std::array<double, tile_rows * tile_columns> gram;       // NOLINT(*-member-init): the products fill them
  std::array<double, tile_rows * tile_columns> explained;  // NOLINT(*-member-init)
  const RowList x = coordinates_;
  row_products(x.subspan(rows.first, height), x.subspan(columns.first, width), data_.features(),
               std::span(gram).first(height * width));
  row_products(RowList(left).first(height), RowList(above).first(width), columns.first,
               std::span(explained).first(height * width));

  for (std::size_t c = 0; c < width; ++c) {
    const std::size_t column = columns.first + c;
    const double* const pivot_row = above[c] + columns.first;
    for (std::size_t i = std::max(rows.first, column); i < rows.last; ++i) {
      const std::size_t at = (i - rows.first) * width + c;
      double* const row = &rows_[i][columns.first];
      const double entry = gram[at] + constant_;
      const double rest = entry - explained[at] - dot({row, c}, {pivot_row, c});
      raised_ = raised_ || (i == column && rest <= least_pivot * entry);
      row[c] = i == column ? std::sqrt(std::max(rest, least_pivot * entry)) : rest / pivot_row[c];
    }
  }
}

/// Each later row then has one entry beyond the diagonal, which a Givens rotation of two columns clears.
void GramFactor::remove(std::size_t place, std::span<Vector> solved) {
  const auto at = static_cast<std::ptrdiff_t>(place);
  points_.erase(points_.begin() + at);
  coordinates_.erase(coordinates_.begin() + at);
  rows_.erase(rows_.begin() + at);

  std::vector<Rotation> rotations;
  rotations.reserve(rows_.size() - place);
  const auto tail = [&](std::size_t i) { return &rows_[i][place]; };
  for (std::size_t first = place; first < rows_.size(); first += 4) {
    const std::size_t done = first + 4 <= rows_.size() ? rotations.size() : 0;
    if (done > 0) turn_rows<4>({tail(first), tail(first + 1), tail(first + 2), tail(first + 3)}, rotations);
    for (std::size_t i = first; i < std::min(rows_.size(), first + 4); ++i) {
      turn_rows<1>({tail(i) + done}, std::span(rotations).subspan(done));
      Vector& row = rows_[i];
      const double length = std::sqrt(square(row[i]) + square(row[i + 1]));
      rotations.push_back({row[i] / length, row[i + 1] / length});
      row[i] = length;
      row.pop_back();
    }
  }
  for (Vector& x : solved) {
    turn_rows<1>({&x[place]}, rotations);
    x.pop_back();
  }
}

void GramFactor::clear() {
  points_.clear();
  coordinates_.clear();
  rows_.clear();
  raised_ = false;
}

Task<> GramFactor::forward_substitute(Vector& x, std::size_t first) const {
  co_await in_blocks(x.size() - first, x.size() / 2 + 8, [&](std::size_t from, std::size_t to) {
    Columns<double>::forward_substitute(rows_, first + from, first + to, x);
  });
}

Task<> GramFactor::back_substitute(Vector& x) const {
  co_await in_blocks(x.size(), x.size() / 2 + 8, [&](std::size_t first, std::size_t last) {
    Columns<double>::back_substitute(rows_, x.size() - last, x.size() - first, x);
  });
}

}  // namespace novikoff
