// What the variant of a row means, for the finders that serve several techniques and need more than a size.
#pragma once

#include <cstdint>

namespace nonet::logic::teaching {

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
/// The rows of a run have one size, and are all basic, all Franken or all mutant.
constexpr int variant(int size, Form form) { return size * kForms + form; }
}  // namespace fish

namespace turbot {
enum Variant : std::uint8_t { skyscraper, dual_kite, kite, fish, dual_empty_rectangle, empty_rectangle };
}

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

namespace templates {
enum Variant : std::uint8_t { placement, elimination };
}

}  // namespace nonet::logic::teaching
