#pragma once

#include "homework/document/figure.hpp"
#include "homework/document/tex.hpp"

namespace novikoff::homework {

enum class Format : std::uint8_t { markdown, html, latex };

/// Gives the wording for an English pattern.
using Translate = std::function<std::string(const char*)>;

/// A table's rows, of which the first has the titles. A cell is text with formulas in it, as `tex::math` makes them.
using Rows = std::vector<std::vector<std::string>>;

/// How one format writes each kind of block. Words and cells reach it already escaped.
struct Markup {
  std::string (*escaped)(std::string_view text);
  std::string (*inline_formula)(const std::string& formula);
  /// Each string is a line. One that starts with a space goes on from the line before.
  std::string (*formulas)(const std::vector<std::string>& lines);
  std::string (*heading)(const std::string& words, int level);
  std::string (*paragraph)(const std::string& words);
  /// `widest` is the width of its longest row, in digits.
  std::string (*table)(const Rows& rows, std::size_t widest);
  std::string (*figure)(const Figure& figure, const std::string& caption);
  std::string (*link)(const std::string& words, const std::string& address);
  const char* page_break;
  /// A whole file. HTML's is only the body, since the page's script typesets its formulas.
  std::string (*whole)(const std::string& body);

  static const Markup markdown, html, latex;
  static const Markup& of(Format format);
};

/// The user's own text, such as a column's name, made safe to be a sentence's argument.
std::string quoted_name(std::string_view name);

/// Writes blocks one after another. In a pattern, $…$ is a formula. In an argument, only `tex::math` makes one.
class Document {
 public:
  Document(Format format, Translate translate) : markup_(Markup::of(format)), translate_(std::move(translate)) {}

  /// Level 1 is the title.
  void heading(const Message& words, int level);
  /// One paragraph. A sentence with no pattern is left out.
  void say(std::initializer_list<Message> sentences);
  template <class... Arguments>
  void say(const char* pattern, const Arguments&... arguments) {
    say({Message(pattern, arguments...)});
  }
  /// Displayed formulas, one under another.
  void show(const std::vector<std::string>& formulas);
  void table(Rows rows);
  void figure(const Figure& figure, std::initializer_list<Message> caption);
  void link(const Message& words, const std::string& address);
  void page_break() { body_ += markup_.page_break; }

  /// In the document's language, for a cell or for another sentence's argument.
  [[nodiscard]] std::string words(const Message& message) const;
  /// All that has been written, without what goes round it.
  [[nodiscard]] const std::string& body() const { return body_; }

 private:
  [[nodiscard]] std::string marked_up(std::string_view text) const;
  [[nodiscard]] std::string marked_up(std::initializer_list<Message> sentences) const;

  const Markup& markup_;
  Translate translate_;
  std::string body_;
};

/// With each of the `special` characters as an entity, such as &#60;.
std::string with_entities(std::string_view text, std::string_view special);
/// Lines of formulas as the rows of an `aligned` environment, flush left.
std::string aligned_rows(const std::vector<std::string>& lines);

}  // namespace novikoff::homework
