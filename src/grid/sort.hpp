// `sort` and `stable_sort`, for whole ranges. They are the standard library's, except in WebAssembly: there
// each use of those would add a kilobyte to the download, so all uses share one sort of indexes.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

namespace nonet {

#ifndef __EMSCRIPTEN__
using std::ranges::sort;
using std::ranges::stable_sort;
#else
[[gnu::noinline]] inline void sort_by_index(std::size_t size,
                                            const std::function<bool(std::size_t, std::size_t)>& is_less,
                                            const std::function<void(std::size_t, std::size_t)>& swap) {
  if (size < 2) return;
  std::vector<std::size_t> sources(size);
  std::iota(sources.begin(), sources.end(), 0);
  std::stable_sort(sources.begin(), sources.end(), std::cref(is_less));
  for (std::size_t start = 0; start < size; ++start) {
    std::size_t at = start;
    for (; sources[at] != start; at = std::exchange(sources[at], at)) swap(at, sources[at]);
    sources[at] = at;
  }
}

struct SharedSort {
  template <class Items, class Less = std::ranges::less, class Key = std::identity>
  void operator()(Items&& items, Less less = {}, Key key = {}) const {
    const auto first = std::ranges::begin(items);
    sort_by_index(
        std::ranges::size(items),
        [&](std::size_t a, std::size_t b) {
          return less(std::invoke(key, first[a]), std::invoke(key, first[b]));
        },
        [&](std::size_t a, std::size_t b) { std::ranges::swap(first[a], first[b]); });
  }
};

inline constexpr SharedSort sort;
inline constexpr SharedSort stable_sort;
#endif

}  // namespace nonet
