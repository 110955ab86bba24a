// Reading a grid of integers, recognised by content: delimited or aligned text, nested lists such as JSON,
// or NumPy's .npy. Link `nonet::formats`.
#pragma once

#include <functional>
#include <string_view>

#include "nonet/matrix.hpp"
#include "nonet/read.hpp"

namespace nonet::magic {

struct MatrixOptions {
  /// The first line of a table is a header, even if it looks like a row of numbers.
  bool header = false;
};

/// Gets one or more rows, which are gone when it returns.
using VisitRows = std::function<void(const Matrix&)>;

/// Passes on the rows in order, in memory proportional to one of them. Only an .npy file in Fortran order
/// is held whole. Throws Error, which names the line and column, on anything but one full grid.
void read_rows(const ByteSource& source, const VisitRows& visit, const MatrixOptions& options = {});

Table read_matrix(const ByteSource& source, const MatrixOptions& options = {});
Table read_matrix(std::string_view bytes, const MatrixOptions& options = {});

}  // namespace nonet::magic
