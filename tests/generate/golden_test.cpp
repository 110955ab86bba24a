// Daily puzzles and data sets rest on seeds. If one of these must change, raise kGeneratorVersion with it.
#include "helpers.hpp"
#include "nonet/rules.hpp"
#include "platform/mix.hpp"

namespace nonet {
namespace {

std::uint32_t hash_of(const std::vector<Generated>& puzzles) {
  std::uint64_t hash = 0;
  for (const Generated& made : puzzles) {
    for (const std::uint8_t value : made.puzzle.values()) hash = mix(hash + value);
    if (!made.variant) continue;
    for (const Clue& clue : made.variant->clues()) {
      for (const Cell cell : clue.cells) hash = mix(hash + cell.index());
      for (const int value : clue.values) hash = mix(hash + value);
    }
  }
  return static_cast<std::uint32_t>(hash);
}

TEST(Golden, TheFirstPuzzleOfSeedOne) {
  EXPECT_EQ(kGeneratorVersion, 2);
  EXPECT_EQ(make({.seed = 1}, 1)[0].puzzle.line(),
            "....65.4....81....54....1.8..7....21..49.67..83....5..6.8....74....82....1.64....");
}

TEST(Golden, EveryKindOfRequest) {
  struct Case {
    GenerateOptions options;
    std::uint64_t count;
    std::uint32_t hash;
  };
  const Case cases[] = {
      {{.level = Level::easy}, 40, 0xE5E5E3C2},
      {{.level = Level::easy, .sparse = true}, 40, 0x45DA38A6},
      {{.seed = UINT64_MAX, .level = Level::medium}, 40, 0x92A06038},
      {{.level = Level::hard}, 40, 0x6D16E6C7},
      {{.level = Level::diabolical}, 20, 0x42EDAFA0},
      {{.level = Level::extreme}, 2, 0xC711397C},
      {{.unrated = true, .minimal = true}, 40, 0x4CAB469C},
      {{.unrated = true, .clues = {{21, 21}}, .symmetry = Symmetry::none}, 2, 0x1A348EB0},
      {{.technique = Technique::parse("direct-hidden-triple")}, 2, 0xF72BD837},
      {{.pattern = make({.seed = 1}, 1)[0].puzzle.filled_cells()}, 4, 0x5F31415F},
      {{.shape = Shape(2, 2)}, 10, 0x9CF0528A},
      {{.shape = Shape(3, 2), .level = Level::hard, .symmetry = Symmetry::mirror}, 10, 0x8B78A0C6},
      {{.shape = Shape(3, 4), .level = Level::hard}, 6, 0xE674DF50},
      {{.shape = Shape(2, 8), .level = Level::medium, .symmetry = Symmetry::dihedral}, 6, 0x8C456A0A},
      {{.shape = Shape(4, 4), .level = Level::diabolical}, 2, 0x30C83514},
  };
  for (const auto& [options, count, hash] : cases) EXPECT_EQ(hash_of(make(options, count)), hash);
}

TEST(Golden, EveryVariant) {
  struct Case {
    const char* names;
    Level level;
    int size;
    std::uint32_t hash;
  };
  using enum Level;
  const Case cases[] = {
      {"x", easy, 9, 0xD7877FC4},
      {"x", hard, 9, 0x378E69EE},
      {"x", extreme, 9, 0xDD1C9373},
      {"windoku", medium, 9, 0x95C3CD37},
      {"disjoint", diabolical, 9, 0x09A43363},
      {"anti-knight", hard, 9, 0x1913908A},
      {"anti-king", easy, 9, 0xBC78BA78},
      {"non-consecutive", medium, 9, 0xD01206DF},
      {"jigsaw", easy, 9, 0xBD14EAC7},
      {"jigsaw", hard, 9, 0x64FB45EE},
      {"jigsaw", extreme, 9, 0xE2BDF403},
      {"killer", easy, 9, 0x6AF12FAF},
      {"killer", medium, 9, 0x7DE8BAA7},
      {"killer", hard, 9, 0xD9068FDA},
      {"thermo", diabolical, 9, 0x8A5205BE},
      {"arrow", medium, 9, 0x5B1D7FD5},
      {"kropki", hard, 9, 0x2BAB5E2E},
      {"xv", easy, 9, 0xF605BC7E},
      {"greater-than", medium, 9, 0x530913DE},
      {"odd-even", hard, 9, 0xEFD59EBF},
      {"whispers", medium, 9, 0xC5CC9467},
      {"renban", easy, 9, 0xD6BCC539},
      {"sandwich", hard, 9, 0x8083511E},
      {"little-killer", medium, 9, 0x3E563D2E},
      {"x,jigsaw,killer", medium, 9, 0x1726282A},
      {"jigsaw", medium, 7, 0x0B975FEC},
      {"jigsaw", medium, 12, 0x112D73E1},
      {"killer", diabolical, 6, 0xD3E96839},
  };
  for (const auto& [names, level, size, hash] : cases) {
    const GenerateOptions options = {
        .shape = Shape::for_variant(size), .level = level, .variants = parse_variants(names)};
    EXPECT_EQ(hash_of(make(options, 3)), hash) << names;
  }
}

}  // namespace
}  // namespace nonet
