#pragma once

#include "core/classify/evaluation.hpp"
#include "values.hpp"

namespace novikoff::bindings {

/// `{accuracy, table, precision, recall}`, where the table has a row for each true class.
inline val value_of(const ConfusionTable& confusion) {
  const val table = val::array();
  const val precision = val::array();
  const val recall = val::array();
  Indices row(confusion.classes());
  for (std::size_t c = 0; c < row.size(); ++c) {
    for (std::size_t predicted = 0; predicted < row.size(); ++predicted) row[predicted] = confusion.count(c, predicted);
    table.call<void>("push", value_of(row));
    precision.call<void>("push", number_or_null(confusion.precision(c)));
    recall.call<void>("push", number_or_null(confusion.recall(c)));
  }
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
