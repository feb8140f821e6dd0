#include "core/classify/block_scorer.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/numeric/lanes.hpp"

namespace novikoff {
namespace {

/// For fewer points than this, finding the shared support vectors costs more than it saves.
constexpr std::size_t least_to_share = 16;

bool share_a_kernel(std::span<const Model> models) {
  return models.size() > 1 && std::ranges::all_of(models, [&](const Model& model) {
           return model.dual() && !model.kernel().linear() && model.kernel() == models[0].kernel();
         });
}

std::size_t hash_of_point(Point x) {
  std::uint64_t hash = 0;
  for (const double value : x) hash = (std::rotl(hash, 29) ^ std::bit_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15;
  return static_cast<std::size_t>(((hash ^ (hash >> 32U)) * 0x9E3779B97F4A7C15) >> 32U);
}

/// sums ← sums + factor·row, as `add_scaled` gives it.
void add_scaled_row(Vector& sums, double factor, const double* row) {
  std::size_t k = 0;
  for (; k + 2 <= sums.size(); k += 2) store(&sums[k], load(&sums[k]) + factor * load(row + k));
  if (k < sums.size()) sums[k] += factor * row[k];
}

}  // namespace

BlockScorer::BlockScorer(const Classifier& classifier, std::size_t points)
    : classifier_(&classifier), cost_(classifier.cost()) {
  if (points < least_to_share || !share_a_kernel(classifier.models)) return;
  std::size_t terms = 0;
  for (const Model& model : classifier.models) terms += model.support().size();
  Indices table(std::bit_ceil(2 * terms + 1));  // open addressing; each place counts from 1
  for (const Model& model : classifier.models) {
    Indices& places = places_.emplace_back(model.support().size());
    for (std::size_t s = 0; s < places.size(); ++s) {
      const Point x = model.support_vectors().point(s);
      std::size_t slot = hash_of_point(x) % table.size();
      while (table[slot] != 0 && std::memcmp(vectors_[table[slot] - 1].data(), x.data(), x.size_bytes()) != 0) {
        slot = (slot + 1) % table.size();
      }
      if (table[slot] == 0) {
        vectors_.push_back(x);
        table[slot] = vectors_.size();
      }
      places[s] = table[slot] - 1;
    }
  }
  const std::size_t features = classifier.models[0].support_vectors().features();
  cost_ -= std::uint64_t{terms - vectors_.size()} * (features + 16);
  cost_ += terms;
}

std::size_t BlockScorer::block() const {
  return static_cast<std::size_t>(std::clamp<std::uint64_t>(4'000'000 / cost_ / 4 * 4, 4, 1024));
}

std::vector<Vector> BlockScorer::scores(const Dataset& points) const {
  const std::vector<Model>& models = classifier_->models;
  const std::size_t size = points.size();
  Vector similarities(vectors_.size() * size);
  for (std::size_t v = 0; v < vectors_.size(); ++v) {
    models[0].kernel().against(vectors_[v], points.rows(0, size), std::span(similarities).subspan(v * size, size));
  }
  std::vector<Vector> all(models.size());
  for (std::size_t p = 0; p < models.size(); ++p) {
    const Model& model = models[p];
    all[p] = vectors_.empty() ? model.scores(points) : Vector(size);
    if (vectors_.empty()) continue;
    for (std::size_t s = 0; s < places_[p].size(); ++s) {
      add_scaled_row(all[p], model.unit_alphas()[s] * model.support_vectors().label(s),
                     &similarities[places_[p][s] * size]);
    }
    for (double& sum : all[p]) sum = model.rate() * (sum + model.unit_plane().b);
  }
  return all;
}

}  // namespace novikoff
