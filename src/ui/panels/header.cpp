#include <algorithm>

#include "ui/homework/homework.hpp"
#include "ui/names.hpp"
#include "ui/panels/panels.hpp"
#include "ui/text_scale.hpp"

namespace novikoff::ui {
namespace {

/// How much the header has room for.
enum class Room : std::uint8_t { phone, icons, labels };

/// Buttons from left to right.
class Row {
 public:
  Row(const Context& ui, Room room) : ui_(ui), room_(room) {}

  void next(float spacing = 2) {
    if (std::exchange(started_, true)) ImGui::SameLine(0, spacing);
  }
  /// With its label where there is room.
  bool button(const char* name, const char* glyph, Text label, Text help, Look look = Look::quiet) {
    next();
    return room_ == Room::labels ? ui::button(name, with_icon(glyph, label), help, look)
                                 : icon_button(name, glyph, help, look);
  }
  /// One that the page answers, by the same name.
  void request(const char* name, const char* glyph, Text label, Text help, Look look = Look::quiet) {
    if (button(name, glyph, label, help, look)) ui_.screen.host.requests.emplace_back(name);
  }

 private:
  const Context& ui_;
  Room room_;
  bool started_ = false;
};

constexpr float menu_width = 210;

bool item(const char* name, const char* glyph, Text label) {
  return menu_item(name, with_icon(glyph, label), {}, false, menu_width);
}

/// These leave the menu open, to be pressed again.
void draw_text_size(Screen& screen) {
  const auto resize = [&](const char* name, const char* glyph, Text label, float change) {
    const float next = allowed_text_scale(screen.appearance.text_scale + change);
    const EnabledIf enabled(next != screen.appearance.text_scale);
    if (button(name, with_icon(glyph, label), {}, Look::quiet, {menu_width, 0})) screen.appearance.text_scale = next;
  };
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
  resize("text.larger", icon::larger, "Larger text", 0.125F);
  resize("text.smaller", icon::smaller, "Smaller text", -0.125F);
  ImGui::PopStyleVar();
}

/// What does not fit in a phone's row.
void draw_overflow(const Context& ui) {
  Host& host = ui.screen.host;
  const auto request = [&](const char* name, const char* glyph, Text label) {
    if (item(name, glyph, label)) host.requests.emplace_back(name);
  };
  if (host.visiting) request("own", icon::home, "My own work");
  if (host.has_lessons) request("lessons", icon::book, "Lessons");
  if (ui.shows(Part::present) && item("present", icon::present, "Present")) ui.screen.present(true);
  if (ui.shows(Part::homework)) {
    ImGui::Separator();
    draw_homework_menu(ui);
    ImGui::Separator();
  }
  if (ui.shows(Part::appearance)) request("language", icon::language, "English / 中文");
}

/// What is seldom needed.
void draw_more(const Context& ui, Room room) {
  Screen& screen = ui.screen;
  const bool hides_way_back = room == Room::phone && screen.host.visiting;
  bool help = false;
  if (begin_menu("more", icon_button("more", icon::more, "More", hides_way_back ? Look::chosen : Look::quiet))) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 2});
    if (room == Room::phone) draw_overflow(ui);
    if (ui.shows(Part::appearance)) {
      bool& dark = screen.appearance.dark;
      if (item("theme", dark ? icon::sun : icon::moon, dark ? "Light theme" : "Dark theme")) dark = !dark;
      draw_text_size(screen);
      help = item("help", icon::help, "Mouse and keys");
    }
    ImGui::PopStyleVar();
    end_menu();
  }
  draw_help(help);
}

void draw_undo(const Context& ui) {
  {
    const EnabledIf enabled(ui.bench.history().can_undo());
    if (icon_button("undo", icon::undo, "Undo (Ctrl/⌘ + Z)")) ui.send(Action::undo);
  }
  ImGui::SameLine(0, 2);
  const EnabledIf enabled(ui.bench.history().can_redo());
  if (icon_button("redo", icon::redo, "Redo (Ctrl/⌘ + Shift + Z)")) ui.send(Action::redo);
}

void draw_buttons(const Context& ui, Room room, Row& row) {
  const Host& host = ui.screen.host;
  const bool roomy = room != Room::phone;
  if (roomy && host.visiting) {
    row.request("own", icon::home, "My own work", "Leave this link, and go back to what you were doing", Look::chosen);
  }
  if (roomy && host.has_lessons) row.request("lessons", icon::book, "Lessons", "Both chapters in short lessons");
  if (roomy && ui.shows(Part::homework) &&
      begin_menu("homework",
                 row.button("homework", icon::homework, "Homework", "Worked solutions, practice and exercises"))) {
    draw_homework_menu(ui);
    end_menu();
  }
  if (ui.shows(Part::file)) {
    if (begin_menu("file", row.button("file", icon::folder, "File", "Open your own data; save and export"))) {
      draw_file_menu(ui);
      end_menu();
    }
    row.request("share", icon::share, "Share", "A link to this very step, or the code to embed it");
  }
  if (roomy && ui.shows(Part::present) &&
      row.button("present", icon::present, "Present", "Fill the screen, in large type (P)")) {
    ui.screen.present(true);
  }
  if (ui.shows(Part::undo)) {
    row.next(roomy ? 10 : 2);
    draw_undo(ui);
  }
  if (roomy && ui.shows(Part::appearance)) {
    row.next(10);
    if (icon_button("language", icon::language, "English / 中文")) ui.screen.host.requests.emplace_back("language");
  }
  if (ui.shows(Part::appearance) ||
      (!roomy && (host.whole_page || host.parts.has_any({Part::present, Part::homework})))) {
    row.next();
    draw_more(ui, room);
  }
}

/// While the settings are folded away, the two choices that matter most stay at hand.
void draw_main_choices(const Context& ui, float room) {
  const float width = std::min((room - 12) / 2, 230.0F);
  if (width < 120) return;
  ImGui::PushStyleColor(ImGuiCol_FrameBg, palette().card);
  if (ui.shows(Part::preset)) {
    ImGui::SameLine(0, 6);
    draw_preset_menu(ui, width);
  }
  if (ui.shows(Part::algorithm)) {
    ImGui::SameLine(0, 6);
    draw_learner_menu(ui, width);
  }
  ImGui::PopStyleColor();
}

/// Draws a group of buttons against the right edge. Its width is that of the frame before.
void draw_at_right(const std::function<void()>& draw) {
  const ImGuiID id = ImGui::GetID("buttons");
  ImGui::SameLine(0, 0);
  align_right(ImGui::GetStateStorage()->GetFloat(id));
  ImGui::BeginGroup();
  draw();
  ImGui::EndGroup();
  ImGui::GetStateStorage()->SetFloat(id, ImGui::GetItemRectSize().x);
}

std::string place_text(const SceneListPlace& place) {
  return std::to_string(place.number) + "/" + std::to_string(place.size);
}

/// `draw(name, icon, label)` draws each of the two.
void draw_scene_turns(const SceneListPlace& place, const auto& draw) {
  {
    const EnabledIf enabled(place.number > 1);
    draw("scenes.previous", icon::back, "The scene before (Shift + N)");
  }
  const EnabledIf enabled(place.number < place.size);
  draw("scenes.next", icon::forward, "The next scene (N)");
}

void draw_scene_arrows(const Context& ui, Row& row) {
  draw_scene_turns(ui.screen.host.scenes,
                   [&](const char* name, const char* glyph, Text help) { row.request(name, glyph, {}, help); });
}

/// The product's name, or the place in the list of scenes that is being read.
void draw_title(const Context& ui, Room room) {
  Host& host = ui.screen.host;
  const bool in_list = host.scenes.number > 0 && host.scenes.size > 1;
  const std::string place = place_text(host.scenes);
  if (in_list && room == Room::phone) {
    if (!begin_menu("scenes.place", button("scenes.place", place, host.scenes.title, Look::chosen))) return;
    draw_scene_turns(host.scenes, [&](const char* name, const char* glyph, Text label) {
      if (menu_item(name, with_icon(glyph, label), {}, false, 260)) host.requests.emplace_back(name);
    });
    end_menu();
    return;
  }
  ImGui::AlignTextToFramePadding();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 6);
  text(in_list ? Text(place) : Text("Novikoff"), palette().accent, Font::bold);
  if (!in_list) return;
  probe::record("scenes.place", place);
  explain(host.scenes.title);
  ImGui::SameLine(0, 4);
  Row row(ui, Room::icons);
  draw_scene_arrows(ui, row);
}

Look chosen_if(bool chosen) { return chosen ? Look::chosen : Look::quiet; }

}  // namespace

bool has_header(const Context& ui) {
  return ui.screen.host.parts.has_any({Part::file, Part::undo, Part::appearance, Part::present, Part::homework});
}

Folds draw_header(const Context& ui, Folds folds) {
  if (!has_header(ui)) return {};
  const float width = ImGui::GetContentRegionAvail().x;
  Room room = width < 12 * ImGui::GetFrameHeight() + 150 ? Room::phone : Room::icons;
  if (width >= (ui.screen.host.visiting ? 1340.0F : 1200.0F)) room = Room::labels;
  keyboard::group("Page");
  draw_title(ui, room);
  Folds pressed;
  if (folds.settings) {
    ImGui::SameLine(0, 12);
    Row row(ui, width >= 900 ? Room::labels : room);
    if (row.button("settings", icon::settings, "Settings", "Show or hide the data and the algorithm's settings",
                   chosen_if(*folds.settings))) {
      pressed.settings = !*folds.settings;
    }
    const float used = ImGui::GetItemRectMax().x + ImGui::GetStateStorage()->GetFloat(ImGui::GetID("buttons"));
    if (!*folds.settings) draw_main_choices(ui, width - used);
  }
  draw_at_right([&] {
    Row row(ui, room);
    draw_buttons(ui, room, row);
    if (!folds.results) return;
    row.next();
    if (icon_button("results", icon::panel, "Show or hide the results", chosen_if(*folds.results)))
      pressed.results = !*folds.results;
  });
  return pressed;
}

void draw_presenter_bar(const Context& ui) {
  Host& host = ui.screen.host;
  const SceneListPlace& place = host.scenes;
  const float buttons = ImGui::GetStateStorage()->GetFloat(ImGui::GetID("buttons"));
  const std::string title =
      place.number > 0 ? phrase("{}/{}  {}", place.number, place.size, place.title) : phrase(ui.learner().name);
  const float width = ImGui::GetContentRegionAvail().x;
  const bool own_line = place.number > 0 && text_size(title, Font::bold).x > width - buttons - 4;
  ImGui::AlignTextToFramePadding();
  text(own_line ? place_text(place) : fitted_name(title, width - buttons - 4, Font::bold), palette().text, Font::bold);
  probe::record("presenter.title", title);
  keyboard::group("Page");
  draw_at_right([&] {
    Row row(ui, Room::icons);
    if (place.size > 0) draw_scene_arrows(ui, row);
    if (!host.full_screen) row.request("screen.fill", icon::full_screen, {}, "Fill the screen");
    if (ui.shows(Part::present) && row.button("present.leave", icon::close, {}, "Stop presenting (Esc)"))
      ui.screen.present(false);
  });
  if (own_line) text(fitted_name(place.title, width, Font::bold), palette().text, Font::bold);
}

}  // namespace novikoff::ui
