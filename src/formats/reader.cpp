#include <algorithm>
#include <utility>

#include "formats/documents/text.hpp"
#include "formats/text/strings.hpp"
#include "nonet/read.hpp"

namespace nonet {
namespace formats {
namespace {

// Files that are known by their first bytes, and not read.
void refuse_foreign_file(std::string_view start) {
  static constexpr std::pair<std::string_view, std::string_view> kSignatures[] = {
      {"PAR1\x15", "a Parquet file; save its puzzles as CSV"},
      {"ARROW1", "an Arrow or Feather file; save its puzzles as CSV"},
      {"SQLite format 3", "an SQLite database; export its puzzles as CSV"},
      {"\x80\x04\x95", "a Python pickle; save its puzzles as CSV or .npy"},
      {"\x80\x05\x95", "a Python pickle; save its puzzles as CSV or .npy"},
      {"\x1F\x8B", "a compressed file; pipe it through `gzip -dc`"},
      {"BZh91AY", "a compressed file; pipe it through `bzip2 -dc`"},
      {"\xFD\x37zXZ", "a compressed file; pipe it through `xz -dc`"},
      {"\x28\xB5\x2F\xFD", "a compressed file; pipe it through `zstd -dc`"},
      {"\xD0\xCF\x11\xE0", "an old or encrypted Office file; save it as .xlsx or CSV"},
      {"{\\rtf", "an RTF document; save it as plain text"},
      {"%PDF-", "a PDF document; type its puzzle as text"},
      {"\x89PNG", "a PNG picture; type its puzzle as text"},
      {"\xFF\xD8\xFF", "a JPEG picture; type its puzzle as text"},
  };
  for (const auto& [signature, advice] : kSignatures) {
    if (start.starts_with(signature)) throw FatalError("this is " + std::string(advice));
  }
}

}  // namespace
}  // namespace formats

class Reader::State {
 public:
  State(ByteSource source, const ReadOptions& options, SilenceProbe is_silent)
      : lines_(std::move(source), std::move(is_silent)),
        decoder_(options),
        text_(lines_, decoder_),
        batch_(options.keep_text) {
    if (!options.format.empty() && std::ranges::count(input_formats(), options.format) == 0)
      throw Error(quote(options.format) + " is not a format that can be read");
  }

  Batch next(std::size_t most) {
    batch_.start(most);
    while (!batch_.is_full()) {
      if (held_ && !batch_.add(*held_)) break;
      held_.reset();
      if (batch_.is_full()) break;
      lines_.forget_taken();
      if (has_ended_ || (!batch_.empty() && !document().is_ready())) break;
      if (!read_run() && !read(held_.emplace())) held_.reset();
    }
    return batch_.finish();
  }

 private:
  formats::Document& document() { return document_ ? *document_ : text_; }

  // A run stops where the buffer or the batch ends, and goes on here with a whole line at hand. So only its
  // content decides which way a line is read.
  bool read_run() {
    if (!batch_.takes_cells() || !document().has_run() || !lines_.peek_start()) return false;
    const std::uint64_t first = lines_.number();
    document().read_run(batch_);
    if (lines_.number() == first) return false;
    text_.follow(batch_.last_grid(), lines_.number() - 1);
    return true;
  }

  void open_document() {
    const auto line = lines_.peek_start();
    if (!line) return;
    if (lines_.number() == 1) {
      formats::refuse_foreign_file(*line);
      if (decoder_.allows("npy")) document_ = open_npy(lines_, decoder_);
    }
    if (!document_ && decoder_.allows("json fpuzzles")) document_ = open_json(lines_, decoder_);
    if (!document_ && decoder_.allows("csv xlsx qqwing"))
      document_ = open_table(lines_, decoder_, text_.is_decided());
  }

  bool read(Record& record) {
    record.line = lines_.number();
    try {
      if (!document_) open_document();
      if (document_) text_.end_run();
      record.line = lines_.number();
      const formats::Found found = document().read(record);
      if (found == formats::Found::end) {
        has_ended_ = !document_;
        document_.reset();
      }
      if (found != formats::Found::record) return false;
      decoder_.add_rules(record.position);
    } catch (const formats::FatalError& error) {
      record.error = error.what();
      record.line = lines_.number();
      has_ended_ = true;
    } catch (const Error& error) {
      record.error = error.what();
    }
    text_.follow(record);
    if (!decoder_.options().keep_text) {
      record.tail.clear();
      record.row.clear();
      record.table.reset();
    }
    return true;
  }

  formats::Lines lines_;
  formats::Decoder decoder_;
  formats::Text text_;
  BatchBuilder batch_;
  /// Null in plain text.
  std::unique_ptr<formats::Document> document_;
  /// Read, but not yet in a batch.
  std::optional<Record> held_;
  bool has_ended_ = false;
};

Reader::Reader(ByteSource source, const ReadOptions& options, SilenceProbe is_silent)
    : state_(std::make_unique<State>(std::move(source), options, std::move(is_silent))) {}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

Batch Reader::next(std::size_t most) { return state_->next(most); }

ByteSource source_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  };
}

std::vector<Record> read_all(std::string_view text, const ReadOptions& options) {
  constexpr std::size_t kBatchSize = 1024;
  Reader reader(source_of(text), options);
  std::vector<Record> records;
  for (Batch batch = reader.next(kBatchSize); !batch.empty(); batch = reader.next(kBatchSize)) {
    for (std::size_t index = 0; index < batch.size(); ++index) records.push_back(batch[index]);
  }
  return records;
}

}  // namespace nonet
