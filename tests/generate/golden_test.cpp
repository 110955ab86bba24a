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
            "....74.61....6..3.6.....75...1..3.42...4.7...84.6..9...25.....6.8..9....43.52....");
}

TEST(Golden, EveryKindOfRequest) {
  struct Case {
    GenerateOptions options;
    std::uint64_t count;
    std::uint32_t hash;
  };
  const Case cases[] = {
      {{.level = Level::easy}, 40, 0xF4A66458},
      {{.level = Level::easy, .sparse = true}, 40, 0x43895B58},
      {{.seed = UINT64_MAX, .level = Level::medium}, 40, 0x86E53376},
      {{.level = Level::hard}, 40, 0x5A981609},
      {{.level = Level::diabolical}, 20, 0xD0E9610F},
      {{.level = Level::extreme}, 2, 0x7A273845},
      {{.unrated = true, .minimal = true}, 40, 0x5FE92B74},
      {{.unrated = true, .clues = {{21, 21}}, .symmetry = Symmetry::none}, 2, 0x8EA0177D},
      {{.technique = Technique::parse("direct-hidden-triple")}, 2, 0x687802D7},
      {{.pattern = make({.seed = 1}, 1)[0].puzzle.filled_cells()}, 4, 0xDB4935B7},
      {{.shape = Shape(2, 2)}, 10, 0x3C3E3609},
      {{.shape = Shape(3, 2), .level = Level::hard, .symmetry = Symmetry::mirror}, 10, 0xCE8AAE6B},
      {{.shape = Shape(3, 4), .level = Level::hard}, 6, 0xCFE051D2},
      {{.shape = Shape(2, 8), .level = Level::medium, .symmetry = Symmetry::dihedral}, 6, 0x388A778C},
      {{.shape = Shape(4, 4), .level = Level::diabolical}, 2, 0x3D7F1F2C},
  };
  for (const auto& [options, count, hash] : cases) EXPECT_EQ(hash_of(make(options, count)), hash);
}

}  // namespace
}  // namespace nonet
