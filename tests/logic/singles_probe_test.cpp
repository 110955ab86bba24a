// The probe only spares trials, so a fault in it would show as nothing but a longer proof or a higher rating.
#include "logic/variants/singles_probe.hpp"

#include <gtest/gtest.h>

#include "nonet/generate.hpp"

namespace nonet::logic::variants {
namespace {

// The last candidates of each house and digit, or of each cell. Returns false if one has none.
bool find_singles(const Board& start, const Candidates& left, bool hidden, std::vector<Candidate>& singles) {
  const auto look_among = [&](std::vector<Candidate> options) {
    std::erase_if(options, [&](Candidate option) { return !left.contains(option); });
    if (options.size() == 1) singles.push_back(options[0]);
    return !options.empty();
  };
  for (const Cell cell : hidden ? CellSet() : start.empty_cells()) {
    std::vector<Candidate> options;
    for (const Digit digit : start.digits(cell)) options.push_back({cell, digit});
    if (!look_among(options)) return false;
  }
  for (const Digit digit : hidden ? start.shape().digits() : DigitSet()) {
    for (const House house : start.houses_with_a_place(digit)) {
      std::vector<Candidate> options;
      for (const Cell cell : start.cells(digit, house)) options.push_back({cell, digit});
      if (!look_among(options)) return false;
    }
  }
  return true;
}

int plain_rounds(const Board& start, Candidate supposed, int most) {
  Candidates left = start.position().candidates();
  std::vector<Candidate> singles = {supposed};
  for (int half = 0; half <= 2 * most; ++half) {
    for (const auto [cell, digit] : singles) {
      left[cell] &= {digit};
      for (const Cell peer : start.geometry().peers(cell)) left[peer].erase(digit);
    }
    std::array<std::vector<Candidate>, 2> found;
    if (!find_singles(start, left, true, found[0]) || !find_singles(start, left, false, found[1]))
      return (half + 1) / 2;
    singles = found[half % 2];
  }
  return kNeverBreaks;
}

TEST(SinglesProbe, CountsRoundsAsPlainSinglesDo) {
  constexpr int kMostRounds = 5;
  const Budget budget;
  WorkMeter meter(budget);
  int broken = 0;
  int unbroken = 0;
  for (const auto& [names, size] : {std::pair("x", 9), {"jigsaw", 7}, {"anti-knight", 9}, {"x", 12}}) {
    const Generator generator(
        {.shape = Shape::for_variant(size), .level = Level::hard, .variants = parse_variants(names)});
    const Board board(generator.make(0)->position());
    std::vector<Candidate> supposed;
    for (const Cell cell : board.empty_cells()) {
      for (const Digit digit : board.digits(cell)) supposed.push_back({cell, digit});
    }
    const std::vector<int> rounds = rounds_to_break(board, supposed, kMostRounds, meter);
    for (std::size_t at = 0; at < supposed.size(); ++at) {
      const int plain = plain_rounds(board, supposed[at], kMostRounds + 1);
      ++(plain == kNeverBreaks ? unbroken : broken);
      if (plain == kMostRounds + 1 && rounds[at] == kNeverBreaks) continue;
      EXPECT_TRUE(rounds[at] == plain || rounds[at] == plain - 1)
          << names << ' ' << rounds[at] << ' ' << plain;
    }
  }
  EXPECT_GT(std::min(broken, unbroken), 50);
}

}  // namespace
}  // namespace nonet::logic::variants
