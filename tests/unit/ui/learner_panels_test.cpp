// What the cards, the tabs and the narration say of the learners beyond the plain perceptron. The points are those of
// Li Hang's Example 2.1, unless others are loaded.
#include "abc_classes.hpp"
#include "ui/narration.hpp"
#include "user.hpp"

using namespace novikoff;

namespace {

void go_to(User& user, std::uint64_t step) { user.load(Seek{{.steps = step}}); }
std::string told_of_step(User& user) { return ui::narrate_step(user.app.bench().player()); }
std::string told_of_bound(User& user) { return ui::narrate_bound(user.app.bench().player()); }

}  // namespace

TEST_CASE("the margin perceptron tests against θ, and its bound is on the updates") {
  User user;
  user.load(edit::SetTraining{{.algorithm = Algorithm::margin_perceptron}});
  CHECK(User::text("step.goal").contains("y·f(x) > θ"));
  go_to(user, 8);
  CHECK(User::text("step.verdict") == "1 ≤ θ = 1: right, but too close");
  CHECK(User::text("step.w") == "(1, 1) + 1×(−1)×(1, 1) = (0, 0)");
  CHECK(User::text("steps.row.8") == "8 | x₃ | 1 | no | (0, 0) | −4");
  user.load(Seek{{.visits = 2}});
  CHECK(User::text("step.verdict") == "22 > θ = 1, so nothing changes");
  user.press("End");
  CHECK(User::text("step.status") == "Converged: every point has y·f(x) > θ = 1.");
  CHECK(User::text("bound.updates") == "14");
  CHECK(User::text("bound.sum") == "(R² + 2θ/η)/γ² = (26 + 2×1/1)/0.222222 = 126");
  CHECK(User::text("bound.outcome") ==
        "This run makes 12 mistakes in 14 updates. No order can make more than 126 updates.");
  CHECK(User::text("bound.promised") == "0.01684");  // √2/84
  CHECK(User::text("bound.reached") == "0.3015");    // 2/√44
  CHECK(told_of_step(user).contains("Converged after 12 mistakes in 14 updates."));
  CHECK(told_of_bound(user).contains("at most 126 updates"));
  CHECK(ui::summary_of(user.app.context()).ends_with("Updates against their bound: 14 ≤ 126."));

  user.load(edit::SetTraining{{.algorithm = Algorithm::margin_perceptron, .perceptron = {.threshold = 10}}});
  user.press("End");
  CHECK(User::text("bound.updates") == "54");
  CHECK(User::text("bound.share") == "100%");
}

TEST_CASE("passive-aggressive shows ℓ and τ, and the theorem that goes with its C") {
  User user;
  user.load(edit::SetTraining{{.algorithm = Algorithm::passive_aggressive, .smo = {.penalty = 0.25}}});
  go_to(user, 1);
  CHECK(User::text("step.length") == "3² + 3² + 1 = 19");
  CHECK(User::text("step.tau") == "1/19 = 0.05263, within C = 0.25");
  go_to(user, 2);
  CHECK(User::text("step.loss") == "1 − (−0.3684) = 1.368");
  CHECK(User::text("step.tau").ends_with("= 0.4561, so C limits it to 0.25"));
  CHECK(User::text("step.w").contains("+ 0.25×(−1)×(1, 1) = (−0.09211, −0.09211)"));
  CHECK(User::text("bound.k") == "2");
  CHECK(User::text("bound.sum") == "max(R², 1/C)/γ² = max(26, 1/0.25)/0.222222 = 117");

  Training unlimited{.algorithm = Algorithm::passive_aggressive, .smo = {.penalty = hard_margin}};
  unlimited.perceptron.max_epochs = 100;
  user.load(edit::SetTraining{unlimited});
  user.press("End");
  CHECK(User::text("bound.losses") == "47.24");
  CHECK(User::text("bound.limit") == "117");
  CHECK(User::text("bound.outcome").contains("12 mistakes"));
  CHECK(User::text("step.status").contains("only in the limit"));
}

TEST_CASE("Pegasos shrinks and pulls, and its objective stands beside the optimum") {
  User user;
  user.load(edit::SetTraining{{.algorithm = Algorithm::pegasos, .smo = {.penalty = 1}}});
  go_to(user, 2);
  CHECK(User::text("step.verdict") == "66 ≥ 1, so w only shrinks");
  CHECK(User::text("step.shrink") == "(1 − 1/2)×(9, 9) = (4.5, 4.5)");
  CHECK_FALSE(User::find("step.w"));
  CHECK(told_of_step(user).contains("w only shrank."));
  go_to(user, 3);
  CHECK(User::text("step.lambda") == "1/(1×3) = 0.3333");
  CHECK(User::text("step.size") == "1×3/3 = 1, at t = 3");
  CHECK(User::text("step.w") == "(3, 3) + 1×(−1)×(1, 1) = (2, 2)");
  CHECK(User::text("bound.sum") == "½‖w‖² + CΣξ = 4 + 1×7 = 11");
  CHECK(User::text("bound.optimum") == "0.25");
  CHECK(User::text("curve.objective") == "objective 11");
  CHECK(User::text("curve.optimum") == "optimum 0.25");
  CHECK(User::text("bound.why").starts_with("No theorem"));
  user.press("End");
  CHECK(User::text("step.status").ends_with("Pegasos never stops by itself."));
}

TEST_CASE("a vote counts the visits of each set of weights, and predicts by their sum") {
  User user;
  user.load(edit::SetTraining{{.algorithm = Algorithm::voted}});
  go_to(user, 3);
  CHECK(User::text("step.count") == "c₂ = 3 for the old weights, c₃ = 1 for the new");
  user.load(Action::visit);
  CHECK(User::text("step.count").starts_with("c₃ = 2:"));
  user.press("End");
  CHECK(User::text("steps.row.7") == "7 | x₃ | (1, 1) | −3 | 4");
  // x₃ has only 5 of the 18 votes, though the last weights get it right.
  CHECK(User::text("step.kept") == "7 sets of weights, 18 votes: 1 error");
  user.load(edit::SetQueries{{{1, 1}}});
  user.click("tab.predict");
  CHECK(User::text("predict.query.0") == "(1, 1):  f = 2×1 + 3×1 + 3×1 + 1×(−1) + 2×1 + 3×1 + 4×(−1) = 8 → +1");
}

TEST_CASE("with a kernel, the vote and the mean step in α") {
  for (const Algorithm algorithm : {Algorithm::voted, Algorithm::averaged}) {
    User user;
    user.load(edit::LoadPreset{"li-hang-exercise-2-1"});
    user.load(edit::SetTraining{{.algorithm = algorithm}});
    user.load(edit::ChooseKernel{KernelType::rbf});
    CHECK(User::text("step.model") == "α = 0,  b = 0");
    go_to(user, 2);
    CHECK(User::text("step.alpha") == "0 + 1 = 1");
    user.click("tab.alpha");
    CHECK(
        User::text("alpha.row.1").starts_with(algorithm == Algorithm::voted ? "x₂ | 1 | 1 | 0" : "x₂ | 1 | 1 | 0.5 |"));
    user.press("End");
    CHECK(User::text("result.support") == "4");
    user.click("tab.gram");
    CHECK(User::text("gram.note").starts_with("G = [K("));
    user.click("homework");
    CHECK(User::text("homework.why").starts_with("With a kernel"));
  }
}

TEST_CASE("the multi-class perceptron shows every score, both updates, and its own bound") {
  User user;
  user.load(abc_classes());
  user.load(edit::SetTraining{{.algorithm = Algorithm::multiclass_perceptron}});
  CHECK_FALSE(User::find("problem"));
  go_to(user, 2);
  CHECK(User::text("step.point") == "(3, 1, 1) of class B");
  CHECK(User::text("step.score.0") == "0×3 + 2×1 + 1 = 3");
  CHECK(User::text("step.verdict") == "A, and −3 ≤ 3: a mistake");
  CHECK(User::text("step.own") == "(0, −2, −1) + 1×1×(3, 1, 1) = (3, −1, 0)");
  CHECK(User::text("step.rival") == "(0, 2, 1) + 1×(−1)×(3, 1, 1) = (−3, 1, 0)");
  CHECK(told_of_step(user).contains("Class B gained it, and class A lost it."));
  CHECK_FALSE(told_of_step(user).contains("w ="));
  user.load(Seek{{.visits = 2}});
  CHECK(User::text("step.verdict") == "C, and 7 > 0: nothing changes");
  user.press("End");
  CHECK(User::text("steps.row.4").ends_with("(0, 2, −2) | (3, −1, 0) | (−3, −1, 2)"));
  CHECK(User::text("result.class.2") == "w = (−3, −1),  b = 2");
  CHECK(User::text("classes.accuracy") == "100%");
  CHECK(User::text("bound.k") == "4");
  CHECK(User::text("bound.sum") == "2(R/γ)² = 2×18/1.58005 = 22.7841");
  user.load(edit::SetQueries{{{2, 0}}});
  user.click("tab.predict");
  CHECK(User::text("predict.query.0") ==
        "(2, 0):  class B\nA: 0×2 + 2×0 − 2 = −2\nB: 3×2 − 1×0 + 0 = 6\nC: −3×2 − 1×0 + 2 = −4");

  user.load(edit::Pin{Training{}});
  CHECK(User::text("compare.problem.own") == "All classes");
  CHECK(User::text("compare.problem.pinned") == "A against the rest");
  CHECK(User::text("compare.w.own") == "—");
  CHECK(User::find("problem"));
}

TEST_CASE("classes that no weights separate have a witness") {
  User user;
  // 1 is halfway between 0 and 2, and is of another class.
  user.load(edit::ReplaceData{share(*Dataset::make_with_classes(1, {0, 1, 2, 9}, Vector{0, 1, 0, 2}, 3)),
                              share(Schema{.classes = {"A", "B", "C"}})});
  user.load(edit::SetTraining{{.algorithm = Algorithm::multiclass_perceptron}});
  CHECK(User::text("bound.form") == "Not separable");
  user.click("fold.weaker");
  CHECK(User::text("witness.row.0") == "x₁ | A | B | 0.25");
  CHECK(User::text("witness.row.1") == "x₂ | B | A | 0.5");
  CHECK(User::text("witness.row.2") == "x₃ | A | B | 0.25");
}

TEST_CASE("each ready-made pair compares the right counts") {
  User user;
  user.click("pin");
  user.click("pin.margin");
  CHECK(User::text("compare.bound.own") == "updates ≤ 126");
  CHECK(User::text("compare.mistakes.own") == "12");
  CHECK(User::text("compare.margin.pinned") == "1.414");
  user.click("pin");
  user.click("pin.pegasos");
  CHECK(User::text("compare.objective.pinned") == "0.25");
  CHECK(User::text("compare.objective.own") == User::text("curve.objective").substr(10));

  user.load(edit::LoadPreset{"li-hang-exercise-2-1"});
  user.click("pin");
  user.click("pin.vote");
  CHECK(User::text("compare.steps.own") == User::text("compare.steps.pinned"));
  CHECK(User::text("compare.b.own") == "—");
}

TEST_CASE("homework is off, with the reason, for a learner that it does not cover") {
  User user;
  user.load(edit::SetTraining{{.algorithm = Algorithm::margin_perceptron}});
  user.click("homework");
  CHECK(User::find("homework.working").value().enabled);
  CHECK_FALSE(User::find("homework.practise").value().enabled);
  user.load(edit::SetTraining{{.algorithm = Algorithm::multiclass_perceptron}});
  user.load(Action::run_to_end);
  CHECK_FALSE(User::find("result.working"));
  CHECK_FALSE(User::find("homework.working").value().enabled);
  CHECK_FALSE(User::find("homework.check").value().enabled);
  CHECK(User::text("homework.why").starts_with("There are no exact answers"));
  user.app.screen().practise(Practice::steps);
  user.wait();
  CHECK(User::find("practice.why"));
  CHECK_FALSE(User::find("practice.check"));
}

TEST_CASE("every learner can be pinned beside the learners that have no plane") {
  User user;
  for (const bool many : {false, true}) {
    if (many) user.load(abc_classes());
    for (const Algorithm planeless : {Algorithm::voted, Algorithm::multiclass_perceptron}) {
      for (std::size_t row = 0; row < learners().size(); ++row) {
        const Training other{.algorithm = static_cast<Algorithm>(row), .perceptron = {.max_epochs = 3}};
        user.load(edit::Pin{row % 2 == 0 ? other : Training{.algorithm = planeless}});
        user.load(edit::SetTraining{row % 2 == 0 ? Training{.algorithm = planeless} : other});
        user.load(Action::run_to_end);
        CHECK(User::find("compare.steps.own"));
        CHECK(User::find("compare.steps.pinned"));
      }
    }
  }
}
