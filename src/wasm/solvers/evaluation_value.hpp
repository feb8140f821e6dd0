#pragma once

#include "core/classify/evaluation.hpp"
#include "values.hpp"

namespace novikoff::bindings {

/// `{accuracy, table, precision, recall}`, where the table has a row for each true class.
inline val value_of(const ConfusionTable& confusion) {
  Indices row(confusion.classes());
  const val table = list_up_to(row.size(), [&](std::size_t c) {
    for (std::size_t predicted = 0; predicted < row.size(); ++predicted) row[predicted] = confusion.count(c, predicted);
    return value_of(row);
  });
  const val precision = list_up_to(row.size(), [&](std::size_t c) { return number_or_null(confusion.precision(c)); });
  const val recall = list_up_to(row.size(), [&](std::size_t c) { return number_or_null(confusion.recall(c)); });
  return object({{"accuracy", number_or_null(confusion.accuracy())},
                 {"correct", confusion.correct()},
                 {"total", confusion.total()},
                 {"table", table},
                 {"precision", precision},
                 {"recall", recall}});
}

inline val value_of(const std::optional<RocCurve>& curve) {
  if (!curve) return val::null();
  return object({{"area", curve->area},
                 {"corners", list_of(curve->corners, [](const auto& corner) { return value_of(Point(corner)); })}});
}

}  // namespace novikoff::bindings
