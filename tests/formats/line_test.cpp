#include "formats/samples.hpp"
#include "nonet/write.hpp"

namespace nonet::samples {
namespace {

const Grid kPuzzle = puzzle();
const Grid kOther = puzzle({}, 2);
const std::string kLine = kPuzzle.line();
const std::string kSolution = solution().line();

TEST(Line, IsFoundAmongOtherFields) {
  for (const std::string pattern : {"@",
                                    "  @  ",
                                    "@ ED=11.9/1.2/1.2 name",
                                    "@ # 12 34",
                                    "@#Easy",
                                    "@\tfree text",
                                    "@,a,\"b,c\"",
                                    "@;3557;85092",
                                    "@,1.20e+03",
                                    "@:1:$",
                                    "@ $",
                                    "@|$",
                                    "000274921139 @  7.1",
                                    "17,@,$",
                                    "\"17\",\"@\",\"$\"",
                                    "Puzzle 4: @",
                                    "puzzle=@",
                                    "Time: 12 @",
                                    "3x3:@",
                                    "2021-03-04 @",
                                    "0123456789abcdef0123456789012345 @",
                                    "'@',",
                                    "`@`",
                                    "[code]@[/code]",
                                    "@\u00A0"}) {
    std::string text;
    for (const unsigned seed : {1, 2, 3}) {
      text +=
          replaced(replaced(pattern, "@", puzzle({}, seed).line()), "$", solution({}, seed).line()) + "\r\n";
    }
    EXPECT_EQ(read(text), just({kPuzzle, kOther, puzzle({}, 3)})) << text;
  }
}

TEST(Line, TakesEveryBlank) {
  for (const std::string blank : {"0", "_", "*", "x", "X", "-", "?"}) {
    EXPECT_EQ(read(replaced(kLine, ".", blank)), just({kPuzzle})) << blank;
  }
}

TEST(Line, OfOneSignIsAnEmptyPuzzleUnlessItIsARule) {
  for (const std::string sign : {"-", "_", "*"}) {
    const std::string empty = replaced(Grid().line(), ".", sign) + "\n";
    const std::string alike = replaced(kLine, ".", sign) + "\n";
    EXPECT_EQ(read(empty), just({Grid()}));
    EXPECT_EQ(doubts(empty), "");
    EXPECT_EQ(read(empty + alike + empty + empty), just({Grid(), kPuzzle, Grid(), Grid()}));
    EXPECT_EQ(read(replaced(empty, "\n", "," + kSolution)), just({Grid()}));
    EXPECT_EQ(read(empty.substr(0, 36) + " box=3x2"), just({Grid(Shape(3, 2))}));

    const std::string ruled = kLine + "\n" + empty + kLine;
    EXPECT_EQ(read(ruled), just({kPuzzle, kPuzzle}));
    EXPECT_NE(doubts(ruled).find("--from line"), std::string::npos);
    EXPECT_EQ(read(ruled, {.format = "line"}), just({kPuzzle, Grid(), kPuzzle}));
    EXPECT_EQ(read(empty + draw(kPuzzle) + empty), just({kPuzzle}));
    EXPECT_EQ(read(empty.substr(0, 36) + "\n" + alike), just({kPuzzle}));
  }
  EXPECT_EQ(read("Title\n" + std::string(64, '-')), Texts{});
}

TEST(Line, OfNumbersMayStartWithAnyTwo) {
  Grid grid(Shape(3, 4));
  grid.set(Cell(0), Digit::from_value(1));
  grid.set(Cell(1), Digit::from_value(12));
  std::string line;
  append_line(line, grid, Alphabet::numbers);
  EXPECT_EQ(read(line), just({grid}));
}

TEST(Line, MayHaveItsCellsSetApart) {
  for (const Look& look : {Look{".", " "}, Look{"0", ","}, Look{"0", ", "}, Look{"", ","}}) {
    std::string text = replaced(draw(kPuzzle, look), "\n", look.between_cells);
    text.resize(text.size() - look.between_cells.size());
    EXPECT_EQ(read(text), just({kPuzzle})) << text;
  }
  for (const std::string between : {" ", "/", "|"}) {
    EXPECT_EQ(read(replaced(draw(kPuzzle, {"0"}), "\n", between)), just({kPuzzle})) << between;
  }
}

TEST(Line, OfTheWrongLengthIsAnErrorAndTheNextIsRead) {
  EXPECT_TRUE(refuses(kLine.substr(1), "80 cells"));
  EXPECT_TRUE(refuses(kLine + "1", "82 cells"));
  EXPECT_TRUE(refuses(kLine.substr(1) + "," + kSolution, "80 cells"));
  for (const std::size_t length : {1, 5, 9, 15, 17, 40, 80}) {
    const std::string text = kLine + "\n" + kLine.substr(0, length) + "\n" + kOther.line();
    EXPECT_EQ(read(text), (Texts{just({kPuzzle})[0], "error", just({kOther})[0]})) << length;
  }
}

TEST(Line, WithAStrayCharacterAnywhereIsAnError) {
  for (const std::string stray : {"Z", "a", "?", " ", ",", "|", "#", "=", "\"", "é"}) {
    for (std::size_t at = 1; at + 1 < kLine.size(); ++at) {
      const std::string line = std::string(kLine).replace(at, 1, stray);
      ASSERT_TRUE(refuses(line, "stray"));
      ASSERT_EQ(read(kOther.line() + "\n" + line + " " + kSolution + "\n").back(), "error") << line;
    }
  }
}

TEST(Line, TitlesAndCountsAreSkippedButNotFaultsInAList) {
  for (const std::string head :
       {"Hardest110626", "1465", "1000", "100000", "# note", "% 3", "2009-09-16", "```", "\xEF\xBB\xBF",
        "Hard puzzles, vol. 2", "https://example.org/sudoku"}) {
    EXPECT_EQ(read(head + "\n" + kLine + "\n\nMore\n" + kOther.line()), just({kPuzzle, kOther})) << head;
  }
  EXPECT_EQ(read(kLine + "\nno puzzle\n" + kLine)[1], "error");
  EXPECT_EQ(read("multiple\nerror\n" + kLine).size(), 3U);
}

TEST(Line, TakesItsShapeFromItsLengthItsTailOrTheOptions) {
  const Grid wide = puzzle({2, 3});
  const Grid tall = puzzle({3, 2});
  const Grid small = puzzle({2, 2});
  const std::string text =
      wide.line() + "\n" + tall.line() + " box=3x2\n" + wide.line() + "\n" + small.line() + "\n" + kLine;
  EXPECT_EQ(read(text), just({wide, tall, wide, small, kPuzzle}));
  EXPECT_EQ(read(tall.line(), {.shape = Shape(3, 2)}), just({tall}));
  EXPECT_TRUE(only(wide.line()).shape_is_assumed);
  EXPECT_FALSE(only(tall.line() + " box=3x2").shape_is_assumed);
  EXPECT_TRUE(refuses(kLine, "2x3 boxes has 36", {.shape = Shape(2, 3)}));
}

TEST(Line, Of16CellsIsA4x4UnlessItsNeighboursMakeA16x16) {
  Grid large = puzzle({4, 4});
  for (int column = 0; column < 16; ++column) large.clear(Cell(column));
  EXPECT_EQ(read(draw(large)), just({large}));
  std::vector<Grid> small;
  std::string text;
  for (unsigned seed = 0; seed < 16; ++seed) text += small.emplace_back(puzzle({2, 2}, seed)).line() + "\n";
  EXPECT_EQ(read(text), just(small));
  text[0] = '5';
  EXPECT_EQ(read(text).size(), 16U);
}

TEST(Alphabet, IsRecognisedAndWrittenBack) {
  for (const Shape shape : {Shape(4, 4), Shape(3, 4), Shape(2, 5)}) {
    for (const Alphabet alphabet :
         {Alphabet::standard, Alphabet::hex, Alphabet::letters, Alphabet::numbers}) {
      for (const Grid& grid : {puzzle(shape), solution(shape)}) {
        std::string line;
        append_line(line, grid, alphabet);
        const Record record = only(line + " 1.5/1.2/1.2 medium", {.keep_text = true});
        EXPECT_EQ(record.position.givens, grid) << line << record.error.value_or("");
        EXPECT_EQ(record.alphabet, alphabet) << line;
        EXPECT_EQ(record.rating(), 1.5);
        for (char& symbol : line) symbol = static_cast<char>(std::tolower(symbol));
        EXPECT_EQ(read(line), just({grid})) << line;
      }
    }
  }
  EXPECT_EQ(spell(Digit(15), Alphabet::hex) + spell(Digit(0), Alphabet::letters) +
                spell(Digit(11), Alphabet::numbers),
            "FA12");
}

TEST(Alphabet, InDoubtIsReportedAndCanBeNamed) {
  const std::string line = replaced(puzzle({4, 4}).line(), "G", ".");
  EXPECT_NE(doubts(line).find("--alphabet"), std::string::npos);
  EXPECT_EQ(doubts(puzzle({4, 4}).line() + "\n" + line), "");
  const Cell cell(static_cast<int>(line.find('1')));
  EXPECT_EQ(only(line).position.givens[cell].value(), 1);
  EXPECT_EQ(only(line, {.alphabet = parse_alphabet("0-9a-f")}).position.givens[cell].value(), 2);
  EXPECT_EQ(read(replaced(line, ".", "0")), read(line));
  EXPECT_TRUE(refuses("0G" + line.substr(2), "--alphabet"));
}

TEST(Solution, AfterItsPuzzleIsPassedOverOnlyOnEvidence) {
  const std::string pair = kLine + "\n" + kSolution + "\n";
  EXPECT_EQ(read(pair).size(), 2U);
  EXPECT_NE(doubts(pair).find("--from qqwing"), std::string::npos);
  EXPECT_EQ(read(pair + pair, {.format = "qqwing"}), just({kPuzzle, kPuzzle}));
  EXPECT_EQ(read(pair + "Number of Givens: 25\n" + pair), just({kPuzzle, kPuzzle}));
  EXPECT_EQ(read(draw(kPuzzle) + "\n" + draw(solution()) + "\nTime: 3.7 milliseconds\n"), just({kPuzzle}));
  EXPECT_EQ(read(draw(kPuzzle) + "Solution:\n" + draw(solution())), just({kPuzzle}));
}

TEST(Tail, GivesRatingAndLevel) {
  const auto tail = [](const std::string& text) {
    return read_all(kLine + text + "\n" + kLine + text + "\n", {.keep_text = true})[1];
  };
  EXPECT_EQ(tail(" 7.2/1.2/1.2 diabolical").rating(), 7.2);
  EXPECT_EQ(tail(" 7.2/1.2/1.2 diabolical").level(), "diabolical");
  EXPECT_EQ(tail(" ED=11.9/1.2/1.2 Loki").rating(), 11.9);
  EXPECT_EQ(tail("  7.1").rating(), 7.1);
  EXPECT_EQ(tail(" #Easy").level(), "easy");
  EXPECT_EQ(tail(",27,2.2").rating(), std::nullopt);
}

TEST(Table, HasItsColumnChosenByName) {
  for (const std::string separator : {",", ";", "\t", ", "}) {
    for (const std::string layout :
         {"quizzes,solutions\n@,$\n%,$\n", "Solution,ID,PUZZLE\n$,1,@\n,,\n$,2,%\n",
          "A title\n\n,puzzle,note\n0,@,\"two\nlines, \"\"quoted\"\"\"\n1,\"%\",\n", "Puzzle,\n@,\n%,\n",
          "puzzle,digits,answer\n1,@,$\n2,%,$\n", "answer,x\n$,@\n$,%\n", "puzzle\n@\n%\n",
          "id,puzzle\n#1,@\n#2,%\n", "Puzzle,Steps\n@,1. Round: 1\n%,1. Round: 1\n",
          "id,puzzle\n1,@\nid,puzzle\n2,%\n", "puzzle,side,note\n@,4,a\n%,5\",\"two\nlines\"\n"}) {
      const std::string text =
          replaced(replaced(replaced(replaced(layout, ",", separator), "@", kLine), "%", kOther.line()), "$",
                   kSolution);
      EXPECT_EQ(read(text), just({kPuzzle, kOther})) << text;
    }
  }
}

TEST(Table, NeverGivesTheSolutionForADamagedPuzzle) {
  EXPECT_TRUE(refuses("puzzle,solution\n," + kSolution, "not a puzzle"));
  EXPECT_TRUE(refuses("puzzle,solution\n4.3E+78,8.6E+80", "spreadsheet"));
  EXPECT_TRUE(refuses("puzzle,solution\n" + kLine.substr(2) + "," + kSolution, "79 cells"));
  EXPECT_TRUE(refuses("id,puzzle,solution\n" + kLine + "," + kSolution, "2 fields"));
  const std::string full_row = "1," + kSolution + "," + kSolution + "\n";
  EXPECT_EQ(read("id,puzzle,solution\n" + full_row + "2," + kSolution + "\n").back(), "error");
  EXPECT_TRUE(
      refuses("source,question,answer,rating\na,b," + kLine + "," + kSolution + ",1", "not a puzzle"));
  EXPECT_EQ(read("1.. " + kLine.substr(4) + ",name\n" + kLine + ",name\n")[0], "error");
  EXPECT_TRUE(refuses("puzzle,cages\n" + kLine + ",a", "'cages', a rule"));
}

TEST(Table, WithoutAHeaderHasTheLinesWithFieldsAsRows) {
  const std::pair<std::string, std::string> cases[] = {
      {kLine, kLine + ",a"}, {kLine + " a", kLine + " ,a"}, {"7 " + kLine, "7, " + kLine}};
  for (const auto& [bare, row] : cases) {
    std::string text;
    for (const std::string& line : {bare, row, bare}) text.append(line).append("\n");
    Texts rows;
    for (const Record& record : read_all(text, {.keep_text = true}))
      rows.push_back(record.table ? record.row : "");
    EXPECT_EQ(rows, (Texts{"", row, ""}));
  }
}

TEST(Table, KeepsARowThatStartsLikeAnotherFormat) {
  EXPECT_EQ(read("source,puzzle\nopensudoku:1," + kLine + "\n"), just({kPuzzle}));
}

TEST(Table, GoesOnAfterABareLine) {
  const std::string row = kOther.line() + "," + kLine + "\n";
  EXPECT_EQ(read("other,puzzle\n" + row + kLine + "\n" + row), just({kPuzzle, kPuzzle, kPuzzle}));
}

TEST(Table, GivesBoxRatingAndLevel) {
  const Grid wide = puzzle({2, 3});
  const Grid tall = puzzle({3, 2});
  EXPECT_EQ(read("puzzle,box\n" + wide.line() + ",2x3\n" + tall.line() + ",3x2\n"), just({wide, tall}));
  EXPECT_EQ(read("box,puzzle\n2x3," + wide.line() + "\n3x2," + tall.line() + "\n"), just({wide, tall}));
  const Record record = only("puzzle,er,level\n" + kLine + ",4.2,hard\n", {.keep_text = true});
  EXPECT_EQ(record.rating(), 4.2);
  EXPECT_EQ(record.level(), "hard");
  EXPECT_EQ(record.row, kLine + ",4.2,hard");
}

TEST(Link, CarriesItsPuzzle) {
  const std::string digits = replaced(kLine, ".", "0");
  for (const std::string link : {"https://www.sudokuwiki.org/sudoku.htm?bd=@",
                                 "https://sudokuexchange.com/play/?s=@&d=3", "sudoku.coach/en/play/@"}) {
    EXPECT_EQ(read(replaced(link, "@", digits)), just({kPuzzle})) << link;
  }
  EXPECT_EQ(only("https://www.sudokuwiki.org/SudokuX.htm?bd=" + digits).position,
            Position::parse(kLine + " rules=x"));
  EXPECT_TRUE(refuses("https://www.sudokuwiki.org/sudoku.htm?bd=S9B1g0818", "cut short"));
}

TEST(Solo, NamesRowsThenColumns) {
  EXPECT_EQ(read("3x2:1_2zg6"), Texts{"12" + std::string(33, '.') + "6 box=3x2"});
  EXPECT_EQ(only("3x4:12_1zzzzzl").position.givens[Cell(0)].value(), 12);
  EXPECT_TRUE(refuses("3x3db#123", "seed"));
  EXPECT_TRUE(refuses("2x2:a1b", "4 cells"));
}

}  // namespace
}  // namespace nonet::samples
