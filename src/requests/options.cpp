#include "nonet/options.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "grid/quote.hpp"

namespace nonet {
namespace {

char lower(char symbol) {
  return symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
}

// Ignores dashes, underscores and case, so that work-limit, work_limit and workLimit are one name.
bool is_same_name(std::string_view one, std::string_view other) {
  const auto next = [](std::string_view& name) {
    while (name.starts_with('-') || name.starts_with('_')) name.remove_prefix(1);
    if (name.empty()) return '\0';
    const char symbol = lower(name.front());
    name.remove_prefix(1);
    return symbol;
  };
  for (char symbol = next(one); symbol == next(other); symbol = next(one)) {
    if (symbol == '\0') return true;
  }
  return false;
}

bool is_called(const Option& option, std::string_view name) {
  return is_same_name(option.name, name) || (!option.alias.empty() && is_same_name(option.alias, name));
}

std::vector<Position> read_lines(std::string_view text, std::optional<Shape> shape, std::size_t most) {
  std::vector<Position> puzzles;
  do {
    const std::string_view line = text.substr(0, text.find('\n'));
    puzzles.push_back(Position::parse(line, shape));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  } while (!text.empty() && puzzles.size() < most);
  return puzzles;
}

ReadPuzzles reader_of(const Settings& settings) { return settings.read ? settings.read : read_lines; }

}  // namespace

OptionValue::OptionValue(const Settings& settings, std::string_view name, std::string text)
    : settings_(&settings), name_(name), text_(std::move(text)) {}

Naming OptionValue::naming() const { return settings_->naming; }

void OptionValue::refuse(std::string_view expected) const {
  throw Error(settings_->spell(name_) + " must be " + std::string(expected) + ", not " + quote(text_));
}

std::string OptionValue::word() const {
  std::string word = text_;
  std::ranges::transform(word, word.begin(), lower);
  return word;
}

std::vector<std::string> OptionValue::words() const {
  std::vector<std::string> words(1);
  for (const char symbol : text_) {
    if (symbol == ',') words.emplace_back();
    if (symbol != ',' && symbol != ' ') words.back() += lower(symbol);
  }
  std::erase(words, "");
  return words;
}

bool OptionValue::flag() const {
  const std::string given = word();
  if (given == "true" || given == "1") return true;
  if (given == "false" || given == "0") return false;
  refuse("true or false");
}

std::uint64_t OptionValue::whole(std::uint64_t least, std::uint64_t most) const {
  std::uint64_t number = 0;
  const char* const end = text_.data() + text_.size();
  const auto [stop, error] = std::from_chars(text_.data(), end, number);
  if (error == std::errc() && stop == end && least <= number && number <= most) return number;
  refuse("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
}

double OptionValue::decimal() const {
  // Not every standard library has from_chars for this, and strtod wants the locale's decimal point.
  std::string text = text_;
  std::ranges::replace(text, '.', std::to_string(0.0)[1]);
  char* stop = nullptr;
  const double number = std::strtod(text.c_str(), &stop);
  if (!text.empty() && stop == text.data() + text.size() && number >= 0) return number;
  refuse("a number from 0 up");
}

std::vector<Position> OptionValue::puzzles(std::optional<Shape> shape, std::size_t most) const try {
  return reader_of(*settings_)(text_, shape, most);
} catch (const Error& error) {
  throw Error(settings_->spell(name_) + ": " + error.what());
}

Grid OptionValue::pattern(std::optional<Shape> shape) const try {
  return parse_pattern(text_, shape, reader_of(*settings_));
} catch (const Error& error) {
  throw Error(settings_->spell(name_) + ": " + error.what());
}

const Option* find_option(std::span<const Option> options, std::string_view name) {
  const auto found =
      std::ranges::find_if(options, [&](const Option& option) { return is_called(option, name); });
  return found == options.end() ? nullptr : &*found;
}

std::optional<OptionValue> Settings::take(std::string_view name) {
  std::optional<OptionValue> last;
  std::erase_if(given_, [&](const auto& setting) {
    if (!is_same_name(setting.first, name)) return false;
    last.emplace(*this, name, setting.second);
    return true;
  });
  return last;
}

Settings Settings::take(std::span<const Option> options) {
  const auto is_known = [&](const auto& setting) { return find_option(options, setting.first) != nullptr; };
  Settings part = *this;
  std::erase_if(part.given_, std::not_fn(is_known));
  std::erase_if(given_, is_known);
  return part;
}

bool Settings::has(const Option& option) const {
  return std::ranges::any_of(given_, [&](const auto& setting) {
    return is_called(option, setting.first) &&
           (option.kind != OptionKind::flag || OptionValue(*this, setting.first, setting.second).flag());
  });
}

void Settings::visit(std::span<const Option> options,
                     const std::function<void(std::size_t, const OptionValue&)>& set) const {
  if (given_.empty()) return;
  for (const auto& [name, text] : given_) {
    if (find_option(options, name) != nullptr) continue;
    std::string known;
    for (const Option& option : options) known += (known.empty() ? "; it has " : ", ") + spell(option.name);
    throw Error("this request has no option " + quote(name) + known);
  }
  for (std::size_t row = 0; row < options.size(); ++row) {
    const Option& option = options[row];
    if (!has(option)) continue;
    if (!option.needs.empty() && !has(*find_option(options, option.needs)))
      throw Error(spell(option.name) + " needs " + spell(option.needs));
    if (!option.excludes.empty() && has(*find_option(options, option.excludes)))
      throw Error(spell(option.name) + " cannot go with " + spell(option.excludes));
    for (const auto& [name, text] : given_) {
      if (is_called(option, name)) set(row, OptionValue(*this, name, text));
    }
  }
}

std::string Settings::spell(std::string_view name) const {
  if (naming == Naming::flag) return "--" + std::string(name);
  std::string spelt;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (name[at] != '-' || naming == Naming::dashes) {
      spelt += name[at];
    } else if (naming == Naming::underscores) {
      spelt += '_';
    } else if (++at < name.size()) {
      spelt += static_cast<char>(name[at] - 'a' + 'A');
    }
  }
  return '\'' + spelt + '\'';
}

}  // namespace nonet
