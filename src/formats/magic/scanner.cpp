#include "formats/magic/scanner.hpp"

#include <algorithm>
#include <cstring>

namespace nonet::magic {
namespace {

// Setting bit 5 turns a square bracket into a curly one.
constexpr bool is_stop(char symbol) {
  return (symbol == '\n') | (symbol == '\r') | ((symbol | 0x20) == '{') | ((symbol | 0x20) == '}');
}

std::size_t find_stop(std::string_view text, std::size_t from) {
  // Whole blocks are tested without a branch, which compilers vectorise.
  constexpr std::size_t kBlock = 64;
  for (; from + kBlock <= text.size(); from += kBlock) {
    std::uint8_t stops = 0;
    for (std::size_t at = 0; at < kBlock; ++at) stops += is_stop(text[from + at]) ? 1 : 0;
    if (stops != 0) break;
  }
  while (from < text.size() && !is_stop(text[from])) ++from;
  return from;
}

}  // namespace

void Scanner::limit_row(std::uint64_t bytes, std::uint64_t line) {
  if (bytes > kLongestRow) throw Error("line " + std::to_string(line) + ": a row is longer than 32 MB");
}

bool Scanner::read_more() {
  constexpr std::size_t kRoom = std::size_t{64} << 10;
  if (ended_) return false;
  if (start_ > 0) std::memmove(buffer_.data(), buffer_.data() + start_, end_ - start_);
  end_ -= start_;
  start_ = 0;
  // Reserved memory costs nothing until it is written, while a buffer that moves needs twice its size.
  if (end_ > kLongestRow / 16) buffer_.reserve(kLongestRow + 2 * kRoom);
  if (buffer_.size() - end_ < kRoom / 2) buffer_.resize(end_ + kRoom);
  const std::size_t count = source_(std::span(buffer_).subspan(end_));
  end_ += count;
  ended_ = count == 0;
  return !ended_;
}

std::string_view Scanner::peek(std::size_t count) {
  while (end_ - start_ < count && read_more()) continue;
  return buffered().substr(0, count);
}

std::string_view Scanner::take(std::size_t count) {
  const std::string_view bytes = peek(count);
  start_ += bytes.size();
  return bytes;
}

Piece Scanner::take_piece() {
  if (after_return_ && peek(1) == "\n") ++start_;
  std::size_t length = 0;
  do {
    length = find_stop(buffered(), length);
    limit_row(length, line_);
  } while (length == end_ - start_ && read_more());
  Piece piece{.text = take(length), .line = line_};
  if (start_ < end_) piece.stop = buffer_[start_++];
  after_return_ = piece.stop == '\r';
  if (after_return_) piece.stop = '\n';
  if (piece.stop == '\n') ++line_;
  return piece;
}

}  // namespace nonet::magic
