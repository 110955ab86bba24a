#include <algorithm>

#include "nonet/diagnose.hpp"

namespace nonet {
namespace {

// Longer lists end in "and N more".
constexpr std::size_t kMostListed = 12;

template <class Items, class Name>
std::string listed(const Items& items, std::string_view last_joint, const Name& name_of,
                   std::size_t most = kMostListed) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.push_back(name_of(item));
  if (names.size() > most + 1) {
    names[most] = std::to_string(names.size() - most) + " more";
    names.resize(most + 1);
  }
  std::string text = names.front();
  for (std::size_t at = 1; at < names.size(); ++at)
    text.append(at + 1 < names.size() ? ", " : last_joint).append(names[at]);
  return text;
}

class Wording {
 public:
  Wording(const Diagnosis& diagnosis, const Grid& puzzle, const Spelling& spelling)
      : diagnosis_(diagnosis), puzzle_(puzzle), spelling_(spelling) {}

  std::vector<std::string> of_too_few() const {
    std::vector<std::string> sentences = {cause()};
    if (!diagnosis_.change.empty()) {
      const auto change = [&](Candidate to) {
        return name(to.cell) + " from " + spell(puzzle_[to.cell]) + " to " + spell(to.digit);
      };
      sentences.push_back("To mend it, change " + listed(diagnosis_.change, " or ", change) + '.');
    }
    if (!diagnosis_.remove.empty())
      sentences.push_back("Or remove " + clues(diagnosis_.remove, " or ") + '.');
    if (!diagnosis_.conflict.empty()) sentences.emplace_back("No single clue mends it.");
    if (!diagnosis_.conflict.empty() && diagnosis_.clashes.empty()) {
      sentences.push_back("These " + std::to_string(diagnosis_.conflict.size()) +
                          " cannot stand together: " + clues(diagnosis_.conflict, " and ", kMaxCells) + '.');
    }
    return sentences;
  }

  std::vector<std::string> of_too_many() const {
    const std::string count = std::to_string(diagnosis_.solutions.solutions);
    const CellSet open = diagnosis_.open_cells();
    return {"It has " + (diagnosis_.solutions.ending == Ending::exhausted ? count : "at least " + count) +
                " solutions.",
            "They differ in " + std::to_string(open.size()) +
                " cells: " + listed(open, " and ", [&](Cell cell) { return name(cell); }) + '.',
            diagnosis_.add.empty() ? "No single added clue makes it unique."
                                   : "To mend it, add " + clues(diagnosis_.add, " or ") + '.'};
  }

 private:
  std::string spell(Digit digit) const {
    return spelling_ ? spelling_(digit) : std::string(1, digit.symbol());
  }
  std::string name(Cell cell) const { return puzzle_.shape().name_of(cell); }

  std::string clues(const std::vector<Candidate>& all, std::string_view last_joint,
                    std::size_t most = kMostListed) const {
    return listed(
        all, last_joint, [&](Candidate clue) { return spell(clue.digit) + " in " + name(clue.cell); }, most);
  }

  std::string cause() const {
    if (diagnosis_.clashes.empty()) return "No clues clash, but there is no solution.";
    const auto pair = [&](Clash clash) { return name(clash.first) + " with " + name(clash.second); };
    return "Equal clues clash: " + listed(diagnosis_.clashes, " and ", pair) + '.';
  }

  const Diagnosis& diagnosis_;
  const Grid& puzzle_;
  const Spelling& spelling_;
};

}  // namespace

std::vector<std::string> describe(const Diagnosis& diagnosis, const Grid& puzzle, const Spelling& spelling) {
  if (has_one_solution(diagnosis.status)) return {"Nothing is wrong: it has one solution."};
  if (diagnosis.status == Status::timeout) return {"The time ran out before the diagnosis was done."};
  const Wording wording(diagnosis, puzzle, spelling);
  return diagnosis.status == Status::multiple ? wording.of_too_many() : wording.of_too_few();
}

}  // namespace nonet
