#include <array>
#include <atomic>
#include <exception>
#include <new>
#include <vector>

#include "c/field_paths.hpp"
#include "nonet/nonet.h"
#include "nonet/platform.hpp"
#include "nonet/requests.hpp"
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

  /// What the nonet_set_ functions have stored, as far as this request has options for it.
  Settings settings(const RequestKind& kind) const {
    Settings all;
    if (timeout > 0) all.timeout = timeout;
    if (work_limit && find_option(kind.options(), "work-limit") != nullptr)
      all.add("work-limit", std::to_string(*work_limit));
    if (!kind.takes_puzzle && shape()) all.add("box", shape()->name());
    if (!kind.takes_puzzle && !variant.empty()) all.add("variant", variant);
    return all;
  }
  Settings settings(std::string_view request) const { return settings(find_request_kind(request)); }

  int rows = 0;
  int columns = 0;
  double timeout = 0;
  std::string variant;
  std::optional<std::uint32_t> work_limit;
  c::FieldPaths answer;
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

Position with_variant(Position position, std::string_view variant) {
  if (!variant.empty()) add_clues(position, parse_clues(variant, position.shape()));
  return position;
}

Position parse(const nonet_context& context, const char* puzzle) {
  return with_variant(Position::parse(required(puzzle, "puzzle"), context.shape()), context.variant);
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

template <class Kind>
nonet_status visit_steps(std::string_view request, nonet_context* context, const char* puzzle,
                         const char* filled, nonet_step_visitor visit, void* user) {
  return guarded(context, [&] {
    required(visit, "visit");
    Position position = parse(*context, puzzle);
    if (filled != nullptr) position.filled = Position::parse(filled, position.shape()).filled;
    require_givens(position);
    const Explanation found = Kind(context->settings(request)).run(position, context->budget());
    for (const Mistake& mistake : found.mistakes)
      show("mistake", "Mistake", {.eliminations = {mistake.candidate}, .text = mistake.text}, visit, user);
    for (const Step& step : found.steps)
      show(std::string(step.technique.id()), std::string(step.technique.name()), step, visit, user);
    return found.status;
  });
}

GenerateOptions options_of(const nonet_context& context, const nonet_request& request) {
  if (!context.variant.empty()) throw Error("a variant's line may not fit nonet_generated; use nonet_ask()");
  Settings settings = context.settings("generate");
  settings.add("seed", std::to_string(request.seed));
  for (const auto& [name, text] : std::initializer_list<std::pair<const char*, const char*>>{
           {"level", request.level},
           {"rating", request.rating},
           {"technique", request.technique},
           {"clues", request.clues},
           {"symmetry", request.symmetry},
           {"pattern", request.pattern},
           {"minimal", request.minimal != 0 ? "true" : nullptr},
           {"sparse", request.sparse != 0 ? "true" : nullptr}}) {
    if (text != nullptr) settings.add(name, text);
  }
  return GenerateRequest(settings).options;
}

}  // namespace

// The views in these two functions are of whole string literals, so they end in a null character.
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

int nonet_set_variant(nonet_context* context, const char* names) {
  return guarded(context, [&] {
    context->variant = names == nullptr ? "" : names;
    return 0;
  });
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
    const PuzzleSpan all{{shape, {required(puzzles, "puzzles"), cells}},
                         with_variant(Grid(shape), context->variant).variant};
    SolveRequest(Settings())
        .run_all(all, {reinterpret_cast<Status*>(required(statuses, "statuses")), count},
                 {solutions, solutions == nullptr ? 0 : cells}, context->budget());
    return 0;
  });
}

int nonet_count(nonet_context* context, const char* puzzle, uint64_t limit, uint64_t* count) {
  return guarded(context, [&] {
    *required(count, "count") = 0;
    Settings settings;
    settings.add("limit", std::to_string(limit));
    const Count found = CountRequest(settings).run(parse(*context, puzzle), context->budget());
    *count = found.solutions;
    return found.ending == Ending::timeout ? NONET_TIMEOUT : 0;
  });
}

nonet_status nonet_rate(nonet_context* context, const char* puzzle, nonet_rating* rating) {
  return guarded(context, [&] {
    *required(rating, "rating") = {};
    const Rating found =
        RateRequest(context->settings("rate")).run(parse(*context, puzzle), context->budget()).rating;
    if (found.is_lower_bound()) return Status::timeout;
    if (!has_one_solution(found.status)) return found.status;
    *rating = {found.er.value(), found.ep.value(), found.ed.value()};
    put(name_of(found.level()), rating->level);
    return found.status;
  });
}

nonet_status nonet_explain(nonet_context* context, const char* puzzle, const char* filled,
                           nonet_step_visitor visit, void* user) {
  return visit_steps<ExplainRequest>("explain", context, puzzle, filled, visit, user);
}

nonet_status nonet_hint(nonet_context* context, const char* puzzle, const char* filled,
                        nonet_step_visitor visit, void* user) {
  return visit_steps<HintRequest>("hint", context, puzzle, filled, visit, user);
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
    put(CanonRequest(Settings()).run(parse(*context, puzzle), context->budget()).line(),
        {required(canonical, "canonical"), NONET_LINE_SIZE});
    return 0;
  });
}

int nonet_ask(nonet_context* context, const char* request, const char* puzzle, const char* const* options) {
  return guarded(context, [&] {
    context->answer = {};
    const RequestKind& kind = find_request_kind(required(request, "request"));
    Settings settings = context->settings(kind);
    for (const char* const* option = options; option != nullptr && *option != nullptr; option += 2)
      settings.add(option[0], required(option[1], option[0]));
    Position position;
    if (kind.takes_puzzle) {
      const auto box = settings.take("box");
      const auto variant = settings.take("variant");
      position =
          Position::parse(required(puzzle, "puzzle"), box ? Shape::parse(box->text()) : context->shape());
      position = with_variant(with_variant(position, context->variant), variant ? variant->text() : "");
    }
    const std::unique_ptr<Request> made = kind.make(settings);

    c::FieldPaths fields;
    Outcome worst = Outcome::done;
    const auto put_all = [&] {
      made->answer(position, context->budget(), [&](const Answer& answer) {
        worst = std::max(worst, answer.outcome);
        fields.put([&] { answer.add_fields(fields); });
      });
    };
    made->answers() == Request::Answers::one ? put_all() : fields.put_list(put_all);
    context->answer = std::move(fields);
    return worst == Outcome::limit ? NONET_TIMEOUT : 0;
  });
}

ptrdiff_t nonet_field(const nonet_context* context, const char* path, char* buffer, size_t capacity) {
  const std::string* const text =
      context == nullptr || path == nullptr ? nullptr : context->answer.find(path);
  if (buffer != nullptr && capacity > 0)
    put(text == nullptr ? std::string_view() : *text, {buffer, capacity});
  return text == nullptr ? -1 : std::ssize(*text);
}
