#include "core/experiments/tables.hpp"

#include "core/text/decimal.hpp"

namespace novikoff {

Csv& Csv::cell(std::string_view word) {
  text_ += word;
  text_ += ',';
  return *this;
}

Csv& Csv::cell(std::optional<double> number) { return cell(number ? round_trip_text(*number) : ""); }

Csv& Csv::outcome(const Outcome& run) { return count(run.mistakes).cell(name_of(run.stop)); }

std::string csv_of(const ProofLog& log) {
  Csv csv("k,floor,along,length,ceiling,angle,slack_progress,slack_direction,slack_growth,bound");
  for (const ProofTerms& terms : log.samples()) {
    csv.count(terms.step).cell(terms.floor).cell(terms.along).cell(terms.length).cell(terms.ceiling);
    csv.cell(terms.angle());
    for (const std::optional<double> factor : terms.slack()) csv.cell(factor);
    csv.cell(terms.limit).end_row();
  }
  return csv.text();
}

std::string csv_of(const Shuffles& shuffles, std::optional<double> bound) {
  Csv csv(shuffles.has_test() ? "seed,mistakes,stop,bound,test_error" : "seed,mistakes,stop,bound");
  for (const Outcome& run : shuffles.outcomes()) {
    csv.count(run.seed).outcome(run).cell(bound);
    if (run.test_error) csv.cell(run.test_error);
    csv.end_row();
  }
  return csv.text();
}

std::string csv_of(const Attack& attack) {
  Csv csv("k,point");
  for (std::size_t k = 0; k < attack.picks.size(); ++k) csv.count(k + 1).count(attack.picks[k] + 1).end_row();
  return csv.text();
}

std::string csv_of(const Sweep& sweep) {
  Csv csv(std::string(swept_names.begin()[std::to_underlying(sweep.options().swept)]) + ",seed,mistakes,stop,bound");
  for (const Sweep::Row& row : sweep.rows()) {
    for (std::size_t t = 0; t < row.outcomes.size(); ++t) {
      csv.cell(row.value).count(row.outcomes[t].seed).outcome(row.outcomes[t]).cell(row.bounds[t]).end_row();
    }
  }
  return csv.text();
}

}  // namespace novikoff
