// The weak links of the link graph.
#include "logic/teaching/link_graph.hpp"

namespace nonet::logic::teaching {

void LinkGraph::forget_rivals() {
  rival_ranges_.assign(nodes_.size(), {});
  rivals_used_ = 0;
  rivals_known_ = {};
}

// The digit's nodes that can have rivals: the singles, then the groups, each in reading order.
void LinkGraph::list_contenders(Digit digit) {
  const auto [first, end] = sketches_.numbers_of(digit);
  contenders_.clear();
  for (int number = first; number < end; ++number) {
    if (namesakes_[number].single >= 0) contenders_.push_back(namesakes_[number].single);
  }
  for (int number = first; number < end; ++number) {
    for (int group = namesakes_[number].latest_group; group >= 0; group = nodes_[group].next_group) {
      if (!nodes_[group].sight.empty()) contenders_.push_back(group);
    }
  }
}

// Every contender is written down, and kept only if it is a rival: a branch would be hard to predict.
void LinkGraph::find_rivals(Digit digit) {
  rivals_known_.insert(digit);
  list_contenders(digit);
  for (const int index : contenders_) {
    const Node& node = nodes_[index];
    const std::size_t room = rivals_used_ + contenders_.size() + kMaxDigits;
    if (rivals_.size() < room) rivals_.resize(2 * room);
    int* const rivals = &rivals_[rivals_used_];
    int count = 0;
    for (const int other : contenders_) {
      rivals[count] = other;
      count += static_cast<int>(node.sight.contains(nodes_[other].cells));
    }
    const int of_its_digit = count;
    for (const Digit other : other_digits(node)) {
      rivals[count] = namesakes_[sketches_.number_of(node.cell, other)].single;
      count += static_cast<int>(rivals[count] >= 0);
    }
    rival_ranges_[index] = {rivals_used_, of_its_digit, count};
    rivals_used_ += count;
  }
}

bool are_rivals(const Node& one, const Node& other) {
  if (one.digit == other.digit) return one.sight.contains(other.cells);
  return one.is_single() && other.is_single() && one.cell == other.cell;
}

void add_common_victims(const Board& board, const Node& one, const Node& other, CandidateSet& victims) {
  if (one.is_single() && other.is_single() && one.cell == other.cell) {
    victims.insert(one.cell, board.digits(one.cell) - DigitSet{one.digit, other.digit});
  } else if (one.digit == other.digit) {
    victims.insert(one.digit, one.sight & other.sight);
  } else {
    if (one.is_single() && other.sight.contains(one.cell)) victims.insert({one.cell, other.digit});
    if (other.is_single() && one.sight.contains(other.cell)) victims.insert({other.cell, one.digit});
  }
}

}  // namespace nonet::logic::teaching
