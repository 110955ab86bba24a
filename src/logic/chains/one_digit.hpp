#pragma once

#include "logic/board.hpp"
#include "logic/work_meter.hpp"

namespace nonet::logic {

/// The cells that cannot hold the digit, since its hidden singles would then leave some house without it.
CellSet cells_refuted_by_singles(const Board& board, Digit digit, WorkMeter& meter);

}  // namespace nonet::logic
