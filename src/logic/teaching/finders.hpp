// The finders of the teaching techniques, and what their variants mean.
#pragma once

#include "logic/sink.hpp"

namespace nonet::logic::teaching {

/// The variant is the size.
void find_locked_set(const Board& board, Sink& sink);

namespace fish {
enum Form : std::uint8_t {
  plain,
  finned,
  sashimi,
  siamese,
  franken,
  siamese_franken,
  mutant,
  siamese_mutant
};
inline constexpr int kForms = 8;
/// From this size on, one technique has all fish of rows against columns, with or without fins.
inline constexpr int kLarge = 5;
constexpr int variant(int size, Form form) { return size * kForms + form; }
}  // namespace fish
/// The rows of a run have one size, and are all basic, all Franken or all mutant.
void find_finned_fish(const Board& board, Sink& sink);

namespace turbot {
enum Variant : std::uint8_t { skyscraper, dual_kite, kite, fish, dual_empty_rectangle, empty_rectangle };
}
void find_turbot(const Board& board, Sink& sink);
void find_w_wing(const Board& board, Sink& sink);
void find_remote_pair(const Board& board, Sink& sink);

namespace rectangle {
enum Variant : std::uint8_t {
  type_1,
  type_2,
  type_4,
  type_3,
  type_5,
  type_6,
  hidden,
  avoidable_1,
  avoidable_2
};
}
void find_rectangle(const Board& board, Sink& sink);

namespace linked {
enum Variant : std::uint8_t {
  colour_trap,
  colour_wrap,
  colour_wing,
  colour_clash,
  medusa,
  x_chain,
  xy_chain,
  loop,
  aic,
  broken_loop,
  grouped_loop,
  grouped_aic,
  grouped_broken_loop,
  set_loop,
  set_aic,
  set_broken_loop,
  wxyz_wing,
  sue_de_coq,
  als_xz,
  als_xy_wing,
  als_chain,
  death_blossom,
};
}
/// Runs the finders below against each other, so that a short chain of a hard kind can beat a long one of an
/// easy kind. Their costs are in linked_costs.hpp.
void find_linked(const Board& board, Sink& sink);
void find_colouring(const Board& board, Sink& sink);
void find_medusa(const Board& board, Sink& sink);
void find_chain(const Board& board, Sink& sink);
void find_chain_with_sets(const Board& board, Sink& sink);
void find_sue_de_coq(const Board& board, Sink& sink);
void find_chain_of_sets(const Board& board, Sink& sink);
void find_death_blossom(const Board& board, Sink& sink);

/// The variant is the number of cells.
void find_fireworks(const Board& board, Sink& sink);
void find_tridagon(const Board& board, Sink& sink);

namespace templates {
enum Variant : std::uint8_t { placement, elimination };
}
void find_template(const Board& board, Sink& sink);

}  // namespace nonet::logic::teaching
