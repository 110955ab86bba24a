// What chains of some length could rule out, for all nodes at once. Few nodes lie on a chain that rules out
// anything, and learning which costs about as much as one search for each length.
#pragma once

#include <span>
#include <vector>

#include "logic/teaching/link_graph.hpp"

namespace nonet::logic::teaching {

class Outlook {
 public:
  /// Starts afresh, at a depth of 0.
  void reset(LinkGraph& graph, std::span<const Bond* const> bonds, bool within_cells);
  /// Looks one bond further. Returns whether that rules out anything more.
  bool deepen();
  int depth() const { return depth_; }

  /// What is ruled out if the node is true, by a chain of at most `depth()` bonds from one of its rivals.
  Sketch ahead(int node) const;
  /// The nodes that can be the exit of a first bond whose entry has a victim ahead. Each is given once.
  std::span<const int> take_roots();

 private:
  /// The victims among 256 of the candidates. A large grid takes several pages: sketched on one, its long
  /// chains would all seem to meet.
  struct Page {
    /// For each node, its own victims, and those of longer chains if it is true and if it is false.
    std::vector<Sketch> own;
    std::vector<Sketch> if_true;
    std::vector<Sketch> if_false;
    /// For each node that is yet to be a root, what its own bonds rule out if it is false.
    std::vector<Sketch> behind;

    template <std::size_t kCount>
    void cross(std::span<const Port, kCount> ports);
  };

  void note_victims(int node);
  void cross_bonds(Page& page) const;

  LinkGraph* graph_ = nullptr;
  std::span<const Bond* const> bonds_;
  bool within_cells_ = false;
  int depth_ = 0;
  /// The nodes whose falsehood rules anything out.
  std::vector<int> exits_;
  std::vector<Page> pages_;
  std::vector<int> roots_;
};

}  // namespace nonet::logic::teaching
