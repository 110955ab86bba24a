#include "logic/marks_text.hpp"

#include <fmt/color.h>
#include <fmt/format.h>

#include <algorithm>

namespace nonet::cli {
namespace {

struct Look {
  const char* sign = "";
  fmt::text_style style = {};
};

Look look_of(Candidate candidate, const Step& step) {
  using Colour = fmt::terminal_color;
  const auto bold = [](Colour colour) { return fmt::emphasis::bold | fmt::fg(colour); };
  if (std::ranges::binary_search(step.placements, candidate)) return {"+", bold(Colour::green)};
  if (std::ranges::binary_search(step.eliminations, candidate)) return {"-", bold(Colour::red)};
  const auto mark = std::ranges::find(step.marks, candidate, &Mark::candidate);
  if (mark == step.marks.end()) return {"", fmt::emphasis::faint};
  const bool second = mark->role == Role::fin || mark->role == Role::off ||
                      (mark->role == Role::colour && mark->group % 2 == 1);
  return {"*", bold(second ? Colour::yellow : Colour::cyan)};
}

// Colour codes take no room, so the width is counted apart.
struct CellText {
  void add(const std::string& more, const fmt::text_style& style) {
    text += fmt::format(style, "{}", more);
    width += more.size();
  }
  std::string text;
  std::size_t width = 0;
};

std::vector<CellText> cell_texts(const Position& position, const Step& step, Alphabet alphabet, bool colour) {
  const Candidates candidates = position.candidates();
  std::vector<CellText> texts;
  for (const Cell cell : position.shape().cells()) {
    CellText& text = texts.emplace_back();
    for (const Digit digit : candidates[cell]) {
      const Look look = position.filled.is_filled(cell) ? Look{"="} : look_of({cell, digit}, step);
      if (alphabet == Alphabet::numbers && text.width > 0) text.add(",", {});
      text.add(look.sign + spell(digit, alphabet), colour ? look.style : fmt::text_style());
    }
  }
  return texts;
}

}  // namespace

std::string draw_marks(const Position& position, const Step& step, Alphabet alphabet, bool colour) {
  const Shape shape = position.shape();
  const std::vector<CellText> texts = cell_texts(position, step, alphabet, colour);
  std::vector<std::size_t> widths(shape.size());
  for (const Cell cell : shape.cells())
    widths[shape.column_of(cell)] = std::max(widths[shape.column_of(cell)], texts[cell.index()].width);
  const auto rule = [&](const char* left, const char* middle, const char* right) {
    std::string line;
    for (int column = 0; column < shape.size(); ++column) {
      if (column % shape.box_columns() == 0) line += column == 0 ? left : middle;
      line += fmt::format("{:─<{}}", "", widths[column] + 2);
    }
    return line + right + '\n';
  };
  std::string drawing = rule("┌", "┬", "┐");
  for (const Cell cell : shape.cells()) {
    const int row = shape.row_of(cell);
    const int column = shape.column_of(cell);
    const CellText& text = texts[cell.index()];
    if (column == 0 && row > 0 && row % shape.box_rows() == 0) drawing += rule("├", "┼", "┤");
    if (column % shape.box_columns() == 0) drawing += "│";
    drawing.append(" ").append(text.text).append(widths[column] - text.width + 1, ' ');
    if (column == shape.size() - 1) drawing += "│\n";
  }
  return drawing + rule("└", "┴", "┘");
}

}  // namespace nonet::cli
