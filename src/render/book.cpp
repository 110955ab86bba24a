#include <algorithm>

#include "render/plan.hpp"

namespace nonet::print {
namespace {

constexpr std::size_t kPagesWorthATitlePage = 5;

bool has_heads(const Book& book) {
  return !book.title.empty() || std::ranges::any_of(book.sections, [](const Section& section) {
    return !section.heading.empty() || std::ranges::any_of(section.puzzles, [](const Puzzle& puzzle) {
      return puzzle.solution.has_value();
    });
  });
}

class BookPrinter {
 public:
  BookPrinter(const Book& book, const Design& design, const Target& target)
      : book_(book),
        pages_(design, target, has_heads(book)),
        canvas_(pages_.canvas()),
        plan_(plan_book(book, pages_)) {
    const bool asks_for_one = !book.subtitle.empty() || !book.author.empty() || !book.note.empty();
    const bool is_long = !book.title.empty() && plan_.puzzles.size() >= kPagesWorthATitlePage;
    // With its back, so that the puzzles start on a right-hand page.
    front_pages_ = book.title_page.value_or(asks_for_one || is_long) ? 2 : 0;
  }

  void print() {
    if (front_pages_ > 0) {
      add_title_page();
      add_contents_page();
    }
    for (const PlannedPage& page : plan_.puzzles) {
      start_page(page, pointer_to_solutions(page));
      for (int at = 0; at < std::ssize(page.entries); ++at) add_puzzle(page, at);
    }
    for (const PlannedPage& page : plan_.solutions) {
      start_page(page, "");
      for (int at = 0; at < std::ssize(page.entries); ++at)
        add_grid(page, at, page.entries[at].puzzle->solved(), false, pages_.em());
    }
    canvas_.describe(book_.title, book_.author);
    canvas_.finish();
  }

 private:
  // Centred, from `top`; returns its bottom.
  double add_paragraph(const std::string& words, Type type, double top, double most_height) {
    if (words.empty()) return top;
    const Area frame = pages_.frame();
    Text text = pages_.fonts().display(words, type, frame.width);
    while (text.height() > most_height) {
      type.size *= 0.9;
      if (type.size < 0.6 * pages_.em()) {
        throw Error("the title, subtitle, author or note is too long for its page");
      }
      text = pages_.fonts().display(words, type, frame.width);
    }
    canvas_.paint(text, {frame.middle(), top + text.ascent()}, Align::centre);
    return top + text.height();
  }

  // Nine squares, one of them light.
  void add_emblem(Point centre, double side) {
    const double pitch = side / 3, square = 0.84 * pitch;
    for (int row = -1; row <= 1; ++row) {
      for (int column = -1; column <= 1; ++column) {
        const Point corner{centre.x + column * pitch - square / 2, centre.y + row * pitch - square / 2};
        canvas_.paint(picture::Box{corner, square, square, row == 0 && column == 0 ? 0xBBBBBBU : 0U});
      }
    }
  }

  void add_title_page() {
    pages_.new_page();
    const Area frame = pages_.frame();
    const double unit = frame.height / 100, em = pages_.em(), large = std::min(frame.width / 11, 7 * unit);
    add_emblem({frame.middle(), frame.top + 22 * unit}, 9 * unit);
    const double below = add_paragraph(book_.title, {large, 700}, frame.top + 32 * unit, 30 * unit);
    add_paragraph(book_.subtitle, {std::max(em, large * 0.42)}, below + 2 * unit, 18 * unit);
    add_paragraph(book_.author, {std::max(em, large * 0.36), 600}, frame.top + 86 * unit, 14 * unit);
  }

  void add_contents_page() {
    pages_.new_page();
    const Area frame = pages_.frame();
    std::vector<std::pair<const std::string*, std::size_t>> lines;
    std::size_t number = front_pages_;
    for (const std::vector<PlannedPage>* part : {&plan_.puzzles, &plan_.solutions}) {
      for (const PlannedPage& page : *part) {
        ++number;
        if (page.opens_section && !page.heading->empty()) lines.emplace_back(page.heading, number);
      }
    }
    if (lines.size() < 2) lines.clear();
    const double pitch =
        std::min(2.6 * pages_.em(), 0.5 * frame.height / static_cast<double>(lines.size() + 1));
    const double width = 0.7 * frame.width, left = frame.middle() - width / 2;
    double baseline = frame.top + 0.15 * frame.height;
    for (const auto& [heading, page] : lines) {
      baseline += pitch;
      canvas_.paint(pages_.fonts().line(*heading, {pitch / 2, 600}, 0.85 * width), {left, baseline});
      canvas_.paint(pages_.fonts().line(std::to_string(page), {pitch / 2}), {left + width, baseline},
                    Align::right);
      canvas_.paint(picture::Box{{left, baseline + 0.3 * pitch}, width, 0.4});
    }
    add_paragraph(book_.note, {pages_.em()}, frame.top + 0.7 * frame.height, 0.3 * frame.height);
  }

  std::string pointer_to_solutions(const PlannedPage& page) const {
    const auto page_of = [&](const Entry& entry) {
      const auto last_number = [](const PlannedPage& of) { return of.entries.back().number; };
      const auto found = std::ranges::lower_bound(plan_.solutions, entry.number, {}, last_number);
      return std::to_string(front_pages_ + plan_.puzzles.size() + (found - plan_.solutions.begin()) + 1);
    };
    std::vector<Entry> solved = page.entries;
    std::erase_if(solved, [](const Entry& entry) { return !entry.puzzle->solution; });
    if (solved.empty() || book_.solutions_pointer.empty()) return "";
    const std::string first = page_of(solved.front()), last = page_of(solved.back());
    return book_.solutions_pointer + ' ' + first + (last == first ? "" : "\u2013" + last);
  }

  void start_page(const PlannedPage& page, const std::string& note) {
    pages_.new_page();
    if (page.opens_section && !page.heading->empty()) {
      pages_.add_heading(*page.heading, book_.title);
    } else if (canvas_.pages() == 1 && !book_.title.empty()) {
      pages_.add_heading(book_.title, "");
    } else if (page.heading->empty()) {
      pages_.add_running_head(book_.title, "");
    } else {
      pages_.add_running_head(*page.heading, book_.title);
    }
    if (front_pages_ + plan_.puzzles.size() + plan_.solutions.size() > 1) pages_.add_foot(note);
  }

  // Returns the left end of its caption's baseline.
  Point add_grid(const PlannedPage& page, int at, const Position& position, bool marks, double number_size) {
    const Entry entry = page.entries[at];
    const Point corner = page.arrangement.corner(at, pages_.body());
    const picture::Look look{page.arrangement.side(), entry.puzzle->alphabet, marks, pages_.large_print()};
    const Point base{corner.x, corner.y - 0.28 * page.arrangement.caption()};
    canvas_.paint(pages_.fonts().line(std::to_string(entry.number), {number_size, 700}, 0.4 * look.side),
                  base);
    canvas_.paint(picture::draw(position, look), corner);
    return base;
  }

  void add_puzzle(const PlannedPage& page, int at) {
    constexpr int kDots = 5;
    const Puzzle& puzzle = *page.entries[at].puzzle;
    const double side = page.arrangement.side(), em = std::min(pages_.em(), side / 13);
    Point base = add_grid(page, at, puzzle.position, book_.marks, 1.4 * em);
    base.x += side;
    const double radius = 0.25 * em;
    for (int dot = kDots; puzzle.dots > 0 && dot > 0; --dot) {
      const Point centre{base.x - radius, base.y - 0.34 * em};
      canvas_.paint(picture::Disc{centre, radius});
      if (dot > puzzle.dots) canvas_.paint(picture::Disc{centre, 0.76 * radius, 0xFFFFFF});
      base.x -= (dot > 1 ? 2.7 : 4) * radius;
    }
    canvas_.paint(pages_.fonts().line(puzzle.label, {em}, 0.45 * side), base, Align::right);
  }

  const Book& book_;
  Pages pages_;
  Canvas& canvas_;
  Plan plan_;
  std::size_t front_pages_ = 0;
};

}  // namespace

void print_book(const Book& book, const Design& design, const Target& target) {
  BookPrinter(book, design, target).print();
}

}  // namespace nonet::print
