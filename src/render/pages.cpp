#include "render/pages.hpp"

#include <algorithm>
#include <cmath>

namespace nonet::print {
namespace {

// In ems.
constexpr double kHeadBaseline = 1.7, kHeadRule = 2.4, kHead = 3.4, kFoot = 2.6;

// Printers of books ask for 3/8 inch at least; this gives 12 mm on A5 and 17 mm on A4.
double usual_margin(Paper paper) { return std::min(paper.width, paper.height) * 0.08; }

double em_of(const Design& design) {
  // Guides to large print ask for 16 points.
  constexpr double kLargePrint = 16;
  const double usual = std::max(8.0, std::sqrt(std::min(design.paper.width, design.paper.height)) * 0.43);
  return design.large_print ? std::max(usual, kLargePrint) : usual;
}

}  // namespace

Pages::Pages(const Design& design, const Target& target, bool with_heads)
    : design_(design),
      canvas_(target, design.font),
      margin_(design.margin.value_or(usual_margin(design.paper))),
      em_(em_of(design)),
      head_(with_heads ? kHead * em_ : 0) {
  if (margin_ < 0 || design.gutter < 0 || std::min(body().width, body().height) < kInch) {
    throw Error("the margins leave no room on this paper");
  }
}

Area Pages::frame() const {
  const Paper paper = design_.paper;
  return {margin_ + (is_right_hand() ? design_.gutter : 0), margin_,
          paper.width - 2 * margin_ - design_.gutter, paper.height - 2 * margin_};
}

Area Pages::body() const {
  const Area all = frame();
  return {all.left, all.top + head_, all.width, all.height - head_ - kFoot * em_};
}

void Pages::add_head(const std::string& left, Type type, const std::string& right, double rule) {
  const Area area = frame();
  const double baseline = area.top + kHeadBaseline * em_;
  const Text aside = fonts().line(right, {em_}, area.width * (left.empty() ? 1 : 0.45));
  canvas_.paint(aside, {area.right(), baseline}, Align::right);
  canvas_.paint(fonts().line(left, type, area.width - aside.width() - em_), {area.left, baseline});
  canvas_.paint(picture::Box{{area.left, area.top + kHeadRule * em_}, area.width, rule});
}

void Pages::add_heading(const std::string& heading, const std::string& aside) {
  add_head(heading, {1.9 * em_, 700}, aside, 0.14 * em_);
  canvas_.bookmark(heading);
}

void Pages::add_running_head(const std::string& left, const std::string& right) {
  if (!left.empty() || !right.empty()) add_head(left, {em_, 600}, right, 0.5);
}

void Pages::add_foot(const std::string& note) {
  const Area area = frame();
  const double baseline = area.bottom() - 0.3 * em_;
  const auto put = [&](const Text& text, bool on_right) {
    canvas_.paint(text, {on_right ? area.right() : area.left, baseline},
                  on_right ? Align::right : Align::left);
  };
  put(fonts().line(std::to_string(canvas_.pages()), {em_, 600}), is_right_hand());
  put(fonts().line(note, {large_print() ? em_ : 0.85 * em_}, area.width * 0.8), !is_right_hand());
}

}  // namespace nonet::print
