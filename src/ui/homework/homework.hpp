#pragma once

#include "ui/context.hpp"

namespace novikoff::ui {

/// Why there is no practice for this learner. Null if there is.
const char* why_no_practice(const Training& training);
/// The items of the header's menu, in the popup that is open.
void draw_homework_menu(const Context& ui);
/// Under a result: the switch to fractions, and the way to the working.
void draw_homework_row(const Context& ui);
/// Why the numbers are decimals though fractions are asked for, if they are.
void draw_fractions_note(const Context& ui);
/// It stands in the place of all results while the student practises.
void draw_practice_card(const Context& ui);

/// The question in force. An SVM has no updates to ask about, and a vote no one model.
Practice question_of(const Context& ui);

}  // namespace novikoff::ui
