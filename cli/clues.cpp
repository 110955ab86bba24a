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

void add_puzzle(const Question& question, const Grid& puzzle, Page& page) {
  if (question.run.style() == Style::json) return page.add_json(puzzle);
  if (question.run.style() == Style::terminal)
    page.text += draw_grid(puzzle, {question.record.alphabet, question.run.colour()});
  append_line(page.text, puzzle, question.record.alphabet);
  page.add_line("");
}

}  // namespace nonet::cli
