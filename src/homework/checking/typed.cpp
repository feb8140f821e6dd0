#include "homework/checking/typed.hpp"

#include <algorithm>
#include <ranges>

#include "core/text/decimal.hpp"
#include "core/text/typing.hpp"
#include "homework/document/tex.hpp"
#include "homework/exact/paper_run.hpp"

namespace novikoff::homework {
namespace {

constexpr std::size_t longest_number = 80;
constexpr std::size_t longest_table = 200'000;
constexpr std::size_t most_bits = 512;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// In ASCII, with r for a root, and with no space inside a number.
std::string normalised(std::string_view typed) {
  std::string text = half_width(typed);
  // Each form is followed by what takes its place.
  constexpr std::string_view forms =
      R"(\sqrt|r|sqrt|r|Sqrt|r|SQRT|r|根号|r|√|r|×|*|·|*|（|(|）|)|；|;|：|:|、|,|—|-|≈|=|≤|=|<=|=|→| |->| |)"
      R"(^{T}||^\top||^T||ᵀ||)T|)|)'|)|½|1/2|⅓|1/3|⅔|2/3|¼|1/4|¾|3/4| /|/|/ |/|- |-)";
  const auto parts = std::ranges::to<std::vector<std::string>>(std::views::split(forms, '|'));
  for (std::size_t k = 0; k < parts.size(); k += 2) replace_all(text, parts[k], parts[k + 1]);
  replace_all(text, "\xc2\xa0", " ");
  for (char digit = 0; digit < 10; ++digit)  // ₀ to ₉
    replace_all(text, std::string{'\xe2', '\x82', static_cast<char>(0x80 + digit)}, std::to_string(digit));
  return text;
}

/// Products and quotients of decimals and roots. Each is kept as its sign and its square, which stays rational.
class Parser {
 public:
  explicit Parser(std::string_view text) : rest_(text) {}

  std::optional<Typed> whole() {
    const auto value = quotient();
    return rest_.empty() ? value : std::nullopt;
  }

 private:
  bool take(char c) {
    const bool found = rest_.starts_with(c);
    if (found) rest_.remove_prefix(1);
    return found;
  }

  /// 1/2√5 is 1/(2√5), as on paper.
  std::optional<Typed> quotient() {
    auto value = product();
    while (value && take('/')) {
      const auto divisor = product();
      if (!divisor || divisor->sign == 0) return std::nullopt;
      value = Typed{value->sign * divisor->sign, value->square / divisor->square};
    }
    return value;
  }

  std::optional<Typed> product() {
    auto value = factor();
    while (value && (take('*') || rest_.starts_with('r'))) {
      const auto next = factor();
      if (!next) return std::nullopt;
      value = Typed{value->sign * next->sign, value->square * next->square};
    }
    return value;
  }

  std::optional<Typed> factor() {
    if (take('+')) return factor();
    if (take('-')) return factor().transform([](const Typed& x) { return Typed{-x.sign, x.square, x.last_place}; });
    if (take('r')) {
      const auto radicand = factor().and_then(&Typed::fraction);
      return radicand && radicand->sign() >= 0 ? Typed{radicand->sign(), *radicand} : std::optional<Typed>();
    }
    if (!take('(') && !take('{')) return decimal();
    const auto inner = quotient();
    return take(')') || take('}') ? inner : std::nullopt;
  }

  std::optional<Typed> decimal() {
    const std::size_t digits_end = std::min(rest_.find_first_not_of("0123456789."), rest_.size());
    std::size_t end = digits_end;
    if (end + 1 < rest_.size() && (rest_[end] == 'e' || rest_[end] == 'E'))
      end = std::min(rest_.find_first_not_of("0123456789", end + 2), rest_.size());
    const std::string_view text = rest_.substr(0, end);
    rest_.remove_prefix(end);
    std::optional<Rational> value = Rational::of_decimal(text);
    if (!value || value->bits() > most_bits) return std::nullopt;
    Typed typed{value->sign(), *value * *value};
    if (const std::size_t point = text.find('.'); point < digits_end) {
      typed.last_place = *Rational::of_decimal("1" + std::string(text.substr(digits_end))) /
                         Rational(10).power(static_cast<unsigned>(digits_end - point - 1));
    }
    // A program writes 1/3 as the digits of its double.
    if (typed.last_place && digits_end > 15) typed.square = Rational::typed_as(value->rounded()).power(2);
    return typed;
  }

  std::string_view rest_;
};

/// The words between separators.
std::vector<std::string> words_of(std::string text) {
  constexpr std::string_view separators = " \t\r\n,;:|&()[]{}$\\";
  replace_all(text, "x_{", "x");
  replace_all(text, " =", "=");
  replace_all(text, "= ", "=");
  std::vector<std::string> words;
  for (std::size_t at = text.find_first_not_of(separators); at != std::string::npos;) {
    const std::size_t end = text.find_first_of(separators, at);
    words.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(separators, end);
  }
  return words;
}

/// The same, less any name before an =.
std::vector<std::string> cells_of(std::string text) {
  std::vector<std::string> cells = words_of(std::move(text));
  for (std::string& cell : cells) cell.erase(0, cell.rfind('=') + 1);
  std::erase(cells, "");
  return cells;
}

/// For "α3 = 1/4, α1 = α2 = 0": the values in the order of `numbers`, with 0 for any that is not named. Empty unless
/// each value has a name that ends in one of those numbers.
std::optional<std::vector<std::string>> cells_by_name(const std::string& text, const Indices& numbers) {
  std::vector<std::string> cells(numbers.size(), "0");
  const std::vector<std::string> words = words_of(text);
  for (const std::string& word : words) {
    const auto sides = std::ranges::to<std::vector<std::string>>(std::views::split(word, '='));
    if (sides.size() < 2 || sides.back().empty()) return std::nullopt;
    for (const std::string& name : std::span(sides).first(sides.size() - 1)) {
      const std::string digits = name.substr(name.find_last_not_of("0123456789") + 1);
      const auto found = std::ranges::find(numbers, digits, [](std::size_t each) { return std::to_string(each); });
      if (found == numbers.end()) return std::nullopt;
      cells[static_cast<std::size_t>(found - numbers.begin())] = sides.back();
    }
  }
  if (words.empty()) return std::nullopt;
  return cells;
}

bool is_point_name(std::string_view cell) {
  return cell.size() > 1 && (cell[0] == 'x' || cell[0] == 'X') &&
         cell.find_first_not_of("_0123456789", 1) == std::string::npos;
}

Result<std::size_t> point_named(const Problem& problem, std::string_view typed) {
  std::string digits = normalised(typed);
  std::erase_if(digits, [](char c) { return std::string_view("xX_ ").contains(c); });
  for (std::size_t i = 0; i < problem.size(); ++i) {
    if (digits == std::to_string(problem.number(i))) return i;
  }
  return fail(ErrorCode::data, {"“{}” is not one of the training points. Write x1, or 1, for the first.", typed});
}

/// Empty for a line that is no update.
Result<std::optional<TypedUpdate>> update_on(const Problem& problem, std::vector<std::string> cells, std::size_t line) {
  const auto is_number = [](const std::string& cell) { return Parser(cell).whole().has_value(); };
  const auto name = std::ranges::find_if(cells, is_point_name);
  const bool named = name != cells.end() && name - cells.begin() <= 2;  // after no more than "Step 1"
  if (!named && (std::ranges::none_of(cells, is_number) || cells.front() == "0")) return std::nullopt;
  if (named) cells.erase(cells.begin(), name);
  // The textbook's table ends with w·x + b written out.
  const auto expression =
      std::ranges::find_if(cells.begin() + 1, cells.end(), [](const auto& each) { return each.contains('x'); });
  cells.erase(expression, cells.end());

  const bool dual = problem.training().has_alpha();
  const std::size_t full = dual ? problem.size() : problem.dimensions();
  const std::size_t b = problem.training().bias_in_use() ? 1 : 0;
  const auto fits = [&](std::size_t size) { return size == 1 + full + b || (dual && size == 2 + b); };
  if (!named && !fits(cells.size()) && fits(cells.size() - 1)) cells.erase(cells.begin());
  // A table may have a column for b where there is no bias.
  const std::size_t last = b == 0 && named && cells.size() == 2 + full ? 1 : b;
  if (!fits(cells.size() - last + b)) {
    return fail(ErrorCode::data, {b > 0 ? "Line {} needs a point, {} values of {}, and b."
                                        : "Line {} needs a point and {} values of {}.",
                                  line, full, dual ? "α" : "w"});
  }
  const std::vector<std::string> weights(std::from_range, std::span(cells).subspan(1, cells.size() - 1 - last));
  return TypedUpdate::of(problem, cells.front(), tex::joined(weights, " "), last > 0 ? cells.back() : "");
}

}  // namespace

Result<Typed> Typed::of(std::string_view text) {
  if (text.find_first_not_of(' ') == std::string_view::npos) return fail(ErrorCode::data, "A value is missing.");
  if (text.size() > longest_number)
    return fail(ErrorCode::limit, {"The limit for a number is {} characters.", longest_number});
  std::string plain = normalised(text);
  if (auto clear = read_decimal_comma(plain, text); !clear) return std::unexpected(clear.error());
  plain.erase(0, plain.rfind('=') + 1);
  // 1 1/2 is not 11/2.
  for (std::size_t at = plain.find(' '); at != std::string::npos; at = plain.find(' ', at)) {
    const bool between_digits = at > 0 && is_digit(plain[at - 1]) && is_digit(plain[at + 1]);
    plain.replace(at, 1, between_digits ? "?" : "");
  }
  if (const auto value = Parser(plain).whole()) return *value;
  return fail(ErrorCode::data, {"“{}” is not a number. Write it like -2, 1/4, 0.25 or sqrt(2)/3.", text});
}

std::optional<Rational> Typed::fraction() const {
  return square.square_root().transform([&](const Rational& size) { return sign * size; });
}

bool Typed::rounds(double truth) const {
  if (!last_place || square < 100 * *last_place * *last_place) return false;
  return std::abs(fraction()->rounded() - truth) < last_place->rounded();
}

bool Typed::is_root_of(const Rational& square_of_truth) const {
  if (sign < 0) return false;
  if (square == square_of_truth) return true;
  if (!last_place) return false;
  const double truth = std::sqrt(square_of_truth.rounded());
  const double error = std::abs(fraction()->rounded() - truth);
  const double place = last_place->rounded();
  if (place <= 1e-14 * truth) return error <= 1e-13 * truth;
  return !square_of_truth.square_root() && place <= truth / 100 && error < place;
}

bool Typed::is(const Rational& truth) const {
  return sign == truth.sign() && Typed{std::abs(sign), square, last_place}.is_root_of(truth * truth);
}

Result<TypedList> TypedList::of(std::string_view text, std::size_t count, const char* name, Indices numbers) {
  for (std::size_t k = numbers.size(); k < count; ++k) numbers.push_back(k + 1);
  const std::string plain = normalised(text.substr(0, longest_table));
  const std::vector<std::string> cells = count == 1 && !text.contains('[')
                                             ? std::vector{std::string(text)}
                                             : cells_by_name(plain, numbers).value_or(cells_of(plain));
  if (cells.size() != count) {
    return fail(ErrorCode::data,
                {"{} needs {} values, and has {}. Put commas between them.", name, count, cells.size()});
  }
  TypedList list;
  for (const std::string& cell : cells) {
    const Result<Typed> item = Typed::of(cell);
    if (!item) return std::unexpected(item.error());
    if (!item->fraction()) return fail(ErrorCode::data, {"{} takes fractions, and no roots.", name});
    list.items.push_back(*item);
    list.values.push_back(*item->fraction());
  }
  return list;
}

bool TypedList::is(const Rationals& truth) const { return std::ranges::equal(items, truth, &Typed::is); }

bool TypedList::rounds(const Rationals& truth) const {
  return std::ranges::equal(items, truth,
                            [](const Typed& a, const Rational& b) { return a.is(b) || a.rounds(b.rounded()); });
}

Result<TypedUpdate> TypedUpdate::of(const Problem& problem, std::string_view point, std::string_view weights,
                                    std::string_view b) {
  const bool dual = problem.training().has_alpha();
  const bool own_alpha = dual && cells_of(normalised(weights)).size() <= 1;
  const std::size_t full = dual ? problem.size() : problem.dimensions();
  const auto index = point_named(problem, point);
  if (!index) return std::unexpected(index.error());
  const auto values =
      TypedList::of(weights, own_alpha ? 1 : full, dual ? "α" : "w", dual ? problem.numbers() : Indices{});
  if (!values) return std::unexpected(values.error());
  return TypedList::of(b.empty() && !problem.training().bias_in_use() ? "0" : b, 1, "b").transform([&](TypedList bias) {
    return TypedUpdate{*index, *values, std::move(bias)};
  });
}

Result<std::vector<TypedUpdate>> TypedUpdate::table(const Problem& problem, std::string_view text) {
  const Message too_long("The limit for a table is {} updates.", PaperRun::most_updates);
  if (text.size() > longest_table) return fail(ErrorCode::limit, too_long);
  std::vector<TypedUpdate> updates;
  std::size_t number = 0;
  for (const auto line : std::views::split(text, '\n')) {
    auto update = update_on(problem, cells_of(normalised(std::string_view(line))), ++number);
    if (!update) return std::unexpected(update.error());
    if (*update) updates.push_back(**std::move(update));
    if (updates.size() > PaperRun::most_updates) return fail(ErrorCode::limit, too_long);
  }
  return updates;
}

std::string readable(const Rational& value) {
  const std::string size = value.abs().text();
  return (value.sign() < 0 ? "−" : "") + (is_short(size, 6) ? size : decimal_text(value.abs().rounded(), 6) + "…");
}

std::string readable(const Rationals& values) {
  return "(" + tex::joined(values, ", ", [](const Rational& each) { return readable(each); }) + ")";
}

}  // namespace novikoff::homework
