// A perceptron's run, as in Li Hang's Examples 2.1 and 2.2, and in the same way those that seek a margin.
#include <algorithm>

#include "homework/working/sections.hpp"

namespace novikoff::homework {
namespace {

/// Of a run that does not reach its end, this many updates show its way.
constexpr std::size_t most_of_unfinished = 40;
constexpr std::size_t most_visits = 400;

Message order_in_words(const Working& working) {
  const PerceptronOptions& options = working.problem.training().perceptron;
  if (options.order == Order::cyclic && options.first_point > 0) {
    return {"The points are visited in turn from {}, and after the last comes the first.",
            math(working.at("x", options.first_point))};
  }
  const bool is_perceptron = working.problem.training().learner().theorem == Theorem::novikoff;
  if (!is_perceptron && options.order == Order::first)
    return "After each update, the search starts again from the first point.";
  if (!is_perceptron && options.order == Order::random)
    return "Each update takes, at random, one of the points that call for one.";
  if (!is_perceptron && options.order == Order::worst)
    return "Each update takes the point with the least label times score, and the earliest of equals.";
  switch (options.order) {
    case Order::cyclic: return "The points are visited in turn, and after the last comes the first again.";
    case Order::first: return "Each search for a mistake starts again from the first point.";
    case Order::shuffled: return "The points are shuffled afresh for each pass.";
    case Order::random: return "Each update takes one of the mistakes at random.";
    case Order::worst: return "Each update takes the worst mistake, and the earliest of equals.";
    case Order::manual: return "The points are visited in the order in which they were picked.";
  }
  std::unreachable();
}

class RunWriter {
 public:
  RunWriter(const Working& working, const PaperRun& run)
      : working_(working),
        document_(working.document),
        problem_(working.problem),
        run_(run),
        shown_(run.end.stop != Stop::running ? run.updates.size() : std::min(run.updates.size(), most_of_unfinished)) {}

  void write_rule() const {
    working_.heading("The rule");
    const char* plus_b = bias() ? " + b" : "";
    const Message order = order_in_words(working_);
    if (dual()) {
      document_.say("In the dual form, the weights are a sum over the points, and the score of a point is:");
      document_.show({formula(R"(g(x_i) = \sum_j \alpha_j y_j G_{ji}#)", plus_b)});
      working_.write_gram_matrix();
    }
    write_condition(dual() ? "y_i g(x_i)" : formula(R"(y_i (w \cdot x_i#))", plus_b));
    const std::string first =
        dual() ? R"(\alpha_i \leftarrow \alpha_i + \eta)" : formula(R"(w \leftarrow w + # y_i x_i)", step_symbol());
    document_.show({first + (bias() ? formula(R"(, \quad b \leftarrow b + # y_i)", step_symbol()) : "")});
    const std::string start = dual() ? math(R"(\alpha = #)", run_.start.alpha) : math("w_0 = #", run_.start.w);
    document_.say({bias() ? Message("We start from {} and {}.", start, math("# = #", b(0), run_.start.b))
                          : Message("We start from {}, and there is no bias.", start),
                   order});
  }

  void write_updates() const {
    if (shown_ == 0) return;
    working_.heading("The updates");
    for (std::size_t k = 1; k <= shown_; ++k) write_update(k);
    write_table();
  }

  void write_table() const {
    Rows rows{{math("k"), document_.words(rule_.is_perceptron() ? "mistaken point" : "point"),
               math(dual() ? R"(\alpha)" : "w")}};
    if (bias()) rows.front().push_back(math("b"));
    const bool with_score = !dual() && problem_.dimensions() <= 3;
    if (with_score) rows.front().push_back(math(bias() ? R"(w \cdot x + b)" : R"(w \cdot x)"));
    const bool every_alpha = problem_.size() <= Working::most_written_out;
    for (std::size_t k = 0; k <= shown_; ++k) {
      const Weights& now = run_.at(k);
      const std::size_t i = k == 0 ? 0 : run_.updates[k - 1].point;
      std::string weights = math("#", dual() ? now.alpha : now.w);
      if (dual() && !every_alpha)
        weights = k == 0 ? math("0") : math("# = #", working_.at(R"(\alpha)", i), now.alpha[i]);
      rows.push_back({math("#", k), k == 0 ? "" : math(working_.at("x", i)), weights});
      if (bias()) rows.back().push_back(math("#", now.b));
      if (with_score) rows.back().push_back(math(working_.score_function(now)));
    }
    document_.say("The same updates, as a table:");
    document_.table(std::move(rows));
  }

  void write_visits() const {
    working_.heading("Every visit");
    Rows rows{{document_.words("visit"), document_.words("point"), document_.words("label times score"),
               document_.words("verdict")}};
    std::size_t k = 0;
    const Indices visited = run_.visited(problem_, shown_, most_visits);
    for (const std::size_t i : visited) {
      const std::size_t visit = rows.size();
      const Rational margin = run_.at(k).margin(problem_, i);
      // An order that searches scores every point, and updates afterwards.
      const bool updates = k < shown_ && run_.updates[k].visits == visit;
      const Message verdict = margin.sign() > 0 ? "right" : "mistake";
      rows.push_back(
          {math("#", visit), math(working_.at("x", i)), math("#", margin),
           document_.words(updates ? Message("{}; update {} follows", document_.words(verdict), ++k) : verdict)});
    }
    document_.table(std::move(rows));
    if (visited.size() == most_visits) document_.say("These are the first {} visits.", most_visits);
  }

  void write_result() const {
    working_.heading("The result");
    const Weights& last = run_.at(shown_);
    if (run_.converged()) {
      const char* ending = rule_.is_perceptron() ? "After update {}, every point is on its own side, so the run stops:"
                                                 : "After update {}, no point calls for another, so the run stops:";
      document_.say(shown_ == 0 ? "Every point is on its own side from the start, so there is no update:" : ending,
                    shown_);
      const auto checks = tex::each_of(problem_.size(), [&](std::size_t i) {
        return formula(rule_.is_aggressive() ? R"(# \ge #)" : "# > #", margin(shown_, i), rule_.level);
      });
      document_.show(checks);
    } else {
      const Indices wrong = last.mistakes(problem_);
      document_.say({why_unfinished(),
                     shown_ < run_.updates.size() ? Message("Only the first {} are shown here.", shown_) : Message(),
                     wrong.empty() ? Message()
                                   : Message("After update {}, these points are still wrong: {}.", shown_,
                                             working_.listed(wrong))});
    }
    write_parting();
    if (dual() && problem_.linear() && shown_ > 0) {
      document_.say("The weights come back from $\\alpha$:");
      document_.show({formula(R"(w = \sum_i \alpha_i y_i x_i = # = #)", working_.combination(last.alpha), last.w)});
    }
    if (!rule_.is_perceptron())
      document_.say("Of these {} updates, the mistakes number {}.", shown_, run_.mistakes(shown_));
    if (problem_.training().learner().kept.votes) {
      write_vote(working_, run_, shown_);
      return;
    }
    const Weights model = write_kept();
    document_.say(run_.converged() ? "The model is:" : "The model so far is:");
    const std::string weights = dual() ? formula(R"(\alpha = #)", model.alpha) : formula("w = #", model.w);
    document_.show({weights + (bias() ? formula(R"(, \quad b = #)", model.b) : ""),
                    formula(R"(f(x) = \operatorname{sign}#)", tex::bracketed(working_.score_function(model)))});
    if (const Indices wrong = model.mistakes(problem_); !wrong.empty() && problem_.training().learner().kept.name)
      document_.say("These weights get {} wrong.", working_.listed(wrong));
    working_.write_figure(model, false);
  }

 private:
  [[nodiscard]] bool dual() const { return problem_.training().has_alpha(); }
  [[nodiscard]] bool bias() const { return problem_.training().bias_in_use(); }
  [[nodiscard]] std::string b(std::size_t k) const { return dual() ? "b" : formula("b_{#}", k); }
  [[nodiscard]] std::string margin(std::size_t k, std::size_t i) const {
    return working_.margin(run_.at(k), i, dual() ? "" : formula("w_{#}", k), b(k));
  }

  [[nodiscard]] const char* step_symbol() const { return rule_.is_aggressive() ? R"(\tau)" : R"(\eta)"; }
  /// τ, in terms of ℓ/‖x̂‖².
  [[nodiscard]] std::string limited(const std::string& ratio, const std::string& penalty) const {
    return rule_.penalty ? formula(R"(\min\left(#, #\right))", penalty, ratio) : ratio;
  }

  /// `margin` is the formula of y·f(x).
  void write_condition(const std::string& margin) const {
    const std::string eta = math(R"(\eta = #)", rate_);
    if (rule_.is_perceptron()) {
      document_.say({{"A point is a mistake when {}.", math(R"(# \le 0)", margin)},
                     "A score of exactly 0 counts as one.",
                     {"The rate is {}, and each mistake causes this update:", eta}});
    } else if (rule_.is_aggressive()) {
      const std::string ratio = formula(R"(\frac{\ell}{\lVert x_i \rVert^2#})", bias() ? " + 1" : "");
      document_.say({{"A point calls for an update when its loss {} is above 0.", math(R"(\ell = 1 - #)", margin)},
                     {"The step is {}.", math(R"(\tau = #)", limited(ratio, "C"))},
                     rule_.penalty ? Message("Here {}.", math("C = #", *rule_.penalty)) : Message(),
                     "The update is:"});
    } else {
      document_.say(
          {{"A point calls for an update when {}, even if it is on its own side.", math(R"(# \le \theta)", margin)},
           {"With {} and {}, the update is:", math(R"(\theta = #)", rule_.level), eta}});
    }
  }

  /// The loss of update k, and its τ.
  [[nodiscard]] std::string aggressive_step(std::size_t k, const Rational& tau) const {
    const PaperRun::Update& update = run_.updates[k - 1];
    const Rational loss = 1 - update.margin;
    const Rational square = squared_length(problem_, update.point);
    const std::string first = formula(R"(\ell_{#} = 1 - # = #)", k, tex::operand(update.margin), loss);
    if (square.sign() == 0) return formula(R"(#, \quad \tau_{#} = 0)", first, k);  // no step changes the score of x̂ = 0
    const std::string ratio = formula(R"(# \times #)", loss, 1 / square);
    return formula(R"(#, \quad \tau_{#} = # = #)", first, k, limited(ratio, tex::of(rule_.penalty.value_or(0))), tau);
  }

  void write_update(std::size_t k) const {
    const std::size_t i = run_.updates[k - 1].point;
    const Rational size = rule_.step(problem_, i, run_.updates[k - 1].margin);
    const std::string symbol = rule_.is_aggressive() ? formula(R"(\tau_{#})", k) : step_symbol();
    const Weights& before = run_.at(k - 1);
    const Weights& after = run_.at(k);
    const std::string step = formula(R"(# \times #)", size, tex::operand(problem_.y(i)));
    std::vector<std::string> lines{
        formula(rule_.is_aggressive() ? "# < #" : R"(# \le #)", margin(k - 1, i), rule_.level)};
    if (rule_.is_aggressive()) lines.push_back(aggressive_step(k, size));
    if (dual()) {
      lines.push_back(
          formula(R"(# \leftarrow # + # = #)", working_.at(R"(\alpha)", i), before.alpha[i], rate_, after.alpha[i]));
      if (bias()) lines.back() += formula(R"(, \quad b \leftarrow # + # = #)", before.b, step, after.b);
    } else {
      lines.push_back(formula(R"(w_{#} = w_{#} + # # # = # + # \times # = #)", k, k - 1, symbol, working_.at("y", i),
                              working_.x(i), before.w, step, problem_.x(i), after.w));
      if (bias()) {
        lines.push_back(formula(R"(# = # + # # = # + # = #)", b(k), b(k - 1), symbol, working_.at("y", i), before.b,
                                step, after.b));
      }
    }
    document_.say(run_.updates[k - 1].margin.sign() <= 0 ? "Update {}. The point {} is a mistake:"
                                                         : "Update {}. The point {} is right, but not by enough:",
                  k, math(working_.at("x", i)));
    document_.show(lines);
  }

  [[nodiscard]] Message why_unfinished() const {
    if (run_.repeats) {
      return {"Update {} has the same point and the same scores as update {}, so the run repeats for ever.",
              run_.updates.size(), *run_.repeats};
    }
    if (run_.end.stop == Stop::waiting)
      return shown_ == 0 ? "No point has been picked yet." : "The picks have run out.";
    if (run_.end.stop == Stop::cap) return {"The run meets its cap at the end of pass {}.", run_.end.epochs};
    if (rule_.is_aggressive() && !problem_.training().perceptron.max_epochs) {
      return {"Passive-aggressive may never stop, so without a cap on its passes it is followed for {} updates.",
              PaperRun::most_aggressive_updates};
    }
    return {"The run makes more than {} updates, which is the limit for exact arithmetic.", PaperRun::most_updates};
  }

  void write_parting() const {
    const auto parting = run_.parting(problem_);
    if (!parting || *parting > shown_ + 1) return;
    document_.say({{"A computer's run differs from this one at update {}.", *parting},
                   "It rounds numbers such as $0.1$, which breaks a tie that is exact on paper.",
                   "This working follows the paper, and the playground's plot follows the computer."});
  }

  /// Gives the weights that predict.
  [[nodiscard]] Weights write_kept() const {
    const Learner::Kept& kept = problem_.training().learner().kept;
    if (kept.name == nullptr) return run_.at(shown_);
    if (kept.has_step) {
      const std::size_t best = run_.pocket_step(problem_, shown_);
      document_.say("The pocket keeps the first weights with the fewest errors. They are {}, with {} of {} wrong.",
                    math("w_{#}", best), run_.at(best).mistakes(problem_).size(), problem_.size());
      return run_.at(best);
    }
    const Rationals counts = run_.survival(shown_);
    Weights mean = run_.averaged(shown_);
    if (sum(counts).sign() == 0) return mean;
    tex::Sum w;
    tex::Sum b;
    for (const std::size_t k : positive_places(counts)) {
      w.product(counts[k], tex::of(run_.at(k).w));
      b.product(counts[k], tex::operand(run_.at(k).b));
    }
    document_.say("The averaged perceptron counts each set of weights once for each visit after which it was current:");
    std::vector lines{formula(R"(w = # \times # = #)", 1 / sum(counts), tex::bracketed(w.text()), mean.w)};
    if (bias()) lines.push_back(formula(R"(b = # \times # = #)", 1 / sum(counts), tex::bracketed(b.text()), mean.b));
    document_.show(lines);
    return mean;
  }

  const Working& working_;
  Document& document_;
  const Problem& problem_;
  const PaperRun& run_;
  std::size_t shown_;
  const PaperRule& rule_ = run_.rule;
  const Rational& rate_ = problem_.rate();
};

}  // namespace

void write_run(const Working& working, const PaperRun& run, bool with_visits) {
  const RunWriter writer(working, run);
  writer.write_rule();
  writer.write_updates();
  if (with_visits) writer.write_visits();
  writer.write_result();
}

}  // namespace novikoff::homework
