// Tries 64 cells at once. Each bit of a word is a trial, in which one of them holds the digit.
#include "logic/chains/one_digit.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace nonet::logic {
namespace {

using Trials = std::uint64_t;
constexpr int kTrialsAtOnce = 64;

struct Spot {
  std::array<std::uint8_t, 3> houses;
  std::uint8_t cell;
  Trials is_open;
  Trials is_taken;
};

// Returns the trials that end in a contradiction.
Trials run(std::span<Spot> spots, WorkMeter& meter) {
  constexpr int kHouses = 3 * kMaxDigits;
  Trials refuted = 0;
  for (Trials moved = ~Trials{0}; (moved & ~refuted) != 0;) {
    meter.charge(std::ssize(spots));
    std::array<Trials, kHouses> taken{};
    for (const Spot& spot : spots) {
      for (const int house : spot.houses) {
        refuted |= taken[house] & spot.is_taken;
        taken[house] |= spot.is_taken;
      }
    }
    std::array<Trials, kHouses> once{};
    std::array<Trials, kHouses> twice{};
    for (Spot& spot : spots) {
      const auto [box, row, column] = spot.houses;
      spot.is_open = spot.is_taken | ~(taken[box] | taken[row] | taken[column]);
      for (const int house : spot.houses) {
        twice[house] |= once[house] & spot.is_open;
        once[house] |= spot.is_open;
      }
    }
    moved = 0;
    for (Spot& spot : spots) {
      const auto [box, row, column] = spot.houses;
      refuted |= ~(once[box] & once[row] & once[column]);
      const Trials is_last = spot.is_open & ~(twice[box] & twice[row] & twice[column]);
      moved |= is_last & ~spot.is_taken;
      spot.is_taken |= is_last;
    }
  }
  return refuted;
}

}  // namespace

CellSet cells_refuted_by_singles(const Board& board, Digit digit, WorkMeter& meter) {
  std::array<Spot, kMaxCells> spots;  // NOLINT(*-member-init): only `count` are read.
  int count = 0;
  for (const Cell cell : board.cells(digit)) {
    Spot& spot = spots[count++];
    spot.cell = static_cast<std::uint8_t>(cell.index());
    std::ranges::transform(board.geometry().houses_of(cell), spot.houses.begin(), slot_of);
  }
  CellSet cells;
  for (int first = 0; first < count; first += kTrialsAtOnce) {
    const int trials = std::min(kTrialsAtOnce, count - first);
    for (int at = 0; at < count; ++at) spots[at].is_taken = 0;
    for (int trial = 0; trial < trials; ++trial) spots[first + trial].is_taken = Trials{1} << trial;
    Trials refuted = run(std::span(spots).first(count), meter) & (~Trials{0} >> (kTrialsAtOnce - trials));
    for (; refuted != 0; refuted &= refuted - 1)
      cells.insert(Cell(spots[first + std::countr_zero(refuted)].cell));
  }
  return cells;
}

}  // namespace nonet::logic
