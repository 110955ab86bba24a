// The order of a book's pages. All are laid out before any is painted, since the contents, the pointers to
// solutions and the printer's margin depend on what comes later.
#include <algorithm>
#include <deque>
#include <map>
#include <memory>

#include "render/book/matter.hpp"
#include "render/book/plan.hpp"
#include "render/markdown.hpp"
#include "render/step_panel.hpp"

namespace nonet::print {
namespace {

constexpr std::size_t kPagesWorthATitlePage = 5;

struct Page {
  std::function<void()> paint;
  bool is_right_hand = false;
  /// From 1, once all pages are in order.
  std::size_t number = 0;
};

bool has_heads(const Book& book) {
  const auto has_solution = [](const Puzzle& puzzle) { return puzzle.solution.has_value(); };
  const auto needs_head = [&](const Section& section) {
    return !section.heading.empty() || std::ranges::any_of(section.puzzles, has_solution);
  };
  return book.is_bound || !book.title.empty() || std::ranges::any_of(book.sections, needs_head);
}

class BookLayout {
 public:
  BookLayout(const Book& book, Pages& pages) : book_(book), pages_(pages), sections_(number_puzzles(book)) {
    for (const Prose& prose : book.front) add_prose(prose);
    if (!book.how_to_play_heading.empty())
      add_chapter({book.how_to_play_heading, set_how_to_play(sections_, pages)});
    const std::size_t first_of_puzzles = body_.size();
    for (const std::vector<Entry>& section : sections_) add_section(section);
    const std::size_t puzzle_pages = body_.size() - first_of_puzzles;
    add_answers();
    for (const Prose& prose : book.back) add_prose(prose);

    const bool asks_for_one = !book.subtitle.empty() || !book.author.empty() || !book.note.empty();
    if (book.title_page.value_or(asks_for_one ||
                                 (!book.title.empty() && puzzle_pages >= kPagesWorthATitlePage))) {
      front_.push_back({[this] { paint_title_page(book_, pages_); }});
    }
    add_front_pages();
    body_[first_of_puzzles].is_right_hand = true;
    number_pages();
  }
  BookLayout(const BookLayout&) = delete;
  BookLayout& operator=(const BookLayout&) = delete;

  std::size_t page_count() const { return page_count_; }

  void paint() {
    for (const std::deque<Page>* part : {&front_, &body_}) {
      for (const Page& page : *part) {
        while (pages_.canvas().pages() < page.number) pages_.new_page();
        page.paint();
      }
    }
    if (pages_.canvas().pages() < page_count_) pages_.new_page();
  }

 private:
  void number_pages() {
    for (std::deque<Page>* part : {&front_, &body_}) {
      for (Page& page : *part)
        page.number = page_count_ += page.is_right_hand && page_count_ % 2 == 1 ? 2 : 1;
    }
    if (book_.is_bound || pages_.canvas().design().printer != Printer::any) page_count_ += page_count_ % 2;
  }

  // Adds a line to the contents for the page that will be added next.
  void list(const std::string& heading, const std::string& detail = "") {
    if (!heading.empty())
      contents_.push_back({heading, detail, [this, at = body_.size()] { return body_[at].number; }});
  }

  void paint_head_and_foot(const std::string& heading, bool opens, const std::string& note = "") {
    if (opens && !heading.empty()) {
      pages_.add_heading(heading, book_.title);
    } else if (pages_.canvas().pages() == 1 && !book_.title.empty()) {
      pages_.add_heading(book_.title, "");
    } else if (heading.empty()) {
      pages_.add_running_head(book_.title, "");
    } else {
      pages_.add_running_head(heading, book_.title);
    }
    if (page_count_ > 1) pages_.add_foot(note);
  }

  // Cuts the flow into pages. `dress` paints each one's head and foot, and is told whether it is the first.
  void add_flow(const Flow& flow, std::deque<Page>& to, const std::function<void(bool)>& dress) {
    std::vector<Flow> parts = flow.cut(pages_.body().height);
    parts.resize(std::max<std::size_t>(parts.size(), 1));
    for (Flow& part : parts) {
      const bool opens = &part == &parts.front();
      to.push_back({[this, dress, opens, part = std::move(part)] {
        dress(opens);
        part.paint(pages_.canvas(), pages_.body().corner());
      }});
    }
  }

  void add_chapter(const Chapter& chapter) {
    list(chapter.heading);
    add_flow(chapter.flow, body_,
             [this, heading = chapter.heading](bool opens) { paint_head_and_foot(heading, opens); });
  }

  void add_prose(const Prose& prose) {
    for (const Chapter& chapter : set_chapters(prose, pages_.canvas(), {pages_.em()}, pages_.body()))
      add_chapter(chapter);
  }

  // The copyright, the contents and the note.
  void add_front_pages() {
    const Area body = pages_.body();
    const bool has_contents = !front_.empty() && contents_.size() > 1;
    if (!book_.copyright.empty()) {
      Flow notice, low;
      notice.add(pages_.fonts().paragraph(book_.copyright, {(pages_.large_print() ? 1 : 0.88) * pages_.em()},
                                          body.width));
      if (notice.height() < body.height) low.add({body.height - notice.height(), [](Canvas&, Point) {}});
      low.add(notice);
      add_flow(low, front_, [](bool) {});
    }
    Flow flow = has_contents ? set_contents(contents_, pages_) : Flow();
    if (!book_.note.empty())
      flow.add(pages_.fonts().paragraph(book_.note, {pages_.em()}, body.width), 3 * pages_.em());
    if (flow.empty()) return;
    add_flow(flow, front_, [this, has_contents](bool opens) {
      if (has_contents && !book_.contents_heading.empty()) paint_head_and_foot(book_.contents_heading, opens);
    });
  }

  void add_section(const std::vector<Entry>& section) {
    const std::string& heading = section.front().section->heading;
    const auto has_other_sizes = [&](const std::vector<Entry>& other) {
      return sizes_of(other) != sizes_of(section);
    };
    list(heading, std::ranges::any_of(sections_, has_other_sizes) ? sizes_of(section) : "");
    if (book_.dividers) body_.push_back({[this, &section] { paint_divider(book_, section, pages_); }, true});
    const auto plan = std::make_shared<const Plan>(plan_puzzles(book_, section, pages_));
    for (const PlannedPage& page : plan->pages) {
      body_.push_back({[this, plan, &page, &heading] {
        paint_head_and_foot(heading, &page == &plan->pages.front() && !book_.dividers,
                            pointer_to_solutions(page));
        page.rules.paint(pages_.canvas(), pages_.body().corner());
        for (int at = 0; at < std::ssize(page.entries); ++at) paint_puzzle(*plan, page.entries[at], at);
      }});
    }
  }

  // The steps of worksheets, and then the finished grids.
  void add_answers() {
    std::vector<Entry> solved;
    bool opens = true;
    Flow steps;
    const auto add_steps = [&] {
      if (steps.empty()) return;
      add_flow(std::exchange(steps, {}), body_, [this, opens = std::exchange(opens, false)](bool is_first) {
        paint_head_and_foot(book_.solutions_heading, opens && is_first);
      });
    };
    const std::size_t listed = contents_.size();
    list(book_.solutions_heading);
    for (const std::vector<Entry>& section : sections_) {
      for (const Entry& entry : section) {
        const Puzzle& puzzle = *entry.puzzle;
        if (puzzle.solution && !puzzle.step) solved.push_back(entry);
        if (!puzzle.step) continue;
        const Flow panel =
            step_panel(pages_, puzzle.position, *puzzle.step,
                       std::to_string(entry.number) + ". " + std::string(puzzle.step->technique.name()),
                       pages_.canvas().look(0, puzzle.alphabet, entry.section->symbols));
        if (steps.height() + pages_.em() + panel.height() > pages_.body().height) add_steps();
        steps.add(panel, pages_.em());
        answer_pages_[entry.number] = body_.size();
      }
    }
    add_steps();
    if (!solved.empty()) add_solutions(solved, opens);
    if (answer_pages_.empty()) contents_.resize(listed);
  }

  void add_solutions(std::span<const Entry> entries, bool opens) {
    const auto plan = std::make_shared<const Plan>(plan_solutions(book_, entries, pages_));
    for (const PlannedPage& page : plan->pages) {
      for (const Entry& entry : page.entries) answer_pages_[entry.number] = body_.size();
      body_.push_back({[this, plan, &page, opens] {
        paint_head_and_foot(book_.solutions_heading, opens && &page == &plan->pages.front());
        for (int at = 0; at < std::ssize(page.entries); ++at)
          paint_solution(plan->arrangement, page.entries[at], at);
      }});
    }
  }

  std::string pointer_to_solutions(const PlannedPage& page) const {
    std::vector<std::size_t> numbers;
    for (const Entry& entry : page.entries) {
      if (const auto found = answer_pages_.find(entry.number); found != answer_pages_.end())
        numbers.push_back(body_[found->second].number);
    }
    if (numbers.empty() || book_.solutions_pointer.empty()) return "";
    const auto [first, last] = std::ranges::minmax(numbers);
    return book_.solutions_pointer + ' ' + std::to_string(first) +
           (last == first ? "" : "\u2013" + std::to_string(last));
  }

  void paint_puzzle(const Plan& plan, const Entry& entry, int at) {
    Canvas& canvas = pages_.canvas();
    const Arrangement& grids = plan.arrangement;
    const Point corner = grids.corner(at, plan.room(pages_.body()));
    const double em = std::min(pages_.em(), grids.side() / 13);
    if (grids.beside() > 0) {
      const Point right = corner + Point{-0.7 * em, 1.3 * em};
      const double width = grids.beside() - 0.7 * em;
      canvas.paint(canvas.fonts().line(std::to_string(entry.number), {1.8 * em, 700}, width), right,
                   Align::right);
      canvas.paint(canvas.fonts().line(entry.puzzle->label, {em}, width), right + Point{0, 1.6 * em},
                   Align::right);
      if (entry.puzzle->dots > 0)
        paint_dots(canvas, right + Point{-width_of_dots(em, book_.dots), 2.9 * em}, em, entry.puzzle->dots,
                   book_.dots);
    } else {
      paint_caption(canvas, book_, entry, corner - Point{0, 0.28 * grids.above()}, grids.side(), em);
    }
    canvas.paint(draw_puzzle(canvas, entry, grids.side(), book_.marks), corner);
  }

  void paint_solution(const Arrangement& grids, const Entry& entry, int at) {
    Canvas& canvas = pages_.canvas();
    const Point corner = grids.corner(at, pages_.body());
    canvas.paint(canvas.fonts().line(std::to_string(entry.number), {pages_.em(), 700}, grids.side()),
                 corner - Point{0, 0.28 * grids.above()});
    canvas.paint(draw_legibly(canvas, entry, entry.puzzle->solved(), grids.side()), corner);
  }

  const Book& book_;
  Pages& pages_;
  std::vector<std::vector<Entry>> sections_;
  /// The pages up to the contents, and the rest.
  std::deque<Page> front_, body_;
  std::size_t page_count_ = 0;
  std::vector<ContentsLine> contents_;
  /// For a puzzle's number, where in `body_` its answer is.
  std::map<std::uint64_t, std::size_t> answer_pages_;
};

}  // namespace

std::size_t print_book(const Book& book, const Design& design, const Target& target) {
  Pages pages(design, target, has_heads(book));
  // A wider gutter may make more pages, which may need a wider gutter.
  std::optional<BookLayout> layout;
  do {
    layout.emplace(book, pages);
  } while (pages.widen_gutter_for(layout->page_count()));
  check_page_count(design, layout->page_count());
  layout->paint();
  pages.canvas().describe(book.title, book.author);
  pages.canvas().finish();
  return layout->page_count();
}

}  // namespace nonet::print
