// What the pages of books and walk-throughs share: margins, type sizes, heads and feet.
#pragma once

#include <string>

#include "render/canvas.hpp"

namespace nonet::print {

struct Area {
  double right() const { return left + width; }
  double bottom() const { return top + height; }
  double middle() const { return left + width / 2; }

  double left, top, width, height;
};

class Pages {
 public:
  /// Room for a head is kept on every page or on none, so that grids stand alike throughout.
  Pages(const Design& design, const Target& target, bool with_heads);

  Canvas& canvas() { return canvas_; }
  const Fonts& fonts() const { return canvas_.fonts(); }
  bool large_print() const { return design_.large_print; }
  /// The size of ordinary text, from which all other sizes follow.
  double em() const { return em_; }

  /// Within the margins of the current page.
  Area frame() const;
  /// The frame without head and foot.
  Area body() const;

  void new_page() { canvas_.new_page(design_.paper.width, design_.paper.height); }
  /// A large heading, with smaller words at the right.
  void add_heading(const std::string& heading, const std::string& aside);
  void add_running_head(const std::string& left, const std::string& right);
  /// The page number on the outside, and a note by the binding.
  void add_foot(const std::string& note);

 private:
  bool is_right_hand() const { return canvas_.pages() % 2 == 1; }
  void add_head(const std::string& left, Type type, const std::string& right, double rule);

  const Design& design_;
  Canvas canvas_;
  double margin_;
  double em_;
  double head_;
};

}  // namespace nonet::print
