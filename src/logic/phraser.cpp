#include "logic/phraser.hpp"

#include <algorithm>
#include <array>

#include "grid/listed.hpp"

namespace nonet::logic {
namespace {

constexpr std::string_view kAnd = " and ";
constexpr std::string_view kOr = " or ";

// Numbered houses of one kind share their noun. Extra houses have names of their own.
void append_houses(std::string& text, HouseSet houses, std::string_view last_joint,
                   const Geometry& geometry) {
  const std::array plurals = {geometry.rules().has_boxes() ? "boxes " : "regions ", "rows ", "columns "};
  HouseSet firsts = houses & houses_of_kind(HouseKind::extra);
  for (const HouseKind kind : kSearchOrder) {
    if (const HouseSet some = houses & houses_of_kind(kind); !some.empty()) firsts.insert(some.first());
  }
  append_list(text, firsts, last_joint, [&](House first) {
    const HouseSet some = houses & houses_of_kind(first.kind);
    if (some.size() == 1 || first.kind == HouseKind::extra) return geometry.name_of(first);
    std::string names = plurals[static_cast<int>(first.kind)];
    append_list(names, some, last_joint, [](House house) { return std::to_string(house.index + 1); });
    return names;
  });
}

}  // namespace

std::string Phraser::phrase(std::string_view pattern, Terms terms) const {
  std::string text;
  append(text, pattern, terms);
  return text;
}

void Phraser::append(std::string& text, std::string_view pattern, Terms terms) const {
  for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
    const bool is_bare = pattern[open + 2] == '}';
    text += pattern.substr(0, open);
    append_term(text, terms.begin()[pattern[open + 1] - '0'], is_bare ? kAnd : kOr);
    pattern.remove_prefix(open + std::string_view(is_bare ? "{0}" : "{0 or}").size());
  }
  text += pattern;
}

void Phraser::append_term(std::string& text, const Term& term, std::string_view last_joint) const {
  const auto append_named = [&]<class Named>(const Named& named) {
    if constexpr (std::is_same_v<Named, std::string_view>) {
      text += named;
    } else if constexpr (std::is_same_v<Named, House>) {
      text += geometry_.name_of(named);
    } else if constexpr (std::is_same_v<Named, HouseSet>) {
      append_houses(text, named, last_joint, geometry_);
    } else if constexpr (requires { named.size(); }) {
      append_list(text, named, last_joint, [this](auto member) { return this->name(member); });
    } else {
      text += name(named);
    }
  };
  std::visit(append_named, term);
}

std::string Phraser::compact(const CellSet& cells) const {
  // From ten lines on, r1c12 would be ambiguous.
  const bool merges = geometry_.shape().size() <= 9;
  std::string text;
  for (CellSet rest = cells; !rest.empty();) {
    const Cell first = rest.first();
    const CellSet in_row = rest & geometry_.cell_set(geometry_.house_of(first, HouseKind::row));
    const CellSet in_column = rest & geometry_.cell_set(geometry_.house_of(first, HouseKind::column));
    const bool across = in_row.size() >= in_column.size();
    const CellSet run = merges ? (across ? in_row : in_column) : CellSet{first};
    std::string part = name(first);
    for (const Cell cell : run - CellSet{first}) {
      const int line = across ? geometry_.column_of(cell) : geometry_.row_of(cell);
      part.insert(across ? part.size() : part.find('c'), std::to_string(line + 1));
    }
    text += part;
    rest -= run;
    if (!rest.empty()) text += ',';
  }
  return text;
}

}  // namespace nonet::logic
