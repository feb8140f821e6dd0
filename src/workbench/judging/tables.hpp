#pragma once

#include "workbench/judging/judging.hpp"

/// What `Judging` finds, as CSV. `names` has one for each class.
namespace novikoff {

/// A row for each class: what its points were taken for, and then its precision, recall and ROC area.
std::string confusion_csv(const Assessment& assessment, const std::vector<std::string>& names);
std::string roc_csv(const Assessment& assessment, const std::vector<std::string>& names);
/// The folds count from 1, as on the screen.
std::string csv_of(const CrossValidation& validation);
/// The cells that are done. A setting that is not searched has an empty column.
std::string csv_of(const Tuning& tuning);
std::string csv_of(const PenaltyPath& path);

}  // namespace novikoff
