// The rule of 45. Every house adds up to the same total, 45 on a 9x9 grid. Take away the cages that lie in
// some houses, and the rest, the innies, add up to the difference. Take away a cage that sticks out too, and
// its cells outside, the outies, count the other way. Either gives a new total, which works like a clue.
#include <algorithm>

#include "grid/listed.hpp"
#include "grid/sort.hpp"
#include "logic/ideas.hpp"
#include "logic/variants/areas.hpp"
#include "logic/variants/clue_writer.hpp"
#include "logic/variants/finders.hpp"
#include "logic/variants/inspection.hpp"
#include "rules/digit_sets.hpp"

namespace nonet::logic::variants {
namespace {

// How many empty cells the total may have.
struct Reach {
  int fewest;
  int most;
};
constexpr Reach kOne = {1, 1};
constexpr Reach kFew = {2, 4};
constexpr Reach kMany = {5, 9};
// The ways to fill more cells than this are too many to try.
constexpr int kMostForWays = 6;

/// Which of an area's crossing sums are taken away.
enum class Taken : std::uint8_t { none, all, those_mostly_inside };

class RuleOf45 {
 public:
  RuleOf45(const Board& board, Sink& sink, Reach reach)
      : board_(board),
        sink_(sink),
        narrower_(narrower_of(sink)),
        reach_(reach),
        changed_(sink.changed_cells()) {}

  void examine(const Area& area) {
    int innies = empty_among(area.loose);
    int outies = innies;
    int mixed = innies;
    for (const Crossing& crossing : area.crossings) {
      if (mixed > reach_.most) return;
      const int kept = empty_among(crossing.within);
      const int taken = cost_of_taking(crossing);
      innies += kept;
      outies += taken;
      mixed += std::min(kept, taken);
    }
    // With nothing taken away but filled cells, the total says no more than the houses do.
    if (innies < empty_among(area.cells)) examine(area, Taken::none, innies);
    if (!area.crossings.empty()) examine(area, Taken::all, outies);
    if (mixed < std::min(innies, outies)) examine(area, Taken::those_mostly_inside, mixed);
  }

 private:
  int empty_among(const CellSet& cells) const { return (cells & board_.empty_cells()).size(); }

  // It is harder to work with an arrow, whose total is a cell, than with a number.
  int cost_of_taking(const Crossing& crossing) const {
    return empty_among(crossing.beyond) + (crossing.sum->plus.empty() ? 0 : kFew.fewest);
  }

  void add_terms(const CellSet& cells, int weight) {
    for (const Cell cell : cells) {
      const auto same = std::ranges::find(terms_, cell, &rules::Term::cell);
      same == terms_.end() ? terms_.push_back({cell, weight}) : void(same->weight += weight);
    }
  }

  Total total_of(const Area& area, Taken taken) {
    terms_.clear();
    taken_.clear();
    int total = area.rest;
    add_terms(area.loose, 1);
    for (const Crossing& crossing : area.crossings) {
      const auto& [sum, within, beyond] = crossing;
      if (taken == Taken::none ||
          (taken == Taken::those_mostly_inside && empty_among(within) <= cost_of_taking(crossing))) {
        add_terms(within, 1);
        continue;
      }
      taken_.push_back(sum);
      total -= sum->total;
      add_terms(sum->cells - area.cells, -1);
      add_terms(sum->plus, 1);
    }
    std::erase_if(terms_, [](rules::Term term) { return term.weight == 0; });
    sort(terms_);
    if (std::ranges::any_of(terms_, [](rules::Term term) { return term.weight > 0; })) return {terms_, total};
    for (rules::Term& term : terms_) term.weight = -term.weight;
    return {terms_, -total};
  }

  void examine(const Area& area, Taken taken, int empty) {
    if (empty < reach_.fewest || empty > reach_.most || sink_.bound() == 0) return;
    const Total total = total_of(area, taken);
    const Constraint constraint{.cells = total.cells(), .rule = total};
    if (!constraint.cells.intersects(changed_)) return;
    if (reach_.most == 1) return offer_last_cell(area, constraint);
    if (offer(area, constraint, Look::direct)) return;
    if (empty > 2 && empty <= kMostForWays && !sink_.wants_premises()) offer(area, constraint, Look::exact);
  }

  // Worked out without the cell's candidates, so that it counts even where just one is left.
  void offer_last_cell(const Area& area, const Constraint& constraint) {
    Candidates left(board_.shape());
    load(board_, constraint.cells - board_.empty_cells(), left);
    Deduction deduction = resting_on(board_, constraint.cells);
    deduction.contradicts = !narrow_to_bounds(std::get<Total>(constraint.rule), board_.geometry(), left);
    for (const Cell cell : constraint.cells & board_.empty_cells()) {
      if (deduction.contradicts || left[cell].size() > 1) break;
      deduction.contradicts = !board_.digits(cell).contains(left[cell]);
      if (!deduction.contradicts) deduction.placements.insert(cell, left[cell]);
    }
    sink_.offer(deduction,
                [&](StepWriter& out) { introduce(out, area, constraint).tell_narrowing(Look::direct); });
  }

  bool offer(const Area& area, const Constraint& constraint, Look look) {
    if (const std::optional<Deduction> deduction = narrowing_by(constraint, board_, look, narrower_)) {
      sink_.offer(*deduction,
                  [&](StepWriter& out) { introduce(out, area, constraint).tell_narrowing(look); });
      return true;
    }
    const std::vector<NeededDigit> all_needed = needed_digits(constraint, board_, look, narrower_);
    for (const NeededDigit& needed : all_needed) {
      sink_.offer(needed.deduction, [&](StepWriter& out) {
        introduce(out, area, constraint).tell_needed(needed.digit, needed.places, look);
      });
    }
    return !all_needed.empty();
  }

  // "the cages of 10, 12 and 16", and each other sum by its name.
  std::string sums_taken(const Area& area) const {
    std::vector<std::string> totals;
    std::vector<std::string> names;
    std::vector<const KnownSum*> sums = sink_.workspace().for_rules<Areas>().sums_inside(area);
    sums.insert(sums.end(), taken_.begin(), taken_.end());
    for (const KnownSum* sum : sums) {
      if (sum->clue->kind == ClueKind::cage) {
        totals.push_back(std::to_string(sum->total));
        continue;
      }
      const std::string name = name_of_clue(*sum->clue, board_.geometry().rules());
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
    if (!totals.empty())
      names.insert(names.begin(),
                   (totals.size() == 1 ? "the cage of " : "the cages of ") + listed(totals, " and "));
    return listed(names, " and ");
  }

  ClueWriter introduce(StepWriter& out, const Area& area, const Constraint& constraint) const {
    for (const House house : area.houses) out.cover(house);
    out.look_at("the totals in {0}", {area.houses});
    const int total = area.houses.size() * rules::total_of(board_.shape().digits());
    out.tell("{0} {1} up to {2}. Set against {3}, that shows that {4}",
             {capitalised(out.phrase("{0}", {area.houses})), area.houses.size() == 1 ? "adds" : "add",
              std::to_string(total), sums_taken(area), equation_of(std::get<Total>(constraint.rule), out)});
    return {out, board_, constraint};
  }

  const Board& board_;
  Sink& sink_;
  Narrower& narrower_;
  Reach reach_;
  CellSet changed_;
  /// Of the latest total.
  std::vector<rules::Term> terms_;
  std::vector<const KnownSum*> taken_;
};

}  // namespace

void find_innies_and_outies(const Board& board, Sink& sink) {
  const int subtype = sink.subtype();
  RuleOf45 rule(board, sink,
                subtype <= innies::one_of_houses ? kOne : (subtype == innies::many ? kMany : kFew));
  Areas& areas = sink.workspace().for_rules<Areas>();
  if (subtype != innies::one_of_houses && subtype != innies::few_of_houses) {
    for (const Area& area : areas.of_one_house()) rule.examine(area);
  }
  if (subtype == innies::one || subtype == innies::few) return;
  for (const Area& area : areas.of_several_houses()) {
    if (sink.bound() == 0 || (subtype == innies::many && sink.meter().is_spent())) return;
    rule.examine(area);
  }
}

constinit const Idea kRuleOf45Idea = {
    "Every house adds up to the same total, 45 on a 9x9 grid. Take away the cages that lie inside some "
    "houses, and the cells that are left, the innies, add up to the difference. The cells of a cage that "
    "stick out, the outies, count the other way. That new total works like a clue.",
    "5.....42....1...42.5..1.....6.....21 rules=cage:15:r6c1r6c2r6c3"};

}  // namespace nonet::logic::variants
