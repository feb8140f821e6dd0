// Recursive descent, over this grammar:
//   list     sum {("," | ";") sum}
//   sum      product {("+" | "-") product}
//   product  signed {["*" | "/"] signed}
//   signed   ("+" | "-") signed | atom [("^" | "**") signed | "²" | "³"]
//   atom     number | feature | "pi" | function "(" sum ")" | "(" sum ")"
#include <algorithm>
#include <array>
#include <cstdlib>
#include <numbers>
#include <optional>

#include "core/data/dataset.hpp"
#include "core/features/formula.hpp"

namespace novikoff {
namespace {

using Kind = Formula::Operation::Kind;

struct Function {
  std::string_view name;
  double (*of)(double);
};
constexpr std::array functions{
    Function{"sqrt", [](double x) { return std::sqrt(x); }}, Function{"exp", [](double x) { return std::exp(x); }},
    Function{"log", [](double x) { return std::log(x); }},   Function{"sin", [](double x) { return std::sin(x); }},
    Function{"cos", [](double x) { return std::cos(x); }},   Function{"abs", [](double x) { return std::abs(x); }}};

/// These stand for ² and ³, and for any other character that has no plain form.
constexpr char squared = 2, cubed = 3, unknown = '?';

/// A character as an English keyboard types it. Text comes from Chinese keyboards too, and from typeset pages.
char plain_form(std::string_view character) {
  constexpr std::string_view wide = "０１２３４５６７８９₀₁₂₃₄₅₆₇₈₉＋－−–＊／（），、；．。＾ｘ　⋅";
  constexpr std::string_view plain = "01234567890123456789+---*/(),,;..^x *";
  const char first = character.front();
  if (character.size() == 1 && first >= 'A' && first <= 'Z') return static_cast<char>(first - 'A' + 'a');
  if (character.size() == 1 && first > ' ') return first;
  if (character == " " || character == "\t" || character == "\n" || character == "\r") return ' ';
  if (character == "×" || character == "·") return '*';
  if (character == "²" || character == "³") return character == "²" ? squared : cubed;
  const std::size_t at = character.size() == 3 ? wide.find(character) : std::string_view::npos;
  return at != std::string_view::npos && at % 3 == 0 ? plain[at / 3] : unknown;
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return c >= 'a' && c <= 'z'; }

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (at == 0 || (static_cast<unsigned char>(text[at]) & 0xc0U) != 0x80U) starts_.push_back(at);
    }
    starts_.push_back(text.size());
    for (std::size_t k = 0; k + 1 < starts_.size(); ++k) plain_ += plain_form(typed(k, k + 1));
  }

  [[nodiscard]] std::size_t characters() const { return plain_.size(); }

  Result<std::vector<Formula>> list() {
    std::vector<Formula> formulas;
    while (next() != '\0' && !fault_) {
      const std::size_t from = at_;
      sum();
      if (fault_) break;
      const std::size_t to = plain_.find_last_not_of(' ', at_ - 1) + 1;
      formulas.push_back({std::string(typed(from, to)), std::exchange(operations_, {})});
      if (next() == ')') refuse("At character {}, this “)” closes nothing: {}");
      if (!take(",") && !take(";") && next() != '\0') refuse("At character {}, + − * / ^ or a comma is missing: {}");
    }
    if (fault_) return fail(ErrorCode::option, *fault_);
    return formulas;
  }

 private:
  /// From one character up to another.
  [[nodiscard]] std::string_view typed(std::size_t from, std::size_t to) const {
    return text_.substr(starts_[from], starts_[to] - starts_[from]);
  }

  /// Skips spaces. Gives '\0' at the end, and after a fault.
  char next() {
    while (plain_[at_] == ' ') ++at_;
    return fault_ ? '\0' : plain_[at_];
  }

  bool take(std::string_view word) {
    if (next() == '\0' || !std::string_view(plain_).substr(at_).starts_with(word)) return false;
    at_ += word.size();
    return true;
  }

  /// The pattern takes the place's number, and the text around it.
  void refuse(const char* pattern) {
    constexpr std::size_t reach = 24;
    if (fault_) return;
    const std::size_t from = at_ - std::min(at_, reach);
    const std::size_t to = std::min(characters(), at_ + reach);
    std::string around = from > 0 ? "…" : "";
    around.append(typed(from, at_)).append("▸").append(typed(at_, to)).append(to < characters() ? "…" : "");
    fault_ = Message(pattern, at_ + 1, around);
  }

  void sum() {
    product();
    while (next() == '+' || next() == '-') {
      const Kind kind = plain_[at_++] == '+' ? Kind::add : Kind::subtract;
      product();
      operations_.push_back({kind});
    }
  }

  void product() {
    signed_power();
    for (Kind kind = Kind::multiply;;) {
      const bool implied = is_letter(next()) || next() == '(';
      if (implied && kind == Kind::divide) refuse("At character {}, it is not clear what divides. Add * or ( ): {}");
      if (!implied && next() != '*' && next() != '/') return;
      kind = !implied && plain_[at_++] == '/' ? Kind::divide : Kind::multiply;
      signed_power();
      operations_.push_back({kind});
    }
  }

  void signed_power() {
    if (next() == '+' || next() == '-') {
      const bool negative = plain_[at_++] == '-';
      signed_power();
      if (negative) operations_.insert(operations_.end(), {{Kind::number, -1}, {Kind::multiply}});
      return;
    }
    atom();
    if (take("^") || take("**")) {
      signed_power();
    } else if (next() == squared || next() == cubed) {
      operations_.push_back({Kind::number, static_cast<double>(plain_[at_++])});
    } else {
      return;
    }
    operations_.push_back({Kind::power});
  }

  void atom() {
    if (is_digit(next()) || (next() == '.' && is_digit(plain_[at_ + 1]))) {
      number();
    } else if (next() == 'x' && is_digit(plain_[at_ + 1])) {
      feature();
    } else if (take("pi")) {
      operations_.push_back({Kind::number, std::numbers::pi});
    } else if (is_letter(next())) {
      call();
    } else if (next() == '(') {
      bracketed();
    } else {
      refuse("At character {}, a number, a feature or “(” is missing: {}");
    }
  }

  void skip_digits() {
    while (is_digit(plain_[at_])) ++at_;
  }

  void number() {
    const std::size_t from = at_;
    skip_digits();
    if (plain_[at_] == '.') ++at_;
    skip_digits();
    if (plain_[at_] == 'e') {
      const std::size_t digits = at_ + (plain_[at_ + 1] == '-' || plain_[at_ + 1] == '+' ? 2 : 1);
      if (is_digit(plain_[digits])) at_ = digits;
      skip_digits();
    }
    operations_.push_back({Kind::number, std::strtod(plain_.substr(from, at_ - from).c_str(), nullptr)});
  }

  void feature() {
    const std::size_t from = at_++;
    skip_digits();
    const double counted = std::strtod(plain_.substr(from + 1, at_ - from - 1).c_str(), nullptr);
    if (counted >= 1 && counted <= limits::features) {
      operations_.push_back({.kind = Kind::feature, .feature = static_cast<std::size_t>(counted) - 1});
      return;
    }
    at_ = from;
    refuse("At character {}, there is no such feature. They count from x1: {}");
  }

  void call() {
    const auto function = std::ranges::find_if(functions, [&](const Function& each) { return take(each.name); });
    if (function == functions.end()) {
      refuse("At character {}, the name is not x1, x2, …, pi, sqrt, exp, log, sin, cos or abs: {}");
      return;
    }
    bracketed();
    operations_.push_back({.kind = Kind::function, .function = function->of});
  }

  void bracketed() {
    if (!take("(")) refuse("At character {}, “(” is missing: {}");
    if (!fault_) sum();
    if (!take(")")) refuse("At character {}, “)” is missing: {}");
  }

  std::string_view text_;
  Indices starts_;     ///< each character's first byte, and the end
  std::string plain_;  ///< one byte for each character
  std::size_t at_ = 0;
  std::vector<Formula::Operation> operations_;
  std::optional<Message> fault_;
};

}  // namespace

Result<std::vector<Formula>> parse_formulas(std::string_view text) {
  Parser parser(text.substr(0, 4 * longest_formulas + 1));
  if (text.size() <= 4 * longest_formulas && parser.characters() <= longest_formulas) return parser.list();
  return fail(ErrorCode::limit, "The limit for the formulas is 1,000 characters.");
}

}  // namespace novikoff
