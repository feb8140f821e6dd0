#include "workbench/judging/tables.hpp"

#include "core/experiments/tables.hpp"

namespace novikoff {
namespace {

/// The user's text as one cell. A ' goes before one that a spreadsheet would run as a formula.
std::string text_cell(std::string_view words) {
  const std::size_t first = words.find_first_not_of("' \t\r\n");
  const bool formula = first != std::string_view::npos && std::string_view("=+-@").contains(words[first]);
  const bool signed_number = formula && (words[0] == '+' || words[0] == '-') &&
                             words.find_first_not_of("0123456789.", 1) == std::string_view::npos;
  std::string cell = formula && !signed_number ? "'" : "";
  for (const char each : words) cell.append(each == '"' ? 2 : 1, each);
  return cell.find_first_of(",\"\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

}  // namespace

std::string confusion_csv(const Assessment& assessment, const std::vector<std::string>& names) {
  std::string header = "class";
  for (const std::string& name : names) header += ',' + text_cell("predicted " + name);
  Csv csv(header + ",precision,recall,roc_area");
  const ConfusionTable& table = assessment.confusion();
  for (std::size_t c = 0; c < names.size(); ++c) {
    csv.cell(text_cell(names[c]));
    for (std::size_t predicted = 0; predicted < names.size(); ++predicted) csv.count(table.count(c, predicted));
    csv.cell(table.precision(c)).cell(table.recall(c));
    csv.cell(assessment.roc(c).transform([](const RocCurve& curve) { return curve.area; })).end_row();
  }
  return csv.text();
}

std::string roc_csv(const Assessment& assessment, const std::vector<std::string>& names) {
  Csv csv("class,false_positive_rate,true_positive_rate");
  for (std::size_t c = names.size() == 2 ? 1 : 0; c < names.size(); ++c) {
    const std::optional<RocCurve>& curve = assessment.roc(c);
    if (!curve) continue;
    const std::string name = text_cell(names[c]);
    for (const auto& [across, up] : curve->corners) csv.cell(name).cell(across).cell(up).end_row();
  }
  return csv.text();
}

std::string csv_of(const CrossValidation& validation) {
  Indices sizes(validation.folds());
  for (const std::size_t fold : validation.fold_of()) ++sizes[fold];
  Csv csv("fold,points,accuracy");
  for (std::size_t fold = 0; fold < validation.accuracies().size(); ++fold) {
    csv.count(fold + 1).count(sizes[fold]).cell(validation.accuracies()[fold]).end_row();
  }
  return csv.text();
}

std::string csv_of(const Tuning& tuning) {
  const auto at = [](const Vector& values, std::size_t i) {
    return values.empty() ? std::optional<double>() : values[i];
  };
  Csv csv("C,gamma,sigma,accuracy,converged");
  for (const Tuning::Cell& cell : tuning.cells()) {
    if (!cell.done) continue;
    const std::optional<double> gamma = at(tuning.grid().gammas, cell.row);
    csv.cell(at(tuning.grid().penalties, cell.column)).cell(gamma).cell(gamma.transform(rbf_width));
    csv.cell(cell.accuracy).cell(cell.converged ? "true" : "false").end_row();
  }
  return csv.text();
}

std::string csv_of(const PenaltyPath& path) {
  Csv csv("C,margin,slack,support_vectors");
  for (const PenaltyPath::Sample& sample : path.samples()) {
    if (!sample.solved) continue;
    csv.cell(sample.penalty).cell(std::isfinite(sample.margin) ? sample.margin : std::optional<double>());
    csv.cell(sample.slack).count(sample.support_vectors).end_row();
  }
  return csv.text();
}

}  // namespace novikoff
