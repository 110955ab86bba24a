// Books of puzzles and illustrated steps, as PDF, SVG or PNG. Link `nonet::render`.
// Lengths are in points (1/72 inch) and text is UTF-8. Every call throws Error on a request that does not
// fit the paper, or on text that no installed font covers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nonet/alphabet.hpp"
#include "nonet/grid.hpp"
#include "nonet/picture.hpp"
#include "nonet/step.hpp"

namespace nonet::print {

inline constexpr double kInch = 72;
inline constexpr double kMillimetre = kInch / 25.4;

/// Reads "15mm", "1.5cm", "0.5in" or "36pt".
double parse_length(std::string_view text);

struct Paper {
  /// Reads "a3", "a4", "a5", "b5", "letter", "legal", "6x9" (inches), or a size such as "170x240mm".
  static Paper parse(std::string_view text);

  double width = 210 * kMillimetre;
  double height = 297 * kMillimetre;
};

enum class Format : std::uint8_t { pdf, svg, png };

/// Where pages go. A PDF is one file; in the other formats each page is a file.
struct Target {
  Format format = Format::pdf;
  /// Gets the next bytes of the file with this index. What it throws ends the printing, and is passed on.
  std::function<void(std::size_t file, std::string_view bytes)> write;
  /// Of a PNG, in dots an inch.
  double resolution = 300;
};

struct Design {
  Paper paper;
  /// By default it suits the paper.
  std::optional<double> margin;
  /// Added on the side of the binding: the left of odd pages and the right of even ones.
  double gutter = 0;
  /// A family. Others stand in for the letters that it lacks. By default Noto Sans.
  std::string font;
  bool large_print = false;
};

struct Puzzle {
  /// The givens, with the rest of the solution as entries.
  Position solved() const {
    Position full(position.givens);
    full.filled = solution.value();
    return full;
  }

  Position position;
  Alphabet alphabet = Alphabet::standard;
  /// Above the grid, such as "Hard".
  std::string label;
  /// How many of five dots beside the label are filled; with 0 there are none.
  int dots = 0;
  /// If given, it goes into the answer key.
  std::optional<Grid> solution;
};

struct Section {
  std::string heading;
  /// Up to kMostPerPage; 0 for as many as leave room to write.
  int per_page = 0;
  std::vector<Puzzle> puzzles;
};

inline constexpr int kMostPerPage = 12;

struct Book {
  std::string title;
  std::string subtitle;
  std::string author;
  /// For the back of the title page: the rules, or a copyright notice.
  std::string note;
  /// By default there is one if there is a subtitle, author or note, or a title and five pages of puzzles.
  std::optional<bool> title_page;

  std::vector<Section> sections;
  std::uint64_t first_number = 1;
  /// Fills in the pencil marks.
  bool marks = false;

  std::string solutions_heading = "Solutions";
  /// At the foot of a page of puzzles, before a page number.
  std::string solutions_pointer = "Solutions on page";
  /// Up to kMostPerPage; 0 for as many as can be read.
  int solutions_per_page = 0;
};

void print_book(const Book& book, const Design& design, const Target& target);

/// Each picture alone, on a page of its own size.
void print_pictures(std::size_t count, const std::function<picture::Picture(std::size_t)>& picture,
                    const Design& design, const Target& target);

/// The steps that follow from one position.
struct Walkthrough {
  std::string heading;
  Position start;
  Alphabet alphabet = Alphabet::standard;
  std::vector<Step> steps;
  /// Each step follows the one before. Otherwise all are on offer at the start.
  bool in_sequence = true;
  /// What is said at the end, such as "Solved."
  std::string ending;
};

/// Each step in a picture, with its words beside it.
void print_walkthroughs(std::span<const Walkthrough> walkthroughs, const Design& design,
                        const Target& target);

}  // namespace nonet::print
