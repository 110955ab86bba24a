// Sudoku as SAT: a variable for each candidate that is left, and "exactly one" for each cell and for each
// digit of each house.
#include <array>
#include <cadical.hpp>
#include <vector>

#include "grid/layout.hpp"
#include "nonet/decider.hpp"

namespace nonet {
namespace {

constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;

class BudgetWatch : public CaDiCaL::Terminator {
 public:
  explicit BudgetWatch(const Budget& budget) : budget_(budget) {}
  bool terminate() override { return budget_.is_spent(); }

 private:
  const Budget& budget_;
};

class Formula {
 public:
  Formula(const Candidates& candidates, const Budget& budget) : candidates_(candidates), watch_(budget) {
    solver_.set("quiet", 1);
    // From release 3 on, this would add variables of its own among those that it has not seen yet.
    solver_.set("factor", 0);
    solver_.connect_terminator(&watch_);
    const Shape shape = candidates.shape();
    int variables = 0;
    for (const Cell cell : shape.cells()) {
      for (const Digit digit : candidates[cell]) variables_[cell.index()][digit.index()] = ++variables;
      add_exactly_one([&](int digit) { return variables_[cell.index()][digit]; });
    }
    const Layout& layout = Layout::of(shape);
    for (const House house : layout.houses()) {
      for (const Digit digit : shape.digits()) {
        add_exactly_one(
            [&](int place) { return variables_[layout.cells_in(house)[place].index()][digit.index()]; });
      }
    }
  }

  int solve() { return solver_.solve(); }

  // Reads the solution that was just found, and rules it out.
  Grid take_solution() {
    Grid solution(candidates_.shape());
    for (const Cell cell : solution.shape().cells()) {
      for (const Digit digit : candidates_[cell]) {
        if (solver_.val(variables_[cell.index()][digit.index()]) > 0) solution.set(cell, digit);
      }
    }
    for (const Cell cell : solution.shape().cells())
      solver_.add(-variables_[cell.index()][solution[cell].index()]);
    solver_.add(0);
    return solution;
  }

 private:
  // `variable_at` gives 0 for a candidate that is gone.
  template <class VariableAt>
  void add_exactly_one(VariableAt variable_at) {
    group_.clear();
    for (int at = 0; at < candidates_.shape().size(); ++at) {
      if (variable_at(at) != 0) group_.push_back(variable_at(at));
    }
    for (const int variable : group_) solver_.add(variable);
    solver_.add(0);
    for (std::size_t second = 1; second < group_.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        for (const int literal : {-group_[first], -group_[second], 0}) solver_.add(literal);
      }
    }
  }

  const Candidates& candidates_;
  BudgetWatch watch_;
  CaDiCaL::Solver solver_;
  std::array<std::array<int, kMaxDigits>, kMaxCells> variables_{};
  std::vector<int> group_;
};

class SatDecider : public Decider {
 public:
  std::optional<std::vector<Grid>> find(const Candidates& candidates, std::size_t limit,
                                        const Budget& budget) const override {
    Formula formula(candidates, budget);
    std::vector<Grid> solutions;
    while (solutions.size() < limit) {
      const int answer = formula.solve();
      if (answer == kUnsatisfiable) break;
      if (answer != kSatisfiable) return std::nullopt;
      solutions.push_back(formula.take_solution());
    }
    return solutions;
  }
};

}  // namespace

const Decider& sat_decider() {
  static const SatDecider decider;
  return decider;
}

}  // namespace nonet
