#include "logic/registry.hpp"
#include "logic/techniques/finders.hpp"

namespace nonet::logic {
namespace {

// clang-format off
constexpr Row kRows[] = {
  // id, name, family, HoDoKu codes, teaching rank, finder, variant, rating rank, score
  {"full-house", "Full house", "singles", "0000", 100, find_full_house, 0, 1, 10},
  {"hidden-single", "Hidden single", "singles", "0002", 200, find_hidden_single, 0, 2, 12},
  {"direct-pointing", "Direct pointing", "direct", "", 0, find_direct_locked_candidates, intersection::pointing, 3, 17},
  {"direct-claiming", "Direct claiming", "direct", "", 0, find_direct_locked_candidates, intersection::claiming, 4, 19},
  {"direct-hidden-pair", "Direct hidden pair", "direct", "", 0, find_direct_hidden_set, 2, 5, 20},
  {"naked-single", "Naked single", "singles", "0003", 300, find_naked_single, 0, 6, 23},
  {"direct-hidden-triple", "Direct hidden triple", "direct", "", 0, find_direct_hidden_set, 3, 7, 25},
  {"pointing", "Pointing", "intersections", "0100", 500, find_locked_candidates, intersection::pointing, 8, 26},
  {"claiming", "Claiming", "intersections", "0101", 600, find_locked_candidates, intersection::claiming, 9, 28},
  {"naked-pair", "Naked pair", "subsets", "0200", 700, find_naked_set, 2, 10, 30},
  {"x-wing", "X-wing", "fish", "0300", 1100, find_fish, 2, 11, 32},
  {"hidden-pair", "Hidden pair", "subsets", "0210", 800, find_hidden_set, 2, 12, 34},
  {"naked-triple", "Naked triple", "subsets", "0201", 900, find_naked_set, 3, 13, 36},
  {"swordfish", "Swordfish", "fish", "0301", 1400, find_fish, 3, 14, 38},
  {"hidden-triple", "Hidden triple", "subsets", "0211", 1000, find_hidden_set, 3, 15, 40},
  {"xy-wing", "XY-wing", "wings", "0800", 2000, find_wing, 2, 16, 42},
  {"xyz-wing", "XYZ-wing", "wings", "0801", 2100, find_wing, 3, 17, 44},
  {"naked-quad", "Naked quad", "subsets", "0202", 1200, find_naked_set, 4, 19, 50},
  {"jellyfish", "Jellyfish", "fish", "0302", 3000, find_fish, 4, 20, 52},
  {"hidden-quad", "Hidden quad", "subsets", "0212", 1300, find_hidden_set, 4, 21, 54},
};
// clang-format on

}  // namespace

std::span<const Row> rating_rows() { return kRows; }

}  // namespace nonet::logic
