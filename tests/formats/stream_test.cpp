#include "formats/samples.hpp"
#include "nonet/write.hpp"

namespace nonet::samples {
namespace {

TEST(Lines, OfEveryShapeAreWrittenAndReadBack) {
  std::mt19937 random(1);
  for (const Shape shape : Shape::all()) {
    std::vector<std::uint8_t> values;
    std::string expected;
    for (int index = 0; index < 150; ++index) {
      const Grid grid = reference::keep_share(reference::shuffled_solution(shape, random), 0.5, random);
      values.insert(values.end(), grid.values().begin(), grid.values().end());
      expected += grid.line() + (shape == Shape::for_size(shape.size()) ? "" : " box=" + shape.name()) + "\n";
    }
    const GridSpan grids(shape, values);
    std::string text;
    append_lines(text, grids);
    ASSERT_EQ(text, expected);

    const auto records = read_all(text);
    ASSERT_EQ(records.size(), grids.size());
    for (std::size_t index = 0; index < records.size(); ++index) {
      EXPECT_EQ(records[index].position.givens, grids[index]);
      EXPECT_EQ(records[index].line, index + 1);
    }
  }
}

// All that a reader says of a text, which arrives and is asked for in pieces of these sizes.
Texts transcript(const std::string& text, ReadOptions options, std::size_t bytes, std::size_t records) {
  Texts said;
  Texts doubts;
  options.on_doubt = [&](std::uint64_t line, const std::string& message) {
    doubts.push_back(std::to_string(line) + message);
  };
  const ByteSource whole = source_of(text);
  Reader reader([&](std::span<char> buffer) { return whole(buffer.first(std::min(bytes, buffer.size()))); },
                options);
  for (Batch batch = reader.next(records); !batch.empty(); batch = reader.next(records)) {
    for (std::size_t at = 0; at < batch.size(); ++at) {
      const Record record = batch[at];
      said.push_back(std::to_string(record.line) + ": ");
      if (record.error) {
        said.back() += "error";
        continue;
      }
      said.back() += record.position.line() + (record.position.marks ? " marked " : " ") +
                     std::string(name_of(record.alphabet)) + (record.shape_is_assumed ? "?|" : "|") +
                     record.tail + '|' + replaced(record.row, "\r", "\n") + '|' +
                     (record.table ? record.table->separator : ' ');
    }
  }
  said.insert(said.end(), doubts.begin(), doubts.end());
  return said;
}

// Mostly lines of one kind, in which @ is a puzzle, $ its solution, & a jigsaw's layout and % a row of a
// Sukaku.
std::string untidy_list(Shape shape, std::mt19937& random) {
  static const Texts headers = {"", "", "", "puzzle\n", "puzzle,solution\n", "id,quiz,x\n", "puzzle,rules\n"};
  static const Texts kinds = {"@",
                              "@",
                              "$",
                              "&",
                              "%\n%\n%\n%\n%\n%\n%\n%\n%",
                              "@ ED=1.2/1.2/1.2",
                              "0a1b2c @  7.1",
                              "@,$",
                              "@,&",
                              "$,@",
                              "@,@",
                              "@,x",
                              "@,",
                              "7,@,$",
                              "7,@,&",
                              "\"1,5\",\"@\",$",
                              "@ rules=x",
                              "@ .Cage~3~R1C1~R1C2",
                              "@ # hard",
                              "@:1:$",
                              "@:1:&",
                              "@ 7 $ O'Neil: hard!",
                              "@ 3x3::k:768:768:",
                              "u",
                              "Solution:",
                              "",
                              "puzzle"};
  const auto any_of = [&](const Texts& texts) { return texts[random() % texts.size()]; };
  const int size = shape.size();
  std::string layout;
  std::string sukaku;
  for (const Cell cell : shape.cells()) {
    layout += "0123456789ABCDEF"[(cell.index() + 1) / size % size];
    sukaku += cell.index() % 5 < 2 ? "123456789ABCDEFG"[cell.index() % size] : '.';
  }
  const std::string faults = "0123456789.AG \t,;:\"#=x";
  const std::string usual = any_of(kinds);
  std::string text = any_of(headers);
  for (int count = 0; count < 12; ++count) {
    const unsigned seed = random() % 4;
    std::string line = random() % 4 == 0 ? any_of(kinds) : usual;
    line = replaced(replaced(line, "@", puzzle(shape, seed).line()), "$", solution(shape, seed).line());
    line = replaced(replaced(line, "&", layout), "%", sukaku);
    if (random() % 8 == 0)
      line.replace(random() % (line.size() + 1), random() % 2, 1, faults[random() % faults.size()]);
    text += line + "\n";
  }
  return text;
}

// Lines that end in a lone carriage return are never taken as a run, so the ordinary readers judge the fast
// path.
TEST(Runs, ChangeNoRecordHoweverTheInputArrives) {
  std::mt19937 random(2);
  for (int round = 0; round < 1500; ++round) {
    const Shape shape = std::array{Shape(), Shape(2, 2), Shape(2, 3), Shape(), Shape(3, 4)}[round % 5];
    const std::string text = untidy_list(shape, random);
    const ReadOptions options{.keep_text = round % 3 > 0, .rules = round % 7 == 0 ? "anti-king" : ""};
    const Texts expected = transcript(replaced(text, "\n", "\r"), options, text.size(), 1);
    ASSERT_EQ(transcript(text, options, text.size(), 100), expected) << text;
    ASSERT_EQ(transcript(text, options, 1 + random() % 200, 1 + random() % 4), expected) << text;
  }
}

TEST(Runs, OfATableAreAListForTheTextBelowThem) {
  const std::string text = "28..\rpuzzle\r1..4..14.2.3.3..\n1234341221434321\nu";
  EXPECT_EQ(transcript(text, {}, text.size(), 100), transcript(text, {}, 7, 100));
  EXPECT_EQ(read_all(text).back().error, "'u' is not a puzzle; a comment starts with #");
}

TEST(Runs, DropNoRulesThatALaterLineStates) {
  const std::string line = puzzle({2, 2}).line();
  const std::string layout = "1112132233243444";
  EXPECT_TRUE(read_all(line + " easy\n" + line + " .Cage~3~R1C1~R1C2\n").at(1).error);
  EXPECT_TRUE(read_all("puzzle,x\n" + line + ",\n" + line + "," + layout + "\n").at(1).position.variant);
}

TEST(Reader, AnswersWhatHasBeenSentWithoutReadingOn) {
  const Grid small = puzzle({2, 2});
  for (const std::string& message :
       {puzzle().line() + "\n", small.line() + "\r\n", draw(puzzle()), draw(puzzle(), {"", ","}),
        "{\"puzzle\":\"" + small.line() + "\"}\n", puzzle().line() + "1\n"}) {
    int reads = 0;
    Reader reader([&](std::span<char> buffer) { return ++reads, message.copy(buffer.data(), buffer.size()); },
                  {}, [] { return true; });
    for (int turn = 1; turn <= 3; ++turn) {
      EXPECT_EQ(reader.next(100).size(), 1U) << message;
      EXPECT_EQ(reads, turn) << message;
    }
  }
}

TEST(Reader, RefusesEndlessInputSoon) {
  for (const std::string start : {"", "[", "{\"", "[Puzzle]\n"}) {
    for (const char filler : {'1', '\0', '[', ' '}) {
      std::size_t sent = 0;
      Reader reader([&](std::span<char> buffer) {
        std::ranges::fill(buffer, filler);
        if (sent == 0) start.copy(buffer.data(), buffer.size());
        sent += buffer.size();
        return buffer.size();
      });
      EXPECT_TRUE(reader.next(1)[0].error);
      EXPECT_TRUE(reader.next(1).empty());
      EXPECT_LT(sent, 2U << 20);
    }
  }
}

TEST(Reader, PassesOverTheByteOrderMarksOfJoinedFiles) {
  const std::string mark = "\uFEFF";
  const std::string file = mark + puzzle().line() + "\n";
  EXPECT_EQ(read(mark), Texts{});
  EXPECT_EQ(read(file + mark + mark + file + mark), just({puzzle(), puzzle()}));
  const std::string row = "7," + puzzle().line();
  EXPECT_EQ(read_all(row + "\n" + mark + row + "\n", {.keep_text = true}).back().row, row);
}

TEST(Reader, KeepsTheRecordBeforeALineThatCannotBeRead) {
  for (const std::string& end : {std::string(5, '\0'), std::string(70'000, 'a')}) {
    for (const Grid& grid : {puzzle(), puzzle({2, 2})}) {
      for (const std::string& text : {grid.line() + "\n", draw(grid), draw(grid, {"0", ","})}) {
        EXPECT_EQ(read(text + end), (Texts{just({grid})[0], "error"})) << text;
      }
    }
  }
}

TEST(Reader, ShowsCharactersButNoRawBytesInMessages) {
  const std::string line = puzzle().line();
  EXPECT_TRUE(refuses(line + " box=3\xFF\x1B", R"('3\xFF\x1B' is not a box shape)"));
  EXPECT_TRUE(refuses("puzzle,box\n" + line + ",x\x1B[2J", R"('x\x1B[2J' is not a box shape)"));
  EXPECT_TRUE(refuses(line + " box=3é\xC2\x9B", R"('3é\xC2\x9B' is not)"));
  EXPECT_TRUE(refuses(line.substr(1) + "○", "'○'"));
}

TEST(Reader, NamesFilesThatItDoesNotRead) {
  using namespace std::string_literals;
  EXPECT_TRUE(refuses("\x1F\x8B\x08", "gzip"));
  EXPECT_TRUE(refuses("PAR1\x15\0\x15"s, "Parquet"));
  EXPECT_TRUE(refuses("%PDF-1.4\n1 0 obj\n", "PDF"));
  EXPECT_TRUE(refuses("\177ELF\0\0"s, "binary"));
  EXPECT_TRUE(refuses(R"({"difficulty_category":"Hard","cells":[{"value":4},{"value":5}]})", "GNOME"));
}

TEST(Reader, TakesUtf16InEitherOrderHoweverItArrives) {
  const std::string line = puzzle().line();
  const std::u16string text =
      u"\uFEFFpuzzle\tname\r\n" + std::u16string(line.begin(), line.end()) + u"\tä😀\r\n";
  for (const int first : {0, 8}) {
    std::string bytes;
    for (const char16_t unit : text)
      bytes += {static_cast<char>(unit >> first), static_cast<char>(unit >> (8 - first))};
    const ByteSource whole = source_of(bytes);
    Reader reader([&](std::span<char> buffer) { return whole(buffer.first(1)); }, {.keep_text = true});
    EXPECT_EQ(reader.next(1)[0].row, line + "\tä😀");
    EXPECT_TRUE(reader.next(1).empty());
    EXPECT_EQ(read(bytes + "x"), (Texts{just({puzzle()})[0], "error"}));
  }
}

}  // namespace
}  // namespace nonet::samples
