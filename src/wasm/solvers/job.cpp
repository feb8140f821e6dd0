#include "job.hpp"

#include "core/data/missing.hpp"
#include "core/numeric/slices.hpp"
#include "lending.hpp"

namespace novikoff::bindings {
namespace {

class Job {
 public:
  explicit Job(FunctionRef<Work(Watch&)> start)
      : watch_(std::make_shared<Watch>()), work_(std::make_shared<Work>(start(*watch_))) {}

  /// A millisecond or two of work. True once it is done.
  bool advance() {
    Budget slice(2'000'000);
    done_ = done_ || work_->advance(slice);
    return done_;
  }
  [[nodiscard]] double share_done() const { return watch_->share_done(); }
  [[nodiscard]] val news() const { return watch_->news; }
  [[nodiscard]] val result() const { return answer(done_ ? work_->result() : watch_->so_far()); }
  val lending(const val& request) {
    return watch_->divided() != nullptr ? lending_exchange(*watch_->divided(), request) : val::undefined();
  }

 private:
  std::shared_ptr<Watch> watch_;
  std::shared_ptr<Work> work_;
  bool done_ = false;
};

}  // namespace

Work Watch::follow(std::function<bool(Budget&)> advance, std::function<double()> share_done, Report report) {
  share_done_ = std::move(share_done);
  report_ = std::move(report);
  co_await in_slices(advance);
  share_done_ = nullptr;
  divided_ = nullptr;
  co_return std::exchange(report_, nullptr)(true);
}

val start_job(FunctionRef<Work(Watch&)> start) { return answer(val(Job(start))); }

Result<void> finish_with_controls(Fields& options) {
  options.take("onProgress");
  options.take("timeLimit");
  return options.finish();
}

Result<void> needs_two_classes(const Dataset& data) {
  if (!data.many_classes()) return {};
  return fail(ErrorCode::data,
              {"This is for two classes, and the data has {}. Use train, or choose two.", data.classes()});
}

Result<SharedData> binary_data_of(const val& data) {
  return data_of(data).and_then([](const SharedData& points) {
    return needs_two_classes(*points).transform(
        [&] { return points->allows_missing() ? with_missing_filled(points, means_of_known(*points)) : points; });
  });
}

EMSCRIPTEN_BINDINGS(job) {
  emscripten::class_<Job>("Job")
      .function("advance", &Job::advance)
      .function("shareDone", &Job::share_done)
      .function("news", &Job::news)
      .function("lending", &Job::lending)
      .function("result", &Job::result);
}

}  // namespace novikoff::bindings
