// For the commands that take a puzzle's clues and give a puzzle back.
#pragma once

#include "answer.hpp"

namespace nonet::cli {

/// The givens. Throws Error if the puzzle rests on its pencil marks, which such a command would lose.
const Grid& clues_of(const Question& question);

/// Adds the puzzle in the run's style.
void add_puzzle(const Grid& puzzle, Alphabet alphabet, const Run& run, Page& page);

}  // namespace nonet::cli
