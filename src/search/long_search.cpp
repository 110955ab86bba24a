// The first branches of a search matter most, and are chosen when it knows least. So it starts again
// with the weights that it has learnt, before it is left to run on all threads.
//
// No one way to search suits all hard puzzles, and the wrong one can be a thousand times slower. So two
// rivals then get turns beside it: a search that places one digit after another, and later the decider, which
// learns from each contradiction. They serve where there are few solutions, and the first to finish settles
// it.
#include "search/long_search.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>

#include "nonet/decider.hpp"
#include "rules/network.hpp"
#include "search/lanes.hpp"
#include "search/turns.hpp"

namespace nonet {
namespace {

using Clock = Budget::Clock;
using namespace std::chrono_literals;

constexpr std::uint64_t kRoundsBeforeRace = 400;
// The decider is several times slower on most puzzles, and far faster on a few. So it starts late, and the
// searches get three times as long.
constexpr auto kHeadStart = 100ms;
constexpr int kSearchesShare = 3;

// Totals are indifferent to which digit is which, so going by digits seldom pays where they are.
int turns_between_those_by_digit(const Rules& rules) {
  const rules::Primitives& all = rules.primitives();
  const bool has_totals = !all.sums.empty() || std::ranges::any_of(all.groups, [](const rules::Group& group) {
    return group.total.has_value();
  });
  return has_totals ? 16 : 1;
}

class Race {
 public:
  Race(const Candidates& root, const Rules& rules, const Harvest& wanted, const Budget& budget)
      : root_(root),
        rules_(rules),
        budget_(budget),
        rivals_limit_(std::min(wanted.limit, kFewSolutions)),
        main_(root, &rules, wanted, UINT64_MAX, budget),
        by_digit_(root, &rules, {.limit = rivals_limit_, .keeps_all = true}, UINT64_MAX, no_budget_) {}

  Harvest run(const Guide& learnt) {
    const Clock::time_point deciders_start = Clock::now() + kHeadStart;
    on_all_cores(budget_, [&] {
      Runner runner = {learnt, learnt};
      runner.by_digit.branches_by_digit = true;
      while (take_turn(runner)) {
        if (budget_.decider != nullptr && Clock::now() > deciders_start && !has_decider_run_.exchange(true))
          decide(runner);
      }
    });
    return *main_.finish();
  }

 private:
  // What each thread has to itself.
  struct Runner {
    Guide main;
    Guide by_digit;
    int turns = 0;
  };

  bool take_turn(Runner& runner) {
    if (!main_.advance(runner.main)) return false;
    if (++runner.turns % turns_between_ == 0 && !are_many_ && !by_digit_.advance(runner.by_digit) &&
        !is_by_digit_done_.exchange(true))
      hear_rival([&] { return std::optional(by_digit_.finish()->kept); });
    return true;
  }

  void decide(Runner& runner) {
    Turns turns(kSearchesShare);
    const auto is_over = [&] {
      turns.pay([&] { return take_turn(runner); });
      return are_many_ || main_.has_ended() || budget_.is_spent();
    };
    if (!are_many_)
      hear_rival(
          [&] { return budget_.decider->find_under(rules_, root_, rivals_limit_, {.cancelled = is_over}); });
  }

  void hear_rival(const std::function<std::optional<std::vector<Grid>>()>& find) {
    if (main_.hear_rival(rivals_limit_, find)) are_many_ = true;
  }

  const Candidates& root_;
  const Rules& rules_;
  const Budget& budget_;
  const Budget no_budget_;
  std::uint64_t rivals_limit_;
  int turns_between_ = turns_between_those_by_digit(rules_);
  Frontier main_;
  Frontier by_digit_;
  std::atomic<bool> has_decider_run_ = false;
  std::atomic<bool> is_by_digit_done_ = false;
  std::atomic<bool> are_many_ = false;
};

}  // namespace

Harvest search_at_length(const Candidates& root, const Rules& rules, Harvest wanted, const Budget& budget) {
  Guide guide = {.derivation = rules::Derivation::thorough};
  if (wanted.reap({.roots = root_of(root, &rules), .most_rounds = kRoundsBeforeRace, .guide = &guide},
                  budget))
    return wanted;
  guide.derivation = rules::Derivation::exhaustive;
  return Race(root, rules, wanted, budget).run(guide);
}

}  // namespace nonet
