#include "points_in_pieces.hpp"

#include <algorithm>

namespace novikoff::bindings {

val PointsInPieces::add(const val& piece, std::size_t total) {
  return done(dataset_of(piece).transform([&](const Dataset& more) {
    if (!growing_) {
      data_ = growing_ = std::make_shared<Dataset>(more.subset({}));
      growing_->reserve(total);
    }
    growing_->append(more);
  }));
}

SharedData PointsInPieces::whole() {
  growing_.reset();
  return data_;
}

val PointsInPieces::piece(std::size_t first, std::size_t most) const {
  const Dataset& data = *data_;
  const std::size_t count = std::min(most, data.size() - std::min(first, data.size()));
  std::vector<std::int8_t> labels(count);
  Indices missing;
  for (std::size_t i = 0; i < count; ++i) {
    labels[i] = data.many_classes() ? static_cast<std::int8_t>(data.class_of(first + i)) : data.labels()[first + i];
    for (std::size_t j = 0; j < data.features() && data.allows_missing(); ++j) {
      if (data.is_missing(first + i, j)) missing.push_back(i * data.features() + j);
    }
  }
  const auto copy = [](const auto* values, std::size_t size) {
    return val(emscripten::typed_memory_view(size, values)).template call<val>("slice");
  };
  const val result = object({{"x", copy(data.point(count > 0 ? first : 0).data(), count * data.features())},
                             {"y", copy(labels.data(), count)},
                             {"features", data.features()}});
  if (data.many_classes()) with(result, {{"classCount", data.classes()}});
  return data.allows_missing() ? with(result, {{"missing", value_of(missing)}}) : result;
}

Result<SharedData> points_of(const val& data) {
  if (data["x"].isUndefined()) return data.as<PointsInPieces&>().whole();
  return dataset_of(data).transform([](Dataset points) { return share(std::move(points)); });
}

EMSCRIPTEN_BINDINGS(points_in_pieces) {
  emscripten::class_<PointsInPieces>("PointsInPieces")
      .constructor<>()
      .function("add", &PointsInPieces::add)
      .function("piece", &PointsInPieces::piece);
}

}  // namespace novikoff::bindings
