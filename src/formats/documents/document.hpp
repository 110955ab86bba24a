// An input is one document, or several that have been joined. Each has one kind, and a reader that owns its
// state. Only plain text mixes formats, and it is what remains when no other kind opens.
#pragma once

#include <cstdint>
#include <memory>

#include "formats/batch_builder.hpp"
#include "formats/decoder.hpp"
#include "formats/text/lines.hpp"

namespace nonet::formats {

enum class Found : std::uint8_t {
  record,
  nothing,  ///< What was taken holds no puzzle.
  end,      ///< The document is over.
};

class Document {
 public:
  Document(Lines& its_lines, Decoder& its_decoder) : lines(its_lines), decoder(its_decoder) {}
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  virtual ~Document() = default;

  /// Takes the next record, or a part with none. Throws Error for a record that cannot be read, having taken
  /// it.
  virtual Found read(Record& record) = 0;
  /// Whether the record that it has just read was plain cells among other text, and so starts a run.
  virtual bool has_run() const { return false; }
  /// Adds the buffered lines that differ from that record only in their cells and in text that claims
  /// nothing. It is a faster way to the records that `read` would give, and leaves any line in doubt to that.
  virtual void read_run(BatchBuilder& /*batch*/) {}
  /// Whether `read` has something to start on without waiting for input.
  virtual bool is_ready() const { return lines.has_line(); }

 protected:
  Lines& lines;
  Decoder& decoder;
};

// Each takes nothing and gives null unless its kind of document starts at the next line.

std::unique_ptr<Document> open_npy(Lines& lines, Decoder& decoder);
std::unique_ptr<Document> open_json(Lines& lines, Decoder& decoder);
/// Amid plain text a header must name its column of puzzles.
std::unique_ptr<Document> open_table(Lines& lines, Decoder& decoder, bool is_amid_text);

/// Whether a line starts a JSON value, perhaps after `board = `.
bool starts_json(std::string_view line);

}  // namespace nonet::formats
