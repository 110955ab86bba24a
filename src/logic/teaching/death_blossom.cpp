// Death blossom. Each candidate of one cell, the stem, takes that digit from an almost locked set, its petal.
// So what all petals rule out is false.
#include "logic/teaching/allowance.hpp"
#include "logic/teaching/chain_writer.hpp"
#include "logic/teaching/linked.hpp"

namespace nonet::logic::teaching {
namespace {

constexpr int kLargestStem = 5;
constexpr int kMostWork = 2'000'000;

class Blossoms {
 public:
  Blossoms(const Board& board, Sink& sink)
      : board_(board), sink_(sink), graph_(LinkGraph::with_sets(board, sink)), allowance_(sink, kMostWork) {
    for (const Node& node : graph_.nodes()) {
      if (!node.sight.empty()) entries_[node.digit.index()].push_back(&node);
    }
  }

  void search(Cell stem) {
    stem_ = stem;
    // A victim must be one of some petal of every digit.
    Sketch victims = Sketch::below(kSketchBits);
    for (const Digit digit : board_.digits(stem)) {
      victims = gather_petals(digit, victims);
      if (victims.empty()) return;
    }
    add_petal(board_.digits(stem), victims, cost::kDeathBlossom);
  }

 private:
  // Lists the sets that lose `digit` to the stem, and returns those of `victims` that some of them rule out.
  Sketch gather_petals(Digit digit, const Sketch& victims) {
    std::vector<const Port*>& choices = choices_[digit.index()];
    choices.clear();
    Sketch reached;
    for (const Node* node : entries_[digit.index()]) {
      if (!node->sight.contains(stem_)) continue;
      for (int at = node->first_port; at >= 0; at = graph_.ports()[at].next) {
        const Port& port = graph_.ports()[at];
        if ((port.kind & kSetBonds) == 0 || !victims.intersects(port.victims)) continue;
        choices.push_back(&port);
        reached |= port.victims;
      }
    }
    return victims & reached;
  }

  void add_petal(DigitSet left, const Sketch& victims, int cost) {
    if (left.empty()) return propose(cost);
    const Digit digit = left.first();
    left.erase(digit);
    for (const Port* port : choices_[digit.index()]) {
      if (!allowance_.spend()) return;
      if (!victims.intersects(port->victims)) continue;
      const Bond& set = graph_.bonds()[port->bond];
      if (cost + set.cost + kBondCost * left.size() >= sink_.bound()) continue;
      petals_.push_back({&set, &graph_.node(*port), nullptr});
      add_petal(left, victims & port->victims, cost + set.cost);
      petals_.pop_back();
    }
  }

  void propose(int cost) {
    allowance_.spend(Allowance::kProposal);
    Deduction deduction;
    deduction.variant = linked::death_blossom;
    DigitSet held = board_.shape().digits();
    for (const Hop& petal : petals_) held &= petal.bond->digits - DigitSet{petal.entry->digit};
    for (const Digit digit : held) {
      CellSet victims = board_.cells(digit);
      for (const Hop& petal : petals_) victims &= graph_.node(*petal.bond, digit).sight;
      deduction.eliminations.insert(digit, victims);
    }
    sink_.propose(deduction, cost + cost::of_outcome(board_, deduction.eliminations),
                  [&](StepWriter& out) { describe(deduction.eliminations.digits(), out); });
  }

  void describe(DigitSet held, StepWriter& out) const {
    out.cells({stem_});
    out.mark({stem_}, board_.digits(stem_), Role::on);
    out.look_at("{0} and the almost locked sets that it sees", {stem_});
    introduce_sets(petals_, out);
    const int last = static_cast<int>(petals_.size()) - 1;
    for (int at = 0; at <= last; ++at) {
      const Node& lost = *petals_[at].entry;
      draw_link({.cells = {stem_}, .digit = lost.digit}, lost, false, at, out);
      draw_link(lost, graph_.node(*petals_[at].bond, held.first()), true, at, out);
      out.tell(at == 0 ? "{0} takes" : (at == last ? " or" : ","), {stem_});
      out.tell(" {0} from {1}", {lost.digit, set_name(at)});
    }
    out.conclude(". That set then holds {0}", {held});
  }

  const Board& board_;
  Sink& sink_;
  const LinkGraph& graph_;
  Allowance allowance_;
  Cell stem_;
  /// For each digit, the nodes that a stem can make false.
  std::array<std::vector<const Node*>, kMaxDigits> entries_;
  /// For each digit of the stem, the sets that may be its petal.
  std::array<std::vector<const Port*>, kMaxDigits> choices_;
  Chain petals_;
};

}  // namespace

void find_death_blossom(const Board& board, Sink& sink) {
  if (!sink.wants(linked::death_blossom) || cost::kDeathBlossom + 2 * kBondCost >= sink.bound()) return;
  Blossoms blossoms(board, sink);
  for (int size = 2; size <= kLargestStem; ++size) {
    for (const Cell stem : board.cells_with(size)) blossoms.search(stem);
  }
}

}  // namespace nonet::logic::teaching
