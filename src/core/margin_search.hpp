#pragma once

#include <memory>

#include "core/budget.hpp"
#include "core/margin_certificate.hpp"

namespace novikoff {

/// Solves one margin problem in doubles, and again in 32 digits, starting from the points found, whenever that is
/// cheap or the first answer fails its check. Each group of the problem must have a point.
class MarginSearch {
 public:
  /// `hints` are points likely to matter, such as the support vectors before an edit.
  MarginSearch(SharedData data, MarginKind kind, const Indices& hints = {});
  MarginSearch(MarginSearch&&) noexcept;
  MarginSearch& operator=(MarginSearch&&) noexcept;
  ~MarginSearch();

  /// True once the result is ready.
  bool advance(Budget& budget);

  [[nodiscard]] const MarginCertificate& result() const { return result_; }
  /// The result's weights prove that nothing separates the data.
  [[nodiscard]] bool proves_overlap() const { return proves_overlap_; }

 private:
  struct Passes;
  std::unique_ptr<Passes> passes_;
  MarginCertificate result_;
  bool proves_overlap_ = false;
};

}  // namespace novikoff
