#include "formats/text/lines.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "formats/text/strings.hpp"

namespace nonet::formats {
namespace {

// Small enough to be decoded while it is still in the cache.
constexpr std::size_t kReadSize = std::size_t{256} << 10;
constexpr std::size_t kCapacity = Lines::kLongestRecord + 2 * kReadSize;

// Why the input cannot be read from this line on, or null.
const char* fault_of(std::string_view line) {
  if (line.starts_with("\xFF\xFE") || line.starts_with("\xFE\xFF"))
    return "this is UTF-16 text; save it as UTF-8";
  if (line.starts_with("\x1F\x8B")) return "this file is compressed; pipe it through `gzip -dc`";
  if (line.starts_with("\xD0\xCF")) return "this is an old or encrypted Office file; save it as .xlsx or CSV";
  if (has(line, '\0')) return "this is a binary file, not text that holds puzzles";
  if (line.size() > Lines::kLongestLine)
    return "the line is longer than 64 KB, which no puzzle is; the rest is not read";
  return nullptr;
}

}  // namespace

Lines::Lines(ByteSource source, SilenceProbe is_silent)
    : source_(std::move(source)), is_silent_(std::move(is_silent)), buffer_(new char[kCapacity + kPadding]) {}

// A line ends at LF, or at a CR that no LF follows.
std::size_t Lines::line_end() const {
  const std::string_view text = buffered();
  constexpr std::size_t kStride = 1024;
  for (std::size_t at = 0; at < text.size(); at += kStride) {
    const std::string_view part = text.substr(at, kStride);
    const std::size_t feed = part.find('\n');
    const std::size_t found = std::min(feed, part.substr(0, feed).find('\r'));
    if (found == kNowhere) continue;
    const bool may_go_on = part[found] == '\r' && at + found + 1 == text.size() && !ended_;
    return may_go_on ? end_ : next_.offset + at + found;
  }
  return end_;
}

std::optional<std::string_view> Lines::peek_start() {
  for (;; read_more()) {
    // Files that have been joined have a mark at the start of each, and some have nothing else.
    while (buffered().starts_with(kByteOrderMark)) skip(kByteOrderMark.size(), 0);
    if (buffered().empty() && ended_) return std::nullopt;
    const std::size_t end = line_end();
    if (end < end_ || ended_ || buffered().size() > kLongestLine)
      return buffered().substr(0, end - next_.offset);
  }
}

std::string_view Lines::pass(std::string_view line) {
  const std::string_view ending = buffered().substr(line.size(), 2);
  skip(line.size() + (ending == "\r\n" ? 2 : std::min<std::size_t>(ending.size(), 1)), 1);
  return line;
}

std::optional<std::string_view> Lines::take() {
  const auto line = peek_start();
  if (!line) return line;
  if (const char* fault = fault_of(*line)) throw FatalError(fault);
  return pass(*line);
}

std::optional<std::string_view> Lines::take_if_sent() {
  // A source that has fallen silent is not waited for again until it has spoken.
  if (is_silent_ && !was_silent_ && !has_line()) was_silent_ = is_silent_();
  if (was_silent_ && !has_line()) return std::nullopt;
  const auto line = peek_start();
  if (!line || fault_of(*line) != nullptr) return std::nullopt;
  return pass(*line);
}

std::optional<std::string_view> Lines::peek_past_empty() {
  const Mark start = mark();
  std::optional<std::string_view> line = take_if_sent();
  if (line && trim(*line).empty()) line = take_if_sent();
  return_to(start);
  return line;
}

bool Lines::read_more() {
  if (ended_) return false;
  if (end_ == kCapacity) throw FatalError("the record is longer than 1 MB; the rest is not read");
  std::size_t count = 0;
  try {
    count = source_({buffer_.get() + end_, std::min(kReadSize, kCapacity - end_)});
  } catch (const Error& error) {
    throw FatalError(error.what());
  }
  end_ += count;
  was_silent_ = false;
  std::memset(buffer_.get() + end_, 0, kPadding);
  ended_ = count == 0;
  return !ended_;
}

void Lines::forget_taken() {
  // Moving the rest is worth it only once more has been taken than is left.
  const std::string_view rest = buffered();
  if (next_.offset < rest.size() && next_.offset < kReadSize) return;
  std::memmove(buffer_.get(), rest.data(), rest.size());
  next_.offset = 0;
  end_ = rest.size();
}

}  // namespace nonet::formats
