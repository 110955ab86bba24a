#include "render/recipe/keys.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "grid/quote.hpp"
#include "nonet/read.hpp"
#include "render/recipe/toml.hpp"

namespace nonet::print {
namespace {

constexpr std::string_view kSection = "section";

// How many letters must be added, dropped, changed or swapped with the next.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  // Between the first `i` letters of one and the first `j` of the other.
  std::vector edits(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      std::size_t& least = edits[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      least = std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1,
                        edits[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
        least = std::min(least, edits[i - 2][j - 2] + 1);
    }
  }
  return edits.back().back();
}

class KeyReader {
 public:
  KeyReader(const std::string& name, std::span<const std::span<const Option>> tables)
      : name_(name), tables_(tables) {}

  std::string place_of(const toml::source_region& region) const {
    return name_ + ':' + std::to_string(region.begin.line) + ": ";
  }

  Keys read(const toml::table& table, bool is_top) const {
    Keys keys{.place = place_of(table.source())};
    for (const auto& [name, node] : table) {
      if (is_top && name.str() == kSection) continue;
      Key key = read(name.str(), node, place_of(name.source()));
      if (keys.has(key.option->name)) throw Error(key.place + quote(name.str()) + " is given twice");
      keys.all.push_back(std::move(key));
    }
    return keys;
  }

 private:
  const Option* find(std::string_view name) const {
    for (const std::span<const Option> table : tables_) {
      if (const Option* option = find_option(table, name)) return option;
    }
    return nullptr;
  }

  [[noreturn]] void refuse_unknown(std::string_view name, const std::string& place) const {
    std::vector<std::string_view> names = {kSection};
    for (const std::span<const Option> table : tables_) {
      for (const Option& option : table) names.push_back(option.name);
    }
    const auto distance = [&](std::string_view other) { return edit_distance(name.substr(0, 64), other); };
    throw Error(place + "no key is called " + quote(name) + "; the nearest is " +
                quote(std::ranges::min(names, {}, distance)));
  }

  Key read(std::string_view name, const toml::node& node, const std::string& place) const {
    const Option* option = find(name);
    const Option* opposite = node.is_boolean() ? find("no-" + std::string(name)) : nullptr;
    if (opposite != nullptr && (option == nullptr || !node.value_or(true)))
      return {opposite, {node.value_or(true) ? "false" : "true"}, place};
    if (option == nullptr) refuse_unknown(name, place);

    Key key{option, {}, place};
    if (const toml::array* items = node.as_array()) {
      for (const toml::node& item : *items) key.texts.push_back(text_of(item, key));
    } else if (const toml::table* pairs = node.as_table();
               pairs != nullptr && option->value_name == "NAME=TEXT") {
      for (const auto& [inner, item] : *pairs)
        key.texts.push_back(std::string(inner.str()) + '=' + text_of(item, key));
    } else {
      key.texts = {text_of(node, key)};
    }
    if (option->kind == OptionKind::list) return key;
    // Where the command line has commas, a recipe may have an array.
    std::string joined;
    for (const std::string& text : key.texts) joined += (&text == &key.texts.front() ? "" : ",") + text;
    return {option, {joined}, place};
  }

  static std::string text_of(const toml::node& node, const Key& key) {
    if (node.is_string()) return node.as_string()->get();
    if (node.is_boolean()) return node.value_or(false) ? "true" : "false";
    if (node.is_integer()) return std::to_string(node.as_integer()->get());
    if (!node.is_floating_point())
      throw Error(key.place + quote(key.option->name) + " takes text in quotes, a number, true or false");
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), node.as_floating_point()->get()).ptr};
  }

  const std::string& name_;
  std::span<const std::span<const Option>> tables_;
};

}  // namespace

bool Keys::has(std::string_view name) const {
  return std::ranges::any_of(all, [&](const Key& key) { return key.option->name == name; });
}

Keys Keys::over(const Keys& defaults) const {
  Keys both = *this;
  std::ranges::copy_if(defaults.all, std::back_inserter(both.all),
                       [&](const Key& key) { return !has(key.option->name); });
  return both;
}

void Keys::apply(std::span<const Option> table, const std::function<void(const Settings&)>& apply) const {
  std::vector<const Key*> in_order;
  for (const Option& option : table) {
    if (const auto key = std::ranges::find(all, &option, &Key::option); key != all.end())
      in_order.push_back(&*key);
  }
  const auto first = [&](std::size_t count) {
    Settings settings;
    settings.read = read_puzzles;
    for (const Key* key : std::span(in_order).first(count)) {
      for (const std::string& text : key->texts) settings.add(std::string(key->option->name), text);
    }
    return settings;
  };
  try {
    apply(first(in_order.size()));
  } catch (const Error& error) {
    // The key at fault is the first with which the same goes wrong.
    for (std::size_t count = 1; count <= in_order.size(); ++count) {
      try {
        apply(first(count));
      } catch (const Error& same) {
        if (std::string_view(same.what()) == error.what())
          throw Error(in_order[count - 1]->place + error.what());
      }
    }
    throw Error(place + error.what());
  }
}

RecipeKeys read_keys(std::string_view toml, const std::string& name,
                     std::span<const std::span<const Option>> tables) {
  const KeyReader reader(name, tables);
  toml::table document;
  try {
    document = toml::parse(toml);
  } catch (const toml::parse_error& error) {
    throw Error(reader.place_of(error.source()) + std::string(error.description()));
  }
  RecipeKeys keys{reader.read(document, true)};
  keys.top.place = name + ": ";
  const toml::node* sections = document.get(kSection);
  if (sections == nullptr)
    throw Error(name + ": a recipe needs a [[section]], with a `count` of puzzles or a `file`");
  if (!sections->is_array_of_tables())
    throw Error(reader.place_of(sections->source()) +
                "a section starts with [[section]], in double brackets");
  for (const toml::node& section : *sections->as_array())
    keys.sections.push_back(reader.read(*section.as_table(), false));
  return keys;
}

}  // namespace nonet::print
