// What a constraint leaves of the candidates of its own cells.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "logic/variants/constraint.hpp"

namespace nonet::logic::variants {

/// How far to look. `direct` takes the rule as it stands. `exact` tries the ways to fill the cells, and so
/// also knows which of them see each other.
enum class Look : std::uint8_t { direct, exact };

/// Suppositions ask the same questions again and again, so it remembers its answers.
class Narrower {
 public:
  /// The geometry must outlive it.
  explicit Narrower(const Geometry& geometry) : geometry_(geometry), scratch_(geometry.shape()) {}

  /// The candidates that the board has in the constraint's cells, until the next call.
  Candidates& load(const Board& board, const Constraint& constraint);

  /// Removes the candidates of its cells that the constraint does not allow. False if it cannot be met, and
  /// then the candidates mean nothing.
  bool narrow(const Constraint& constraint, Candidates& candidates, Look look = Look::direct);
  /// Whether it can be met, as far as that look shows.
  bool is_possible(const Constraint& constraint, Candidates candidates, Look look);
  /// Visits ways to fill the cells, until `visit` returns true or a fixed amount of work is done. Returns
  /// whether it came to the end of them.
  bool for_each_way(const Constraint& constraint, const Candidates& candidates, const WayVisitor& visit);

 private:
  /// Answers about more cells are not remembered.
  static constexpr std::size_t kMostUndecided = 19;
  struct Answer {
    /// A hash of the question.
    std::uint64_t key = 0;
    bool holds = false;
    /// What is left to the cells that were undecided.
    std::array<DigitSet, kMostUndecided> digits;
  };

  bool narrow_directly(const Constraint& constraint, Candidates& candidates) const;
  bool narrow_exactly(const Constraint& constraint, Candidates& candidates);
  bool settle(const Constraint& constraint, Candidates& candidates);
  bool search(const Constraint& constraint, Candidates candidates, const WayVisitor& visit, int& tries);

  const Geometry& geometry_;
  Candidates scratch_;
  /// By their keys. A new one replaces whatever was in its place.
  std::vector<Answer> answers_;
};

}  // namespace nonet::logic::variants
