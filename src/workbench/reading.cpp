#include "workbench/reading.hpp"

namespace novikoff {

Reading Reading::of(const Trainer& trainer, const Dataset& train, const Training& training) {
  Reading reading{trainer.snapshot(), trainer.scores()};
  reading.fit = reading.working_fit = Fit::of(train, reading.scores);
  if (reading.snapshot.kept) {
    reading.scores = reading.snapshot.kept->scores(train);
    reading.fit = Fit::of(train, reading.scores);
  }
  reading.confusion = Confusion::of(train, reading.scores);
  if (training.is_svm()) {
    const double tolerance = training.algorithm == Algorithm::smo ? training.smo.tolerance : 0;
    reading.kkt = KktReport::of(train, reading.snapshot.working, reading.scores, training.penalty_in_use(), tolerance);
  }
  return reading;
}

}  // namespace novikoff
