// For the commands that take a puzzle's clues and give a puzzle back.
#pragma once

#include "answer.hpp"

namespace nonet::cli {

/// The givens. Throws Error if the puzzle rests on its pencil marks, which such a command would lose.
const Grid& clues_of(const Question& question);

/// Adds the puzzle in the run's style, and in the record's alphabet.
void add_puzzle(const Question& question, const Grid& puzzle, Page& page);

}  // namespace nonet::cli
