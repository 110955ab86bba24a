#include <gtest/gtest.h>

#include <random>

#include "nonet/read.hpp"

namespace nonet {
namespace {

TEST(ReadOne, TakesALineAsTheReaderDoes) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    const Shape shape = Shape::all()[random() % Shape::all().size()];
    // A few symbols, so that lines fit one alphabet, several or none.
    constexpr std::string_view kSymbols = "0123456789ABCDEFGHa";
    std::string line(shape.cell_count(), '.');
    for (unsigned count = random() % 4; count > 0; --count)
      line[random() % line.size()] = kSymbols[random() % kSymbols.size()];
    const std::optional<Shape> asked = trial % 2 == 0 ? std::optional(shape) : std::nullopt;
    const std::vector<Record> records = read_all(line, {.shape = asked});
    if (records.size() != 1 || records[0].error) {
      EXPECT_THROW(read_one(line, asked), Error) << line;
      continue;
    }
    const Record record = read_one(line, asked);
    EXPECT_EQ(record.position, records[0].position) << line;
    EXPECT_EQ(record.alphabet, records[0].alphabet) << line;
    EXPECT_EQ(record.shape_is_assumed, records[0].shape_is_assumed) << line;
  }
}

TEST(ReadOne, RefusesNoneAndSeveral) {
  EXPECT_THROW(read_one(""), Error);
  EXPECT_THROW(read_one("1..4.41.2..3.3..\n1..4.41.2..3.3..\n"), Error);
}

}  // namespace
}  // namespace nonet
