#include "grid/listed.hpp"
#include "nonet/analyze.hpp"
#include "nonet/rules.hpp"

namespace nonet {
namespace {

class AnalysisWording {
 public:
  AnalysisWording(const Analysis& analysis, const Position& position, const Spelling& spelling)
      : analysis_(analysis), position_(position), spelling_(spelling) {}

  std::vector<std::string> sentences() && {
    if (analysis_.status == Status::timeout) return {"The time ran out."};
    if (analysis_.count.solutions == 0) return {"It has no solution."};
    if (analysis_.status == Status::multiple) {
      say_several();
    } else {
      say("It has one solution");
    }
    if (analysis_.redundant) say_spare_givens(*analysis_.redundant);
    if (analysis_.redundant_rules && position_.variant) say_spare_rules(*analysis_.redundant_rules);
    if (analysis_.backdoor && analysis_.status == Status::unique) say_backdoor(*analysis_.backdoor);
    return std::move(sentences_);
  }

 private:
  void say(const std::string& sentence) { sentences_.push_back(sentence + '.'); }

  std::string name(Candidate clue) const {
    return (spelling_ ? spelling_(clue.digit) : std::string(1, clue.digit.symbol())) + " in " +
           position_.shape().name_of(clue.cell);
  }
  std::string all_of(const std::vector<Candidate>& clues) const {
    return listed(clues, " and ", [&](Candidate clue) { return name(clue); }, kMostListed);
  }

  void say_several() {
    say((analysis_.is_exact() ? "It has " : "It has at least ") + std::to_string(analysis_.count.solutions) +
        " solutions, which use " + std::to_string(analysis_.possible.size()) + " of its " +
        std::to_string(analysis_.candidates) + " candidates");
    if (analysis_.next.empty()) return;
    const std::string choices = listed(
        analysis_.next, " or ", [&](const CountedCandidate& clue) { return name(clue.candidate); },
        kMostListed);
    const std::uint64_t left = analysis_.next.front().solutions;
    if (left == 1) return say("One more clue makes it unique: " + choices);
    say("The best next clue leaves " + std::to_string(left) + " solutions: " + choices);
    say("Together, " + all_of(analysis_.completion) + " make it unique");
  }

  void say_spare_givens(const std::vector<Candidate>& spare) {
    const int givens = position_.givens.filled_count();
    if (givens == 0) return;
    if (spare.empty()) return say("No given can be spared");
    say(std::to_string(spare.size()) + " of its " + std::to_string(givens) + " givens can " +
        (spare.size() > 1 ? "each " : "") + "be spared: " + all_of(spare));
  }

  void say_spare_rules(const std::vector<std::size_t>& spare) {
    if (spare.empty()) return say("No rule can be spared");
    const Rules& rules = position_.rules();
    say("It can do without " + listed(
                                   spare, " or ",
                                   [&](std::size_t clue) { return rules.name_of(rules.clues()[clue]); },
                                   kMostListed));
  }

  void say_backdoor(const std::vector<Candidate>& backdoor) {
    const std::string singles =
        position_.variant ? "Singles and its clues, one at a time, solve it" : "Singles solve it";
    if (backdoor.empty()) return say(singles);
    say(singles + " after " + all_of(backdoor) +
        (analysis_.backdoor_is_smallest ? "" : ", and maybe after fewer"));
  }

  const Analysis& analysis_;
  const Position& position_;
  const Spelling& spelling_;
  std::vector<std::string> sentences_;
};

}  // namespace

std::vector<std::string> describe(const Analysis& analysis, const Position& position,
                                  const Spelling& spelling) {
  return AnalysisWording(analysis, position, spelling).sentences();
}

}  // namespace nonet
