#include "search/lanes.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/lanes.cpp"
#include <hwy/foreach_target.h>

#include "grid/per_shape.hpp"
#include "platform/dispatch.hpp"
#include "search/fan-inl.hpp"
#include "search/pool-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {
namespace {

// Judging and regrouping cost about as much as a pass, so two passes a round are a tenth faster than one.
constexpr Pace kPatient = {.passes = 2, .slow = 20};
// With lanes to spare, branching at once costs nothing.
constexpr Pace kEager = {.passes = 2, .slow = 0xFFFF};
// One pass gives a lone root the small cells to fan out on. Five choices at once then have much to propagate.
constexpr Pace kBeforeFan = {.passes = 1, .slow = 0};
constexpr Pace kAfterFan = {.passes = 3, .slow = 0xFFFF};
constexpr unsigned kRoundsPerBudgetCheck = 128;
// Each solution buys its root this much more patience.
constexpr int kRoundsPerSolution = 16;

class Searcher {
 public:
  Searcher(const LaneSearch& search, const Budget& budget)
      : solutions_(search.roots.shape.cell_count()),
        search_(search),
        budget_(budget),
        cells_(search.roots.shape.cell_count()),
        roots_(static_cast<int>(search.tallies.size())),
        width_(search.width == 0 ? kLanes : search.width),
        round_(kernel_for<Round>(search.roots.shape)),
        pool_(cells_) {
    verdict_.open = verdict_.splitting = hn::FirstN(kTag, 0);
  }

  void run() {
    if (roots_ == 1 && !open_alone()) return;
    for (regroup(); live_ > 0; regroup()) {
      if (rounds_ % kRoundsPerBudgetCheck == 0 && is_out_of_time()) return;
      advance(2 * live_ <= width_ ? kEager : kPatient);
    }
  }

 private:
  Slot& owners() { return nodes_.slots[Nodes::owner_slot(cells_)]; }

  // The first rounds of a lone root. Says whether it needs more.
  bool open_alone() {
    broadcast_root(search_.roots, nodes_.slots);
    live_ = next_root_ = 1;
    if (!advance(kBeforeFan)) return false;
    live_ = fan_out(nodes_.slots, search_.roots.shape, width_);
    if (!advance(kAfterFan)) return false;
    regroup();
    advance(kEager);
    return true;
  }

  // Runs a round, and says whether it left any node open.
  bool advance(Pace pace) {
    round_(nodes_.slots, scratch_.slots, live_, pace, verdict_);
    for (std::uint32_t solved = bits_of(verdict_.solved); solved != 0; solved &= solved - 1) {
      record_solution(std::countr_zero(solved));
    }
    charge(static_cast<int>(rounds_++ & (width_ - 1)));
    verdict_.open = hn::And(verdict_.open, owners().load() != splat(Pool::kNobody));
    verdict_.splitting = hn::And(verdict_.splitting, verdict_.open);
    return !hn::AllFalse(kTag, verdict_.open);
  }

  // Sets the lanes for the next round. The open nodes are lined up as: second children, first children, the
  // rest. The end of that line stays in the lanes; its start goes to the pool, or the pool tops it up.
  void regroup() {
    // The line starts in the middle, so that a vector can be loaded from before it.
    Lane* const line = line_ + kLanes;
    const Vector splitters = hn::Compress(hn::Iota(kTag, 0), verdict_.splitting);
    const int splits = static_cast<int>(hn::CountTrue(kTag, verdict_.splitting));
    hn::StoreU(splitters, kTag, line);
    hn::StoreU(splitters, kTag, line + splits);
    hn::StoreU(hn::Compress(hn::Iota(kTag, 0), hn::AndNot(verdict_.splitting, verdict_.open)), kTag,
               line + 2 * splits);
    const int length = splits + static_cast<int>(hn::CountTrue(kTag, verdict_.open));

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
      const int cell = verdict_.branch_cell.lanes[line[split]];
      const int lane = split - first_in_lanes;
      Lane& first = nodes_.slots[cell].lanes[lane + splits];
      Lane& second = lane >= 0 ? nodes_.slots[cell].lanes[lane] : pool_.at(cell, pool_.size() + lane);
      second = first & (first - 1);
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
    Tally& tally = search_.tallies[root];
    if (tally.solutions == 0 && !search_.first_solutions.empty()) {
      copy_solution(lane, &search_.first_solutions[static_cast<std::size_t>(root) * cells_]);
    }
    if (std::vector<std::uint8_t>* const all = search_.all_solutions) {
      all->resize(all->size() + cells_);
      copy_solution(lane, &*(all->end() - cells_));
    }
    tally.barren_rounds = std::max(tally.barren_rounds - kRoundsPerSolution, -search_.patience);
    if (++tally.solutions == search_.limit) close(root, Tally::End::limit);
  }

  void copy_solution(int lane, std::uint8_t* values) {
    if (std::exchange(solutions_round_, rounds_) != rounds_) solutions_.set_nodes(nodes_.slots);
    solutions_.get_grid(lane, values);
  }

  // Each round is charged to the owner of one lane, in turn, which costs less than charging all of them.
  void charge(int lane) {
    const Lane root = owners().lanes[lane < live_ ? lane : 0];
    if (root == Pool::kNobody) return;
    if (++search_.tallies[root].barren_rounds >= search_.patience) close(root, Tally::End::stalled);
  }

  void close(Lane root, Tally::End end) {
    search_.tallies[root].end = end;
    const Vector vector = owners().load();
    owners().store(hn::IfThenElse(vector == splat(root), splat(Pool::kNobody), vector));
    pool_.disown(root);
    has_closed_roots_ = true;
  }

  bool is_out_of_time() {
    if (budget_.progress && roots_ == 1) budget_.progress(search_.tallies[0].solutions);
    if (!budget_.is_spent()) return false;
    const auto cut_short = [&](int root) {
      if (root != Pool::kNobody) search_.tallies[root].end = Tally::End::timeout;
    };
    for (int lane = 0; lane < live_; ++lane) cut_short(owners().lanes[lane]);
    for (int node = 0; node < pool_.size(); ++node) cut_short(pool_.owner(node));
    for (int root = next_root_; root < roots_; ++root) cut_short(root);
    return true;
  }

  Nodes nodes_;
  Nodes scratch_;
  Verdict verdict_;
  LaneValues solutions_;
  Lane line_[4 * kLanes] = {};
  const LaneSearch& search_;
  const Budget& budget_;
  int cells_;
  int roots_;
  int width_;
  decltype(&Round<2, 2>::run) round_;
  Pool pool_;
  std::uint64_t rounds_ = 1;
  // The round that `solutions_` holds.
  std::uint64_t solutions_round_ = 0;
  int live_ = 0;
  int next_root_ = 0;
  bool has_closed_roots_ = false;
};

void search_in_lanes(const LaneSearch& search, const Budget& budget) { Searcher(search, budget).run(); }

}  // namespace
}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet {

HWY_EXPORT(search_in_lanes);

void run_lanes(const LaneSearch& search, const Budget& budget) {
  NONET_DISPATCH(search_in_lanes)(search, budget);
}

}  // namespace nonet
#endif
