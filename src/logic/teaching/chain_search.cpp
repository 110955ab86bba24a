#include "logic/teaching/chain_search.hpp"

#include <algorithm>

#include "logic/teaching/allowance.hpp"
#include "logic/teaching/outlook.hpp"

namespace nonet::logic::teaching {
namespace {

constexpr int kMostWork = 10'000'000;

// A node that is true if the search's root is.
struct Reached {
  int node = 0;
  /// The port by which its bond was entered, and the true node before that.
  const Port* entry = nullptr;
  int parent = -1;
  /// Of the chain so far, without its first bond.
  int cost = 0;
  /// Whether a bond that the route needs lies on the way.
  bool qualifies = false;
};

// Kept in the workspace, to be allocated once.
struct Memory {
  std::vector<Reached> queue;
  /// For each node, the last round in which it was met: false or true, on a way that qualifies or not.
  std::vector<std::array<std::array<int, 2>, 2>> rounds;
  std::vector<const Port*> starts;
  std::vector<const Bond*> bonds;
  Outlook outlook;
  Chain chain;
};

// Breadth first from each node that can be the exit of a chain's first bond. All bonds of that node share
// the search, which matters because a node is in many almost locked sets.
class Search {
 public:
  Search(LinkGraph& graph, Sink& sink, const Route& route, const ChainVisitor& visit)
      : graph_(graph),
        sink_(sink),
        route_(route),
        visit_(visit),
        memory_(sink.workspace().scratch<Memory>()),
        allowance_(sink, kMostWork) {
    memory_.rounds.assign(graph.nodes().size(), {});
  }

  void run() {
    memory_.bonds.clear();
    for (const Bond& bond : graph_.bonds()) {
      if (allows(bond)) memory_.bonds.push_back(&bond);
    }
    Outlook& outlook = memory_.outlook;
    outlook.reset(graph_, memory_.bonds, route_.within_cells);
    if (sink_.wants_all() || route_.from_every_node) {
      for (int root = 0; root < std::ssize(graph_.nodes()); ++root) grow_from(root);
      return;
    }
    // By rising length, so that the first chains found bound the search for the rest.
    while (is_open(outlook.depth() + 2) && allowance_.spend(static_cast<int>(memory_.bonds.size())) &&
           outlook.deepen()) {
      for (const int root : outlook.take_roots()) grow_from(root);
    }
  }

 private:
  bool allows(const Bond& bond) const {
    return (bond.kind & route_.kinds) != 0 && route_.digits.contains(bond.digits) &&
           route_.base_cost + kBondCost * (route_.shortest - 1) + bond.cost < sink_.bound();
  }
  bool is_open(int length) const { return length <= route_.longest && route_.can_win(sink_, length); }

  // Whether the outlook sees as far as a chain through this node may go, and sees nothing that would end it.
  bool is_dead_end(int node) const {
    return !is_open(length_ + memory_.outlook.depth()) && !memory_.outlook.ahead(node).intersects(contacts_);
  }

  template <class Visit>
  void for_each_port(int node, const Visit& visit) const {
    for (int at = graph_.nodes()[node].first_port; at >= 0; at = graph_.ports()[at].next) {
      const Port& port = graph_.ports()[at];
      if ((port.kind & route_.kinds) != 0 && allows(graph_.bonds()[port.bond])) visit(port);
    }
  }

  bool is_new(int node, bool truth, bool qualifies) {
    return std::exchange(memory_.rounds[node][truth][qualifies], round_) != round_;
  }

  void grow_from(int root) {
    memory_.starts.clear();
    contacts_ = {};
    for_each_port(root, [&](const Port& port) {
      memory_.starts.push_back(&port);
      contacts_ |= port.contacts;
    });
    if (memory_.starts.empty()) return;
    memory_.queue.assign(1, {.node = root, .cost = route_.base_cost, .qualifies = route_.needs == 0});
    int at = 0;
    for (length_ = 2; at < std::ssize(memory_.queue); ++length_) {
      // A chain that is too short must not hide a longer one to the same node.
      if (length_ <= route_.shortest) ++round_;
      for (const bool truth : {false, true}) memory_.rounds[root][truth].fill(round_);
      for (const auto end = std::ssize(memory_.queue); at < end; ++at) {
        if (!is_open(length_) || !allowance_.spend()) return;
        if (!is_dead_end(memory_.queue[at].node)) extend(at);
      }
    }
  }

  void extend(int at) {
    const Reached from = memory_.queue[at];
    const int behind = from.entry == nullptr ? -1 : from.entry->node;
    const bool goes_on = is_open(length_ + 1);
    for (const int rival : graph_.rivals(from.node, route_.within_cells)) {
      if (rival == behind || !is_new(rival, false, from.qualifies)) continue;
      for_each_port(rival, [&](const Port& entry) {
        const Bond& bond = graph_.bonds()[entry.bond];
        Reached next{rival, &entry, at, from.cost + bond.cost,
                     from.qualifies || (entry.kind & route_.needs) != 0};
        if (length_ >= route_.shortest && entry.victims.intersects(contacts_)) arrive(next);
        if (!allowance_.spend() || !goes_on || next.cost + 2 * kBondCost >= sink_.bound()) return;
        for (const Port& exit : graph_.ports(bond)) {
          next.node = exit.node;
          if (&exit != &entry && is_new(exit.node, true, next.qualifies)) memory_.queue.push_back(next);
        }
      });
    }
  }

  void arrive(const Reached& end) {
    for (const Port* first : memory_.starts) {
      const int cost = end.cost + graph_.bonds()[first->bond].cost;
      if (cost >= sink_.bound() || !end.entry->victims.intersects(first->contacts)) continue;
      if (!end.qualifies && (first->kind & route_.needs) == 0) continue;
      if (allowance_.spend(Allowance::kProposal) && trace(*first, end.parent, *end.entry))
        visit_(memory_.chain, cost);
    }
  }

  // Returns false if the chain would use a bond twice.
  bool trace(const Port& first, int at, const Port& last) {
    Chain& chain = memory_.chain;
    chain.resize(length_);
    chain.front() = {&graph_.bonds()[first.bond], &other_node(first), &graph_.node(first)};
    chain.back() = {&graph_.bonds()[last.bond], &graph_.node(last), &other_node(last)};
    for (int hop = length_ - 2; hop > 0; --hop, at = memory_.queue[at].parent) {
      const Port& entry = *memory_.queue[at].entry;
      chain[hop] = {&graph_.bonds()[entry.bond], &graph_.node(entry),
                    &graph_.nodes()[memory_.queue[at].node]};
    }
    for (auto hop = chain.begin(); hop != chain.end(); ++hop) {
      if (std::ranges::find(chain.begin(), hop, hop->bond, &Hop::bond) != hop) return false;
    }
    return true;
  }

  const Node& other_node(const Port& port) const {
    const std::span<const Port> ports = graph_.ports(graph_.bonds()[port.bond]);
    return graph_.node(ports[&port == ports.data() ? 1 : 0]);
  }

  LinkGraph& graph_;
  Sink& sink_;
  const Route& route_;
  const ChainVisitor& visit_;
  Memory& memory_;
  Allowance allowance_;
  /// Of all ports of the root.
  Sketch contacts_;
  int round_ = 0;
  /// The bonds in a chain that ends at the next one entered.
  int length_ = 0;
};

}  // namespace

void search_chains(LinkGraph& graph, Sink& sink, const Route& route, const ChainVisitor& visit) {
  if (route.can_win(sink, route.shortest)) Search(graph, sink, route, visit).run();
}

Deduction between_ends(const Chain& chain) {
  Deduction deduction;
  const Node& first = *chain.front().entry;
  deduction.eliminations.insert(first.digit, first.sight & chain.back().exit->sight);
  return deduction;
}

Deduction loop_deduction(const Board& board, const LinkGraph& graph, const Chain& loop) {
  Deduction deduction;
  const Node* before = loop.back().exit;
  for (const Hop& hop : loop) {
    add_common_victims(board, *std::exchange(before, hop.exit), *hop.entry, deduction.eliminations);
    for (const Port& port : graph.ports(*hop.bond)) {
      const Node& node = graph.node(port);
      if (&node != hop.entry && &node != hop.exit) deduction.eliminations.insert(node.digit, node.sight);
    }
  }
  return deduction;
}

}  // namespace nonet::logic::teaching
