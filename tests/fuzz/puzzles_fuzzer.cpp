// No input may crash or hang a reader, and whatever is read must survive being written and read again.
// A last byte above 127 is not input: it chooses the options, so that ordinary files serve as seeds.
#include <miniz/miniz.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

#include "nonet/files.hpp"
#include "nonet/write.hpp"

namespace nonet {
namespace {

// Checksums would keep mutations from ever reaching a workbook's XML.
std::string as_workbook(std::string_view sheet) {
  const std::pair<const char*, std::string_view> members[] = {
      {"xl/workbook.xml", "<workbook><sheet id='1'/></workbook>"},
      {"xl/_rels/workbook.xml.rels", "<Relationship Id='1' Type='/worksheet' Target='sheet.xml'/>"},
      {"xl/sharedStrings.xml", "<sst><si><t>1</t></si><si><t>puzzle</t></si></sst>"},
      {"xl/sheet.xml", sheet}};
  mz_zip_archive zip{};
  mz_zip_writer_init_heap(&zip, 0, 0);
  for (const auto& [name, text] : members) mz_zip_writer_add_mem(&zip, name, text.data(), text.size(), 0);
  void* bytes = nullptr;
  std::size_t size = 0;
  mz_zip_writer_finalize_heap_archive(&zip, &bytes, &size);
  std::string archive(static_cast<const char*>(bytes), size);
  mz_free(bytes);
  mz_zip_writer_end(&zip);
  return archive;
}

ReadOptions choose_options(unsigned choice) {
  ReadOptions options{.keep_text = choice % 2 == 0};
  if (choice % 5 == 1) options.format = input_formats()[choice / 5 % input_formats().size()];
  if (choice % 5 == 2) options.shape = Shape::all()[choice / 5 % Shape::all().size()];
  if (choice % 5 == 3) options.alphabet = static_cast<Alphabet>(choice / 5 % 4);
  return options;
}

void check_round_trip(const Position& position, const OutputFormat& format) {
  std::string text;
  try {
    text = format.write({&position, 1});
  } catch (const Error&) {
    if (position.shape() == Shape()) std::abort();
    return;
  }
  const Batch batch = Reader(unpacked(source_of(text))).next(2);
  if (batch.size() != 1 || batch[0].error) std::abort();
  if (format.loses_entries(position)) return;
  const Position back = batch[0].position;
  if (back.givens != position.givens || back.filled != position.filled) std::abort();
  if (!format.loses_marks(position) && back.candidates() != position.candidates()) std::abort();
}

void fuzz(std::string_view input) {
  unsigned choice = 0;
  if (!input.empty() && static_cast<unsigned char>(input.back()) > 127) {
    choice = static_cast<unsigned char>(input.back()) - 128;
    input.remove_suffix(1);
  }
  const std::string bytes = input.starts_with("<worksheet") ? as_workbook(input) : std::string(input);
  const ByteSource whole = source_of(bytes);
  const std::size_t piece = choice % 3 == 1 ? 7 : SIZE_MAX;
  const auto source = [&](std::span<char> buffer) {
    return whole(buffer.first(std::min(piece, buffer.size())));
  };
  Reader reader(unpacked(source), choose_options(choice));
  bool has_checked = false;
  for (Batch batch = reader.next(100); !batch.empty(); batch = reader.next(100)) {
    for (std::size_t at = 0; at < batch.size(); ++at) {
      const Record record = batch[at];
      std::string row;
      if (record.table) append_full_row(row, record.row, *record.table);
      if (record.rating().value_or(0) < 0 || record.level() == "") std::abort();
      if (record.error || std::exchange(has_checked, true)) continue;
      check_round_trip(record.position, output_formats()[input.size() % output_formats().size()]);
    }
  }
}

}  // namespace
}  // namespace nonet

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  nonet::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
