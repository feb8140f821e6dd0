#include "core/experiments/tables.hpp"
#include "ui/lab/tabs.hpp"

namespace novikoff::ui {
namespace {

void offer_replay(const Context& ui, const char* name, Text label, const Attack& order) {
  const EnabledIf enabled(can_load_order(ui));
  if (button(name, label, "Replay this order on the timeline")) load_order(ui, attacked(ui.training(), order));
}

void offer_worst_as_csv(const Context& ui, const char* file, const Attack& order) {
  export_button(ui, "lab.orders.csv", file, [&] {
    Attack on_screen = order;
    for (std::size_t& point : on_screen.picks) point = ui.analysis().scene_index(point);
    return csv_of(on_screen);
  });
}

void draw_proved(const Context& ui, const AllOrders& search, double limit) {
  const Extremes& found = *search.extremes();
  const Timeline& timeline = ui.run()->timeline();
  const bool ended = timeline.frontier().stop == Stop::converged;
  figure("lab.orders.own", "this run", phrase(ended ? "{}" : "{}+", timeline.frontier().mistakes), {},
         palette().accent);
  ImGui::SameLine(0, 12);
  figure("lab.orders.most", "worst possible", count(found.worst.order.picks.size()), "No order makes more.",
         palette().negative);
  same_line_if_fits(text_size(upper_limit(limit), Font::bold).x + 20, 12);
  figure("lab.orders.bound", "theorem", upper_limit(limit), {});
  note(phrase("Proved over all {} states. The least is {}, and the mean for a random mistake is {}.", search.states(),
              found.best.order.picks.size(), found.mean),
       "lab.orders.note");
  offer_replay(ui, "lab.orders.worst", "Replay worst", found.worst.order);
  same_line_if_fits(100, 4);
  offer_replay(ui, "lab.orders.best", "Replay best", found.best.order);
  offer_worst_as_csv(ui, "worst-possible.csv", found.worst.order);
  if (!found.best.replays || !found.worst.replays) {
    note("These counts are for the decimals as written. A replay parts from them where it rounds a score of exactly 0.",
         "lab.orders.tie");
  }
}

std::string why_only_a_search(const AllOrders& search) {
  switch (search.limit()) {
    case AllOrders::Limit::states: return phrase("There are more than {} states.", search.states());
    case AllOrders::Limit::memory: return phrase("The states would take more than 128 MB.");
    case AllOrders::Limit::digits: return phrase("The coordinates span more than 31 digits.");
    case AllOrders::Limit::kernel: return phrase("With a kernel, not every order is tried.");
    default: return phrase("There are too many points to try every order.");
  }
}

void draw_found(const Context& ui, const AllOrders& search, double limit) {
  const Attack& attack = *search.worst();
  ImGui::AlignTextToFramePadding();
  heading(phrase(attack.converged ? "Worst found: {}" : "Worst found: {}+", attack.picks.size()), "lab.orders.status");
  same_line_if_fits(100);
  offer_replay(ui, "lab.orders.worst", "Load", attack);
  offer_worst_as_csv(ui, "worst-found.csv", attack);
  Text words = "This is a beam search, which does not prove that no order is worse.";
  if (static_cast<double>(attack.picks.size()) + 1 > limit) words = "This reaches the bound: no order is worse.";
  if (!attack.converged) words = "This order was cut off with mistakes still to make.";
  note(phrase("{} {}", why_only_a_search(search), words), "lab.orders.note");
}

}  // namespace

bool can_load_order(const Context& ui) { return ui.screen.host.parts.has("order"); }

void load_order(const Context& ui, const Training& training) {
  ui.send(edit::SetTraining{training});
  ui.send(Action::run_to_end);
}

void draw_all_orders(const Context& ui) {
  const auto& experiment = ui.bench.laboratory().orders();
  const AllOrders* search = experiment.job();
  const std::optional<double> limit = ui.analysis().limit(ui.training());
  const Attack* worst = search != nullptr && limit ? search->worst() : nullptr;
  if (experiment.running()) {
    const std::string words =
        worst ? phrase("Worst found: {}", worst->picks.size()) : phrase("{} states so far", search->states());
    draw_running(ui, "lab.orders", words, search->share_done(), lab::Action::cancel_attack);
    return;
  }
  if (worst) search->extremes() ? draw_proved(ui, *search, *limit) : draw_found(ui, *search, *limit);
  if (experiment.phase() == Phase::done) return;
  {
    const EnabledIf enabled(limit.has_value());
    if (button("lab.orders.run", search ? "Cancelled. Search again" : "Search every order", {}, Look::primary)) {
      ui.send(lab::Action::attack);
      ui.screen.panels.lab.on_shuffles = false;
    }
  }
  if (!search) note(limit ? "It proves the least, the mean and the most mistakes." : "There is no bound to attack.");
}

}  // namespace novikoff::ui
