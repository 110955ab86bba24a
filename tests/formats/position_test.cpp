// Givens, entries and candidates stay distinct.
#include "formats/samples.hpp"
#include "nonet/write.hpp"

namespace nonet::samples {
namespace {

Position in_play(Shape shape, unsigned seed) {
  std::mt19937 random(seed);
  const Grid full = solution(shape, seed);
  Position position = reference::keep_share(full, 0.1 * (seed % 7), random);
  if (seed % 3 > 0) position.marks.emplace(shape);
  for (const Cell cell : shape.cells() - position.givens.filled_cells()) {
    if (seed % 2 == 1 && random() % 5 == 0) position.filled.set(cell, full[cell]);
    if (position.marks) (*position.marks)[cell].erase(Digit(static_cast<int>(random() % shape.size())));
  }
  return position;
}

bool writes(const OutputFormat& format, Shape shape) try {
  const Position empty = Grid(shape);
  return !format.write({&empty, 1}).empty();
} catch (const Error&) {
  return false;
}

TEST(Formats, HaveTheShapesThatTheManualSays) {
  for (const Shape shape : Shape::all()) {
    for (const char* name : {"line", "sdm", "grid", "solo", "csv", "sukaku", "pencilmarks", "json"}) {
      EXPECT_TRUE(writes(find_output_format(name), shape)) << name;
    }
    for (const char* name : {"sdk", "ss", "hodoku", "opensudoku"}) {
      EXPECT_EQ(writes(find_output_format(name), shape), shape == Shape()) << name;
    }
  }
}

TEST(Formats, ReadBackAllThatTheyDoNotSayTheyLose) {
  for (const OutputFormat& format : output_formats()) {
    for (const Shape shape : Shape::all()) {
      if (!writes(format, shape)) continue;
      std::vector<Position> positions(shape.size() <= 9 ? 21 : 7);
      for (unsigned seed = 0; seed < positions.size(); ++seed) positions[seed] = in_play(shape, seed);
      positions.emplace_back(solution(shape, 99));
      if (format.name == "opensudoku") continue;  // Its XML is tested through the program.
      for (const std::string_view from : {std::string_view(), format.name}) {
        const auto records = read_all(format.write(positions), {.format = std::string(from)});
        ASSERT_EQ(records.size(), positions.size()) << format.write(positions);
        for (std::size_t at = 0; at < records.size(); ++at) {
          const Position& written = positions[at];
          SCOPED_TRACE(std::string(from) + "\n" + format.write({&written, 1}));
          ASSERT_EQ(records[at].error, std::nullopt);
          if (format.loses_entries(written)) continue;
          ASSERT_EQ(records[at].position.givens, written.givens);
          ASSERT_EQ(records[at].position.filled, written.filled);
          ASSERT_EQ(records[at].position.candidates() == written.candidates(), !format.loses_marks(written));
        }
      }
    }
  }
}

// In each of these r1c1 is the given 1, r1c2 the entry 2, and r1c3 has the candidates 3 and 4.
void expect_sample(const std::string& text) {
  const Record record = only(text);
  ASSERT_EQ(record.error, std::nullopt) << text;
  EXPECT_EQ(record.position.givens.line(), "1" + std::string(80, '.')) << text;
  EXPECT_EQ(record.position.filled.line(), "12" + std::string(79, '.')) << text;
  EXPECT_EQ(record.position.candidates()[Cell(2)], (DigitSet{Digit(2), Digit(3)})) << text;
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(Progress, IsReadFromEachProgram) {
  const Grid givens = Grid::parse("1" + std::string(80, '.'));
  const Grid state = Grid::parse("12" + std::string(79, '.'));
  const Look framed{".", "", "|", " |---+---+---|\n", " |", "|", " *-----------*\n"};
  const std::string lists = repeated(" 3456789", 6) + "\n" + repeated(repeated("123456789 ", 9) + "\n", 8);

  expect_sample("1 u2 34" + lists);
  expect_sample(":0000:x:1+2" + std::string(79, '.') + ":513 613 713 813 913::182:");
  expect_sample("#A Someone\n[Puzzle]\n" + draw(givens) + "[State]\n" + draw(state) + "[PencilMarks]\n,,34" +
                repeated(",56789", 6) + "\n" + repeated("1" + repeated(",1", 8) + "\n", 8) + "[Colours]\n" +
                draw(puzzle()));
  expect_sample(draw(givens, framed) + "\nI012\nE020056\nE0201789\n");
  expect_sample(draw(givens, framed) + "\n\n" + draw(state, framed) + "\n \n *------*\n1 2 34" + lists +
                " *------*\n");
  expect_sample("version: 1 1|-|0|2|-|1|0|3,4,|1|" + repeated("0|5,|1|", 78));
  expect_sample("version: 2 1|0|0|2|0|1|0|12|1|" + repeated("0|511|1|", 78));
  expect_sample("version: 4 1|0|0|0|2|0|0|1|0|12|1|1|" + repeated("0|511|0|1|", 78));
  expect_sample("version: 5 1|0|0|0|0|2|0|0|3|1|0|4|12|0|1|" + repeated("0|0|511|0|1|", 78));
  expect_sample("1+2" + std::string(79, '.') + ":513 613 713 813 913");
  expect_sample("https://www.sudokuwiki.org/sudoku.htm?bd=S9B010b0u" + repeated("ep", 78));
  expect_sample("https://www.sudokuwiki.org/sudoku.htm?bd=03040o" + repeated("vu", 78));
  expect_sample("https://a.org/#v=1&box=3x3&givens=1" + std::string(80, '0') + "&filled=12" +
                std::string(79, '0') + "&marks=1-2-c" + repeated("-e7", 78));
  expect_sample(R"({"gridSize":9,"givenDigits":"1)" + std::string(80, '0') + R"(","userDigits":"02)" +
                std::string(79, '0') + R"(","userCellCandidates":"0-0-24)" + repeated("-1022", 78) + "\"}");
  std::string save =
      "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\nPARAMS  :5:3x3db\n"
      "DESC    :5:1zzzb\nSTATEPOS:1:8\nMOVE    :6:R1,0,2\nMOVE    :1:M\n";
  for (const char digit : std::string("567893")) save += std::string("MOVE    :6:P2,0,") + digit + "\n";
  expect_sample(save);
}

TEST(Progress, InAGridIsMarkedWithPlus) {
  for (const std::string text : {"1+2.4\n.41.\n2..3\n.3..\n", "1 +2 . 4\n. 4 1 .\n2 . . 3\n. 3 . .\n"}) {
    EXPECT_EQ(only(text).position.givens.line(), "1..4.41.2..3.3..") << text;
    EXPECT_EQ(only(text).position.filled.line(), "12.4.41.2..3.3..") << text;
  }
}

TEST(Progress, HasNoCandidatesUnlessEveryEmptyCellHasNotes) {
  const std::string givens = draw(Grid::parse("1" + std::string(80, '.')));
  for (const std::string& text :
       {"version: 3 1|0|0|0|12|1|" + repeated("0|0|1|", 79),
        "version: 4 1|0|0|0|0|12|0|1|" + repeated("0|0|4|1|", 79),
        "[Puzzle]\n" + givens + "[PencilMarks]\n,34,,,,,,,\n" + repeated(",,,,,,,,\n", 8),
        "S9B010u" + repeated("00", 79)}) {
    EXPECT_EQ(only(text).position, Position::parse("1" + std::string(80, '.'))) << text;
    EXPECT_NE(doubts(text).find("notes"), std::string::npos);
  }
}

TEST(PencilMarks, MayBeMarkedUpAsInAForumPost) {
  const Record record = only(
      "+---+\n| 1 *23 | #24 -13 |\n| 24 3a4 | 1 23 |\n+---+\n| 23 14 | 234 14 |\n| 34 124 | 23 *1 "
      "|\n+---+\n");
  ASSERT_EQ(record.error, std::nullopt);
  EXPECT_EQ(record.position.givens.line(), "1.....1........1");
  EXPECT_EQ((*record.position.marks)[Cell(3)], (DigitSet{Digit(0), Digit(2)}));
}

TEST(PencilMarks, TakeALoneDigitAsSolvedUnlessItHasBrackets) {
  const std::string rest = " 12 34 34\n" + repeated("1234 1234 1234 1234\n", 3);
  EXPECT_TRUE(only("1" + rest).position.givens.is_filled(Cell(0)));
  EXPECT_TRUE((*only("1" + rest).position.marks)[Cell(1)].contains(Digit(0)));
  EXPECT_FALSE(only("(1)" + rest).position.filled.is_filled(Cell(0)));
  EXPECT_EQ(only("(1)" + rest).position.candidates()[Cell(0)], DigitSet{Digit(0)});
}

TEST(PencilMarks, OnOneLineMayHaveATail) {
  const std::string lists = "1" + repeated(",23456789", 80);
  for (const std::string& tail : {"  " + solution().line(), "," + solution().line(), std::string("\t# hard")})
    EXPECT_EQ(only(lists + tail).position, only(lists).position) << tail;
}

TEST(Sukaku, MayBeLaidOutAsAGrid) {
  const std::string text =
      "1........" + repeated(" .23456789", 8) + "\n" + repeated(repeated("12345678. ", 9) + "\n", 8);
  EXPECT_EQ(only(text).position.givens.line(), "1" + std::string(80, '.'));
  EXPECT_EQ(only(text).position.candidates()[Cell(80)].size(), 8);
}

TEST(Sukaku, IsOnePuzzleAndNotNine) {
  const Record record = only("1........" + repeated(".23456789", 80));
  EXPECT_EQ(record.position.givens.line(), "1" + std::string(80, '.'));
  EXPECT_FALSE(record.position.candidates()[Cell(80)].contains(Digit(0)));
  EXPECT_TRUE(refuses(repeated(puzzle().line(), 9), "Sukaku"));
}

TEST(Json, HoldsBoardsInManyForms) {
  const Grid grid = puzzle();
  const auto board = [&](const std::string& blank, const std::string& quote) {
    std::string rows =
        draw(grid, {"@", quote + "," + quote, quote + "," + quote, "", "[" + quote, quote + "],"});
    return "[" + replaced(rows.substr(0, rows.size() - 2), "@", blank) + "]";
  };
  const std::string object = R"({"puzzle":")" + grid.line() + R"(","solution":")" + solution().line() + "\"}";
  for (const std::string& text :
       {board(".", "\""), "board = " + board(".", "\""), "Input: board = \n" + board(".", "\"") + ";",
        board(".", "'"), board("0", ""), board("-1", ""), board("null", ""), board("None", ""),
        replaced(board("0", ""), "]]", "],\n]"), replaced(board("0", ""), ",", " "),
        replaced(object, "puzzle", "start"), replaced(board(".", "\"").substr(1), "]]", "]"),
        R"({"board":)" + board("0", "") + "}", object, "[\n  " + object + "\n]",
        R"({"count":1,"data":[)" + object + "]}", "[\"" + grid.line() + "\"]", "[" + board("0", "") + "]",
        "[" + replaced(replaced(replaced(board("0", ""), "[", ""), "]", ""), "\n", "") + "]"}) {
    EXPECT_EQ(read(text + "\n" + text), just({grid, grid})) << text;
  }
  EXPECT_EQ(read("[" + repeated("\"" + grid.line() + "\",", 13000) + object + "]").size(), 13001U);
}

TEST(Json, HoldsPuzzlesAtAnyDepthInTheirOrder) {
  const auto filled = [](const std::string& text) {
    return replaced(
        replaced(replaced(replaced(text, "'", "\""), "@", puzzle().line()), "%", puzzle({}, 2).line()), "$",
        solution().line());
  };
  for (const std::string& text :
       Texts{"{'name':'x','data':{'9':{'problem':'@'},'10':{'problem':'%'}},'tags':['a',{'b':1}]}",
             "{'z':'@','a':'%','made':'2026-01-01T12:00:00Z','id':'12345678-1234-1234-1234-123456789012'}",
             "{'easy':['@'],'hard':[['%']],'solutions':['$'],'sizes':[[1,2],[3,4],[5,6],[7,8]]}",
             "{'sudoku':'A title','sets':[{'puzzles':[{'Lösung':'$','Rätsel':'@'},{'q':'%','n':[1]}]}]}",
             "{'boards':[{'initialBoard':'@','solvedBoard':'$'},{'initialBoard':'%'}]," +
                 std::string("'saved':[{'currentBoard':'@'}]}"),
             "{'a':'9 9\\n" + replaced(draw(puzzle(), {"-", " "}), "\n", "\\n") + "','b':'%'}",
             "{'pad':[" + repeated("'" + std::string(60, 'z') + "',", 99) +
                 "1],'a':{'b':{'grid':'@'}},'c':{'grid':'%'}}"}) {
    EXPECT_EQ(read(filled(text)), just({puzzle(), puzzle({}, 2)})) << text;
  }
  EXPECT_EQ(read(filled("{'data':[" + repeated("{'puzzle':'@'},", 12000) + "'%']}")).size(), 12001U);
  EXPECT_EQ(read(filled("{'a':{'puzzle':'12'},'b':[{'puzzle':'@'},{'id':2}],'c':'@1'}")),
            (Texts{"error", just({puzzle()})[0], "error", "error"}));
  EXPECT_EQ(read(filled("{'box':'3x2','all':['" + puzzle({3, 2}).line() + "']}")), just({puzzle({3, 2})}));
}

TEST(Json, FaultsAreNamedAndTheNextLineIsRead) {
  const std::string object = R"({"puzzle":")" + puzzle().line() + R"(","er":2.3,"level":"medium"})";
  for (const std::string broken : {R"({"puzzle":"12)", R"({"puzzle":)", R"({"error":"x"})",
                                   R"({"solution":[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]})",
                                   R"({"status":"clash","solution":null})"}) {
    EXPECT_EQ(read(broken + "\n" + object), (Texts{"error", just({puzzle()})[0]})) << broken;
  }
  EXPECT_EQ(only(object, {.keep_text = true}).rating(), 2.3);
  EXPECT_EQ(only(object, {.keep_text = true}).level(), "medium");
  EXPECT_TRUE(refuses("[[1,2,3,4],[1,2,3],[1,2,3,4,1],[1,2,3,4]]", "row 2 has 3"));
  EXPECT_TRUE(refuses(R"({"cages":[1],)" + object.substr(1), "'cages', a rule"));
  EXPECT_TRUE(refuses(R"({"nonet":3,)" + object.substr(1), "later release"));
  EXPECT_TRUE(refuses(std::string(100000, '['), "nests"));
  EXPECT_EQ(read("[" + object + ",").back(), "error");
}

}  // namespace
}  // namespace nonet::samples
