#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "core/learn/online/rule.hpp"
#include "core/learn/trainer.hpp"

namespace novikoff {

struct Separation;
struct Training;

/// A row of the table of learners, by its place there. Those that C++ programs name have a constant.
enum class Algorithm : std::uint8_t {
  perceptron,
  dual_perceptron,
  pocket,
  averaged,
  hard_margin_svm,
  smo,
  adaline,
  soft_svm,
  voted,
  margin_perceptron,
  passive_aggressive,
  pegasos,
  multiclass_perceptron
};

/// The theorem that limits a learner's own mistakes. bounds/guarantee.hpp states each.
enum class Theorem : std::uint8_t { none, novikoff, margin, passive_aggressive, multiclass };

/// What a step is. It decides the columns of the iteration table, and how the step is explained.
enum class StepKind : std::uint8_t {
  primal_update,  ///< a rule changes w and b
  dual_update,    ///< one α grows
  pair,           ///< SMO changes two α
  admission,      ///< the exact SVM takes in a point
  solution,       ///< the one step goes straight to the optimum
  class_update,   ///< one class gains a point, and another loses it
};

enum class Charts : std::uint8_t { loss_and_errors, primal_and_dual, objective_and_errors };

/// True if this word is in a list with spaces between its words.
bool lists(std::string_view words, std::string_view word);

/// A row of the table of learners. The page, the keyboard form, scenes, the library and the command line all read it.
struct Learner {
  /// Weights that predict in place of the working ones.
  struct Kept {
    const char* name = nullptr;
    const char* chart_key = nullptr;
    bool has_step = false;  ///< they are the working weights of one step
    bool votes = false;     ///< they are all of the working weights, and no one plane
  };
  using Factory = std::unique_ptr<Trainer> (*)(SharedData, const Training&, const Separation&);

  const char* id;           ///< in scenes, models, the element's attribute and the command line
  const char* method = id;  ///< in the library
  const char* name;
  const char* help;
  const char* purpose;  ///< what it is for, in a few words
  const char* group;    ///< its heading in the menu
  /// The keys of the settings that it uses. "kernel" stands for all of the kernel's.
  const char* settings = "rate maxEpochs bias order firstPoint seed start featureMap scale multiclass";
  Theorem theorem = Theorem::none;
  const char* why_no_theorem = nullptr;
  /// It solves for the widest band between two classes, and does not go through the points one by one.
  bool maximises_margin = false;
  StepKind step = StepKind::primal_update;
  Charts charts = Charts::loss_and_errors;
  const char* tabs = "steps margins losses predict";
  const char* problem = nullptr;  ///< shown under its settings
  Kept kept;
  const RuleText* rule = nullptr;  ///< for an online learner
  Factory make;

  /// `key` is a setting's, such as "rate" or "kernel.gamma".
  [[nodiscard]] bool uses(std::string_view key) const { return lists(settings, key.substr(0, key.find('.'))); }
  /// Why a run has stopped with `Stop::range`, and the remedy.
  [[nodiscard]] const char* why_out_of_range(const Progress& end) const;
  [[nodiscard]] bool online() const { return rule != nullptr; }
  /// It trains on all of the classes at once, and not on binary problems.
  [[nodiscard]] bool all_classes() const { return step == StepKind::class_update; }
  /// It is the exact solver's answer, and its steps only show a way there.
  [[nodiscard]] bool exact() const { return step == StepKind::admission; }
  /// Its answer is the point, and the way there is not.
  [[nodiscard]] bool opens_solved() const { return exact() || step == StepKind::solution; }
};

std::span<const Learner> learners();

inline const Learner& learner_of(Algorithm algorithm) { return learners()[std::to_underlying(algorithm)]; }

}  // namespace novikoff
