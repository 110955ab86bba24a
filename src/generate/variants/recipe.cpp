#include "generate/variants/recipe.hpp"

#include <algorithm>
#include <array>

#include "generate/feasible.hpp"
#include "generate/variants/regions.hpp"
#include "grid/listed.hpp"
#include "grid/quote.hpp"
#include "logic/registry.hpp"
#include "nonet/rules.hpp"

namespace nonet {
namespace {

struct VariantRow {
  std::string_view name;
  /// A variant with one kind of clue has it twice.
  std::array<ClueKind, 2> kinds;
};

constexpr VariantRow row(std::string_view name, ClueKind kind) { return {name, {kind, kind}}; }

// In the order of Variant.
constexpr std::array<VariantRow, 18> kVariants = {{
    {"x", {ClueKind::rising_diagonal, ClueKind::falling_diagonal}},
    row("windoku", ClueKind::windoku),
    row("disjoint", ClueKind::disjoint),
    row("anti-knight", ClueKind::anti_knight),
    row("anti-king", ClueKind::anti_king),
    row("non-consecutive", ClueKind::non_consecutive),
    row("jigsaw", ClueKind::jigsaw),
    row("killer", ClueKind::cage),
    row("thermo", ClueKind::thermometer),
    row("arrow", ClueKind::arrow),
    {"kropki", {ClueKind::difference, ClueKind::ratio}},
    row("xv", ClueKind::xv),
    row("greater-than", ClueKind::greater_than),
    {"odd-even", {ClueKind::odd, ClueKind::even}},
    row("whispers", ClueKind::whispers),
    row("renban", ClueKind::renban),
    row("sandwich", ClueKind::sandwich),
    row("little-killer", ClueKind::little_killer),
}};

std::string names_of(std::span<const Variant> variants) {
  return listed(variants, ", ", [](Variant variant) { return name_of(variant); });
}

Variant parse_variant(std::string_view name) {
  const auto found = std::ranges::find(kVariants, name, &VariantRow::name);
  if (found != kVariants.end()) return static_cast<Variant>(found - kVariants.begin());
  throw Error("no variant that can be generated is called " + quote(name) + ": choose from " +
              names_of(all_variants()));
}

}  // namespace

std::vector<Variant> all_variants() {
  std::vector<Variant> variants(kVariants.size());
  for (std::size_t at = 0; at < variants.size(); ++at) variants[at] = static_cast<Variant>(at);
  return variants;
}

std::string_view name_of(Variant variant) { return kVariants.at(static_cast<int>(variant)).name; }

std::vector<Variant> parse_variants(std::string_view names) {
  constexpr std::string_view kSeparators = ",+ ";
  std::vector<Variant> variants;
  while (!names.empty()) {
    const std::string_view name = names.substr(0, names.find_first_of(kSeparators));
    names.remove_prefix(std::min(name.size() + 1, names.size()));
    if (!name.empty()) variants.push_back(parse_variant(name));
  }
  return variants;
}

namespace generation::variants {
namespace {

// Showing that some rules have no full grid takes milliseconds or else very long.
constexpr double kSecondsToRefute = 1;
constexpr int kLargestToRefute = 10;

bool has(const Target& target, Variant variant) {
  return std::ranges::binary_search(target.options.variants, variant);
}

std::string grid_name(Shape shape) {
  return std::to_string(shape.size()) + "x" + std::to_string(shape.size());
}

// Whether the rules tell no digit from another.
bool are_blind_to_values(std::span<const Variant> variants) {
  return std::ranges::all_of(variants, [](Variant variant) {
    return variant < Variant::non_consecutive || variant == Variant::jigsaw;
  });
}

void check_grid(const Target& target) {
  const Recipe& recipe = target.recipe;
  const Shape shape = target.shape();
  if (!shape.has_boxes() && !recipe.has_regions)
    throw Error("a " + grid_name(shape) + " grid has no box shape, so it needs the variant jigsaw");
  if (!shape.has_boxes() && has(target, Variant::windoku))
    throw Error("the windows of a windoku are shaped like boxes, and a " + grid_name(shape) +
                " grid has none");
  if (recipe.has_regions && has(target, Variant::disjoint))
    throw Error("disjoint groups take the same place in every box, and a jigsaw has no boxes");
  if (recipe.fixed.empty() || shape.size() > kLargestToRefute) return;

  std::vector<Variant> fixed;
  std::ranges::copy_if(target.options.variants, std::back_inserter(fixed),
                       [](Variant variant) { return variant < Variant::jigsaw; });
  std::vector<Clue> clues = recipe.fixed;
  if (recipe.has_regions) clues.push_back({ClueKind::no_boxes});
  Grid start(shape);
  if (are_blind_to_values(fixed)) {
    for (const Digit digit : shape.digits()) start.set(shape.cell(shape.size() / 2, digit.index()), digit);
  }
  const Position position(start, make_variant(shape, std::move(clues)));
  if (count_solutions(position, 1, Budget().within(kSecondsToRefute)) == Count{0, Ending::exhausted}) {
    throw Error("no " + grid_name(shape) + " grid can be filled under the " +
                (fixed.size() > 1 ? "rules " + names_of(fixed) + " together" : "rule " + names_of(fixed)));
  }
}

// A well-formed clue of a kind that some variant brings.
Clue sample_of(ClueKind kind, Shape shape) {
  using enum ClueKind;
  Random random(0);
  if (kind == jigsaw) return Regions(shape, random).clue();
  if (kind == sandwich) return {kind, Rules::plain(shape)[{HouseKind::row, 0}].cells, {0}};
  if (kind == little_killer) return {kind, {shape.cell(0, 1), shape.cell(1, 0)}, {5}};
  if (info_of(kind).form == ClueForm::whole_grid) return {kind};
  if (info_of(kind).form == ClueForm::cell) return {kind, {Cell(0)}};
  Clue clue = {kind, {Cell(0), Cell(1)}};
  if (kind == cage || kind == xv) clue.values = {5};
  if (kind == difference || kind == ratio || kind == whispers || kind == arrow) clue.values = {1};
  return clue;
}

void check_difficulty(const Target& target) {
  std::vector<Clue> samples;
  for (const Variant variant : target.options.variants) {
    for (const ClueKind kind : kinds_of(variant)) samples.push_back(sample_of(kind, target.shape()));
  }
  const TechniqueSet usable =
      logic::techniques_for(logic::offers_of(Rules(target.shape(), std::move(samples))));
  const std::string no_puzzle = "no " + names_of(target.options.variants) + " puzzle ";
  if (target.lesson && !usable.contains(target.lesson->technique))
    throw Error(no_puzzle + "needs " + std::string(target.lesson->technique.id()) +
                ": its rules never call for it");
  for (const Technique technique : usable) {
    if (!technique.score()) continue;
    const auto [low, high] = scores_of_steps(technique, target.shape());
    for (Score score = low; score <= high; score = score + logic::row_of(technique).score_step) {
      if (target.scores->contains(score)) return;
    }
  }
  throw Error(no_puzzle + "has a step that scores " + text_of(*target.scores));
}

}  // namespace

std::span<const ClueKind> kinds_of(Variant variant) {
  const std::array<ClueKind, 2>& kinds = kVariants[static_cast<int>(variant)].kinds;
  return std::span(kinds).first(kinds[0] == kinds[1] ? 1 : 2);
}

Variant variant_of(ClueKind kind) {
  const auto has_kind = [&](const VariantRow& one) { return one.kinds[0] == kind || one.kinds[1] == kind; };
  return static_cast<Variant>(std::ranges::find_if(kVariants, has_kind) - kVariants.begin());
}

std::shared_ptr<const Rules> rules_without(Variant variant, const Rules& rules) {
  std::vector<Clue> others;
  std::ranges::copy_if(rules.clues(), std::back_inserter(others),
                       [&](const Clue& clue) { return variant_of(clue.kind) != variant; });
  if (!rules.shape().has_boxes() && variant == Variant::jigsaw) others.push_back({ClueKind::no_boxes});
  return make_variant(rules.shape(), std::move(others));
}

Recipe::Recipe(std::span<const Variant> variants) {
  for (const Variant variant : variants) {
    has_regions |= variant == Variant::jigsaw;
    has_cages |= variant == Variant::killer;
    if (variant > Variant::killer) marked.push_back(variant);
    for (const ClueKind kind : kinds_of(variant)) {
      if (variant < Variant::jigsaw) fixed.push_back({kind});
      if (variant > Variant::killer) marks.push_back(kind);
    }
  }
}

// Two digits that appear nowhere could change places.
int fewest_givens(const Target& target) {
  return are_blind_to_values(target.options.variants) ? target.shape().size() - 1 : 0;
}

void refuse_if_impossible(const Target& target) {
  check_grid(target);
  if (!target.options.near.empty()) throw Error("only classic puzzles can be made near others");
  // Rows and columns alone finish a grid with fewer empty cells.
  constexpr int kFewestBlanks = 4;
  if (target.clues.low > target.shape().cell_count() - kFewestBlanks) {
    throw Error("a puzzle with " + std::to_string(target.clues.low) +
                " clues is too full to need any other rule");
  }
  if (target.scores) check_difficulty(target);
}

}  // namespace generation::variants
}  // namespace nonet
