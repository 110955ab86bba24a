#include "nonet/answers.hpp"
#include "nonet/requests.hpp"
#include "requests/shared.hpp"

namespace nonet {
namespace {

void add_columns(AnswerRow& row, const Diagnosis& diagnosis, const Position& puzzle) {
  row.add("status", name_of(diagnosis.status));
  if (outcome_of(diagnosis.status) == Outcome::no)
    requests::add_sentences(row, describe(diagnosis, puzzle, row.spelling()));
}

}  // namespace

const OptionTable<DiagnoseRequest>& DiagnoseRequest::table() {
  static const OptionTable<DiagnoseRequest> rows({});
  return rows;
}

Diagnosis DiagnoseRequest::run(const Position& position, const Budget& budget) const {
  return diagnose(clues_of(position, budget), budget);
}

void DiagnoseRequest::answer(const Position& position, const Budget& budget, const Reply& reply) const {
  const Diagnosis diagnosis = run(position, budget);
  const Position puzzle(position.givens, position.variant);
  reply({outcome_of(diagnosis.status), [&](Fields& fields) { add_fields(fields, diagnosis, puzzle); },
         [&](AnswerRow& row) { add_columns(row, diagnosis, puzzle); }});
}

void add_fields(Fields& fields, const Diagnosis& diagnosis, const Position& puzzle) {
  fields.shape = puzzle.shape();
  add_fields(fields, diagnosis.status);
  fields.add("remove", diagnosis.remove);
  fields.add("change", diagnosis.change);
  fields.add("add", diagnosis.add);
  fields.add_objects("mends", diagnosis.mends, [&](Mend mend) {
    fields.add("kind", name_of(mend.kind));
    fields.add(mend.clue);
  });
  fields.add("suspects", diagnosis.suspects());
  if (diagnosis.status == Status::multiple) {
    add_fields(fields, diagnosis.solutions);
    fields.add("differ", diagnosis.open_cells());
  } else if (diagnosis.status == Status::clash || diagnosis.status == Status::unsolvable) {
    requests::add_clashes(fields, diagnosis.clashes);
    fields.add("conflict", diagnosis.conflict);
    fields.add("smallest", diagnosis.conflict_is_smallest);
    fields.add("dead", diagnosis.dead);
    fields.add("take_back", diagnosis.take_back);
    fields.add("fewest", diagnosis.take_back_is_fewest);
    fields.add("suspect_rules", diagnosis.suspect_rules);
    if (puzzle.variant) add_fields(fields, diagnosis.breaches, *puzzle.variant);
  }
  fields.add("text", describe(diagnosis, puzzle));
}

}  // namespace nonet
