// Nothing that could be a puzzle is skipped in silence, and a document keeps its kind.
#include "formats/samples.hpp"
#include "nonet/rules.hpp"
#include "nonet/write.hpp"

namespace nonet::samples {
namespace {

const Grid kPuzzle = puzzle();
const Grid kOther = puzzle({}, 2);
const std::string kLine = kPuzzle.line();

// `@` and `%` are two puzzles, and `$` is the solution of the first.
std::string filled(const std::string& layout) {
  return replaced(replaced(replaced(layout, "@", kLine), "%", kOther.line()), "$", solution().line());
}

std::string damaged(std::string text, const std::string& blank, std::mt19937& random) {
  const Texts signs = {"o", "O",    "z", "#",  "~",  "=",  "○",  "〇", "□", "＊",
                       "é", "\xB7", "٣", "五", "😀", "10", "  ", ",",  "\""};
  const std::string& sign = signs[random() % signs.size()];
  const std::size_t at = random() % (text.size() - 1);
  const std::size_t row = text.rfind('\n', at) + 1;
  switch (random() % 7) {
    case 0:
      // A line that starts with # is a comment.
      return sign == "#" || blank.empty() ? text : replaced(text, blank, sign);
    case 1:
      return text.replace(at, 1, sign == "#" ? "Z" : sign);
    case 2:
      return text.erase(at, 1 + random() % 3) + "\n";
    case 3:
      return std::ranges::count(text, '\n') == 1 ? text : text.erase(row, text.find('\n', row) + 1 - row);
    case 4:
      return text.insert(row, "some words\n");
    case 5:
      return text.insert(at, "\n");
    default:
      // Digits of another script.
      for (char digit = '1'; digit <= '9'; ++digit)
        text = replaced(text, {digit}, {'\xD9', static_cast<char>(0xA0 + digit - '0')});
      return text;
  }
}

TEST(Damage, ToOneGridAmongSeveralNeverLowersTheNumberOfAnswers) {
  const std::vector<Look> looks = {{"."},
                                   {"0"},
                                   {"-", " "},
                                   {"0", ","},
                                   {"", ","},
                                   {"", "\t"},
                                   {".", " ", " | ", "------+-------+------\n"},
                                   {".", "", "|", "+---+\n", "|", "|", "+---+\n"},
                                   {.blank = "0", .between_cells = " ", .numbers = true}};
  std::mt19937 random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    const Shape shape =
        std::array{Shape(), Shape(), Shape(2, 2), Shape(2, 3), Shape(3, 4), Shape(4, 4)}[random() % 6];
    const Look& look = looks[random() % looks.size()];
    const bool is_line = random() % 5 == 0;
    const std::string between = Texts{"\n", "\n", "Grid 01\n", "\nNext:\n"}[random() % (is_line ? 2 : 4)];
    const unsigned victim = random() % 3;
    std::string text;
    for (unsigned at = 0; at < 3; ++at) {
      const Grid grid = puzzle(shape, 1 + trial % 5 + at);
      const std::string own = is_line ? grid.line() + "\n" : draw(grid, look);
      text += between + (at == victim ? damaged(own, is_line ? "." : look.blank, random) : own);
    }
    EXPECT_GE(read(text).size(), 3U) << text;
  }
}

TEST(Damage, IsNamedByItsCharacter) {
  for (const std::string blank : {"o", "○", "~", "é"}) {
    for (const Look& look :
         {Look{blank}, Look{blank, " "}, Look{blank, ","}, Look{blank, " ", " | ", "--+--\n"}}) {
      EXPECT_TRUE(refuses(draw(kPuzzle, look), "'" + blank + "'"));
    }
    EXPECT_TRUE(refuses(replaced(kLine, ".", blank), "'" + blank + "'"));
  }
}

TEST(Code, BehindALabelOrCutShortIsNoTitle) {
  const std::string rows = "[[1, 0, 0, 4], [0, 4, 1, 0], [2, 0, 0, 3], [0, 3, 0, 0]]";
  const std::string object =
      R"({"size":4,"grid":[[{"value":1},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]})";
  for (const std::string& line : {"Monday: " + rows, "- " + object, "\x1B[32m" + object, object.substr(40),
                                  std::string("1. 2x2:1b4a4_1a2b3a3b"),
                                  std::string("2c6a6d2_8d4_1_9b5d8b7_9"), std::string("~14~R6C2~R6C3~R6C4")})
    EXPECT_EQ(read(line + "\n\n" + kLine), (Texts{"error", just({kPuzzle})[0]})) << line;
  for (const char* title : {"Sources [1], [2]", R"("Daily": 12 of 30)", "Counterrevolutionaries 9x9:hard",
                            "book_9fceb02d0ae598e95d7c3", "Week_2 a3f9c2e1b7d4", "Saved 2024-01-05T10:20:30"})
    EXPECT_EQ(read(title + ("\n" + kLine)), just({kPuzzle})) << title;
}

TEST(Grid, InAnUnknownNotationIsAnError) {
  for (const Look& look : {Look{"nan", ","}, Look{"None", " "}, Look{"nan"},
                           Look{.blank = " ", .between_cells = " & ", .right = " \\\\"}}) {
    Texts answers = read(draw(kOther) + "\n" + draw(kPuzzle, look) + "\n" + draw(kOther));
    EXPECT_GT(std::erase(answers, "error"), 0U) << draw(kPuzzle, look);
    EXPECT_EQ(answers, just({kOther, kOther}));
  }
  EXPECT_EQ(read(filled("Week 1\nDay 2\n2026-03-01\nSet 17, page 3\n@")), just({kPuzzle}));
  EXPECT_EQ(read(filled("Week 10\nWeek 11\nWeek 12\nWeek 13\n@")), just({kPuzzle}));
  EXPECT_EQ(read(filled("```@```\n“%”")), just({kPuzzle, kOther}));
}

TEST(Grid, MayHaveGainedAColumnOfRemarks) {
  const Look readable{
      .between_cells = " ", .between_stacks = " | ", .between_bands = "------|-------|------\n"};
  for (const std::string remark : {"|checked", ",checked", ";x", "\t12"}) {
    for (const Look& look : {Look{}, readable}) {
      const std::string text = replaced(draw(kPuzzle, look) + "\n" + draw(kOther, look), "\n", remark + "\n");
      EXPECT_EQ(read(text), just({kPuzzle, kOther})) << text;
    }
  }
}

TEST(Rules, BesideAPuzzleAreReadOrRefused) {
  for (const char* text :
       {"@ variant=windoku", "puzzle,variant\n@,windoku", R"({"puzzle":"@","type":"Windoku"})",
        "https://example.com/play?variant=windoku&p=@"})
    EXPECT_EQ(only(filled(text)).position.tails(), " rules=windoku") << text;
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"puzzle,type\n@,Thermo Sudoku", "thermo"},
           {R"({"puzzle":"@","anti_knight":true})", "'anti_knight'"},
           {R"({"puzzle":"@","thermos":[[0,1]]})", "'thermos'"},
           {R"({"puzzle":"@","iss":".Cage~3~R1C1~R1C2"})", "beside the puzzle"},
           {"puzzle,x\n@,.Cage~3~R1C1~R1C2", "beside the puzzle"},
           {"puzzle,x\n@,3x3::k:768:768:1025:", "beside the puzzle"},
           {"https://example.com/hypersudoku/@", "hyper"},
           {"@ rules=x, windoku", "without spaces"}})
    EXPECT_TRUE(refuses(filled(text), cause));
  for (const char* text : {"puzzle,type,variant,hyperlink\n@,classic,2,a",
                           R"({"puzzle":"@","antiknight":false})", "https://sudoku.xyz/index/sudoku?p=@"})
    EXPECT_TRUE(only(filled(text)).position.is_classic()) << text;
}

TEST(OneByOne, ReadsAsReadOneDoes) {
  const Texts cells = {kLine,
                       kOther.line(),
                       "1..4.41.2..3.3..",
                       "1..4............",
                       "a: " + kLine,
                       puzzle(Shape(2, 3), 1).line(),
                       puzzle(Shape(4, 4), 1).line(),
                       "+5" + kLine.substr(1)};
  const Texts tails = {"",
                       " rules=x",
                       " rules=x",
                       " rules=x",
                       " rules=anti-king",
                       " rules=x box=3x2",
                       " box=3x2 rules=x",
                       " rules=nonsense"};
  const auto outcome = [](const auto& read_it) {
    try {
      const Record record = read_it();
      return record.position.line() + record.position.givens.line() + record.tail + record.row;
    } catch (const Error& error) {
      return std::string(error.what());
    }
  };
  std::mt19937 random(1);
  OneByOne texts;
  for (int trial = 0; trial < 1000; ++trial) {
    const std::string text = cells[random() % cells.size()] + tails[random() % tails.size()];
    EXPECT_EQ(outcome([&] { return texts.read(text); }), outcome([&] { return read_one(text); })) << text;
  }
  EXPECT_EQ(texts.read(kLine + " rules=x").position.variant,
            texts.read(kOther.line() + " rules=x").position.variant);
}

TEST(SeveralPuzzles, InARowAreNotDroppedInSilence) {
  EXPECT_NE(doubts(filled("easy,hard\n@,%")).find("only 'easy' is read"), std::string::npos);
  EXPECT_EQ(doubts(filled("start,end\n@,$")), "");
  EXPECT_TRUE(refuses(filled("https://example.com/?s=@ https://example.com/?s=%"), "several links"));
}

TEST(Json, MayHoldTheRowsOfATable) {
  EXPECT_EQ(read(filled(R"({"columns":["id","a","b"],"data":[[1,"@","$"],[2,"%",null]]})")),
            just({kPuzzle, kOther}));
  EXPECT_EQ(read(filled(R"({"puzzle":"@","time":NaN})")), just({kPuzzle}));
}

TEST(Json, TooLongToParseAtOnceMeansTheSame) {
  const auto list_of = [](const std::string& item, std::size_t count) {
    std::string list = "[" + item;
    while (--count > 0) list += "," + std::string(1000, ' ') + item;
    return list + "]";
  };
  const Grid tall = puzzle({3, 2});
  for (const std::size_t count : {2, 1100}) {
    const std::string puzzles = R"("puzzles":)" + list_of('"' + tall.line() + '"', count);
    const std::string others =
        R"("ids":)" + list_of("7", count) + R"(,"solutions":)" + list_of(filled(R"("$")"), count);
    EXPECT_EQ(read(R"({"box":"3x2",)" + others + "," + puzzles + "}"), Texts(count, just({tall})[0]));
    EXPECT_TRUE(refuses(R"({"variant":"killer",)" + puzzles + "}", "killer"));
    const Record last = read_all("{" + puzzles + R"(,"box":"3x2"})").back();
    EXPECT_TRUE(count == 2 ? last.position.givens == tall : last.error.has_value());
  }
}

TEST(Json, KeepsItsFieldsAndItsShapeAsItIsGiven) {
  const Grid tall = puzzle({3, 2});
  const std::string object = R"({"id":7,"puzzle":")" + tall.line() + '"';
  for (const auto& [text, shape] : {std::pair(object + "}", std::optional(Shape(3, 2))),
                                    {R"({"box":"3x2","set":[)" + object + "}]}", std::nullopt}}) {
    const ReadOptions options{.shape = shape, .keep_text = true};
    std::string given;
    append_as_given(given, only(text, options), options);
    EXPECT_EQ(given, object + R"(,"box":"3x2"})");
  }
}

TEST(Solo, IsReadFromItsLinkOrWithinQuotes) {
  const Texts expected = read("2x3:b6_3c1_5c1c3b5c2c4_1c1_6b");
  EXPECT_EQ(read("https://example.com/js/solo.html#2x3%3Ab6_3c1_5c1c3b5c2c4_1c1_6b"), expected);
  EXPECT_EQ(read(R"("2x3:b6_3c1_5c1c3b5c2c4_1c1_6b")"), expected);
}

TEST(Unicode, FormsOfDigitsAndSpacesReadAsPlainOnes) {
  for (std::string text :
       {kLine, draw(kPuzzle), draw(kPuzzle, {"0", "\u00A0"}), draw(kPuzzle, {"．", "\u3000"}),
        "id,puzzle\n\u200B" + filled("a,@"), filled(R"({"puzzle":"@"})"), replaced(kLine, "...", "…")}) {
    EXPECT_EQ(read(text), just({kPuzzle})) << text;
    for (char digit = '1'; digit <= '9'; ++digit)
      text = replaced(text, {digit}, {'\xEF', '\xBC', static_cast<char>(0x90 + digit - '0')});
    EXPECT_EQ(read(text), just({kPuzzle})) << text;
  }
}

TEST(LargeGrid, GetsOneMessage) {
  for (const std::string separator : {"\t", " ", ",", ""}) {
    std::string text;
    for (int at = 0; at < 625; ++at) {
      const int value = (at + at / 25 * 5) % 25;
      text += at % 3 == 0 ? "." : separator.empty() ? std::string(1, 'A' + value) : std::to_string(value + 1);
      text += at % 25 == 24 ? "\n" : separator;
    }
    EXPECT_TRUE(refuses(text, "25x25"));
  }
}

TEST(Link, OfAnUnknownKindIsAnError) {
  for (const std::string link :
       {"https://example.org/play?p=Zm9vYmFy", "https://tinyurl.com/a1b2", "example.org/p?id=7"}) {
    EXPECT_EQ(read(draw(kPuzzle) + "\n" + link + "\n\n" + draw(kOther)),
              (Texts{just({kPuzzle})[0], "error", just({kOther})[0]}));
  }
  EXPECT_EQ(read("Source: https://example.org/topic?id=7\n" + kLine), just({kPuzzle}));
  EXPECT_NE(doubts("https://example.org/a1b2\n" + kLine), "");
}

TEST(Link, OfSudokuExchangeMayBeShort) {
  EXPECT_EQ(read("https://sudokuexchange.com/play/?s=E9r0LIsU51FCQSJBFONJC56wUFNx08G4&d=2"),
            just({Grid::parse(
                "4.93......1..8.4.........515.2.6..8..9.1.5.4..3..9.2.568.........5.3..9......86.4")}));
}

TEST(Text, StaysTextAfterALineWithCommas) {
  const Texts answers = read(filled("@\nfirst,second\n%,x\n2x2:1,a,b\n@\n"));
  EXPECT_EQ(answers, (Texts{just({kPuzzle})[0], "error", just({kOther})[0], "error", just({kPuzzle})[0]}));
}

TEST(Table, FollowsRfc4180InAnyLanguage) {
  for (const std::string separator : {",", ";", "\t"}) {
    for (const std::string layout :
         {"id,title,puzzle\n1,\"a\nb\",@\n2,x,%\n", "\"the\nid\",\"a \"\"b\"\"\n\nc\",puzzle\n1,,@\n2,,%\n",
          "#,puzzle\n1,@\n2,%\n", "#,Rätsel\n#1,@\n#2,%\n", "#1,@\n#2,%\n", "# puzzle,solution\n@,$\n%,$\n",
          "Nr,Lösung,Rätsel\n1,$,@\n2,$,%\n", "解答,問題\n$,@\n$,%\n", "$,@\n$,%\n", "@,\"a\nb\"\n%,c\n",
          "puzzle,note\n@,\"see\n%\n# too\"\n%,\n", "a,puzzle\n1,@\nb,c,puzzle\n2,3,%\n",
          "a,puzzle\n1,@\n% 1.2\n", "\"a\nb\",@\n\"c\nd\",%\n", "a,puzzle\n1,@\n2,%\n\nSource: a book\n",
          "puzzle,rules\n@,Normal rules apply.\n%,classic\n", "puzzle,a\n@,1\n{\"puzzle\":\"%\"}\n",
          "puzzle\n@\n\nMore\n% hard\n"}) {
      const std::string text = filled(replaced(layout, ",", separator));
      EXPECT_EQ(read(text), just({kPuzzle, kOther})) << text;
    }
  }
  EXPECT_EQ(read("id,puzzle\n1,\"" + draw(kPuzzle) + "\"\n2,https://a.org/?bd=" + kOther.line()),
            just({kPuzzle, kOther}));
}

TEST(Table, AnswersRowsWithoutAPuzzleAtItsTop) {
  for (const std::string header : {"id,puzzle\n", "Nr,Rätsel\n"}) {
    std::string text = header;
    for (int row = 0; row < 20; ++row) text += std::to_string(row) + ",\n";
    EXPECT_EQ(read(text + filled("20,@\n")).size(), 21U);
  }
}

TEST(Grid, WithRulesMayHaveAStrayBlankLine) {
  std::string grid = draw(kPuzzle, {".", " ", " | ", "------+-------+------\n"});
  grid.insert(grid.find('\n'), "\n");
  EXPECT_EQ(read(grid + "\n" + grid), just({kPuzzle, kPuzzle}));
}

TEST(Table, LosesNoRowToAQuoteThatIsNotClosed) {
  EXPECT_EQ(read(filled("a,puzzle\n\"x,@\ny,%\n\"z\",@\n")),
            (Texts{"error", just({kOther})[0], just({kPuzzle})[0]}));
}

TEST(Rules, InATailOrAColumnAreKeptOnEveryPath) {
  const Position variant = Position::parse(kLine + " rules=anti-knight");
  for (const std::string layout :
       {"@\n@\n@ rules=anti-knight\n@\n", "@ a\n@ b\n@ c rules=anti-knight d\n@ e\n",
        "id,puzzle\n1,@\n2,@\n3,@ rules=anti-knight\n4,@\n", "puzzle,rules\n@,\n@,\n@,anti-knight\n@,\n",
        R"(["@","@","@ rules=anti-knight","@"])"}) {
    std::vector<Position> positions;
    const std::string text = filled(layout);
    Reader reader(source_of(text));
    for (Batch batch = reader.next(9); !batch.empty(); batch = reader.next(9)) {
      for (std::size_t at = 0; at < batch.size(); ++at) positions.push_back(batch[at].position);
      EXPECT_EQ(batch.grids().has_value(), positions.back().is_classic());
    }
    EXPECT_EQ(positions, (std::vector<Position>{kPuzzle, kPuzzle, variant, kPuzzle})) << text;
  }
}

TEST(Rules, OfTheOptionsReachEveryRecord) {
  const auto records = read_all(filled("@\n@\n" + draw(kPuzzle) + "@ rules=anti-king\n"), {.rules = "x"});
  ASSERT_EQ(records.size(), 4U);
  for (const int at : {0, 1, 2}) EXPECT_EQ(records[at].position, Position::parse(kLine + " rules=x"));
  EXPECT_EQ(records[3].position, Position::parse(kLine + " rules=anti-king+x"));
}

TEST(Rules, AreWrittenOrRefused) {
  for (const std::string& line :
       {kLine + " rules=x+cage:10:r1c1r1c2", "1" + std::string(24, '.') + " rules=anti-king"}) {
    const Position position = Position::parse(line);
    int written = 0;
    for (const OutputFormat& format : output_formats()) {
      std::string text;
      try {
        text = format.write({&position, 1});
      } catch (const Error&) {
        continue;
      }
      EXPECT_EQ(only(text).position.line(), position.line()) << text;
      ++written;
    }
    EXPECT_GE(written, 3);
  }
}

TEST(Alphabet, WithItsTailReadsBackInEveryShape) {
  std::mt19937 random(3);
  for (const Shape shape : Shape::all()) {
    for (const Alphabet alphabet : {Alphabet::hex, Alphabet::letters, Alphabet::numbers}) {
      for (const double share : {0.0, 0.02, 0.4, 1.0}) {
        const Grid grid = reference::keep_share(solution(shape), share, random);
        std::string line;
        append_line(line, grid, alphabet);
        line += alphabet_tail(grid, alphabet) + "\n";
        EXPECT_EQ(read(line + line), just({grid, grid})) << line;
      }
    }
  }
}

}  // namespace
}  // namespace nonet::samples
