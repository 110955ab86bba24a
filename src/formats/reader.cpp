#include <utility>

#include "formats/batch_builder.hpp"
#include "formats/scanner.hpp"
#include "nonet/read.hpp"

namespace nonet {

class Reader::State {
 public:
  explicit State(formats::Context context) : scanner_(std::move(context)) {}

  Batch next(std::size_t most) {
    BatchBuilder batch(most, scanner_.context.options.keep_text);
    while (!batch.is_full()) {
      if (held_) {
        if (!batch.add(*held_)) break;
        held_.reset();
        continue;
      }
      scanner_.context.lines.forget_taken();
      if (add_similar_lines(batch)) continue;
      if (scanner_.has_ended() || (!batch.empty() && !scanner_.is_ready())) break;
      held_ = scanner_.step();
    }
    return batch.finish();
  }

 private:
  bool add_similar_lines(BatchBuilder& batch) {
    formats::Context& context = scanner_.context;
    if (!context.pattern || !batch.add_lines(context.lines, *context.pattern, *context.last)) return false;
    context.line_after_last = context.lines.number();
    return true;
  }

  formats::Scanner scanner_;
  /// Read, but of another kind than the batch that it ended.
  std::optional<Record> held_;
};

Reader::Reader(ByteSource source, const ReadOptions& options, SilenceProbe is_silent)
    : state_(std::make_unique<State>(formats::Context({std::move(source), std::move(is_silent)}, options))) {}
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
