#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>

namespace nonet {

/// A set of cells, digits or other numbered things, a bit each. It iterates in rising order.
/// An `Element` is constructed from its index and gives it back with `index()`.
template <class Element, class Word, int kWords = 1>
class Set {
  static constexpr int kWordBits = std::numeric_limits<Word>::digits;

 public:
  class Iterator;
  struct End {};

  constexpr Set() = default;
  constexpr Set(std::initializer_list<Element> elements) {
    for (const Element element : elements) insert(element);
  }

  static constexpr Set from_bits(Word bits)
    requires(kWords == 1)
  {
    Set set;
    set.words_[0] = bits;
    return set;
  }

  /// The elements with an index below `count`.
  static constexpr Set below(int count) {
    Set set;
    for (Word& word : set.words_) {
      if (count >= kWordBits) {
        word = std::numeric_limits<Word>::max();
      } else if (count > 0) {
        word = static_cast<Word>((Word{1} << count) - 1);
      }
      count -= kWordBits;
    }
    return set;
  }

  constexpr Word bits() const
    requires(kWords == 1)
  {
    return words_[0];
  }
  constexpr const std::array<Word, kWords>& words() const { return words_; }

  constexpr bool contains(Element element) const { return (words_[word_of(element)] & bit_of(element)) != 0; }
  constexpr bool contains(const Set& other) const { return (other - *this).empty(); }
  constexpr bool intersects(const Set& other) const { return !(*this & other).empty(); }
  constexpr void insert(Element element) { words_[word_of(element)] |= bit_of(element); }
  constexpr void erase(Element element) { words_[word_of(element)] &= static_cast<Word>(~bit_of(element)); }

  constexpr bool empty() const {
    Word any = 0;
    for (const Word word : words_) any |= word;
    return any == 0;
  }

  constexpr int size() const {
    int count = 0;
    for (const Word word : words_) count += std::popcount(word);
    return count;
  }

  /// The lowest element. The set must not be empty.
  constexpr Element first() const {
    int at = 0;
    while (at < kWords - 1 && words_[at] == 0) ++at;
    return Element(at * kWordBits + std::countr_zero(words_[at]));
  }

  constexpr Set& operator|=(const Set& other) {
    for (int at = 0; at < kWords; ++at) words_[at] |= other.words_[at];
    return *this;
  }
  constexpr Set& operator&=(const Set& other) {
    for (int at = 0; at < kWords; ++at) words_[at] &= other.words_[at];
    return *this;
  }
  constexpr Set& operator^=(const Set& other) {
    for (int at = 0; at < kWords; ++at) words_[at] ^= other.words_[at];
    return *this;
  }
  constexpr Set& operator-=(const Set& other) {
    for (int at = 0; at < kWords; ++at) words_[at] &= static_cast<Word>(~other.words_[at]);
    return *this;
  }
  friend constexpr Set operator|(Set a, const Set& b) { return a |= b; }
  friend constexpr Set operator&(Set a, const Set& b) { return a &= b; }
  friend constexpr Set operator^(Set a, const Set& b) { return a ^= b; }
  friend constexpr Set operator-(Set a, const Set& b) { return a -= b; }
  friend constexpr bool operator==(const Set& a, const Set& b) { return (a ^ b).empty(); }

  class Iterator {
   public:
    constexpr explicit Iterator(const Set& set) : words_(set.words_), rest_(words_[0]) { skip_empty_words(); }
    constexpr Element operator*() const { return Element(at_ * kWordBits + std::countr_zero(rest_)); }
    constexpr bool operator==(End /*end*/) const { return rest_ == 0; }
    constexpr Iterator& operator++() {
      rest_ &= static_cast<Word>(rest_ - 1);
      skip_empty_words();
      return *this;
    }

   private:
    constexpr void skip_empty_words() {
      while (rest_ == 0 && at_ < kWords - 1) rest_ = words_[++at_];
    }

    std::array<Word, kWords> words_;
    Word rest_;
    int at_ = 0;
  };

  /// Iterates over a copy, so the loop's body may change the set.
  constexpr Iterator begin() const { return Iterator(*this); }
  constexpr End end() const { return {}; }

 private:
  static constexpr std::size_t word_of(Element element) {
    return kWords == 1 ? 0 : static_cast<unsigned>(element.index()) / kWordBits;
  }
  static constexpr Word bit_of(Element element) {
    return static_cast<Word>(Word{1} << (static_cast<unsigned>(element.index()) % kWordBits));
  }

  std::array<Word, kWords> words_{};
};

}  // namespace nonet
