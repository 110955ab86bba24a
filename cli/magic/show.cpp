#include "magic/show.hpp"

#include <fmt/color.h>
#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace nonet::cli {

bool fits_screen(std::size_t rows, std::size_t columns) { return rows <= 40 && columns <= 25; }

std::string draw_windows(const magic::Matrix& grid, std::span<const magic::Place> top_lefts, std::size_t size,
                         bool colour) {
  std::vector<std::string> cells(grid.rows * grid.columns);
  for (std::size_t at = 0; at < cells.size(); ++at) {
    cells[at] = magic::to_string(grid.at(at / grid.columns, at % grid.columns));
  }
  const std::size_t width = std::ranges::max(cells, {}, &std::string::size).size();
  std::string text;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const std::size_t row = at / grid.columns, column = at % grid.columns;
    const bool inside = std::ranges::any_of(top_lefts, [&](magic::Place corner) {
      return row - corner.row < size && column - corner.column < size;
    });
    if (!inside) {
      text += fmt::format(" {:>{}} ", cells[at], width);
    } else if (colour) {
      text +=
          fmt::format(fmt::emphasis::reverse | fg(fmt::terminal_color::green), " {:>{}} ", cells[at], width);
    } else {
      text += fmt::format("[{:>{}}]", cells[at], width);
    }
    if (column + 1 == grid.columns) text += '\n';
  }
  return text;
}

std::string describe(const magic::Verdict& verdict, const magic::Matrix& grid, bool in_full) {
  if (!verdict.square)
    return fmt::format("not magic\nthe grid is {}x{}, which is not square\n", grid.rows, grid.columns);
  std::string text = verdict.magic ? "magic\n" : "not magic\n";
  for (const magic::Line& line : verdict.differing) {
    text += fmt::format("{} sums to {}, not {}\n", name_of(line), line.sum, verdict.sum);
  }
  if (!verdict.magic || !in_full) return text;
  const auto say = [](bool yes) { return yes ? "yes" : "no "; };
  return text + fmt::format(
                    "Every row, column and diagonal sums to {}.\n"
                    "  normal       {}  (holds 1 to {} once each)\n"
                    "  pandiagonal  {}  (the diagonals that wrap around have the sum too)\n"
                    "  associative  {}  (all pairs of opposite cells have one sum)\n",
                    verdict.sum, say(verdict.normal), grid.rows * grid.rows, say(verdict.pandiagonal),
                    say(verdict.associative));
}

}  // namespace nonet::cli
