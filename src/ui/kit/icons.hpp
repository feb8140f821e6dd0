#pragma once

/// Glyphs of the Lucide icon font. The build keeps the ones named here.
namespace novikoff::ui::icon {

inline constexpr const char* edit = "\ue1c3";         // mouse-pointer-2
inline constexpr const char* select = "\ue1cb";       // square-dashed
inline constexpr const char* spray = "\ue495";        // spray-can
inline constexpr const char* flip = "\ue24a";         // arrow-left-right
inline constexpr const char* erase = "\ue28f";        // eraser
inline constexpr const char* predict = "\ue0ac";      // crosshair
inline constexpr const char* snap = "\ue2b5";         // magnet
inline constexpr const char* layers = "\ue529";       // layers
inline constexpr const char* fit = "\ue257";          // scan
inline constexpr const char* zoom_in = "\ue1b6";      // zoom-in
inline constexpr const char* zoom_out = "\ue1b7";     // zoom-out
inline constexpr const char* undo = "\ue2a1";         // undo-2
inline constexpr const char* redo = "\ue2a0";         // redo-2
inline constexpr const char* sun = "\ue178";          // sun
inline constexpr const char* moon = "\ue11e";         // moon
inline constexpr const char* larger = "\ue586";       // a-arrow-up
inline constexpr const char* smaller = "\ue585";      // a-arrow-down
inline constexpr const char* help = "\ue082";         // circle-question-mark
inline constexpr const char* rewind = "\ue15f";       // skip-back
inline constexpr const char* end = "\ue160";          // skip-forward
inline constexpr const char* back = "\ue06e";         // chevron-left
inline constexpr const char* forward = "\ue06f";      // chevron-right
inline constexpr const char* down = "\ue06d";         // chevron-down
inline constexpr const char* play = "\ue13c";         // play
inline constexpr const char* pause = "\ue12e";        // pause
inline constexpr const char* stop = "\ue167";         // square
inline constexpr const char* dice = "\ue2c5";         // dices
inline constexpr const char* trash = "\ue18e";        // trash-2
inline constexpr const char* plus = "\ue13d";         // plus
inline constexpr const char* close = "\ue1b2";        // x
inline constexpr const char* check = "\ue06c";        // check
inline constexpr const char* laboratory = "\ue0d5";   // flask-conical
inline constexpr const char* download = "\ue0b2";     // download
inline constexpr const char* folder = "\ue247";       // folder-open
inline constexpr const char* share = "\ue156";        // share-2
inline constexpr const char* language = "\ue0fe";     // languages
inline constexpr const char* book = "\ue05f";         // book-open
inline constexpr const char* homework = "\ue234";     // graduation-cap
inline constexpr const char* present = "\ue4ae";      // presentation
inline constexpr const char* settings = "\ue29a";     // sliders-horizontal
inline constexpr const char* panel = "\ue431";        // panel-right
inline constexpr const char* chart = "\ue2a5";        // chart-line
inline constexpr const char* more = "\ue0b6";         // ellipsis
inline constexpr const char* full_screen = "\ue112";  // maximize
inline constexpr const char* home = "\ue0f5";         // house
inline constexpr const char* space = "\ue2fe";        // axis-3d
inline constexpr const char* pin = "\ue259";          // pin
inline constexpr const char* beside = "\ue098";       // columns-2

}  // namespace novikoff::ui::icon
