#include <algorithm>

#include "core/experiments/tables.hpp"
#include "core/learn/caps.hpp"
#include "ui/experiments/tabs.hpp"

namespace novikoff::ui {
namespace {

/// What both experiments have found so far.
struct Findings {
  Histogram histogram;
  const AllOrders* orders = nullptr;
  std::optional<double> limit;
};

std::string describe(const Histogram::Bin& bin) {
  const std::string mistakes = bin.from == bin.to ? counted(bin.from, "{} mistake", "{} mistakes")
                                                  : phrase("{} to {} mistakes", bin.from, bin.to);
  if (bin.unfinished.runs == 0) return phrase("{}: {}", mistakes, counted(bin.converged.runs, "{} run", "{} runs"));
  return phrase("{}: {} converged, {} met the cap", mistakes, bin.converged.runs, bin.unfinished.runs);
}

const Outcome& worst_in(const Histogram::Bin& bin) {
  return (bin.converged.runs > 0 ? bin.converged : bin.unfinished).worst;
}

/// What a click on a bar does.
void offer_bars_to_keyboard(const Context& ui, const Histogram& histogram) {
  if (!keyboard::listing() || !can_load_order(ui)) return;
  std::vector<std::string> names{"—"};
  std::vector<std::uint32_t> seeds{0};
  std::size_t loaded = 0;
  for (const Histogram::Bin& bin : histogram.bins) {
    if (bin.converged.runs + bin.unfinished.runs == 0) continue;
    const PerceptronOptions& options = ui.training().perceptron;
    if (options.order == Order::shuffled && options.seed == worst_in(bin).seed) loaded = names.size();
    names.push_back(describe(bin));
    seeds.push_back(worst_in(bin).seed);
  }
  keyboard::label("Load a run");
  if (const auto chosen = keyboard::choice("lab.bar", std::move(names), loaded); chosen > 0) {
    load_order(ui, shuffled(ui.training(), ui.train().features(), seeds[*chosen]));
  }
}

void mark_own_run(const Chart& chart, const Run& run, const Axis& x, const Axis& y) {
  const auto own = static_cast<double>(run.timeline().frontier().steps);
  if (!run.timeline().explored() || own <= x.low || own >= x.high) return;
  chart.rule(own, palette().text);
  const bool on_right = own > (x.low + x.high) / 2;
  chart_label(chart.at(own, y.high) + ImVec2(on_right ? -5 : 5, -5), "this run", palette().text,
              {on_right ? 1.0F : 0.0F, 0});
}

void draw_histogram(const Context& ui, const Histogram& histogram, float height) {
  std::size_t tallest = 0;
  for (const auto& bin : histogram.bins) tallest = std::max(tallest, bin.converged.runs + bin.unfinished.runs);
  const auto left_of = [](const Histogram::Bin& bin) { return static_cast<double>(bin.from) - 0.5; };
  const auto right_of = [](const Histogram::Bin& bin) { return static_cast<double>(bin.to) + 0.5; };
  const double rim = histogram.bins.size() < 5 ? 2 : 0.25;
  const Axis x{std::max(-0.75, left_of(histogram.bins.front()) - rim), right_of(histogram.bins.back()) + rim, false,
               true};
  const Axis y{0, 1.18 * static_cast<double>(tallest), false, true};

  std::string tip;
  {
    const Chart chart("lab.histogram", {0, height}, x, y);
    for (std::size_t i = 0; i < histogram.bins.size(); ++i) {
      const Histogram::Bin& bin = histogram.bins[i];
      const auto runs = static_cast<double>(bin.converged.runs + bin.unfinished.runs);
      if (runs == 0) continue;
      const double left = left_of(bin);
      const double right = right_of(bin);
      const bool hovered = chart.hovered() >= left && chart.hovered() < right;
      const double sliver = y.high / 80;  // a single run is still seen
      if (hovered) chart.bar(left, right, y.high, faded(palette().accent, 0.12F));
      if (bin.unfinished.runs > 0) chart.bar(left, right, std::max(runs, sliver), palette().bad);
      if (bin.converged.runs > 0) {
        chart.bar(left, right, std::max(static_cast<double>(bin.converged.runs), sliver), palette().accent);
      }
      probe::record_area(widget_name("lab.bar.{}", i), describe(bin), chart.at(left, y.high), chart.at(right, 0));
      if (!hovered || !can_load_order(ui)) continue;
      const Outcome& run = worst_in(bin);
      tip = phrase("{}. Click to load the order of seed {}, which makes {}.", describe(bin), run.seed, run.mistakes);
      if (ImGui::IsItemClicked()) load_order(ui, shuffled(ui.training(), ui.train().features(), run.seed));
    }
    mark_own_run(chart, *ui.run(), x, y);
  }
  if (tip.empty()) return;
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  tooltip(tip);
}

constexpr float ruler_height = 44;

/// The bound is often far off the histogram's scale, so one logarithmic line holds them all.
void draw_ruler(const Findings& found) {
  const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2(2, 20);
  const float width = ImGui::GetContentRegionAvail().x - 6;
  ImGui::Dummy({width, ruler_height});
  explain("Mistakes from 0 to the bound, on a logarithmic scale.");
  const double top = std::clamp(*found.limit, 1.0, 1e308);
  const auto place = [&](auto mistakes) {
    return at + ImVec2(width * static_cast<float>(std::log1p(static_cast<double>(mistakes)) / std::log1p(top)), 0);
  };
  const Pen pen;
  // A mark's words are centred on it, as far as they stay between `left` and `right`.
  const auto mark = [&](ImVec2 from, ImVec2 to, Text words, Colour colour, bool above, float left, float right) {
    pen.box(from - ImVec2(1.5F, 5), to + ImVec2(1.5F, 5), colour, 2);
    const float half = text_size(words, Font::small).x / 2;
    const float middle = std::max(at.x + left + half, std::min((from.x + to.x) / 2, at.x + right - half));
    draw_text({middle, at.y + (above ? -21.0F : 6.0F)}, words, colour, Font::small, {0.5F, 0});
  };
  const std::string bound = phrase("bound {}", upper_limit(*found.limit));
  const Text scale = "0, log scale";
  pen.box(at - ImVec2(0, 2), at + ImVec2(width, 2), palette().hover, 2);
  draw_text(at + ImVec2(0, 6), scale, palette().muted);
  if (const auto& spread = found.histogram.spread) {
    const float clear = width - text_size(bound, Font::small).x - 10;
    mark(place(spread->least), place(spread->most), "shuffles", palette().accent, true, 0, clear);
  }
  if (found.orders != nullptr && found.orders->worst() != nullptr) {
    const std::size_t mistakes = found.orders->worst()->picks.size();
    const float clear = text_size(scale, Font::small).x + 10;
    mark(place(mistakes), place(mistakes),
         phrase(found.orders->extremes() ? "worst possible {}" : "worst found {}", mistakes), palette().negative, false,
         clear, width);
  }
  mark(place(top), place(top), bound, palette().text, true, 0, width);
  probe::record("lab.ruler", bound);
}

void draw_charts(const Context& ui, const Findings& found) {
  const float below = found.limit ? ruler_height + ImGui::GetStyle().ItemSpacing.y : 0;
  note("Runs, counted by their mistakes");
  const ImVec2 size = ImGui::GetContentRegionAvail() - ImVec2(0, below);
  if (found.histogram.bins.empty()) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::Dummy(size);
    ImGui::GetWindowDrawList()->AddRectFilled(at, at + size, palette().field, 8);
    const char* words =
        found.limit ? "How near the bound do other orders come?" : "No bound is known: runs may meet the cap.";
    draw_text(at + size / 2, words, palette().muted, Font::small, {0.5F, 0.5F});
  } else {
    draw_histogram(ui, found.histogram, size.y);
    offer_bars_to_keyboard(ui, found.histogram);
  }
  if (found.limit) draw_ruler(found);
}

void draw_shuffles(const Context& ui, const Findings& found) {
  const auto& experiment = ui.bench.laboratory().shuffles();
  const Shuffles* job = experiment.job();
  const std::size_t runs = job ? job->outcomes().size() : 0;
  if (experiment.running()) {
    const std::string words = phrase("{} of {} shuffles", runs, Shuffles::default_runs);
    draw_running(ui, "lab.shuffles", words, job->share_done(), lab::Action::cancel_shuffles);
    return;
  }
  if (experiment.phase() == Phase::done) {
    ImGui::AlignTextToFramePadding();
    heading(phrase("{} shuffles", runs), "lab.shuffles.status");
  } else if (button("lab.shuffles.run", phrase("Run {} shuffles", Shuffles::default_runs),
                    "This perceptron in the shuffled order, once for each seed")) {
    ui.send(lab::Action::shuffle);
    ui.screen.panels.lab.on_shuffles = true;
  }
  if (runs > 0) export_menu(ui, "lab.shuffles", "shuffles", [&] { return csv_of(*job, found.limit); });
}

void draw_spread(const Context& ui, const Histogram& histogram) {
  const auto& experiment = ui.bench.laboratory().shuffles();
  if (experiment.phase() == Phase::idle) note("The same points and start, visited in a new random order each epoch.");
  if (experiment.phase() == Phase::cancelled) {
    note(counted(experiment.job()->outcomes().size(), "Cancelled after {} run.", "Cancelled after {} runs."),
         "lab.shuffles.status");
  }
  if (const auto& spread = histogram.spread) {
    const std::string range =
        spread->least == spread->most
            ? counted(spread->most, "{} mistake each", "{} mistakes each")
            : phrase("{} to {} mistakes, median {}", spread->least, spread->most, number(spread->median, 12));
    const std::string all = can_load_order(ui) ? phrase("{}. Click on a bar to load a run.", range) : range;
    note(histogram.unfinished > 0 ? phrase("Those that converged: {}.", range) : all, "lab.shuffles.spread");
  }
  if (const Shuffles* job = experiment.job()) {
    if (const auto mistakes = job->mistakes(); mistakes && mistakes->least != mistakes->most) {
      note(phrase("Mean mistakes: {}", mean_text(mistakes, Measure::mistakes)), "lab.shuffles.mean");
      explain("The mean and its standard error, over the runs that converged");
    }
    if (const auto error = job->test_error()) {
      note(phrase("Mean test error: {}, from {} to {}", mean_text(error, Measure::test_error), percent(error->least),
                  percent(error->most)),
           "lab.shuffles.test");
    }
  }
  if (histogram.unfinished == 0) return;
  const std::uint64_t cap = shuffle_cap(ui.train(), ui.fitted(), ui.analysis().separation(), Shuffles::default_runs,
                                        ui.analysis().test_points().size());
  paragraph("lab.shuffles.capped",
            phrase("{} met the cap of {} and did not converge.", counted(histogram.unfinished, "{} run", "{} runs"),
                   counted(cap, "{} epoch", "{} epochs")),
            palette().bad, Font::small);
}

}  // namespace

void draw_orders_tab(const Context& ui) {
  const Laboratory& lab = ui.bench.laboratory();
  Findings found{.limit = ui.analysis().limit(ui.training())};
  if (const Shuffles* shuffles = lab.shuffles().job()) found.histogram = Histogram::of(shuffles->outcomes());
  found.orders = lab.orders().job();
  const bool has_graph =
      found.orders != nullptr && found.orders->extremes() && !found.orders->extremes()->graph.states.empty();
  const bool has_both = has_graph && !found.histogram.bins.empty();
  const auto draw_chart = [&] {
    static constexpr std::array charts{Option{"states", "States"}, Option{"shuffles", "Shuffles"}};
    bool& on_shuffles = ui.screen.panels.lab.on_shuffles;
    if (std::size_t chosen = on_shuffles ? 1 : 0; has_both && tabs("lab.chart", charts, chosen))
      on_shuffles = chosen == 1;
    if (has_graph && !(has_both && on_shuffles)) {
      draw_state_graph(ui, *found.orders->extremes());
    } else {
      draw_figure(ui, "shuffles", [&] { draw_charts(ui, found); });
    }
  };
  chart_and_notes(draw_chart, [&] {
    draw_all_orders(ui);
    ImGui::Separator();
    draw_shuffles(ui, found);
    draw_spread(ui, found.histogram);
  });
}

}  // namespace novikoff::ui
