#pragma once

#include <memory>

#include "core/budget.hpp"
#include "core/margin_certificate.hpp"

namespace novikoff {

/// Solves one margin problem in doubles, and checks the answer in exact arithmetic. If the check fails it solves again,
/// from the points found, in 32 digits, and then in 256 bits, 512, and so on. Each group must have a point.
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
  [[nodiscard]] bool proves_overlap() const { return result_.overlap; }

 private:
  struct Passes;
  std::unique_ptr<Passes> passes_;
  MarginCertificate result_;
};

}  // namespace novikoff
