#include "logic/registry.hpp"
#include "logic/teaching/variants.hpp"

// Declares a finder where its row names it, so that it needs no header. It is defined in this namespace.
#define FINDER(name)                \
  [] {                              \
    void name(const Board&, Sink&); \
    return name;                    \
  }()

namespace nonet::logic::teaching {

// clang-format off
constexpr Row kRows[] = {
  // id, name, family, HoDoKu codes, teaching rank, finder, variant
  {"locked-pair", "Locked pair", "subsets", "0110", 650, FINDER(find_locked_set), 2},
  {"locked-triple", "Locked triple", "subsets", "0111", 850, FINDER(find_locked_set), 3},

  {"remote-pair", "Remote pair", "chains", "0703", 1450, FINDER(find_remote_pair)},
  {"skyscraper", "Skyscraper", "single-digit", "0400", 1500, FINDER(find_turbot), turbot::skyscraper},
  {"two-string-kite", "Two-string kite", "single-digit", "0401", 1500, FINDER(find_turbot), turbot::kite},
  {"dual-two-string-kite", "Dual two-string kite", "single-digit", "0404", 1500, FINDER(find_turbot), turbot::dual_kite},
  {"turbot-fish", "Turbot fish", "single-digit", "0403", 1500, FINDER(find_turbot), turbot::fish},
  {"empty-rectangle", "Empty rectangle", "single-digit", "0402", 1500, FINDER(find_turbot), turbot::empty_rectangle},
  {"dual-empty-rectangle", "Dual empty rectangle", "single-digit", "0405", 1500, FINDER(find_turbot), turbot::dual_empty_rectangle},
  {"w-wing", "W-wing", "wings", "0803", 2150, FINDER(find_w_wing)},

  // The first four are rating techniques, taught with this finder.
  {"unique-rectangle-1", "", "", "0600", 2300, FINDER(find_rectangle), rectangle::type_1},
  {"unique-rectangle-2", "", "", "0601", 2300, FINDER(find_rectangle), rectangle::type_2},
  {"unique-rectangle-3", "", "", "0602", 2300, FINDER(find_rectangle), rectangle::type_3},
  {"unique-rectangle-4", "", "", "0603", 2300, FINDER(find_rectangle), rectangle::type_4},
  {"unique-rectangle-5", "Unique rectangle type 5", "uniqueness", "0604", 2300, FINDER(find_rectangle), rectangle::type_5},
  {"unique-rectangle-6", "Unique rectangle type 6", "uniqueness", "0605", 2300, FINDER(find_rectangle), rectangle::type_6},
  {"hidden-rectangle", "Hidden rectangle", "uniqueness", "0606", 2300, FINDER(find_rectangle), rectangle::hidden},
  {"avoidable-rectangle-1", "Avoidable rectangle type 1", "uniqueness", "0607", 2300, FINDER(find_rectangle), rectangle::avoidable_1},
  {"avoidable-rectangle-2", "Avoidable rectangle type 2", "uniqueness", "0608", 2300, FINDER(find_rectangle), rectangle::avoidable_2},

  {"finned-x-wing", "Finned X-wing", "fish", "0310", 2700, FINDER(find_finned_fish), fish::variant(2, fish::finned)},
  {"sashimi-x-wing", "Sashimi X-wing", "fish", "0320", 2700, FINDER(find_finned_fish), fish::variant(2, fish::sashimi)},
  {"colour-trap", "Simple colouring (trap)", "colouring", "0500", 2800, FINDER(find_colouring), linked::colour_trap},
  {"colour-wrap", "Simple colouring (wrap)", "colouring", "0501", 2800, FINDER(find_colouring), linked::colour_wrap},
  {"finned-swordfish", "Finned swordfish", "fish", "0311", 2900, FINDER(find_finned_fish), fish::variant(3, fish::finned)},
  {"sashimi-swordfish", "Sashimi swordfish", "fish", "0321", 2900, FINDER(find_finned_fish), fish::variant(3, fish::sashimi)},
  {"siamese-swordfish", "Siamese swordfish", "fish", "03111 03211", 2900, FINDER(find_finned_fish), fish::variant(3, fish::siamese)},
  {"finned-jellyfish", "Finned jellyfish", "fish", "0312", 3200, FINDER(find_finned_fish), fish::variant(4, fish::finned)},
  {"sashimi-jellyfish", "Sashimi jellyfish", "fish", "0322", 3200, FINDER(find_finned_fish), fish::variant(4, fish::sashimi)},
  {"siamese-jellyfish", "Siamese jellyfish", "fish", "03121 03221", 3200, FINDER(find_finned_fish), fish::variant(4, fish::siamese)},

  {"x-chain", "X-chain", "chains", "0701", 4000, FINDER(find_linked), linked::x_chain},
  {"xy-chain", "XY-chain", "chains", "0702", 4000, FINDER(find_linked), linked::xy_chain},
  {"multi-colouring-1", "Multi colouring type 1", "colouring", "0502", 4000, FINDER(find_linked), linked::colour_wing},
  {"multi-colouring-2", "Multi colouring type 2", "colouring", "0503", 4000, FINDER(find_linked), linked::colour_clash},
  {"continuous-nice-loop", "Continuous nice loop", "chains", "0706", 4000, FINDER(find_linked), linked::loop},
  {"aic", "Alternating inference chain", "chains", "0708", 4000, FINDER(find_linked), linked::aic},
  {"discontinuous-nice-loop", "Discontinuous nice loop", "chains", "0707", 4000, FINDER(find_linked), linked::broken_loop},
  {"3d-medusa", "3D Medusa", "colouring", "0507", 4000, FINDER(find_linked), linked::medusa},
  {"grouped-continuous-nice-loop", "Grouped continuous nice loop", "chains", "0709", 4000, FINDER(find_linked), linked::grouped_loop},
  {"grouped-aic", "Grouped alternating inference chain", "chains", "0711", 4000, FINDER(find_linked), linked::grouped_aic},
  {"grouped-discontinuous-nice-loop", "Grouped discontinuous nice loop", "chains", "0710", 4000, FINDER(find_linked), linked::grouped_broken_loop},
  {"wxyz-wing", "WXYZ-wing", "wings", "0802", 4000, FINDER(find_linked), linked::wxyz_wing},
  {"sue-de-coq", "Sue de Coq", "als", "1101", 4000, FINDER(find_linked), linked::sue_de_coq},
  {"als-xz", "ALS-XZ", "als", "0901", 4000, FINDER(find_linked), linked::als_xz},
  {"als-xy-wing", "ALS-XY-wing", "als", "0902", 4000, FINDER(find_linked), linked::als_xy_wing},
  {"als-chain", "ALS chain", "als", "0903", 4000, FINDER(find_linked), linked::als_chain},
  {"als-continuous-nice-loop", "Continuous nice loop with ALS", "als", "0709", 4000, FINDER(find_linked), linked::set_loop},
  {"als-aic", "Alternating inference chain with ALS", "als", "0711", 4000, FINDER(find_linked), linked::set_aic},
  {"als-discontinuous-nice-loop", "Discontinuous nice loop with ALS", "als", "0710", 4000, FINDER(find_linked), linked::set_broken_loop},
  {"death-blossom", "Death blossom", "als", "0904", 4000, FINDER(find_linked), linked::death_blossom},

  {"triple-fireworks", "Triple fireworks", "exotic", "", 5000, FINDER(find_fireworks), 3},
  {"quad-fireworks", "Quad fireworks", "exotic", "", 5010, FINDER(find_fireworks), 4},
  {"tridagon", "Tridagon", "exotic", "", 5100, FINDER(find_tridagon)},

  {"franken-x-wing", "Franken X-wing", "complex-fish", "0330 0340", 6000, FINDER(find_finned_fish), fish::variant(2, fish::franken)},
  {"franken-swordfish", "Franken swordfish", "complex-fish", "0331 0341", 6010, FINDER(find_finned_fish), fish::variant(3, fish::franken)},
  {"siamese-franken-swordfish", "Siamese Franken swordfish", "complex-fish", "03411", 6010, FINDER(find_finned_fish), fish::variant(3, fish::siamese_franken)},
  {"mutant-x-wing", "Mutant X-wing", "complex-fish", "0350 0360", 6020, FINDER(find_finned_fish), fish::variant(2, fish::mutant)},
  {"mutant-swordfish", "Mutant swordfish", "complex-fish", "0351 0361", 6030, FINDER(find_finned_fish), fish::variant(3, fish::mutant)},
  {"siamese-mutant-swordfish", "Siamese mutant swordfish", "complex-fish", "03611", 6030, FINDER(find_finned_fish), fish::variant(3, fish::siamese_mutant)},
  {"franken-jellyfish", "Franken jellyfish", "complex-fish", "0332 0342", 6040, FINDER(find_finned_fish), fish::variant(4, fish::franken)},
  {"siamese-franken-jellyfish", "Siamese Franken jellyfish", "complex-fish", "03421", 6040, FINDER(find_finned_fish), fish::variant(4, fish::siamese_franken)},
  {"mutant-jellyfish", "Mutant jellyfish", "complex-fish", "0352 0362", 6050, FINDER(find_finned_fish), fish::variant(4, fish::mutant)},
  {"siamese-mutant-jellyfish", "Siamese mutant jellyfish", "complex-fish", "03621", 6050, FINDER(find_finned_fish), fish::variant(4, fish::siamese_mutant)},
  {"squirmbag", "Squirmbag", "complex-fish", "0303 0313 0323", 6100, FINDER(find_finned_fish), fish::variant(5, fish::plain)},
  {"whale", "Whale", "complex-fish", "0304 0314 0324", 6110, FINDER(find_finned_fish), fish::variant(6, fish::plain)},
  {"leviathan", "Leviathan", "complex-fish", "0305 0315 0325", 6120, FINDER(find_finned_fish), fish::variant(7, fish::plain)},
  {"franken-squirmbag", "Franken squirmbag", "complex-fish", "0333 0343", 6200, FINDER(find_finned_fish), fish::variant(5, fish::franken)},
  {"mutant-squirmbag", "Mutant squirmbag", "complex-fish", "0353 0363", 6210, FINDER(find_finned_fish), fish::variant(5, fish::mutant)},
  {"franken-whale", "Franken whale", "complex-fish", "0334 0344", 6220, FINDER(find_finned_fish), fish::variant(6, fish::franken)},
  {"mutant-whale", "Mutant whale", "complex-fish", "0354 0364", 6230, FINDER(find_finned_fish), fish::variant(6, fish::mutant)},
  {"franken-leviathan", "Franken leviathan", "complex-fish", "0335 0345", 6240, FINDER(find_finned_fish), fish::variant(7, fish::franken)},
  {"mutant-leviathan", "Mutant leviathan", "complex-fish", "0355 0365", 6250, FINDER(find_finned_fish), fish::variant(7, fish::mutant)},

  {"template-placement", "Template placement", "templates", "1201", 7000, FINDER(find_template), templates::placement},
  {"template-elimination", "Template elimination", "templates", "1202", 7010, FINDER(find_template), templates::elimination},
};
// clang-format on

}  // namespace nonet::logic::teaching

std::span<const nonet::logic::Row> nonet::logic::teaching_rows() { return teaching::kRows; }
