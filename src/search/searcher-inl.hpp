// The loop of the search: a round on all lanes, then the lanes refilled for the next.
#if defined(NONET_SEARCH_SEARCHER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SEARCH_SEARCHER_INL
#undef NONET_SEARCH_SEARCHER_INL
#else
#define NONET_SEARCH_SEARCHER_INL
#endif

#include <algorithm>
#include <bit>
#include <utility>

#include "search/fan-inl.hpp"
#include "search/lanes.hpp"
#include "search/lone-inl.hpp"
#include "search/pool-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

inline constexpr unsigned kRoundsPerBudgetCheck = 128;
// Each solution buys its root this much more patience.
inline constexpr int kRoundsPerSolution = 16;

/// `Rounds` propagates and chooses the branches, under classic rules or others.
template <class Rounds>
class Searcher {
 public:
  Searcher(const LaneSearch& search, const Budget& budget)
      : solutions_(search.roots.shape.cell_count()),
        search_(search),
        budget_(budget),
        cells_(search.roots.shape.cell_count()),
        roots_(static_cast<int>(search.results.size())),
        width_(search.width == 0 ? kLanes : search.width),
        rules_(search),
        pool_(cells_, Rounds::kExtraSlots) {
    round_.open = round_.splitting = hn::FirstN(kTag, 0);
  }

  void run() {
    if (roots_ == 1 && !open_alone()) return;
    for (regroup(); live_ > 0; regroup()) {
      if (rounds_ > search_.most_rounds) return break_off(RootResult::End::stalled);
      if (rounds_ % kRoundsPerBudgetCheck == 0 && is_out_of_time())
        return break_off(RootResult::End::timeout);
      advance(2 * live_ <= width_ ? rules_.eager : rules_.patient);
    }
  }

  std::uint64_t rounds() const { return rounds_ - 1; }

 private:
  Slot& owners() { return nodes_.slots[Nodes::owner_slot(cells_)]; }

  // The first rounds of a lone root. Says whether it needs more.
  bool open_alone() {
    live_ = next_root_ = 1;
    nodes_.slots[Nodes::owner_slot(cells_)].store(splat(0));
    nodes_.slots[Nodes::total_slot(cells_)].store(splat(Nodes::kFreshTotal));
    nodes_.slots[Nodes::choice_slot(cells_)].store(splat(0));
    if constexpr (Rounds::kIsClassic && kBoxesFitInLanes) {
      if (search_.width == 0) {
        live_ = LoneSearch<>(search_).run(nodes_.slots);
        return live_ > 0 && advance(rules_.after_lone);
      }
    }
    broadcast_root(search_.roots, nodes_.slots);
    if (!advance(rules_.first)) return false;
    if constexpr (Rounds::kIsClassic) {
      live_ = fan_out(nodes_.slots, search_.roots.shape, width_);
      if (!advance(rules_.after_fan)) return false;
      regroup();
      advance(rules_.eager);
    }
    return true;
  }

  // Runs a round, and says whether it left any node open.
  bool advance(Pace pace) {
    rules_.run(nodes_.slots, scratch_.slots, live_, pace, round_);
    for (std::uint32_t solved = bits_of(round_.solved); solved != 0; solved &= solved - 1) {
      record_solution(std::countr_zero(solved));
    }
    charge(static_cast<int>(rounds_++ & (width_ - 1)));
    round_.open = hn::And(round_.open, owners().load() != splat(Pool::kNobody));
    round_.splitting = hn::And(round_.splitting, round_.open);
    return !hn::AllFalse(kTag, round_.open);
  }

  // Sets the lanes for the next round. The open nodes are lined up as: second children, first children, the
  // rest. The end of that line stays in the lanes; its start goes to the pool, or the pool tops it up.
  void regroup() {
    // The line starts in the middle, so that a vector can be loaded from before it.
    Lane* const line = line_ + kLanes;
    const Vector splitters = hn::Compress(hn::Iota(kTag, 0), round_.splitting);
    const int splits = static_cast<int>(hn::CountTrue(kTag, round_.splitting));
    hn::StoreU(splitters, kTag, line);
    hn::StoreU(splitters, kTag, line + splits);
    hn::StoreU(hn::Compress(hn::Iota(kTag, 0), hn::AndNot(round_.splitting, round_.open)), kTag,
               line + 2 * splits);
    const int length = splits + static_cast<int>(hn::CountTrue(kTag, round_.open));

    int first_in_lanes = length - width_;
    if (first_in_lanes > 0) {
      pool_.push(nodes_.slots, first_in_lanes, splitters, hn::LoadU(kTag, line + first_in_lanes));
    } else {
      first_in_lanes = -stock(width_ - length);
      if (length > first_in_lanes)
        pool_.pop(nodes_.slots, -first_in_lanes, hn::LoadU(kTag, line + first_in_lanes));
    }
    live_ = length - first_in_lanes;

    // A few scalar writes cost less than comparing every cell with the chosen one.
    for (int split = 0; split < splits; ++split) {
      const int cell = round_.branch_cell.lanes[line[split]];
      const int lane = split - first_in_lanes;
      Lane& first = nodes_.slots[cell].lanes[lane + splits];
      Lane& second = lane >= 0 ? nodes_.slots[cell].lanes[lane] : pool_.at(cell, pool_.size() + lane);
      second = rules_.second_share(first, line[split]);
      first ^= second;
    }
  }

  // Gets nodes ready for so many free lanes, and says how many there are.
  int stock(int wanted) {
    if (has_closed_roots_) pool_.sift();
    if (pool_.size() < wanted && next_root_ < roots_) {
      const int count = std::min(kLanes, roots_ - next_root_);
      pool_.push_roots(search_.roots.subspan(next_root_, count), next_root_);
      next_root_ += count;
    }
    return std::min(wanted, pool_.size());
  }

  void record_solution(int lane) {
    const Lane root = owners().lanes[lane];
    if (root == Pool::kNobody) return;
    RootResult& result = search_.results[root];
    result.barren_rounds = std::max(result.barren_rounds - kRoundsPerSolution, -search_.patience);
    if (search_.record(root, [&](std::uint8_t* values) { copy_solution(lane, values); }))
      close(root, RootResult::End::limit);
  }

  void copy_solution(int lane, std::uint8_t* values) {
    if (std::exchange(solutions_round_, rounds_) != rounds_) solutions_.set_nodes(nodes_.slots);
    solutions_.get_grid(lane, values);
  }

  // Each round is charged to the owner of one lane, in turn, which costs less than charging all of them.
  void charge(int lane) {
    const Lane root = owners().lanes[lane < live_ ? lane : 0];
    if (root == Pool::kNobody) return;
    if (++search_.results[root].barren_rounds >= search_.patience) close(root, RootResult::End::stalled);
  }

  void close(Lane root, RootResult::End end) {
    search_.results[root].end = end;
    const Vector vector = owners().load();
    owners().store(hn::IfThenElse(vector == splat(root), splat(Pool::kNobody), vector));
    pool_.disown(root);
    has_closed_roots_ = true;
  }

  bool is_out_of_time() {
    if (budget_.progress && roots_ == 1) budget_.progress(search_.results[0].solutions);
    return budget_.is_spent();
  }

  // Ends the search of every root that has nodes left, and hands those back, the most promising last.
  HWY_NOINLINE void break_off(RootResult::End end) {
    const auto leave = [&](int root, const auto& digits_of) {
      if (root == Pool::kNobody) return;
      search_.results[root].end = end;
      for (int cell = 0; search_.unfinished != nullptr && cell < cells_; ++cell)
        search_.unfinished->push_back(DigitSet::from_bits(digits_of(cell)));
    };
    for (int root = roots_ - 1; root >= next_root_; --root) {
      const Candidates start = search_.roots[root];
      leave(root, [&](int cell) { return start[Cell(cell)].bits(); });
    }
    for (int node = 0; node < pool_.size(); ++node)
      leave(pool_.owner(node), [&](int cell) { return pool_.at(cell, node); });
    for (int lane = 0; lane < live_; ++lane)
      leave(owners().lanes[lane], [&](int cell) { return nodes_.slots[cell].lanes[lane]; });
  }

  Nodes nodes_;
  Nodes scratch_;
  RoundResult round_;
  LaneValues solutions_;
  Lane line_[4 * kLanes] = {};
  const LaneSearch& search_;
  const Budget& budget_;
  int cells_;
  int roots_;
  int width_;
  Rounds rules_;
  Pool pool_;
  std::uint64_t rounds_ = 1;
  // The round that `solutions_` holds.
  std::uint64_t solutions_round_ = 0;
  int live_ = 0;
  int next_root_ = 0;
  bool has_closed_roots_ = false;
};

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
