#include "formats/picture/badges.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "grid/cells.hpp"

namespace nonet::picture {
namespace {

constexpr std::array kGroups = {Ink::group_1, Ink::group_2, Ink::group_3,
                                Ink::group_4, Ink::group_5, Ink::group_6};
constexpr std::array kColourNames = {"blue", "orange", "violet", "green", "teal", "pink"};
constexpr std::array kBranches = {Ink::link_1, Ink::link_2, Ink::link_3, Ink::link_4};

Ink ink_of(const Mark& mark) {
  switch (mark.role) {
    case Role::pattern:
      return Ink::pattern;
    case Role::fin:
      return Ink::fin;
    case Role::on:
      return Ink::on;
    case Role::off:
      return Ink::off;
    default:
      return ink_of_group(mark.group);
  }
}

}  // namespace

Ink ink_of_group(int group) { return kGroups[group % kGroups.size()]; }

// Later roles win, so that what the step concludes is never hidden.
std::map<Candidate, Ink> badges_of(const Step& step) {
  std::map<Candidate, Ink> badges;
  for (const Link& link : step.links) {
    for (const Candidate candidate : link.from) badges[candidate] = link.strong ? Ink::off : Ink::on;
    for (const Candidate candidate : link.to) badges[candidate] = link.strong ? Ink::on : Ink::off;
  }
  for (const Mark& mark : step.marks) badges[mark.candidate] = ink_of(mark);
  for (const Candidate candidate : step.witnesses) badges[candidate] = ink_of({candidate, Role::pattern});
  for (const Candidate candidate : step.placements) badges[candidate] = Ink::placed;
  for (const Candidate candidate : step.eliminations) badges[candidate] = Ink::eliminated;
  return badges;
}

void add_badge(Pen& pen, Point centre, double radius, Ink ink) {
  if (ink == Ink::fin) return pen.diamond(centre, 1.25 * radius, ink);
  // The opposites of a colouring are a disc and a square.
  if (ink == Ink::off || ink == Ink::group_2 || ink == Ink::group_4 || ink == Ink::group_6)
    return pen.square(centre, 1.8 * radius, ink);
  if (ink != Ink::placed) return pen.disc(centre, radius, ink);
  pen.disc(centre, 1.12 * radius, ink);
  pen.disc(centre, 1.12 * radius - pen.line_width(0.16 * radius), Ink::on);
}

void add_strike(Pen& pen, Point centre, double radius) {
  const Point reach = Point{0.8, -0.8} * radius;
  pen.curve(centre - reach, centre, centre + reach, {0.16 * radius, Ink::strike});
}

void add_arrow(Pen& pen, Disc from, Disc to, double bow, double radius, const Link& link) {
  const double width = radius * 0.17, head = radius * 0.8;
  const Point control = (from.centre + to.centre) * 0.5 + left_of(unit(to.centre - from.centre)) * bow;
  const Point heading = unit(to.centre - control), barb = left_of(heading) * (head * 0.4);
  const Point tip = to.centre - heading * to.radius, neck = tip - heading * head;
  const Ink ink = kBranches[link.branch % kBranches.size()];
  pen.curve(from.centre + unit(control - from.centre) * from.radius, control, neck,
            {width, ink, link.strong ? 0 : 2.4 * width});
  pen.triangle(tip, neck + barb, neck - barb, ink);
}

std::map<int, CellSet> sets_of(const Step& step) {
  std::map<int, CellSet> sets;
  for (const Mark& mark : step.marks) {
    if (mark.role == Role::colour) sets[mark.group].insert(mark.candidate.cell);
  }
  const CellSet whole = set_of(step.cells);
  std::erase_if(sets, [&](const auto& set) { return !whole.contains(set.second); });
  return sets;
}

std::vector<KeyEntry> key_of(const Step& step, const Look& look) {
  constexpr Point kMiddle{0.5, 0.5};
  constexpr double kRadius = 0.38;
  std::vector<KeyEntry> key;
  const auto add_entry = [&](Ink ink, std::string text) {
    Pen pen(look, {{}, look.side});
    add_badge(pen, kMiddle, kRadius, ink);
    if (ink == Ink::eliminated) add_strike(pen, kMiddle, kRadius);
    key.push_back({pen.finish(), std::move(text)});
  };

  std::set<int> groups;
  for (const Mark& mark : step.marks) {
    if (mark.role == Role::colour) groups.insert(mark.group);
  }
  const std::map<int, CellSet> sets = sets_of(step);
  for (const int group : groups) {
    add_entry(ink_of_group(group),
              sets.contains(group) ? "set " + name_of_set(group) : kColourNames[group % kColourNames.size()]);
  }

  const std::map<Candidate, Ink> badges = badges_of(step);
  for (const auto& [ink, text] : {std::pair(Ink::pattern, "pattern"),
                                  {Ink::fin, "extra"},
                                  {Ink::on, "if true"},
                                  {Ink::off, "if false"},
                                  {Ink::placed, "goes in"},
                                  {Ink::eliminated, "goes out"}}) {
    if (std::ranges::any_of(badges, [&, wanted = ink](const auto& badge) { return badge.second == wanted; }))
      add_entry(ink, text);
  }

  for (const bool strong : {true, false}) {
    if (std::ranges::find(step.links, strong, &Link::strong) == step.links.end()) continue;
    Pen pen(look, {{}, look.side});
    add_arrow(pen, {{0, 0.5}}, {{1, 0.5}}, 0, 0.42, {.strong = strong});
    key.push_back({pen.finish(), strong ? "strong link" : "weak link"});
  }
  return key;
}

}  // namespace nonet::picture
