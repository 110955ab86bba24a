#include "logic/registry.hpp"
#include "logic/scores.hpp"
#include "logic/techniques/finders.hpp"

namespace nonet::logic {
namespace {

// clang-format off
constexpr Row kRows[] = {
  // id, name, family, HoDoKu codes, teaching rank, finder, variant, rating rank, score
  {"full-house", "Full house", "singles", "0000", 100, find_full_house, 0, 1, kFullHouse.tenths()},
  {"hidden-single", "Hidden single", "singles", "0002", 200, find_hidden_single, 0, 2, kBoxSingle.tenths()},
  {"direct-pointing", "Direct pointing", "direct", "", 0, find_direct_locked_candidates, intersection::pointing, 3, kDirectPointing.tenths()},
  {"direct-claiming", "Direct claiming", "direct", "", 0, find_direct_locked_candidates, intersection::claiming, 4, kDirectClaiming.tenths()},
  {"direct-hidden-pair", "Direct hidden pair", "direct", "", 0, find_direct_hidden_set, 2, 5, kDirectPair.tenths()},
  {"naked-single", "Naked single", "singles", "0003", 300, find_naked_single, 0, 6, kNakedSingle.tenths()},
  {"direct-hidden-triple", "Direct hidden triple", "direct", "", 0, find_direct_hidden_set, 3, 7, 25},
  {"pointing", "Pointing", "intersections", "0100", 500, find_locked_candidates, intersection::pointing, 8, 26},
  {"claiming", "Claiming", "intersections", "0101", 600, find_locked_candidates, intersection::claiming, 9, 28},
  {"naked-pair", "Naked pair", "subsets", "0200", 700, find_naked_set, 2, 10, 30},
  {"x-wing", "X-wing", "fish", "0300", 1100, find_fish, 2, 11, 32},
  {"hidden-pair", "Hidden pair", "subsets", "0210", 800, find_hidden_set, 2, 12, 34},
  {"naked-triple", "Naked triple", "subsets", "0201", 900, find_naked_set, 3, 13, 36},
  {"swordfish", "Swordfish", "fish", "0301", 1400, find_fish, 3, 14, 38},
  {"hidden-triple", "Hidden triple", "subsets", "0211", 1000, find_hidden_set, 3, 15, kHiddenTriple.tenths()},
  {"xy-wing", "XY-wing", "wings", "0800", 2000, find_wing, 2, 16, 42},
  {"xyz-wing", "XYZ-wing", "wings", "0801", 2100, find_wing, 3, 17, 44},
  {"unique-rectangle-1", "Unique rectangle type 1", "uniqueness", "0600", 2500, find_unique_loop, 1, 18, 45},
  {"unique-rectangle-2", "Unique rectangle type 2", "uniqueness", "0601", 2500, find_unique_loop, 2, 18, 45},
  {"unique-rectangle-3", "Unique rectangle type 3", "uniqueness", "0602", 2500, find_unique_loop, 3, 18, 45},
  {"unique-rectangle-4", "Unique rectangle type 4", "uniqueness", "0603", 2500, find_unique_loop, 4, 18, 45},
  {"unique-loop-1", "Unique loop type 1", "uniqueness", "", 2500, find_unique_loop, kLongLoop + 1, 18, 46},
  {"unique-loop-2", "Unique loop type 2", "uniqueness", "", 2500, find_unique_loop, kLongLoop + 2, 18, 46},
  {"unique-loop-3", "Unique loop type 3", "uniqueness", "", 2500, find_unique_loop, kLongLoop + 3, 18, 46},
  {"unique-loop-4", "Unique loop type 4", "uniqueness", "", 2500, find_unique_loop, kLongLoop + 4, 18, 46},
  {"naked-quad", "Naked quad", "subsets", "0202", 1200, find_naked_set, 4, 19, 50},
  {"jellyfish", "Jellyfish", "fish", "0302", 3000, find_fish, 4, 20, 52},
  {"hidden-quad", "Hidden quad", "subsets", "0212", 1300, find_hidden_set, 4, 21, 54},
  {"bug-1", "Bivalue universal grave type 1", "uniqueness", "0610", 2200, find_bug, 1, 22, 56},
  {"bug-2", "Bivalue universal grave type 2", "uniqueness", "", 2550, find_bug, 2, 22, 57},
  {"bug-4", "Bivalue universal grave type 4", "uniqueness", "", 2550, find_bug, 4, 22, 57},
  {"bug-3", "Bivalue universal grave type 3", "uniqueness", "", 2550, find_bug, 3, 22, 58},
  {"aligned-pair-exclusion", "Aligned pair exclusion", "exclusion", "1000", 9000, find_aligned_exclusion, 2, 23, 62},
  {"x-cycle", "X-cycle", "chains", "0704", 9100, find_plain_chain, plain::x_cycle, 24, 65},
  {"y-cycle", "Y-cycle", "chains", "", 9100, find_plain_chain, plain::y_cycle, 24, 65},
  {"forcing-x-chain", "Forcing X-chain", "chains", "", 9100, find_plain_chain, plain::x_chain, 24, 66},
  {"xy-cycle", "XY-cycle", "chains", "", 9100, find_plain_chain, plain::mixed_cycle, 24, 70},
  {"forcing-chain", "Forcing chain", "chains", "1301", 9100, find_plain_chain, plain::mixed_chain, 24, kForcingChain.tenths()},
  {"aligned-triple-exclusion", "Aligned triple exclusion", "exclusion", "1001", 9200, find_aligned_exclusion, 3, 25, 75},
  {"nishio", "Nishio forcing chain", "forcing", "", 9300, find_forcing_chains, forcing::nishio, 26, 75},
  {"cell-forcing-chains", "Cell forcing chains", "forcing", "1302", 9400, find_forcing_chains, forcing::cell, 27, 80},
  {"house-forcing-chains", "House forcing chains", "forcing", "1302", 9400, find_forcing_chains, forcing::house, 27, 80},
  {"dynamic-forcing-chains", "Dynamic forcing chains", "forcing", "1303 1304", 9500, find_forcing_chains, forcing::dynamic, 28, 85},
  {"nested-forcing-chains-1", "Dynamic forcing chains with patterns", "nested", "", 9610, find_forcing_chains, forcing::dynamic + 1, 29, 90},
  {"nested-forcing-chains-2", "Nested forcing chains, level 2", "nested", "", 9620, find_forcing_chains, forcing::dynamic + 2, 30, 95},
  {"nested-forcing-chains-3", "Nested forcing chains, level 3", "nested", "", 9630, find_forcing_chains, forcing::dynamic + 3, 31, 100},
  {"nested-forcing-chains-4", "Nested forcing chains, level 4", "nested", "", 9640, find_forcing_chains, forcing::dynamic + 4, 32, 105},
  {"nested-forcing-chains-5", "Nested forcing chains, level 5", "nested", "", 9650, find_forcing_chains, forcing::dynamic + 5, 33, 110},
};
// clang-format on

}  // namespace

std::span<const Row> rating_rows() { return kRows; }

}  // namespace nonet::logic
