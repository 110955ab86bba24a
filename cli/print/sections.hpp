// From the inputs to the sections of a book.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "print/print_run.hpp"

namespace nonet::cli {

struct SectionOptions {
  /// One for each input, or none.
  std::vector<std::string> headings;
  /// One for each input, one for all, or none.
  std::vector<int> per_page;
  /// What the book calls a level, by its usual name.
  std::map<std::string, std::string> words;
  bool solutions = false;
  bool levels = true;
  bool ratings = false;
  bool sort = false;
};

/// Reads, checks and rates the puzzles.
std::vector<print::Section> gather_sections(PrintRun& run, const InputOptions& input,
                                            const SectionOptions& options);

}  // namespace nonet::cli
