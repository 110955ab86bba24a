// What is written for another program reads back with the same solutions, or is refused.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>
#include <set>
#include <string>

#include "nonet/solve.hpp"
#include "nonet/write.hpp"
#include "support/definitions.hpp"
#include "support/random_variants.hpp"
#include "support/reference.hpp"

namespace nonet {
namespace {

constexpr std::array kFormats = {"iss", "fpuzzles", "sudokupad"};

std::string written(const char* format, const Position& position) {
  return find_output_format(format).write({&position, 1});
}

std::optional<Position> round_trip(const char* format, const Position& position) {
  std::string text;
  try {
    text = written(format, position);
  } catch (const Error& error) {
    EXPECT_NE(std::string(error.what()).find("cannot hold"), std::string::npos) << error.what();
    return std::nullopt;
  }
  const Record record = read_one(text);
  EXPECT_EQ(record.caveat, "") << text;
  return record.position;
}

// Givens go until there are many solutions, so that a rule which is lost or changed alters their number.
Position loosened(Position position, std::mt19937& random) {
  constexpr std::uint64_t kMany = 30;
  for (int round = 0; round < 12 && count_solutions(position, kMany).solutions < kMany; ++round)
    position.givens = position.filled = reference::keep_share(position.givens, 0.8, random);
  return position;
}

TEST(VariantWriters, KeepTheSolutionsOrRefuse) {
  constexpr std::uint64_t kLimit = 3000;
  std::mt19937 random(7);
  std::map<std::string, std::set<std::string_view>> never_written;
  for (const ClueKindInfo& info : clue_kinds()) {
    for (const char* format : kFormats) never_written[format].insert(info.id);
    for (const Shape shape : {Shape(2, 2), Shape::for_variant(5), Shape(2, 3), Shape(3, 2), Shape(3, 3)}) {
      for (const ClueKind other : {info.kind, clue_kinds()[random() % clue_kinds().size()].kind}) {
        const std::array kinds = {info.kind, other};
        const auto full =
            reference::random_variant(std::span(kinds).first(other == info.kind ? 1 : 2), shape, random);
        if (!full) continue;
        const Position puzzle = loosened(*full, random);
        for (const char* format : kFormats) {
          std::optional<Position> back = round_trip(format, puzzle);
          if (!back) continue;
          SCOPED_TRACE(format + (' ' + puzzle.line()));
          never_written[format].erase(info.id);
          EXPECT_EQ(back->givens.line(), puzzle.givens.line());
          // Counting is slow, and equal positions have equal counts.
          if (*back != puzzle) {
            EXPECT_EQ(count_solutions(*back, kLimit).solutions, count_solutions(puzzle, kLimit).solutions);
          }
          back->filled = Grid(back->shape(), full->filled.values());
          EXPECT_FALSE(has_clash(*back));
        }
      }
    }
  }
  EXPECT_TRUE(never_written["iss"].empty());
  // Random numbers are seldom the one that f-puzzles has for a lockout or modular line.
  for (const char* id : {"pair", "all-pairs", "sum", "same-values", "lockout", "modular"})
    never_written["fpuzzles"].erase(id);
  EXPECT_EQ(never_written["fpuzzles"], std::set<std::string_view>());
}

TEST(VariantWriters, KeepClassicPuzzlesOfEveryShapeWithTheirMarks) {
  std::mt19937 random(3);
  for (const Shape shape : Shape::all()) {
    Position position = reference::keep_share(reference::shuffled_solution(shape, random), 0.3, random);
    for (const char* format : kFormats) EXPECT_EQ(round_trip(format, position), position);
    const Cell empty = (shape.cells() - position.givens.filled_cells()).first();
    position.marks.emplace(shape)[empty] = {Digit(1)};
    for (const char* format : kFormats) EXPECT_EQ(round_trip(format, position), position);
  }
}

TEST(VariantWriters, KeepTheRulesThatBothFormatsName) {
  const Position position = Position::parse(
      "1" + std::string(80, '.') +
      " rules=rising-diagonal+windoku+negative-difference:1+negative-ratio:2+odd:r5c5+difference:1:r2c1r2c2"
      "+cage:9:r3c1r3c2+thermometer:r4c1r4c2+arrow:2:r6c1r6c2r7c3r8c4+whispers:4:r9c1r9c2"
      "+lockout:4:r7c7r7c8r7c9+modular:3:r8c7r8c8r8c9+little-killer:9:"
      "r1c2r2c1");
  for (const char* format : kFormats) EXPECT_EQ(round_trip(format, position), position);
}

TEST(VariantWriters, FpuzzlesKeepsEntriesAndNotes) {
  Position position = Position::parse("1............... rules=anti-king+allowed:2.3:r4c4");
  position.filled.set(Cell(1), Digit(3));
  position.marks.emplace(position.shape())[Cell(2)] = {Digit(1)};
  EXPECT_EQ(round_trip("fpuzzles", position), position);
}

TEST(VariantWriters, RefuseByName) {
  const auto refusal = [](const char* format, const std::string& rules) -> std::string {
    try {
      return written(format, Position::parse(std::string(16, '.') + " rules=" + rules));
    } catch (const Error& error) {
      return error.what();
    }
  };
  EXPECT_EQ(refusal("fpuzzles", "sum:4:r1c1r4c4"), "f-puzzles JSON cannot hold the sum of 4 at r1c1");
  EXPECT_EQ(refusal("sudokupad", "non-consecutive+ratio:2:r1c1r1c2"),
            "f-puzzles JSON cannot hold the non-consecutive rule");
  EXPECT_EQ(refusal("iss", "entropic:r1c1r1c2r1c3"), "ISS strings cannot hold the entropic line at r1c1");
  EXPECT_EQ(refusal("iss", "quadruple:1:r1c1r1c2r2c1r2c2+quadruple:2:r1c1r1c2r2c1r2c2"),
            "ISS strings cannot hold the quadruple at r1c1");
}

TEST(VariantWriters, DrawTheRulesOfAddOnsForSudokuPad) {
  const std::string json = written("fpuzzles", Position::parse("................ rules=renban:r1c1r1c2"));
  EXPECT_NE(json.find(R"("line":[{"fromConstraint":"renban line","lines":[["R1C1","R1C2"]])"),
            std::string::npos)
      << json;
}

}  // namespace
}  // namespace nonet
