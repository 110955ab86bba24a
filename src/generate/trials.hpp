// Digging asks one question thousands of times: can a person still find the digits just taken away? This
// answers it for 32 puzzles at once, one in each 16-bit vector lane, with the techniques rated under 2.5.
// Those only ever place digits, and more digits never hinder them. So the order of steps does not matter,
// and a puzzle that gets its missing clues back is as solvable as it was before.
#pragma once

#include <array>
#include <cstdint>

#include "generate/frame.hpp"
#include "logic/scores.hpp"
#include "nonet/grid.hpp"

namespace nonet::generation {

/// The scores of those techniques, rising.
inline constexpr std::array kPlacingScores = {
    logic::kFullHouse,      logic::kBoxSingle,  logic::kLineSingle, logic::kDirectPointing,
    logic::kDirectClaiming, logic::kDirectPair, logic::kNakedSingle};
/// Up to this ceiling, a trial and a rating agree.
inline constexpr Score kTrialReach(24);

class Trials {
 public:
  static constexpr int kLanes = 32;
  using LaneMask = std::uint32_t;

  explicit Trials(const Frame& frame);

  /// Empties every lane, for puzzles in this frame, which must outlive their trials.
  void clear(const Frame& frame);
  /// The lane must be empty.
  void load(int lane, const Grid& puzzle, const Grid& solution);

  /// Takes a clue away, for the next run to find.
  void hide(int lane, Cell cell, Digit digit) {
    const auto bit = static_cast<std::uint16_t>(1U << digit.index());
    state_.hidden[cell.index()][lane] = bit;
    state_.wanted[frame_->geometry->row_of(cell)][lane] |= bit;
  }
  void show(int lane, Cell cell) { state_.hidden[cell.index()][lane] = 0; }
  /// The next run is to find every hidden digit of these lanes.
  void want_all(LaneMask lanes);

  /// The lanes in which techniques up to `ceiling` get stuck before they find what is wanted. Without
  /// `direct` they are singles alone.
  LaneMask run(Score ceiling, bool direct);
  /// Where a lane got stuck in the last run, given its solution.
  Grid stuck_at(int lane, const Grid& solution) const;
  /// How many wrong candidates it had there.
  int wrong_candidates(int lane) const;

  /// A set of digits in each lane.
  struct alignas(2 * kLanes) Sets : std::array<std::uint16_t, kLanes> {};
  struct State {
    /// By cell: its digit. Only distant peers need it, since a house tells which digits it lacks.
    std::array<Sets, kMaxCells> solution;
    /// By cell: its digit, unless it is a clue.
    std::array<Sets, kMaxCells> hidden;
    /// By row: the digits to find.
    std::array<Sets, kMaxDigits> wanted;
    /// By cell: its digit, until it is found; and till then its other candidates.
    std::array<Sets, kMaxCells> missing;
    std::array<Sets, kMaxCells> wrong;
  };

 private:
  const Frame* frame_ = nullptr;
  State state_;
};

}  // namespace nonet::generation
