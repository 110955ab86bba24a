#include <algorithm>
#include <functional>
#include <iterator>

#include "grid/listed.hpp"
#include "nonet/diagnose.hpp"

namespace nonet {
namespace {

constexpr std::size_t kMostBreaches = 3;

class Wording {
 public:
  Wording(const Diagnosis& diagnosis, const Grid& puzzle, const Spelling& spelling)
      : diagnosis_(diagnosis), puzzle_(puzzle), spelling_(spelling) {}

  std::vector<std::string> of_too_few() && {
    say_cause();
    say_mends();
    if (!diagnosis_.conflict.empty()) say_sets_at_fault();
    if (!diagnosis_.suspect_rules.empty()) {
      say("It has a solution without " +
          listed(diagnosis_.suspect_rules, " or ", std::identity(), kMostListed));
    } else if (diagnosis_.mends.empty() && diagnosis_.conflict.empty()) {
      say("Its rules cannot be met, whatever the clues");
    }
    return std::move(sentences_);
  }

  std::vector<std::string> of_too_many() && {
    const bool is_exact = diagnosis_.solutions.ending == Ending::exhausted;
    say((is_exact ? "It has " : "It has at least ") + std::to_string(diagnosis_.solutions.solutions) +
        " solutions");
    const CellSet open = diagnosis_.open_cells();
    say("They differ in " + std::to_string(open.size()) + " cells: " + cells(open, " and "));
    say_mends();
    if (diagnosis_.mends.empty()) say("No single added or changed clue makes it unique");
    return std::move(sentences_);
  }

 private:
  void say(const std::string& sentence) { sentences_.push_back(sentence + '.'); }

  std::string spell(Digit digit) const {
    return spelling_ ? spelling_(digit) : std::string(1, digit.symbol());
  }
  std::string name(Cell cell) const { return puzzle_.shape().name_of(cell); }
  std::string name(Candidate clue) const { return spell(clue.digit) + " in " + name(clue.cell); }
  std::string name(Mend mend) const {
    const auto [cell, digit] = mend.clue;
    if (mend.kind != Mend::Kind::change) return name(mend.clue);
    return name(cell) + " from " + spell(puzzle_[cell]) + " to " + spell(digit);
  }

  std::string cells(const CellSet& all, std::string_view last_joint, std::size_t most = kMostListed) const {
    return listed(all, last_joint, [&](Cell cell) { return name(cell); }, most);
  }

  void say_cause() {
    const auto pair = [&](Clash clash) { return name(clash.first) + " with " + name(clash.second); };
    if (!diagnosis_.clashes.empty())
      say("Equal clues clash: " + listed(diagnosis_.clashes, " and ", pair, kMostListed));
    for (std::size_t at = 0; at < std::min(diagnosis_.breaches.size(), kMostBreaches); ++at)
      sentences_.push_back(diagnosis_.breaches[at].text);
    if (sentences_.empty()) say("No clues clash, but there is no solution");
    if (!diagnosis_.dead.empty()) say("No digit fits " + cells(diagnosis_.dead, " or "));
  }

  // A sentence for each kind, in the order of their likeliest mends.
  void say_mends() {
    for (std::vector<Mend> rest = diagnosis_.mends; !rest.empty();) {
      const std::string lead = rest.size() == diagnosis_.mends.size() ? "To mend it, " : "Or ";
      const Mend::Kind kind = rest.front().kind;
      const auto is_alike = [&](Mend mend) { return mend.kind == kind; };
      std::vector<Mend> alike;
      std::ranges::copy_if(rest, std::back_inserter(alike), is_alike);
      std::erase_if(rest, is_alike);
      say(lead + std::string(name_of(kind)) + ' ' +
          listed(alike, " or ", [&](Mend mend) { return name(mend); }, kMostListed));
    }
  }

  void say_sets_at_fault() {
    say("No single clue mends it");
    if (diagnosis_.clashes.empty() && diagnosis_.conflict.size() > 1) {
      say("These " + std::to_string(diagnosis_.conflict.size()) + " cannot stand together: " +
          listed(diagnosis_.conflict, " and ", [&](Candidate clue) { return name(clue); }));
    }
    std::string choices;
    for (const CellSet& choice : diagnosis_.take_back)
      choices += (choices.empty() ? "" : "; or ") + cells(choice, " and ", kMaxCells);
    say("It has a solution again if you take back " + choices);
  }

  const Diagnosis& diagnosis_;
  const Grid& puzzle_;
  const Spelling& spelling_;
  std::vector<std::string> sentences_;
};

}  // namespace

std::vector<std::string> describe(const Diagnosis& diagnosis, const Position& puzzle,
                                  const Spelling& spelling) {
  if (has_one_solution(diagnosis.status)) return {"Nothing is wrong: it has one solution."};
  if (diagnosis.status == Status::timeout) return {"The time ran out before the diagnosis was done."};
  Wording wording(diagnosis, puzzle.givens, spelling);
  return diagnosis.status == Status::multiple ? std::move(wording).of_too_many()
                                              : std::move(wording).of_too_few();
}

}  // namespace nonet
