// The steps that a nested chain takes inside an assumption, whenever nothing more follows from singles.
//
//     level 1   pointing and claiming, hidden pairs, naked pairs, X-wings; the higher levels start with these
//     level 2   then forcing chains
//     level 3   then forcing chains, then cell and house forcing chains
//     level 4   then dynamic forcing chains
//     level 5   then dynamic forcing chains, then nested ones of level 2
//
// The first kind that finds anything contributes all that it finds. Inner plain chains are simply the
// shortest that remove each candidate, where Sudoku Explainer prefers cycles and chains of one digit.
#pragma once

#include <memory>
#include <optional>

#include "grid/sort.hpp"
#include "logic/chains/chain_proofs.hpp"
#include "logic/chains/common_results.hpp"
#include "logic/chains/propagation.hpp"
#include "logic/runner.hpp"

namespace nonet::logic {

template <int kWords>
class Forcing;

template <int kWords>
class InnerSteps {
 public:
  using Nodes = NodeSet<kWords>;

  /// Goes on with a propagation that began on `alive`, until it meets a contradiction or the inner steps run
  /// out. Only a proof that will be put into words needs lemmas.
  void exhaust(const Graph<kWords>& graph, const Nodes& alive, Propagation<kWords>& outer, int level,
               Sink& sink, bool keeps_lemmas) {
    keeps_lemmas_ = keeps_lemmas;
    graph_ = &graph;
    sink_ = &sink;
    // Cells are never filled here, only thinned out.
    Board board = graph.board();
    board.take_changes();
    for (const Node gone : graph.whole().nodes - alive) board.eliminate(graph.candidate(gone));
    Runner patterns(board, Order::rating, sink.workspace(), no_limit_);
    std::array<Changes, kPatterns.size()> unseen;
    for (int erased = 0; !outer.clash(); outer.resume()) {
      for (; erased < outer.false_count(); ++erased)
        board.eliminate(graph.candidate(outer.false_node(erased)));
      sink.meter().charge(kRoundWork * graph.node_count());
      const Changes changes = board.take_changes();
      for (Changes& of_pattern : unseen) of_pattern |= changes;
      if (!add_patterns(outer, patterns, unseen) && !add_chains(outer, level)) return;
    }
  }

 private:
  /// A search for patterns takes about as long as following this many assumptions.
  static constexpr int kRoundWork = 4;

  struct Pattern {
    std::string_view id;
    /// Whether the next one contributes too.
    bool with_next = false;
  };
  static constexpr std::array<Pattern, 5> kPatterns = {
      {{"pointing", true}, {"claiming"}, {"hidden-pair"}, {"naked-pair"}, {"x-wing"}}};

  static std::array<const Stage*, kPatterns.size()> pattern_stages() {
    std::array<const Stage*, kPatterns.size()> found{};
    std::ranges::transform(kPatterns, found.begin(), [](const Pattern& pattern) {
      const auto technique_of = [](const Stage& stage) { return stage.rows.front().technique; };
      return &*std::ranges::find(stages(Order::rating), Technique::parse(pattern.id), technique_of);
    });
    return found;
  }

  bool add_patterns(Propagation<kWords>& outer, Runner& patterns, std::span<Changes> unseen) {
    // A pattern is worded after the listener has heard of it.
    std::vector<std::shared_ptr<Proof>> unworded;
    const auto add = [&](const Deduction& deduction) {
      if (keeps_lemmas_) unworded.push_back(std::make_shared<Proof>(Proof{Proof::Kind::pattern}));
      add_pattern(outer, deduction, keeps_lemmas_ ? unworded.back() : nullptr);
      return keeps_lemmas_;
    };
    const Listener listener = std::cref(add);
    bool found = false;
    for (std::size_t at = 0; at < kPatterns.size(); ++at) {
      found |= patterns.run(*stages_[at], allowed_, std::exchange(unseen[at], {}),
                            {.keep = Keep::none, .spelling = sink_->spelling(), .listener = &listener});
      if (!unworded.empty()) {
        for (std::size_t next = 0; const Step& step : patterns.findings().take_steps())
          unworded[next++]->sentence = std::string(step.technique.name()) + ": " + step.text;
        unworded.clear();
      }
      if (found && !kPatterns[at].with_next) break;
    }
    return found;
  }

  void add_pattern(Propagation<kWords>& outer, const Deduction& deduction,
                   const std::shared_ptr<Proof>& lemma) const {
    Nodes premises;
    for (const Digit digit : deduction.lacking_digits) {
      for (const Cell cell : deduction.lacking_cells & graph_->board().cells(digit)) {
        premises.insert(graph_->node({cell, digit}));
        if (lemma) lemma->premises.push_back({cell, digit});
      }
    }
    const std::shared_ptr<const Proof> finished = lemma;
    for (const Digit digit : deduction.eliminations.digits()) {
      for (const Cell cell : deduction.eliminations.cells(digit))
        outer.add_inner(graph_->node({cell, digit}), premises, 0, finished);
    }
  }

  // That the loser is false: by a chain from itself, or by one from each node of a constraint.
  std::shared_ptr<const Proof> chain_lemma(Node loser, const Nodes& starts,
                                           std::optional<Constraint> cases) const {
    if (!keeps_lemmas_) return nullptr;
    Proof proof = {cases ? Proof::Kind::cases : Proof::Kind::contradiction,
                   {graph_->candidate(loser), false}};
    for (const Node start : starts) proof.branches.push_back(branch_from_true(start, loser, reach_, *graph_));
    if (cases && !graph_->is_cell(*cases)) proof.house = graph_->house(*cases);
    return std::make_shared<const Proof>(std::move(proof));
  }

  bool add_chains(Propagation<kWords>& outer, int level) {
    if (level == 1) return false;
    if (level >= 4) return add_forcing(outer, 0) || (level == 5 && add_forcing(outer, 2));
    const Remains<kWords>& remains = outer.remains();
    return add_plain_chains(outer, remains) || (level == 3 && add_multiple_chains(outer, remains));
  }

  // Adds to `premises` what the chain's strong links need gone. Returns its number of statements.
  int trace(Node start, Node end, const Remains<kWords>& remains, Nodes& premises) const {
    int size = 2;
    reach_.trace_from_true(start, end, [&](const ConjugatePair& link) {
      premises |= graph_->members(link.constraint) - remains.nodes;
      size += 2;
    });
    return size;
  }

  bool add_plain_chains(Propagation<kWords>& outer, const Remains<kWords>& remains) {
    reach_.start(*graph_, remains);
    Nodes refuted;
    do {
      sink_->meter().charge((kWords + 3) / 4 * graph_->node_count());
      const Nodes fresh = reach_.self_refuting() - refuted;
      refuted |= fresh;
      for (const Node loser : fresh) {
        Nodes premises;
        const int size = trace(loser, loser, remains, premises);
        outer.add_inner(loser, premises, size, chain_lemma(loser, {loser}, std::nullopt));
      }
    } while (reach_.deepen());
    return !refuted.empty();
  }

  // Follows add_plain_chains, whose reach it uses.
  bool add_multiple_chains(Propagation<kWords>& outer, const Remains<kWords>& remains) {
    finds_.clear();
    common_.for_each(*graph_, remains, reach_, [&](Constraint constraint, const Nodes& losers) {
      for (const Node loser : losers) {
        Find find{graph_->members(constraint) - remains.nodes, loser, 0, static_cast<int>(finds_.size()),
                  constraint};
        for (const Node start : graph_->members(constraint) & remains.nodes)
          find.size += trace(start, loser, remains, find.premises);
        finds_.push_back(find);
      }
    });
    sort(finds_, {}, [](const Find& find) { return std::pair(find.size, find.order); });
    for (const Find& find : finds_)
      outer.add_inner(
          find.loser, find.premises, find.size,
          chain_lemma(find.loser, graph_->members(find.constraint) & remains.nodes, find.constraint));
    return !finds_.empty();
  }

  /// Defined after Forcing, which in turn has inner steps.
  bool add_forcing(Propagation<kWords>& outer, int nesting);

  struct Find {
    Nodes premises;
    Node loser;
    int size;
    int order;
    Constraint constraint;
  };

  const Graph<kWords>* graph_ = nullptr;
  Sink* sink_ = nullptr;
  bool keeps_lemmas_ = false;
  Budget no_limit_;
  TechniqueSet allowed_ = techniques();
  std::array<const Stage*, kPatterns.size()> stages_ = pattern_stages();
  Reach<kWords> reach_;
  CommonResults<kWords> common_;
  std::vector<Find> finds_;
  std::unique_ptr<Forcing<kWords>> forcing_;
};

}  // namespace nonet::logic
