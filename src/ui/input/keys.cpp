#include "ui/input/keys.hpp"

#include <algorithm>
#include <cctype>

#include "ui/plot/picture.hpp"
#include "ui/spaces/spaces.hpp"

namespace novikoff::ui {
namespace {

/// Letters count in either case, for Shift and Caps Lock.
bool is(const Key& key, std::string_view name) {
  return key.name == name || (key.name.size() == 1 && name.size() == 1 && std::tolower(key.name[0]) == name[0]);
}

std::optional<Action> action_of(const Key& key) {
  if (key.command && is(key, "z")) return key.shift ? Action::redo : Action::undo;
  if (key.command && is(key, "y")) return Action::redo;
  if (key.command) return std::nullopt;
  if (is(key, "ArrowRight")) return key.shift ? Action::visit : Action::step;
  if (is(key, "ArrowLeft")) return key.shift ? Action::visit_back : Action::step_back;
  if (is(key, " ")) return Action::play_or_pause;
  if (is(key, "Home")) return Action::rewind;
  if (is(key, "End")) return Action::run_to_end;
  if (is(key, "e")) return Action::epoch;
  if (is(key, "Escape")) return Action::stop;
  return std::nullopt;
}

/// A clicker sends PageDown and PageUp. They step, and past either end of the run they turn to the next scene. A scene
/// about a test or an experiment is not about the steps, and turns at once.
bool turn_page(const Context& ui, bool forward) {
  const Progress now = ui.run() ? ui.bench.leader().destination() : Progress{.stop = Stop::converged};
  const Action action = forward ? Action::step : Action::step_back;
  const bool about_steps =
      !ui.screen.panels.laboratory || !ui.screen.panels.lab.judging() || ui.screen.host.scenes.size == 0;
  if (about_steps && ui.permits(action) && (forward ? now.stop == Stop::running : now.visits + now.steps > 0)) {
    ui.send(action);
  } else {
    ui.screen.host.requests.emplace_back(forward ? "scenes.next" : "scenes.previous");
  }
  return true;
}

bool run_presenting_key(const Context& ui, const Key& key) {
  if (key.command) return false;
  if (ui.shows(Part::present) && (is(key, "p") || (is(key, "Escape") && ui.presenting()))) {
    ui.screen.present(!ui.presenting());
    return true;
  }
  if (is(key, "n") && ui.screen.host.scenes.size > 0) {
    ui.screen.host.requests.emplace_back(key.shift ? "scenes.previous" : "scenes.next");
    return true;
  }
  return ui.presenting() && (is(key, "PageDown") || is(key, "PageUp")) && turn_page(ui, is(key, "PageDown"));
}

/// V goes through the other pictures, and W, A, S and D turn the one that is open.
bool run_space_key(const Context& ui, const Key& key) {
  if (key.command) return false;
  if (is(key, "v") && ui.shows(Part::view)) {
    open_next_space(ui, key.shift);
    return true;
  }
  const auto towards = [&](const char* less, const char* more) {
    return (is(key, more) ? 1 : 0) - (is(key, less) ? 1 : 0);
  };
  const Direction turn{10.0 * towards("d", "a"), 10.0 * towards("w", "s")};
  if (!ui.screen.space.turns() || turn == Direction{}) return false;
  ui.screen.space.turn(turn);
  return true;
}

/// T slices through the selected point, or through the training mean.
bool run_slice_key(const Context& ui, const Key& key) {
  if (key.command || !is(key, "t") || !ui.shows(Part::view) || ui.scene().data->features() <= 2) return false;
  slice_through(ui, ui.screen.editing.only_selected());
  return true;
}

/// Among many classes, 1 to 9 and 0 choose that of new points, and put the selection in it.
bool run_class_key(const Context& ui, const Key& key) {
  const std::size_t of_class = key.name.size() == 1 ? std::string_view("1234567890").find(key.name) : limits::classes;
  const Dataset& data = *ui.scene().data;
  if (key.command || !data.many_classes() || of_class >= data.classes()) return false;
  if (!ui.allows_on_plot(PointEdit::add) && !ui.allows_on_plot(PointEdit::flip)) return false;
  Editing& editing = ui.screen.editing;
  editing.of_class = of_class;
  if (!editing.selection.empty()) ui.send(edit::SetClass{editing.selection, of_class});
  return true;
}

/// While the user picks the points to visit, ↓ and ↑ go from one to another.
bool move_selection(const Context& ui, const Key& key) {
  const std::size_t size = ui.scene().data->size();
  if (!ui.picking() || size == 0 || (!is(key, "ArrowDown") && !is(key, "ArrowUp"))) return false;
  const bool down = is(key, "ArrowDown");
  const std::size_t from = ui.screen.editing.only_selected().value_or(down ? size - 1 : 0);
  ui.screen.editing.selection = {(from + (down ? 1 : size - 1)) % size};
  return true;
}

std::optional<Command> command_of(const Key& key, const Indices& selection) {
  if (const auto action = action_of(key)) return *action;
  if (selection.empty()) return std::nullopt;
  if (is(key, "Enter") && selection.size() == 1) return Pick{selection.front()};
  if (!key.command && is(key, "f")) return edit::FlipPoints{selection};
  if (is(key, "Delete") || is(key, "Backspace")) return edit::DeletePoints{selection};
  return std::nullopt;
}

constexpr std::array<std::pair<std::string_view, ImGuiKey>, 9> editing_keys{{
    {"ArrowLeft", ImGuiKey_LeftArrow},
    {"ArrowRight", ImGuiKey_RightArrow},
    {"Home", ImGuiKey_Home},
    {"End", ImGuiKey_End},
    {"Backspace", ImGuiKey_Backspace},
    {"Delete", ImGuiKey_Delete},
    {"Enter", ImGuiKey_Enter},
    {"Escape", ImGuiKey_Escape},
    {"Tab", ImGuiKey_Tab},
}};

constexpr std::array<std::pair<std::string_view, ImGuiKey>, 5> command_keys{
    {{"a", ImGuiKey_A}, {"c", ImGuiKey_C}, {"x", ImGuiKey_X}, {"y", ImGuiKey_Y}, {"z", ImGuiKey_Z}}};

}  // namespace

bool run_shortcut(const Context& ui, const Key& key) {
  if (run_presenting_key(ui, key) || run_space_key(ui, key) || move_selection(ui, key)) return true;
  if (run_slice_key(ui, key) || run_class_key(ui, key)) return true;
  if (!key.command && is(key, "x") && ui.shows(Part::homework)) {
    ui.screen.homework.exact = !ui.screen.homework.exact;
    return true;
  }
  Indices& selection = ui.screen.editing.selection;
  if (key.command && is(key, "a")) {
    selection = ui.scene().data->complement({});
    return true;
  }
  const std::optional<Command> command = command_of(key, ui.practising() ? Indices{} : selection);
  if (!command || !ui.permits(*command)) return false;
  if (is(key, "Escape")) selection.clear();
  ui.send(*command);
  return true;
}

bool type_key(const Key& key) {
  ImGuiIO& io = ImGui::GetIO();
  const auto press = [&](const auto& keys) {
    const auto found = std::ranges::find_if(keys, [&](const auto& each) { return is(key, each.first); });
    if (found == keys.end()) return false;
    io.AddKeyEvent(ImGuiMod_Ctrl, key.command);
    io.AddKeyEvent(ImGuiMod_Shift, key.shift);
    io.AddKeyEvent(found->second, true);
    io.AddKeyEvent(found->second, false);
    return true;
  };
  if (press(editing_keys)) return true;
  if (key.command) return press(command_keys);

  // Other keys with names, such as "Shift", are longer than one character.
  const auto starts_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; };
  if (std::ranges::count_if(key.name, starts_character) != 1) return false;
  io.AddKeyEvent(ImGuiMod_Ctrl, false);
  io.AddInputCharactersUTF8(std::string(key.name).c_str());
  return true;
}

}  // namespace novikoff::ui
