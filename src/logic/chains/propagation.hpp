// Follows one assumption in exactly the order of Sudoku Explainer: breadth first, a false node only when no
// true one is waiting, and up to the first contradiction. A statement keeps its first proof, and the size of
// that proof is worked out on the way, from the set of nodes that it mentions.
#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "logic/chains/conflict_lists.hpp"
#include "logic/chains/proof.hpp"
#include "logic/chains/proof_rows.hpp"

namespace nonet::logic {

/// That a node is true or false.
struct Fact {
  Node node;
  bool on;
};

/// The number of statements in a proof.
using ProofSize = std::uint16_t;
inline constexpr ProofSize kUnproved = 0xFFFF;
inline constexpr int kLargestProof = 0x3FFF;

enum class Implications : std::uint8_t {
  one_digit,  ///< Dynamic, but through houses alone.
  plain,      ///< Only the strong links that are there from the start.
  dynamic,    ///< False nodes are erased, which makes new strong links.
};

template <int kWords>
class Propagation {
 public:
  using Nodes = NodeSet<kWords>;

  /// All that is passed must stay as it is while this is used.
  void prepare(const Graph<kWords>& graph, const ConflictLists<kWords>& lists, const Remains<kWords>& start,
               Implications implications) {
    graph_ = &graph;
    lists_ = &lists;
    alive_ = start.nodes;
    in_cell_too_ = implications != Implications::one_digit;
    constexpr int kUnit = ProofRows::kLengthUnit / 2;
    half_ = (graph.node_limit() + kUnit - 1) / kUnit * kUnit;
    blank_.assign(row_size(), kUnproved);
    // Nodes that were gone from the start are not made false again, yet have no proof to count.
    for (const Node gone : Nodes::below(graph.node_limit()) - alive_) {
      blank_[gone] = kUnproved - 1;
      cause_of_[gone] = kNoCause;
    }
    first_open_ = start.open;
    const int most = implications == Implications::plain ? 2 : kMaxDigits;
    for (OpenNodes& left : first_open_) {
      if (left.count() < 2 || left.count() > most) left.close();
    }
    if (!in_cell_too_)
      std::for_each_n(first_open_.begin(), graph.board().shape().cell_count(),
                      [](OpenNodes& cell) { cell.close(); });
    now_.open.resize(first_open_.size());
  }

  /// A row holds the size of the proof of each fact, or nearly kUnproved.
  int row_size() const { return 2 * half_; }
  int index_of(Fact fact) const { return fact.node.index() + (fact.on ? half_ : 0); }
  Fact fact_at(int index) const { return {Node(index % half_), index >= half_}; }

  /// Starts afresh, writing to `row`, and goes on until nothing more follows, a contradiction is met, or no
  /// further proof could be part of a deduction of `limit` statements.
  void assume(Fact assumption, ProofSize* row, int limit) {
    assumption_ = assumption;
    row_ = row;
    limit_ = limit;
    std::ranges::copy(blank_, row);
    std::ranges::copy(first_open_, now_.open.begin());
    clash_.reset();
    has_weights_ = false;
    cause_count_ = expanded_causes_ = 1;
    false_count_ = expanded_ = worth_expanding_ = 0;
    if (assumption.on) {
      causes_[cause_count_] = {
          .proof = {assumption.node}, .size = 1, .node = assumption.node, .reason = kAssumed};
      accept_true();
    } else {
      make_false(assumption.node, kNoCause);
    }
    resume();
  }

  /// The node that is both true and false, if it came to that.
  std::optional<Node> clash() const { return clash_; }
  /// Whether all that follows has been derived, without a contradiction.
  bool is_exhausted() const { return !clash_ && expanded_ == false_count_; }
  /// The statements of the two proofs, and once each inner chain behind them.
  int clash_size() const {
    const Cause& on = causes_[clash_on_];
    const Cause& off = causes_[clash_off_];
    // Sizes stop growing at kLargestProof, so the weight that they share may exceed them.
    const int shared = has_weights_ ? std::min({weight_of(on.proof & off.proof), on.size, off.size}) : 0;
    return on.size + off.size + 1 - shared;
  }
  /// The nodes that were gone from the start, and whose absence the contradiction or a fact needs.
  Nodes clash_premises() const { return (causes_[clash_on_].proof | causes_[clash_off_].proof) - alive_; }
  Nodes premises(Fact fact) const { return causes_[cause_for(fact)].proof - alive_; }
  /// Facts were derived in rising order of this, among the true and among the false.
  int time_of(Fact fact) const { return fact.on ? cause_for(fact) : place_in_queue(fact.node); }

  // For inner steps, once nothing more follows.

  /// The nodes made false, in order.
  auto false_count() const { return false_count_; }
  Node false_node(int at) const { return queue_[at].node; }
  /// What is neither true nor false.
  const Remains<kWords>& remains() {
    now_.nodes = alive_;
    for (int at = 0; at < false_count_; ++at) now_.nodes.erase(queue_[at].node);
    for (int at = 1; at < cause_count_; ++at) now_.nodes.erase(causes_[at].node);
    return now_;
  }
  /// Makes a node false, unless it is already, because the premises are. An inner chain adds its `weight`.
  /// The lemma is needed only if the proof will be put into words.
  void add_inner(Node loser, const Nodes& premises, int weight, const std::shared_ptr<const Proof>& lemma) {
    if (row_[loser] != kUnproved) return;
    Cause& cause = causes_[cause_count_] = {.proof = premises, .node = loser, .reason = kInner};
    for (const Node premise : premises) cause.proof |= causes_[cause_of_[premise]].proof;
    if (!std::exchange(has_weights_, true)) weighted_ = {};
    cause.size = std::min(size_of(cause.proof) + weight, kLargestProof);
    if (weight > 0) weighted_.insert(loser);
    inner_[loser] = {premises, weight};
    if (lemma) lemmas_[loser] = lemma;
    make_false(loser, cause_count_);
    expanded_causes_ = ++cause_count_;
  }

  void resume() {
    while (true) {
      for (; expanded_causes_ < cause_count_; ++expanded_causes_) {
        if (!expand_true(expanded_causes_)) return;
      }
      if (!expand_false()) return;
    }
  }

  // For wording.

  Branch proof_of(Fact fact) const {
    Branch branch = assumed();
    write(fact, cause_for(fact), branch);
    return branch;
  }
  Branch proof_of_clash() const {
    Branch branch = assumed();
    write({*clash_, true}, clash_on_, branch);
    write({*clash_, false}, clash_off_, branch);
    return branch;
  }

 private:
  static constexpr int kMaxNodes = 64 * kWords;
  static constexpr std::uint16_t kNoCause = 0;
  static constexpr Constraint kAssumed = 0xFFFF;
  static constexpr Constraint kInner = 0xFFFE;

  /// What makes nodes false: a true node, or an inner step.
  struct Cause {
    /// The nodes of its proof, and those gone from the start that the proof needs gone.
    Nodes proof;
    int size = 0;
    Node node = Node(0);
    /// The constraint in which the node was the last.
    Constraint reason = kAssumed;
  };
  struct Queued {
    Node node;
    std::uint16_t cause;
  };
  struct Inner {
    Nodes premises;
    int weight = 0;
  };

  int weight_of(const Nodes& proof) const {
    int weight = 0;
    for (const Node node : (proof & weighted_)) weight += inner_[node].weight;
    return weight;
  }
  int size_of(const Nodes& proof) const {
    const int size = (proof & alive_).size();
    return has_weights_ ? std::min(size + weight_of(proof), kLargestProof) : size;
  }

  int place_in_queue(Node node) const {
    return static_cast<int>(std::ranges::find(queue_, node, &Queued::node) - queue_.begin());
  }
  int cause_for(Fact fact) const {
    if (!fact.on) return queue_[place_in_queue(fact.node)].cause;
    return static_cast<int>(std::ranges::find(causes_.begin() + 1, causes_.end(), fact.node, &Cause::node) -
                            causes_.begin());
  }

  void make_false(Node node, int cause) {
    row_[node] = static_cast<ProofSize>(causes_[cause].size + 1);
    queue_[false_count_++] = {node, static_cast<std::uint16_t>(cause)};
    worth_expanding_ = false_count_;
  }

  // Makes true the node of `causes_[cause_count_]`, which the caller has filled in.
  void accept_true() {
    const Cause& cause = causes_[cause_count_++];
    row_[half_ + cause.node] = static_cast<ProofSize>(cause.size);
    for (const Constraint constraint : graph_->constraints(cause.node)) now_.open[constraint].close();
  }

  bool meet_clash(Node node, int on, int off) {
    clash_ = node;
    clash_on_ = on;
    clash_off_ = off;
    return false;
  }

  bool expand_true(int at) {
    const auto size = static_cast<ProofSize>(causes_[at].size + 1);
    ProofSize* const when_false = row_;
    std::span<const Node> conflicts = lists_->conflicts(causes_[at].node, in_cell_too_);
    // A true node in conflict with this one would have made it false, unless it is still waiting too.
    const Node* rival = nullptr;
    if (at + 1 < cause_count_) {
      const auto found =
          std::ranges::find_if(conflicts, [&](Node other) { return row_[half_ + other] != kUnproved; });
      if (found != conflicts.end()) rival = &*found;
      conflicts = {conflicts.begin(), found};
    }
    int count = false_count_;
    for (const Node other : conflicts) {
      // If `other` is not false yet, it gets this proof and joins the queue. That is so about half the time,
      // so it is done with masks: only kUnproved, which is all ones, carries into bit 16.
      const ProofSize known = when_false[other];
      const int is_new = (known + 1) >> 16;
      queue_[count] = {other, static_cast<std::uint16_t>(at)};
      when_false[other] = static_cast<ProofSize>(known & (size | (is_new - 1)));
      count += is_new;
    }
    false_count_ = count;
    if (rival != nullptr) return meet_clash(*rival, cause_for({*rival, true}), at);
    // What follows has one statement more, and a deduction needs a second proof.
    worth_expanding_ = size + 2 <= limit_ ? count : worth_expanding_;
    return true;
  }

  // Erases false nodes until one makes a node true. Returns false if none does, or on a contradiction.
  bool expand_false() {
    OpenNodes* const open = now_.open.data();
    for (int at = expanded_, end = worth_expanding_; at < end;) {
      const auto [node, cause] = queue_[at++];
      cause_of_[node] = cause;
      const std::array<Constraint, 4> constraints = graph_->constraints(node);
      unsigned emptied = 0;
      for (int kind = 0; kind < 4; ++kind) {
        open[constraints[kind]].remove(node);
        emptied |= static_cast<unsigned>(open[constraints[kind]].has_last()) << kind;
      }
      if (emptied == 0) continue;
      expanded_ = at;
      for (; emptied != 0; emptied &= emptied - 1) {
        const Constraint constraint = constraints[std::countr_zero(emptied)];
        if (open[constraint].has_last() && !make_last_true(constraint)) return false;
      }
      return true;
    }
    expanded_ = worth_expanding_;
    return false;
  }

  bool make_last_true(Constraint constraint) {
    const Node last = now_.open[constraint].last();
    cause_of_[last] = kNoCause;
    Nodes proof = graph_->members(constraint);
    lists_->for_each_member(constraint, [&](Node member) { proof |= causes_[cause_of_[member]].proof; });
    causes_[cause_count_] = {proof, size_of(proof), last, constraint};
    if (row_[last] != kUnproved) return meet_clash(last, cause_count_, cause_for({last, false}));
    accept_true();
    return true;
  }

  Branch assumed() const { return {{{graph_->candidate(assumption_.node), assumption_.on}}}; }

  // Appends the fact, after its parents, unless it is there. Returns its index.
  int write(Fact fact, int cause_index, Branch& branch) const {
    const Statement statement{graph_->candidate(fact.node), fact.on};
    const auto known = std::ranges::find_if(branch, [&](const Inference& other) {
      return other.statement.candidate == statement.candidate && other.statement.on == statement.on;
    });
    if (known != branch.end()) return static_cast<int>(known - branch.begin());
    const Cause& cause = causes_[cause_index];
    Inference inference{statement};
    Nodes false_parents;
    if (cause.reason == kInner) {
      inference.lemma = lemmas_.at(fact.node);
      false_parents = inner_[fact.node].premises;
    } else if (!fact.on && cause_index != kNoCause) {
      inference.parents.push_back(write({cause.node, true}, cause_index, branch));
    } else if (cause.reason != kAssumed) {
      if (!graph_->is_cell(cause.reason)) inference.house = graph_->house(cause.reason);
      false_parents = graph_->members(cause.reason) - Nodes{fact.node};
    }
    for (const Node parent : (false_parents & alive_))
      inference.parents.push_back(write({parent, false}, cause_of_[parent], branch));
    branch.push_back(std::move(inference));
    return static_cast<int>(branch.size()) - 1;
  }

  const Graph<kWords>* graph_ = nullptr;
  const ConflictLists<kWords>* lists_ = nullptr;
  Nodes alive_;
  bool in_cell_too_ = true;
  int half_ = 0;
  std::vector<ProofSize> blank_;
  std::vector<OpenNodes> first_open_;

  Fact assumption_ = {};
  ProofSize* row_ = nullptr;
  int limit_ = 0;
  Remains<kWords> now_;
  int cause_count_ = 0;
  int expanded_causes_ = 0;
  int false_count_ = 0;
  int expanded_ = 0;
  int worth_expanding_ = 0;
  std::optional<Node> clash_;
  int clash_on_ = 0;
  int clash_off_ = 0;
  bool has_weights_ = false;
  Nodes weighted_;
  /// For the nodes that have been erased.
  std::array<std::uint16_t, kMaxNodes> cause_of_;
  std::array<Queued, kMaxNodes + 1> queue_;
  std::array<Cause, kMaxNodes + 2> causes_;
  std::array<Inner, kMaxNodes> inner_;
  std::map<std::size_t, std::shared_ptr<const Proof>> lemmas_;
};

}  // namespace nonet::logic
