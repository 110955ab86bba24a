#include <algorithm>
#include <utility>

#include "formats/batch_builder.hpp"
#include "formats/text/lines.hpp"
#include "formats/text/strings.hpp"
#include "nonet/read.hpp"

namespace nonet {

class Reader::State {
 public:
  State(ByteSource source, ReadOptions options, SilenceProbe is_silent)
      : lines_(std::move(source), std::move(is_silent)), options_(std::move(options)) {}

  Batch next(std::size_t most) {
    BatchBuilder batch(most, options_.keep_text);
    while (!batch.is_full()) {
      if (held_ && !batch.add(*held_)) break;
      if (std::exchange(held_, std::nullopt)) continue;
      lines_.forget_taken();
      if (pattern_ && batch.add_lines(lines_, *pattern_, last_)) continue;
      if (ended_ || (!batch.empty() && !lines_.has_line())) break;
      read_record();
    }
    return batch.finish();
  }

 private:
  void read_record() {
    Record record{.line = lines_.number()};
    try {
      const auto line = lines_.take();
      ended_ = !line;
      const std::string_view text = formats::trim(line.value_or(""));
      if (text.empty() || text[0] == '#') return;
      const std::string_view cells = text.substr(0, text.find_first_of(" \t,;:#"));
      record.tail = formats::trim(text.substr(cells.size()));
      const std::size_t box = record.tail.find("box=");
      const bool has_box = box != formats::kNowhere;
      const auto shape = has_box ? Shape::parse(record.tail.substr(box + 4, 3)) : options_.shape;
      record.position = Grid::parse(cells, shape);
      record.shape_is_assumed = !shape;
      pattern_ = {.shape = record.position.shape(), .has_box_tail = has_box};
      last_ = record;
    } catch (const formats::FatalError& error) {
      record.error = error.what();
      ended_ = true;
    } catch (const Error& error) {
      record.error = error.what();
    }
    held_ = std::move(record);
  }

  formats::Lines lines_;
  ReadOptions options_;
  std::optional<formats::LinePattern> pattern_;
  std::optional<Record> held_;
  Record last_;
  bool ended_ = false;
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
