// Daily puzzles and data sets rest on seeds. If one of these must change, raise kGeneratorVersion with it.
#include "helpers.hpp"
#include "platform/mix.hpp"

namespace nonet {
namespace {

std::uint32_t hash_of(const std::vector<Generated>& puzzles) {
  std::uint64_t hash = 0;
  for (const Generated& made : puzzles) {
    for (const std::uint8_t value : made.puzzle.values()) hash = mix(hash + value);
  }
  return static_cast<std::uint32_t>(hash);
}

TEST(Golden, TheFirstPuzzleOfSeedOne) {
  EXPECT_EQ(kGeneratorVersion, 1);
  EXPECT_EQ(make({.seed = 1}, 1)[0].puzzle.line(),
            "....26.97...91.....8.....61..8..1..5..64.53..4..6..7..82.....5.....79...31.56....");
}

TEST(Golden, EveryKindOfRequest) {
  struct Case {
    GenerateOptions options;
    std::uint64_t count;
    std::uint32_t hash;
  };
  const Case cases[] = {
      {{.level = Level::easy}, 40, 0x8F7E2D03},
      {{.level = Level::easy, .sparse = true}, 40, 0xF0C7532F},
      {{.seed = UINT64_MAX, .level = Level::medium}, 40, 0x18B0F34D},
      {{.level = Level::hard}, 40, 0x28C5CF4E},
      {{.level = Level::diabolical}, 20, 0x604692DD},
      {{.level = Level::extreme}, 2, 0x8313C951},
      {{.unrated = true, .minimal = true}, 40, 0xE1EDB02B},
      {{.unrated = true, .clues = {{21, 21}}, .symmetry = Symmetry::none}, 2, 0xF39A4725},
      {{.technique = Technique::parse("direct-hidden-triple")}, 2, 0x1BA94B83},
      {{.pattern = make({.seed = 1}, 1)[0].puzzle.filled_cells()}, 4, 0xA1422875},
      {{.shape = Shape(2, 2)}, 10, 0x37E1D0BC},
      {{.shape = Shape(3, 2), .level = Level::hard, .symmetry = Symmetry::mirror}, 10, 0x54D88F71},
      {{.shape = Shape(3, 4), .level = Level::hard}, 6, 0xD09CC483},
      {{.shape = Shape(2, 8), .level = Level::medium, .symmetry = Symmetry::dihedral}, 6, 0x92531B37},
      {{.shape = Shape(4, 4), .level = Level::diabolical}, 2, 0x3315ECA5},
  };
  for (const auto& [options, count, hash] : cases) EXPECT_EQ(hash_of(make(options, count)), hash);
}

}  // namespace
}  // namespace nonet
