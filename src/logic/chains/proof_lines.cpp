// A line is an assumption, a digit that follows, or the result of a lemma. That a digit then leaves the cells
// that see it gets no line: it is said where it is used, with the number of the digit's line.
#include "logic/chains/proof_lines.hpp"

#include <algorithm>
#include <map>

#include "grid/sort.hpp"

namespace nonet::logic {
namespace {

// Why a statement holds: a line says so, or says that `rival` is true.
struct Ground {
  int line = 0;
  std::optional<Candidate> rival = {};
  friend bool operator==(const Ground&, const Ground&) = default;
};

// Candidates that are false on one ground, and in one way.
struct Reason {
  Ground ground;
  bool is_in_rivals_cell = false;
  CellSet cells = {};
  DigitSet digits = {};
};

class LineWriter {
 public:
  LineWriter(const Board& board, const Phraser& words) : board_(board), words_(words) {}

  // Returns the number of the line that concludes it.
  int write(const Proof& proof) {
    ProofLine last = proof.kind == Proof::Kind::cases ? write_cases(proof) : write_refutation(proof);
    hold(proof.conclusion, last);
    return add(std::move(last));
  }

  std::vector<ProofLine> lines;

 private:
  // What holds within the assumptions that are open.
  struct Scope {
    std::map<Statement, Ground> grounds;
    std::map<const Proof*, int> lemmas;
  };

  static std::string number(int line) { return "line " + std::to_string(line); }
  static void hold(Statement statement, ProofLine& line) {
    (statement.on ? line.holds : line.rules_out).push_back(statement.candidate);
  }

  int add(ProofLine line) {
    sort(line.rests_on);
    line.rests_on.erase(std::ranges::unique(line.rests_on).begin(), line.rests_on.end());
    line.depth = depth_;
    lines.push_back(std::move(line));
    return static_cast<int>(lines.size());
  }

  ProofLine write_refutation(const Proof& proof) {
    const Branch& branch = proof.branches.front();
    const Scope outer = known_;
    const int start = open(branch, "Suppose ");
    const Candidate clash = branch.back().statement.candidate;
    const int on = known_.grounds.at({clash, true}).line;
    ProofLine line = {
        .text = words_.phrase("But, against {2}, {0} cannot be {1}", {clash.cell, clash.digit, number(on)}),
        .rests_on = {on},
        .rules_out = {clash}};
    add_reasons({clash}, clash.cell, line);
    const int end = add(std::move(line));
    close(outer);
    return {
        .text = words_.phrase("So {0} is false, and {1}.", {number(start), said(words_, proof.conclusion)}),
        .rests_on = {start, end}};
  }

  ProofLine write_cases(const Proof& proof) {
    const Candidate first = proof.branches.front().front().statement.candidate;
    if (!proof.branches.back().front().statement.on) return write_branches(proof, {});
    CellSet cells;
    DigitSet digits;
    for (const Branch& branch : proof.branches) {
      cells.insert(branch.front().statement.candidate.cell);
      digits.insert(branch.front().statement.candidate.digit);
    }
    ProofLine line = {
        .text = proof.house ? words_.phrase("The {0} of {1} is in {2 or}", {digits, *proof.house, cells})
                            : words_.phrase("{0} is {1 or}", {cells, digits})};
    std::vector<Candidate> gone = rivals_of(first, proof.house);
    std::erase_if(
        gone, [&](Candidate other) { return cells.contains(other.cell) && digits.contains(other.digit); });
    add_reasons(gone, proof.house ? std::nullopt : std::optional(first.cell), line);
    return write_branches(proof, {add(std::move(line))});
  }

  ProofLine write_branches(const Proof& proof, std::vector<int> rests_on) {
    const Scope outer = known_;
    for (const Branch& branch : proof.branches) {
      open(branch, &branch == proof.branches.data() ? "Suppose " : "Suppose instead that ");
      const Ground ground = known_.grounds.at(proof.conclusion);
      rests_on.push_back(ground.line);
      if (ground.rival) {
        ProofLine line = {.text = "Then " + said(words_, proof.conclusion),
                          .rules_out = {proof.conclusion.candidate}};
        add_reasons(line.rules_out, proof.conclusion.candidate.cell, line);
        rests_on.back() = add(std::move(line));
      }
      close(outer);
    }
    return {.text = "So in every case " + said(words_, proof.conclusion) + ".",
            .rests_on = std::move(rests_on)};
  }

  // Writes a branch, whose statements then hold until `close`. Returns the line of its assumption.
  int open(const Branch& branch, std::string_view opening) {
    ++depth_;
    ProofLine assumed = {.text = words_.phrase("{0}{1}.", {opening, said(words_, branch.front().statement)})};
    hold(branch.front().statement, assumed);
    const int start = add(std::move(assumed));
    known_.grounds[branch.front().statement] = {start};
    for (const Inference& inference : std::span(branch).subspan(1)) {
      if (!known_.grounds.contains(inference.statement))
        known_.grounds[inference.statement] = derive(inference, branch);
    }
    return start;
  }

  void close(const Scope& outer) {
    known_ = outer;
    --depth_;
  }

  Ground derive(const Inference& inference, const Branch& branch) {
    const auto [candidate, on] = inference.statement;
    if (const Proof* const lemma = inference.lemma.get()) {
      if (!known_.lemmas.contains(lemma)) {
        const int line = lemma->kind == Proof::Kind::pattern ? write_pattern(*lemma, branch) : write(*lemma);
        known_.lemmas[lemma] = line;
      }
      return {known_.lemmas[lemma],
              lemma->conclusion.on ? std::optional(lemma->conclusion.candidate) : std::nullopt};
    }
    if (!on) {
      const Statement rival = branch[inference.parents.front()].statement;
      return {known_.grounds.at(rival).line, rival.candidate};
    }
    ProofLine line = {
        .text = inference.house
                    ? words_.phrase("{0} is {1}, its last place in {2}",
                                    {candidate.cell, candidate.digit, *inference.house})
                    : words_.phrase("{0} is {1}, its last digit", {candidate.cell, candidate.digit}),
        .holds = {candidate}};
    add_reasons(rivals_of(candidate, inference.house),
                inference.house ? std::nullopt : std::optional(candidate.cell), line);
    return {add(std::move(line))};
  }

  int write_pattern(const Proof& pattern, const Branch& branch) {
    ProofLine line = {.text = pattern.sentence + (pattern.premises.empty() ? "" : " It rests on this")};
    add_reasons(pattern.premises, std::nullopt, line);
    for (const Inference& inference : branch) {
      if (inference.lemma.get() == &pattern) line.rules_out.push_back(inference.statement.candidate);
    }
    return add(std::move(line));
  }

  // The other places of its digit in the house, or else the other digits of its cell.
  std::vector<Candidate> rivals_of(Candidate candidate, std::optional<House> house) const {
    std::vector<Candidate> rivals;
    if (house) {
      for (const Cell cell : board_.cells(candidate.digit, *house)) rivals.push_back({cell, candidate.digit});
    } else {
      for (const Digit digit : board_.digits(candidate.cell)) rivals.push_back({candidate.cell, digit});
    }
    std::erase(rivals, candidate);
    return rivals;
  }

  // Ends the line with why each of these is false. `subject` is a cell that may be called "it".
  void add_reasons(const std::vector<Candidate>& gone, std::optional<Cell> subject, ProofLine& line) const {
    std::vector<Reason> reasons;
    for (const Candidate candidate : gone) {
      const Ground ground = known_.grounds.at({candidate, false});
      const bool is_in_cell = ground.rival && ground.rival->cell == candidate.cell;
      auto same = std::ranges::find_if(reasons, [&](const Reason& reason) {
        return reason.ground == ground && reason.is_in_rivals_cell == is_in_cell &&
               (is_in_cell || reason.digits.contains(candidate.digit));
      });
      if (same == reasons.end()) same = reasons.insert(same, {ground, is_in_cell});
      same->cells.insert(candidate.cell);
      same->digits.insert(candidate.digit);
      line.rests_on.push_back(ground.line);
    }
    constexpr std::size_t kReasonsInSentence = 3;
    for (std::size_t at = 0; at < reasons.size(); ++at) {
      const bool is_last = at + 1 == reasons.size() || (at + 1) % kReasonsInSentence == 0;
      line.text += at == 0 ? ": " : at % kReasonsInSentence == 0 ? ". Also, " : is_last ? ", and " : ", ";
      tell(reasons[at], subject.has_value(), line.text);
    }
    if (!line.text.ends_with('.')) line.text += '.';
  }

  void tell(const Reason& reason, bool is_subject, std::string& text) const {
    const Term who = is_subject ? Term("it") : Term(reason.cells);
    const bool is_one = reason.cells.size() == 1;
    if (const std::optional<Candidate> rival = reason.ground.rival) {
      words_.append(text,
                    reason.is_in_rivals_cell ? "{0} is {1}"
                    : is_one                 ? "{0} sees the {1} in {2}"
                                             : "{0} see the {1} in {2}",
                    {who, rival->digit, rival->cell});
    } else {
      words_.append(text, is_one ? "{0} is not {1}" : "{0} are not {1}", {who, reason.digits});
    }
    text += " (" + number(reason.ground.line) + ")";
  }

  const Board& board_;
  const Phraser& words_;
  Scope known_;
  int depth_ = 0;
};

}  // namespace

std::string said(const Phraser& words, Statement statement) {
  return words.phrase(statement.on ? "{0} is {1}" : "{0} is not {1}",
                      {statement.candidate.cell, statement.candidate.digit});
}

std::vector<ProofLine> lines_of(const Proof& proof, const Board& board, const Phraser& words) {
  LineWriter writer(board, words);
  writer.write(proof);
  return std::move(writer.lines);
}

}  // namespace nonet::logic
