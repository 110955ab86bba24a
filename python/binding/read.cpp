#include "nonet/read.hpp"

#include "arrays.hpp"
#include "nonet/caveat.hpp"
#include "nonet/files.hpp"
#include "nonet/write.hpp"

namespace nonet::python {
namespace {

// `read(size)` gives at most that many bytes, and none at the end.
ByteSource source_from(const nb::callable& read, const std::string& sheet) {
  return unpacked(
      [read](std::span<char> buffer) {
        const auto bytes = nb::cast<nb::bytes>(calling_python([&] { return read(buffer.size()); }));
        return std::string_view(bytes.c_str(), bytes.size()).copy(buffer.data(), buffer.size());
      },
      sheet);
}

// A message may quote input that is not UTF-8.
nb::object text_of(const std::string& message) {
  return nb::steal(PyUnicode_FromFormat("%s", message.c_str()));
}

void open(Reader* self, const nb::callable& read, Box box, std::optional<std::string_view> alphabet,
          const std::string& format, const std::string& variant, const std::string& sheet,
          const nb::callable& on_doubt) {
  ReadOptions options{.shape = shape_of(box), .format = format};
  options.rules = variant;
  if (alphabet) options.alphabet = parse_alphabet(*alphabet);
  options.on_doubt = [on_doubt](std::uint64_t line, const std::string& text) {
    calling_python([&] { return on_doubt(line, text_of(text)); });
  };
  new (self) Reader(source_from(read, sheet), options);
}

// Calls `warn(message)` if rules that were not read may be why the record lacks a single solution.
template <class Warn>
void heed_caveat(const Record& record, const Warn& warn) {
  if (record.error || record.caveat.empty()) return;
  const std::string message = without_gil(
      {}, 1, [&](const Budget& budget) { return explain_caveat(record.position, record.caveat, budget); });
  if (!message.empty()) calling_python([&] { return warn(text_of(message)); });
}

// Plain grids come as (array, box), and other records as a list of positions and (line, message) pairs.
nb::object next(Reader& reader, std::size_t most, const nb::callable& on_doubt) {
  const Batch batch = reader.next(most);
  if (batch.empty()) return nb::none();
  if (const std::optional<GridSpan> grids = batch.grids())
    return nb::make_tuple(array_of(*grids), grids->shape().name());
  nb::list records;
  for (std::size_t index = 0; index < batch.size(); ++index) {
    const Record record = batch[index];
    heed_caveat(record, [&](const nb::object& message) { return on_doubt(record.line, message); });
    records.append(record.error ? nb::make_tuple(record.line, text_of(*record.error))
                                : nb::cast(Puzzle{.position = record.position, .caveat = record.caveat}));
  }
  return records;
}

std::string lines(const GridArray& array, std::string_view box) {
  const GridSpan grids = grids_of(array, box);
  require_digits(grids);
  std::string text;
  append_lines(text, grids);
  return text;
}

}  // namespace

Puzzle parse(std::string_view text, Box box) { return puzzle_of(read_one(text, shape_of(box))); }

Puzzle puzzle_of(const Record& record) {
  heed_caveat(record, [](const nb::object& message) {
    const nb::object category = nb::module_::import_("nonet._errors").attr("ReadWarning");
    return nb::module_::import_("warnings").attr("warn")(message, category);
  });
  return {record.position, record.alphabet, record.caveat};
}

void bind_read(nb::module_& module) {
  nb::class_<Reader>(module, "Reader")
      .def("__init__", open, "read"_a, "box"_a.none(), "alphabet"_a.none(), "format"_a, "variant"_a,
           "sheet"_a, "on_doubt"_a)
      .def("next", next);
  module.def("lines", lines);
}

}  // namespace nonet::python
