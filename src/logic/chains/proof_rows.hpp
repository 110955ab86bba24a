// For each assumption, a row with the size of its proof of every fact.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace nonet::logic {

class ProofRows {
 public:
  struct Result {
    int index;
    int size;
  };

  static constexpr int kLengthUnit = 32;

  /// The length of a row is a multiple of the unit. The rows' contents are left as they are.
  void reset(int count, int length);
  std::uint16_t* operator[](std::size_t row) { return sizes_.data() + row * length_; }

  /// The facts whose proofs in all of these rows have at most `limit` statements together.
  std::span<const Result> common_results(std::span<const std::uint16_t* const> rows, int limit);

 private:
  std::size_t length_ = 0;
  std::vector<std::uint16_t> sizes_;
  std::vector<Result> results_;
};

}  // namespace nonet::logic
