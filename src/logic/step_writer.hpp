// Puts a step's pattern and words together.
#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "logic/board.hpp"
#include "nonet/step.hpp"

namespace nonet::logic {

/// "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> items, std::string_view last_joint = "and");

inline std::string spelled(Digit digit, const Spelling* spelling) {
  return spelling != nullptr && *spelling ? (*spelling)(digit) : std::string{digit.symbol()};
}

/// What can be named in a sentence.
using Term = std::variant<Cell, Digit, House, CellSet, DigitSet, HouseSet, std::string_view>;
using Terms = std::initializer_list<Term>;

/// Hints and explanations leave out the steps that no later step needs, and read what a step needs from
/// what is recorded here (see relies_on). So each absence of a candidate that the reasoning uses must
/// show as one of: its cell among `cells`, its digit marked and its house a base, or a strong link.
class StepWriter {
 public:
  /// The step has its technique, placements and eliminations already.
  StepWriter(const Board& board, Step& step, const Spelling* spelling = nullptr)
      : board_(board), step_(step), spelling_(spelling) {}

  Step& step() { return step_; }

  void base(House house) { step_.houses.push_back({house, HouseRole::base}); }
  void cover(House house) { step_.houses.push_back({house, HouseRole::cover}); }
  void cells(const CellSet& cells);
  /// Marks those of the digits that are candidates of the cells. A candidate keeps its first mark.
  void mark(const CellSet& cells, DigitSet digits, Role role = Role::pattern, int group = 0);
  void mark(Candidate candidate, Role role = Role::pattern, int group = 0);
  void link(std::vector<Candidate> from, std::vector<Candidate> to, bool strong, int branch = 0);

  /// `pattern` with the name of term 0 for each "{0}", and so on. "{0 or}" joins a set's members with "or".
  std::string phrase(std::string_view pattern, Terms terms) const;
  /// Adds a phrase to the text.
  void tell(std::string_view pattern, Terms terms = {});
  /// The same, followed by ", so CONCLUSION."
  void conclude(std::string_view pattern = {}, Terms terms = {});
  /// Sets `where` to "Look at PHRASE."
  void look_at(std::string_view pattern, Terms terms);
  /// Adds a line of Eureka notation; the last line gains " => r5c2<>3".
  void notate(const std::string& chain);
  /// Derives `where` from the pattern, unless it is set, and ends the notation.
  void finish();

  /// "r4c7", "7", "box 4"; for sets "r1c2, r1c3 and r1c7", "2 or 5", "rows 1 and 4".
  std::string name(Cell cell) const { return board_.shape().name_of(cell); }
  std::string name(Digit digit) const { return spelled(digit, spelling_); }
  static std::string name(House house) { return name_of(house); }
  std::string name(const CellSet& cells, std::string_view last_joint = "and") const;
  std::string name(DigitSet digits, std::string_view last_joint = "and") const;
  static std::string name(HouseSet houses, std::string_view last_joint = "and");
  /// "r1c23,r45c7", as in Eureka notation.
  std::string compact(const CellSet& cells) const;
  /// "r1c2 is 5", or "r1c2 and r1c3 cannot be 5, and r2c2 cannot be 3 or 4".
  std::string conclusion() const;

 private:
  std::string where_to_look() const;

  const Board& board_;
  Step& step_;
  const Spelling* spelling_;
};

}  // namespace nonet::logic
