// No input may crash or hang a reader. Its records must not depend on the pieces in which it arrives or on
// the fast path for runs of lines, its messages must be safe to print, and its puzzles must survive being
// written and read again. A last byte above 127 is not input: it chooses the options, so that ordinary files
// serve as seeds.
#include <miniz/miniz.h>

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>

#include "formats/variants/jigsaw.hpp"
#include "formats/variants/lz_string.hpp"
#include "fuzzing.hpp"
#include "nonet/files.hpp"
#include "nonet/rules.hpp"
#include "nonet/write.hpp"

namespace nonet::fuzz {
namespace {

// More would only slow each run: no reader looks further back than one record.
constexpr std::size_t kMostRecords = 6;

constexpr std::size_t kLargeBlock = std::size_t{1} << 20;
struct Block {
  std::vector<char> bytes;
  bool is_in_use = false;
};
std::array<Block, 4> large_blocks;

// Checksums would keep mutations from ever reaching a workbook's XML, so the input is its members, with
// form feeds between them.
std::string as_workbook(std::string_view members) {
  mz_zip_archive zip{};
  mz_zip_writer_init_heap(&zip, 0, 0);
  for (const char* name : {"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sharedStrings.xml",
                           "xl/1.xml", "xl/2.xml", "xl/styles.xml"}) {
    const std::string_view text = members.substr(0, members.find('\f'));
    if (!text.empty()) mz_zip_writer_add_mem(&zip, name, text.data(), text.size(), 0);
    members.remove_prefix(std::min(text.size() + 1, members.size()));
  }
  void* bytes = nullptr;
  std::size_t size = 0;
  mz_zip_writer_finalize_heap_archive(&zip, &bytes, &size);
  std::string archive(static_cast<const char*>(bytes), size);
  mz_free(bytes);
  mz_zip_writer_end(&zip);
  return archive;
}

// Compression would do the same to the drawing in a link to SudokuPad.
std::string file_for(std::string_view input) {
  if (input.starts_with("<workbook")) return as_workbook(input);
  return input.starts_with("scl{") ? "scl" + formats::pack_lz_string(input.substr(3)) : std::string(input);
}

ReadOptions choose_options(unsigned choice) {
  static const std::vector<std::string_view> formats = input_formats();
  ReadOptions options{.keep_text = choice % 2 == 0};
  if (choice % 5 == 1) options.format = formats[choice / 5 % formats.size()];
  if (choice % 5 == 2) options.shape = Shape::all()[choice / 5 % Shape::all().size()];
  if (choice % 5 == 3) options.alphabet = static_cast<Alphabet>(choice / 5 % 4);
  if (choice % 15 == 4) options.rules = "anti-knight";
  options.on_doubt = [](std::uint64_t, const std::string& message) { require(is_printable(message)); };
  return options;
}

std::vector<Record> first_records(Reader reader, std::size_t at_a_time = kMostRecords) {
  std::vector<Record> records;
  while (records.size() < kMostRecords) {
    const Batch batch = reader.next(std::min(at_a_time, kMostRecords - records.size()));
    if (batch.empty()) break;
    for (std::size_t at = 0; at < batch.size(); ++at) records.push_back(batch[at]);
  }
  return records;
}

bool agree(const Record& one, const Record& other) {
  const auto view = [](const Record& record) {
    return std::tuple(std::tie(record.line, record.position, record.alphabet, record.tail, record.row,
                               record.caveat, record.shape_is_assumed),
                      record.table ? record.table->separator : '\0');
  };
  // Expat's words for a fault depend on how much it has seen.
  if (one.error && one.error->starts_with("the XML is damaged")) return other.error.has_value();
  return one.error == other.error && (one.error || view(one) == view(other));
}

// A line that ends in a lone carriage return is never part of a run. JSON, XML and binary files tell the two
// endings apart, and quoted fields keep theirs.
void check_without_runs(std::string text, const ReadOptions& options, const std::vector<Record>& records) {
  if (text.find_first_of("\r[{<\x93\xFE\xFF") != std::string::npos || text.starts_with("PK")) return;
  std::ranges::replace(text, '\n', '\r');
  std::vector<Record> others = first_records(Reader(source_of(text), options));
  for (Record& other : others) std::ranges::replace(other.row, '\r', '\n');
  const auto is_alike = [](const Record& one, const Record& other) {
    return (one.error && other.error) || agree(one, other);
  };
  require(std::ranges::equal(records, others, is_alike));
}

void check_texts(const Record& record) {
  require(is_printable(record.error.value_or("")));
  require(record.rating().value_or(0) >= 0 && record.level() != "");
  std::string row;
  if (record.table) append_full_row(row, record.row, *record.table);
  if (!record.error) append_as_given(row, record, {});
}

bool is_of_variants(const OutputFormat& format) {
  return format.name == "iss" || format.name == "fpuzzles" || format.name == "sudokupad";
}

// Digits that lie in patches clash all over, and on a line they mean the regions of a jigsaw.
bool looks_like_layout(const Grid& grid) {
  std::string cells = grid.line().substr(0, grid.values().size());
  std::ranges::replace(cells, '.', '0');
  return formats::resembles_layout(cells);
}

void check_round_trip(const Position& position, const OutputFormat& format) {
  if (looks_like_layout(position.givens)) return;
  std::string text;
  try {
    text = format.write({&position, 1});
  } catch (const Error&) {
    return require(position.shape() != Shape() || position.variant || position.marks ||
                   format.name == "opensudoku");
  }
  const std::vector<Record> records = first_records(Reader(unpacked(source_of(text))));
  require(records.size() == 1 && !records[0].error);
  if (format.loses_entries(position)) return;
  const Position& back = records[0].position;
  require(back.givens.line() == position.givens.line() && back.filled.line() == position.filled.line());
  // Another program may have the rules in other clues, with other peers.
  if (position.variant && back.rules() != position.rules()) return require(is_of_variants(format));
  require(back.shape() == position.shape());
  require(format.loses_marks(position) || back.candidates() == position.candidates());
}

void check(std::string_view input) {
  unsigned choice = 0;
  if (!input.empty() && static_cast<unsigned char>(input.back()) > 127) {
    choice = static_cast<unsigned char>(input.back()) - 128;
    input.remove_suffix(1);
  }
  const ReadOptions options = choose_options(choice);
  const std::string bytes = file_for(input);
  const std::vector<Record> records = first_records(Reader(unpacked(source_of(bytes)), options));
  std::ranges::for_each(records, check_texts);

  // Each further check costs as much as the reading, so an input gets one of them at most.
  const std::size_t turn = input.size() % 4;
  if (turn == 0) {
    require(std::ranges::equal(
        records, first_records(Reader(unpacked(in_pieces(bytes)), options), 1 + input.size() % 3), agree));
  } else if (turn == 1 && records.size() > 1) {
    check_without_runs(bytes, options, records);
  } else if (turn == 2 && !records.empty() && !records[0].error) {
    check_round_trip(records[0].position, output_formats()[input.size() / 4 % output_formats().size()]);
  } else if (turn == 3 && choice % 5 == 4) {
    first_records(Reader(unpacked(in_pieces(bytes)), options, [] { return true; }));
  }
}

}  // namespace
}  // namespace nonet::fuzz

// AddressSanitizer maps and unmaps a reader's buffer of 1.5 MB in more time than a run takes, so those that
// are freed serve again.
void* operator new[](std::size_t size) {
  auto* block = std::ranges::find(nonet::fuzz::large_blocks, false, &nonet::fuzz::Block::is_in_use);
  if (size < nonet::fuzz::kLargeBlock || block == nonet::fuzz::large_blocks.end()) return std::malloc(size);
  block->bytes.resize(size);
  block->is_in_use = true;
  return block->bytes.data();
}
void operator delete[](void* bytes) noexcept {
  for (nonet::fuzz::Block& block : nonet::fuzz::large_blocks) {
    if (bytes == block.bytes.data() && std::exchange(block.is_in_use, false)) return;
  }
  std::free(bytes);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  nonet::fuzz::check({reinterpret_cast<const char*>(data), size});
  return 0;
}
