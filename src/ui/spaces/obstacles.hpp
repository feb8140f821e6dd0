#pragma once

#include "ui/context.hpp"

namespace novikoff::ui {

/// Why a picture does not apply to the scene, and the least change after which it does.
struct Obstacle {
  std::string why;
  const char* remedy = nullptr;
  std::vector<Command> commands;
  std::optional<Space> instead;  ///< the remedy is another picture
};

std::optional<Obstacle> obstacle_to_lifting(const Context& ui);
std::optional<Obstacle> obstacle_to_weights(const Context& ui);
std::optional<Obstacle> obstacle_to_proof(const Context& ui);
std::optional<Obstacle> obstacle_to_features(const Context& ui);
std::optional<Obstacle> obstacle_to_dual(const Context& ui);
std::optional<Obstacle> obstacle_to_pair(const Context& ui);
std::optional<Obstacle> obstacle_to_scatter(const Context& ui);
std::optional<Obstacle> obstacle_to_scores(const Context& ui);

}  // namespace novikoff::ui
