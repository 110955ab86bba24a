// The nodes that wait for a lane: a stack, stored like the lanes with one row for each slot.
#if defined(NONET_SEARCH_POOL_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SEARCH_POOL_INL
#undef NONET_SEARCH_POOL_INL
#else
#define NONET_SEARCH_POOL_INL
#endif

#include <algorithm>
#include <memory>

#include "search/nodes-inl.hpp"
#include "search/roots.hpp"
#include "search/values-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

class Pool {
 public:
  /// The owner of a node that is no longer wanted.
  static constexpr Lane kNobody = 0xFFFF;

  Pool(int cells, int extra_slots) : cells_(cells), slots_(cells + extra_slots) {}

  int size() const { return size_; }
  Lane& at(int slot, int node) { return lanes_[static_cast<std::size_t>(slot) * pitch_ + node]; }
  Lane owner(int node) { return at(Nodes::owner_slot(cells_), node); }

  /// Adds up to a vector of roots, the first of them owned by `first_owner`.
  void push_roots(const Roots& roots, int first_owner) {
    const int count = static_cast<int>(roots.size());
    reserve();
    if (roots.values.empty()) {
      copy_candidates(roots);
    } else {
      expand_values(roots);
    }
    for (int root = 0; root < std::ssize(roots.banned); ++root) {
      at(roots.banned[root].cell.index(), size_ + root) &= ~(1U << roots.banned[root].digit.index());
    }
    hn::StoreU(hn::Iota(kTag, first_owner), kTag, &at(Nodes::owner_slot(cells_), size_));
    hn::StoreU(splat(Nodes::kFreshTotal), kTag, &at(Nodes::total_slot(cells_), size_));
    if (slots_ > Nodes::choice_slot(cells_))
      hn::StoreU(splat(0), kTag, &at(Nodes::choice_slot(cells_), size_));
    size_ += count;
  }

  /// Fills the first `count` lanes from the top of the stack, and each other one from the lane in `sources`.
  HWY_INLINE void pop(Slot* HWY_RESTRICT nodes, int count, Vector sources) {
    size_ -= count;
    const Permutation keep(sources);
    // A masked load from a page that was never written would cost as much as a whole puzzle.
    if (count == 0) {
      for (Slot* const end = nodes + slots_; nodes != end; ++nodes) nodes->store(keep(nodes->load()));
      return;
    }
    const Mask popped = hn::FirstN(kTag, count);
    const Lane* row = &at(0, size_);
    const std::size_t pitch = pitch_;
    HWY_UNROLL(4)
    for (Slot* const end = nodes + slots_; nodes != end; ++nodes, row += pitch) {
      nodes->store(hn::IfThenElse(popped, hn::LoadU(kTag, row), keep(nodes->load())));
    }
  }

  /// Copies the first `count` lanes named in `pushed` to the stack, and fills each lane from that in
  /// `sources`.
  HWY_INLINE void push(Slot* HWY_RESTRICT nodes, int count, Vector pushed, Vector sources) {
    reserve();
    const Permutation leave(pushed);
    const Permutation keep(sources);
    Lane* row = &at(0, size_);
    const std::size_t pitch = pitch_;
    HWY_UNROLL(4)
    for (Slot* const end = nodes + slots_; nodes != end; ++nodes, row += pitch) {
      const Vector slot = nodes->load();
      hn::StoreU(leave(slot), kTag, row);
      nodes->store(keep(slot));
    }
    size_ += count;
  }

  /// Marks the nodes of a root as unwanted. They die in their next round, if `sift` has not dropped them.
  void disown(Lane root) {
    for (int node = 0; node < size_; node += kLanes) {
      Lane* const owners = &at(Nodes::owner_slot(cells_), node);
      const Vector vector = hn::LoadU(kTag, owners);
      hn::StoreU(hn::IfThenElse(vector == splat(root), splat(kNobody), vector), kTag, owners);
    }
  }

  /// Drops unwanted nodes from the top of the stack, where there are enough of them to repay the work.
  void sift() {
    while (size_ > 0) {
      const int first = std::max(size_ - kLanes, 0);
      const Vector owners = hn::LoadU(kTag, &at(Nodes::owner_slot(cells_), first));
      const Mask wanted = hn::And(hn::FirstN(kTag, size_ - first), owners != splat(kNobody));
      const int kept = static_cast<int>(hn::CountTrue(kTag, wanted));
      if (kept > 0 && size_ - first - kept < kLanes / 4) return;
      const Permutation pack(hn::Compress(hn::Iota(kTag, 0), wanted));
      for (int slot = 0; kept > 0 && slot < slots_; ++slot) {
        hn::StoreU(pack(hn::LoadU(kTag, &at(slot, first))), kTag, &at(slot, first));
      }
      size_ = first + kept;
    }
  }

 private:
  // Rows always have room for a whole vector above the top.
  void reserve() {
    if (size_ + 2 * kLanes > pitch_) grow();
  }

  HWY_NOINLINE void grow() {
    // An odd number of cache lines, so that the rows do not compete for a few cache sets.
    constexpr int kLine = 32;
    // With doubling, glibc gives the memory back after each search: 7x slower over many short ones.
    const int pitch = pitch_ == 0 ? 5 * kLine : 4 * pitch_ + kLine;
    auto lanes = std::make_unique_for_overwrite<Lane[]>(static_cast<std::size_t>(slots_) * pitch);
    for (int slot = 0; size_ > 0 && slot < slots_; ++slot)
      std::copy_n(&at(slot, 0), size_, &lanes[slot * pitch]);
    lanes_ = std::move(lanes);
    pitch_ = pitch;
  }

  void copy_candidates(const Roots& roots) {
    const DigitSet* digits = roots.candidates.data();
    for (int node = size_; digits != roots.candidates.data() + roots.candidates.size(); ++node) {
      for (int cell = 0; cell < cells_; ++cell) at(cell, node) = digits++->bits();
    }
  }

  void expand_values(const Roots& roots) {
    LaneValues values(cells_);
    values.set_grids(roots.values);
    const Vector all_digits = splat(roots.shape.digits().bits());
    Lane* const top = &at(0, size_);
    const std::size_t pitch = pitch_;
    values.for_each_cell([&](int cell, Vector value) HWY_ATTR {
      const Vector digit = splat(1) << ((value - splat(1)) & splat(kMaxDigits - 1));
      hn::StoreU(hn::IfThenElse(is_empty(value), all_digits, digit), kTag, top + cell * pitch);
    });
  }

  int cells_;
  int slots_;
  int size_ = 0;
  int pitch_ = 0;
  std::unique_ptr<Lane[]> lanes_;
};

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
