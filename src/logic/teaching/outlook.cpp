#include "logic/teaching/outlook.hpp"

namespace nonet::logic::teaching {

void Outlook::reset(LinkGraph& graph, std::span<const Bond* const> bonds, bool within_cells) {
  graph_ = &graph;
  bonds_ = bonds;
  within_cells_ = within_cells;
  depth_ = 0;
  const int count = static_cast<int>(graph.nodes().size());
  pages_.resize((graph.sketches().count() + kSketchBits - 1) / kSketchBits);
  for (Page& page : pages_) {
    for (auto* sketches : {&page.own, &page.if_true, &page.if_false}) sketches->assign(count, {});
  }
  for (int node = 0; node < count; ++node) note_victims(node);
  for (Page& page : pages_) {
    cross_bonds(page);
    page.behind = page.if_false;
  }
  exits_.resize(count);
  std::size_t exits = 0;
  for (int node = 0; node < count; ++node) {
    Sketch behind;
    for (const Page& page : pages_) behind |= page.behind[node];
    exits_[exits] = node;
    exits += static_cast<std::size_t>(!behind.empty());
  }
  exits_.resize(exits);
}

void Outlook::note_victims(int node) {
  if (pages_.size() == 1) {
    pages_.front().own[node] = graph_->nodes()[node].victims;
    return;
  }
  graph_->for_each_victim(graph_->nodes()[node], [&](int number) {
    pages_[number / kSketchBits].own[node].insert(SketchBit(number));
  });
}

bool Outlook::deepen() {
  Sketch gained;
  for (Page& page : pages_) {
    if (depth_ > 0) cross_bonds(page);
    for (const int node : exits_) {
      Sketch victims;
      for (const int rival : graph_->rivals(node, within_cells_)) victims |= page.if_false[rival];
      gained |= victims - std::exchange(page.if_true[node], victims);
    }
  }
  ++depth_;
  return !gained.empty();
}

Sketch Outlook::ahead(int node) const {
  Sketch victims;
  for (const Page& page : pages_) victims |= page.if_true[node];
  return victims;
}

std::span<const int> Outlook::take_roots() {
  roots_.clear();
  for (const int node : exits_) {
    Sketch both;
    for (const Page& page : pages_) both |= page.behind[node] & page.if_true[node];
    if (both.empty()) continue;
    for (Page& page : pages_) page.behind[node] = {};
    roots_.push_back(node);
  }
  return roots_;
}

void Outlook::cross_bonds(Page& page) const {
  for (const Bond* bond : bonds_) {
    const std::span<const Port> ports = graph_->ports(*bond);
    // With its length known, the loops over a pair unroll.
    ports.size() == 2 ? page.cross(ports.first<2>()) : page.cross(ports);
  }
}

// If one node of a bond is false, all the others are true.
template <std::size_t kCount>
void Outlook::Page::cross(std::span<const Port, kCount> ports) {
  const auto victims_of = [&](const Port& port) { return own[port.node] | if_true[port.node]; };
  Sketch once;
  Sketch twice;
  for (const Port& port : ports) {
    twice |= once & victims_of(port);
    once |= victims_of(port);
  }
  for (const Port& port : ports) if_false[port.node] |= twice | (once - victims_of(port));
}

}  // namespace nonet::logic::teaching
