#include "logic/chains/proof_rows.hpp"

#include <hwy/highway.h>

#include <array>

namespace nonet::logic {

namespace hn = hwy::HWY_NAMESPACE;

void ProofRows::reset(int count, int length) {
  length_ = length;
  if (sizes_.size() < count * length_) sizes_.resize(count * length_);
}

std::span<const ProofRows::Result> ProofRows::common_results(std::span<const std::uint16_t* const> rows,
                                                             int limit) {
  constexpr std::size_t kLanes = 8;
  const hn::FixedTag<std::uint16_t, kLanes> tag;
  const auto beyond = hn::Set(tag, static_cast<std::uint16_t>(limit + 1));
  results_.clear();
  for (std::size_t at = 0; at < length_; at += 2 * kLanes) {
    auto low = hn::Zero(tag);
    auto high = low;
    for (const std::uint16_t* row : rows) {
      low = hn::SaturatedAdd(low, hn::LoadU(tag, row + at));
      high = hn::SaturatedAdd(high, hn::LoadU(tag, row + at + kLanes));
    }
    if (hn::AllTrue(tag, hn::Eq(hn::Min(hn::Min(low, high), beyond), beyond))) continue;
    std::array<std::uint16_t, 2 * kLanes> sums{};
    hn::StoreU(low, tag, sums.data());
    hn::StoreU(high, tag, sums.data() + kLanes);
    for (std::size_t lane = 0; lane < sums.size(); ++lane) {
      if (sums[lane] <= limit) results_.push_back({static_cast<int>(at + lane), sums[lane]});
    }
  }
  return results_;
}

}  // namespace nonet::logic
