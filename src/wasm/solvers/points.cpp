// What is worked out from the points alone: split and gram.
#include "core/data/split.hpp"
#include "core/model/gram_matrix.hpp"
#include "settings_value.hpp"

namespace novikoff::bindings {
namespace {

/// The indices of each part.
Result<val> split(const SharedData& data, Fields options) {
  double test_share = 0.25;
  std::uint32_t seed = 1;
  options.read_within("testShare", test_share, 0, 1);
  read_seed(options, seed);
  return options.finish().transform([&] {
    const Split parts = Split::of(*data, test_share, seed);
    return object({{"train", value_of(parts.train)}, {"test", value_of(parts.test)}});
  });
}

Result<val> gram(const SharedData& data, Fields options) {
  Training settings{.algorithm = Algorithm::dual_perceptron};
  read_settings(options, settings, "kernel");
  if (const auto valid = options.finish(); !valid) return std::unexpected(valid.error());
  const Kernel kernel = fitted(settings, data).kernel;
  if (data->size() > GramMatrix::whole_up_to) return fail(ErrorCode::limit, "The limit is 4,096 points.");
  if (!kernel.fits(*data)) return fail(ErrorCode::limit, "The kernel's values are beyond the limit of 1e250.");

  GramMatrix matrix(data, kernel, 0);  // each row is read once, so none needs keeping
  Budget budget = Budget::unlimited();
  return list_up_to(data->size(), [&](std::size_t i) { return value_of(matrix.row(i, budget)); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(points) {
  emscripten::function("split", &on_data<split>);
  emscripten::function("gram", &on_data<gram>);
}

}  // namespace novikoff::bindings
