#include "logic/chains/proof_rows.hpp"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "logic/chains/proof_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "platform/dispatch.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::logic::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

void add_rows(std::span<const std::uint16_t* const> rows, std::size_t length, int limit,
              std::vector<ProofRows::Result>& results) {
  const hn::CappedTag<std::uint16_t, ProofRows::kLengthUnit / 2> tag;
  constexpr std::size_t kLanes = hn::MaxLanes(tag);
  const auto beyond = hn::Set(tag, static_cast<std::uint16_t>(limit + 1));
  for (std::size_t at = 0; at < length; at += 2 * kLanes) {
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
      if (sums[lane] <= limit) results.push_back({static_cast<int>(at + lane), sums[lane]});
    }
  }
}

}  // namespace
}  // namespace nonet::logic::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet::logic {

HWY_EXPORT(add_rows);

void ProofRows::reset(int count, int length) {
  length_ = length;
  if (sizes_.size() < count * length_) sizes_.resize(count * length_);
}

std::span<const ProofRows::Result> ProofRows::common_results(std::span<const std::uint16_t* const> rows,
                                                             int limit) {
  results_.clear();
  NONET_DISPATCH(add_rows)(rows, length_, limit, results_);
  return results_;
}

}  // namespace nonet::logic
#endif
