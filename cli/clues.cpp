#include "clues.hpp"

#include "nonet/write.hpp"
#include "terminal.hpp"

namespace nonet::cli {

const Grid& clues_of(const Question& question) {
  const Position& position = question.record.position;
  if (position.marks && position.candidates() != Candidates(position.filled) &&
      solve(position.givens, question.budget).status == Status::multiple) {
    throw Error("its pencil marks are part of the puzzle, and this command reads the givens alone");
  }
  return position.givens;
}

void add_puzzle(const Grid& puzzle, Alphabet alphabet, const Run& run, Page& page) {
  if (run.style() == Style::json) return page.add_json(puzzle);
  if (run.style() == Style::terminal) page.text += draw_grid(puzzle, {alphabet, run.colour()});
  append_line(page.text, puzzle, alphabet);
  page.add_line("");
}

}  // namespace nonet::cli
