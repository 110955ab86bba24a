// The finders of the rating techniques, and what their variants mean.
#pragma once

#include "logic/sink.hpp"

namespace nonet::logic {

void find_full_house(const Board& board, Sink& sink);
void find_hidden_single(const Board& board, Sink& sink);
void find_naked_single(const Board& board, Sink& sink);

namespace intersection {
enum Variant : std::uint8_t { pointing, claiming };
}
void find_locked_candidates(const Board& board, Sink& sink);
void find_direct_locked_candidates(const Board& board, Sink& sink);

// The variant is the size: of a set, of a fish, or of a wing's pivot.
void find_naked_set(const Board& board, Sink& sink);
void find_hidden_set(const Board& board, Sink& sink);
void find_direct_hidden_set(const Board& board, Sink& sink);
void find_fish(const Board& board, Sink& sink);
void find_wing(const Board& board, Sink& sink);

}  // namespace nonet::logic
