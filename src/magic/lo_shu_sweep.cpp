// The only normal magic square of order 3 is the Lo Shu, in its eight orientations.
#include <algorithm>
#include <array>
#include <vector>

#include "magic/kernels.hpp"
#include "magic/sweep.hpp"

namespace nonet::magic {
namespace {

class LoShuSweep final : public Sweep {
 public:
  explicit LoShuSweep(std::size_t columns) : columns_(columns), copies_(3 * columns) {}

  std::size_t add(const Matrix& rows, std::size_t row, std::uint8_t* marks) override {
    band_ = {band_[1], band_[2], bytes_of(rows, row)};
    ++added_;
    return added_ < 3 ? 0 : count_lo_shu(band_, columns_ - 2, marks);
  }

  void release() override {
    for (std::size_t age = 1; age <= std::min<std::uint64_t>(added_, 2); ++age) {
      const std::uint8_t*& row = band_[3 - age];
      std::uint8_t* copy = copy_of(added_ - age);
      if (row != copy) std::copy_n(row, columns_, copy);
      row = copy;
    }
  }

 private:
  std::uint8_t* copy_of(std::uint64_t row) { return copies_.data() + row % 3 * columns_; }

  // Bytes are read where they lie. Negative ones look larger than 9, which serves as well.
  const std::uint8_t* bytes_of(const Matrix& rows, std::size_t row) {
    if (rows.column_stride == 1 && (rows.element == Element::u8 || rows.element == Element::i8)) {
      return reinterpret_cast<const std::uint8_t*>(rows.address(row));
    }
    narrow_row(rows, row, copy_of(added_));
    return copy_of(added_);
  }

  std::size_t columns_;
  std::vector<std::uint8_t> copies_;
  std::array<const std::uint8_t*, 3> band_{};
  std::uint64_t added_ = 0;
};

}  // namespace

std::unique_ptr<Sweep> lo_shu_sweep(std::size_t columns) { return std::make_unique<LoShuSweep>(columns); }

}  // namespace nonet::magic
