#include <array>
#include <atomic>
#include <exception>
#include <new>
#include <vector>

#include "nonet/canon.hpp"
#include "nonet/explain.hpp"
#include "nonet/generate.hpp"
#include "nonet/nonet.h"
#include "nonet/platform.hpp"
#include "nonet/rules.hpp"

using namespace nonet;

static_assert(NONET_LINE_SIZE == kMaxCells + 1 && NONET_TIMEOUT == static_cast<int>(Status::timeout));

struct nonet_context {
  std::optional<Shape> shape() const {
    return rows == 0 && columns == 0 ? std::nullopt : std::optional(Shape(rows, columns));
  }

  Budget budget() const {
    const Budget unlimited{.cancelled = [this] { return cancelled.load(); }};
    return timeout > 0 ? unlimited.within(timeout) : unlimited;
  }

  int rows = 0;
  int columns = 0;
  double timeout = 0;
  std::uint32_t work_limit = RateOptions().work_limit;
  std::atomic<bool> cancelled = false;
  // Of a fixed size, so that storing a message cannot fail.
  std::array<char, 1024> error{};
};

namespace {

void put(std::string_view text, std::span<char> out) { out[text.copy(out.data(), out.size() - 1)] = '\0'; }

template <class T>
T* required(T* pointer, const char* name) {
  if (pointer == nullptr) throw Error(std::string("'") + name + "' is NULL");
  return pointer;
}

// No exception may cross into C.
template <class Work>
nonet_status guarded(nonet_context* context, const Work& work) {
  if (context == nullptr) return NONET_ERROR;
  put("", context->error);
  try {
    return static_cast<nonet_status>(work());
  } catch (const std::exception& error) {
    put(error.what(), context->error);
    return NONET_ERROR;
  }
}

Grid parse(const nonet_context& context, const char* puzzle) {
  return Grid::parse(required(puzzle, "puzzle"), context.shape());
}

Position position_of(const Grid& givens, const char* filled) {
  Position position(givens);
  if (filled != nullptr) position.filled = Grid::parse(filled, givens.shape());
  require_givens(position);
  return position;
}

std::vector<nonet_candidate> converted(const std::vector<Candidate>& candidates) {
  std::vector<nonet_candidate> all;
  all.reserve(candidates.size());
  for (const auto [cell, digit] : candidates) all.push_back({cell.index(), digit.value()});
  return all;
}

void show(const std::string& id, const std::string& name, const Step& step, nonet_step_visitor visit,
          void* user) {
  const auto placements = converted(step.placements);
  const auto eliminations = converted(step.eliminations);
  const nonet_step view{id.c_str(),        name.c_str(),      step.where.c_str(),  step.text.c_str(),
                        placements.data(), placements.size(), eliminations.data(), eliminations.size()};
  visit(&view, user);
}

nonet_status visit_steps(decltype(explain) find, nonet_context* context, const char* puzzle,
                         const char* filled, nonet_step_visitor visit, void* user) {
  return guarded(context, [&] {
    required(visit, "visit");
    const Explanation found = find(position_of(parse(*context, puzzle), filled),
                                   {.work_limit = context->work_limit}, context->budget());
    for (const Mistake& mistake : found.mistakes)
      show("mistake", "Mistake", {.eliminations = {mistake.candidate}, .text = mistake.text}, visit, user);
    for (const Step& step : found.steps)
      show(std::string(step.technique.id()), std::string(step.technique.name()), step, visit, user);
    return found.status;
  });
}

GenerateOptions options_of(const nonet_context& context, const nonet_request& request) {
  GenerateOptions options{.shape = context.shape().value_or(Shape()),
                          .seed = request.seed,
                          .sparse = request.sparse != 0,
                          .minimal = request.minimal != 0};
  if (request.level != nullptr) options.set_level(request.level);
  if (request.rating != nullptr) options.rating = parse_rating_interval(request.rating);
  if (request.technique != nullptr) options.technique = Technique::parse(request.technique);
  if (request.clues != nullptr) options.clues = parse_clue_interval(request.clues);
  if (request.symmetry != nullptr) options.symmetry = parse_symmetry(request.symmetry);
  if (request.pattern != nullptr) {
    const Grid mask = parse(context, request.pattern);
    options.shape = mask.shape();
    options.pattern = mask.filled_cells();
  }
  if (context.timeout > 0) options.patience = context.timeout;
  return options;
}

}  // namespace

// Both of these views are of whole string literals.
const char* nonet_version() { return version().data(); }

const char* nonet_status_name(nonet_status status) {
  return status < 0 || status > NONET_TIMEOUT ? "error" : name_of(static_cast<Status>(status)).data();
}

nonet_context* nonet_new() { return new (std::nothrow) nonet_context; }

void nonet_free(nonet_context* context) { delete context; }

const char* nonet_error(const nonet_context* context) {
  return context == nullptr ? "the context is NULL" : context->error.data();
}

void nonet_set_box(nonet_context* context, int rows, int columns) {
  if (context == nullptr) return;
  context->rows = rows;
  context->columns = columns;
}

void nonet_set_timeout(nonet_context* context, double seconds) {
  if (context != nullptr) context->timeout = seconds;
}

void nonet_set_work_limit(nonet_context* context, uint32_t limit) {
  if (context != nullptr) context->work_limit = limit;
}

void nonet_set_cancelled(nonet_context* context, int cancelled) {
  if (context != nullptr) context->cancelled = cancelled != 0;
}

nonet_status nonet_solve(nonet_context* context, const char* puzzle, char* solution) {
  return guarded(context, [&] {
    const Solution found = solve(parse(*context, puzzle), context->budget());
    if (solution != nullptr) put(found.grid ? found.grid->line() : "", {solution, NONET_LINE_SIZE});
    return found.status;
  });
}

int nonet_solve_many(nonet_context* context, const uint8_t* puzzles, size_t count, uint8_t* solutions,
                     uint8_t* statuses) {
  return guarded(context, [&] {
    if (count == 0) return 0;
    const Shape shape = context->shape().value_or(Shape());
    const std::size_t cells = count * shape.cell_count();
    solve({shape, {required(puzzles, "puzzles"), cells}},
          {reinterpret_cast<Status*>(required(statuses, "statuses")), count},
          {solutions, solutions == nullptr ? 0 : cells}, context->budget());
    return 0;
  });
}

int nonet_count(nonet_context* context, const char* puzzle, uint64_t limit, uint64_t* count) {
  return guarded(context, [&] {
    *required(count, "count") = 0;
    const Count found =
        count_solutions(parse(*context, puzzle), limit == 0 ? kNoLimit : limit, context->budget());
    *count = found.solutions;
    return found.ending == Ending::timeout ? NONET_TIMEOUT : 0;
  });
}

nonet_status nonet_rate(nonet_context* context, const char* puzzle, nonet_rating* rating) {
  return guarded(context, [&] {
    *required(rating, "rating") = {};
    const Rating found =
        rate(parse(*context, puzzle), {.work_limit = context->work_limit}, context->budget());
    if (found.is_lower_bound()) return Status::timeout;
    if (!has_one_solution(found.status)) return found.status;
    *rating = {found.er.value(), found.ep.value(), found.ed.value()};
    put(name_of(found.level()), rating->level);
    return found.status;
  });
}

nonet_status nonet_explain(nonet_context* context, const char* puzzle, const char* filled,
                           nonet_step_visitor visit, void* user) {
  return visit_steps(explain, context, puzzle, filled, visit, user);
}

nonet_status nonet_hint(nonet_context* context, const char* puzzle, const char* filled,
                        nonet_step_visitor visit, void* user) {
  return visit_steps(hint, context, puzzle, filled, visit, user);
}

int nonet_generate(nonet_context* context, const nonet_request* request, uint64_t index,
                   nonet_generated* generated) {
  return guarded(context, [&]() -> int {
    *required(generated, "generated") = {};
    const Generator generator(options_of(*context, *required(request, "request")));
    const std::optional<Generated> made = generator.make(index, context->budget());
    if (!made) {
      put(generator.advice(), context->error);
      return NONET_TIMEOUT;
    }
    put(made->puzzle.line(), generated->puzzle);
    put(made->solution.line(), generated->solution);
    generated->er = made->er.value_or(Score()).value();
    return 0;
  });
}

int nonet_canon(nonet_context* context, const char* puzzle, char* canonical) {
  return guarded(context, [&] {
    put(nonet::canonical(parse(*context, puzzle)).line(),
        {required(canonical, "canonical"), NONET_LINE_SIZE});
    return 0;
  });
}
