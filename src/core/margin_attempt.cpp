#include "core/margin_attempt.hpp"

namespace novikoff {

template Task<> attempt(const MarginProblem&, const MarginProblem&, Arithmetic<double>, Indices&, MarginCertificate&);
template Task<> attempt(const MarginProblem&, const MarginProblem&, Arithmetic<DoubleDouble>, Indices&,
                        MarginCertificate&);

}  // namespace novikoff
