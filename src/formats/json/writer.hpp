// RapidJSON's writer, taught the words of a grid.
#pragma once

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "nonet/rules.hpp"
#include "nonet/technique.hpp"

namespace nonet::formats {

class JsonWriter {
 public:
  /// `shape` names the cells.
  explicit JsonWriter(Shape shape) : shape_(shape) {}

  std::string_view text() const { return {buffer_.GetString(), buffer_.GetSize()}; }

  template <class Value>
  void field(std::string_view key, const Value& value) {
    put_word(key);
    put(value);
  }

  /// A list with an object for each item, whose fields `write_fields(item)` writes.
  template <class Items, class WriteFields>
  void objects(std::string_view key, const Items& items, const WriteFields& write_fields) {
    put_word(key);
    writer_.StartArray();
    for (const auto& item : items) put([&] { write_fields(item); });
    writer_.EndArray();
  }

  void fields(Candidate candidate);

  /// JSON that is written already.
  struct Raw {
    std::string json;
  };

  /// An object, whose fields the function writes.
  void put(const std::invocable auto& write_fields) {
    writer_.StartObject();
    write_fields();
    writer_.EndObject();
  }

 private:
  // Most of the text is keys and names, which RapidJSON would escape a character at a time.
  struct Writer : rapidjson::Writer<rapidjson::StringBuffer> {
    using rapidjson::Writer<rapidjson::StringBuffer>::Writer;
    /// Room for a value, which the caller fills.
    char* reserve(std::size_t size) {
      Prefix(rapidjson::kStringType);
      return os_->Push(size);
    }
  };

  /// A string with nothing to escape.
  void put_word(std::string_view word);
  void put(std::string_view text);
  void put(const Raw& raw);
  void put(double number);
  void put(Score score) { put(score.value()); }
  void put(Technique technique) { put_word(technique.id()); }
  void put(Cell cell);
  void put(Candidate candidate);
  void put(Clash clash);
  void put(const Grid& grid);

  template <std::integral Number>
  void put(Number number) {
    if constexpr (std::same_as<Number, bool>) {
      writer_.Bool(number);
    } else if constexpr (std::signed_integral<Number>) {
      writer_.Int64(number);
    } else {
      writer_.Uint64(number);
    }
  }

  template <class Value>
  void put(const std::optional<Value>& value) {
    if (value) return put(*value);
    writer_.Null();
  }

  template <class Items>
    requires(!std::convertible_to<Items, std::string_view>) && requires(Items items) { items.begin(); }
  void put(const Items& items) {
    writer_.StartArray();
    for (const auto& item : items) put(item);
    writer_.EndArray();
  }

  Shape shape_;
  rapidjson::StringBuffer buffer_;
  Writer writer_{buffer_};
};

/// Appends the object whose fields `write_fields(writer)` writes.
template <class WriteFields>
void append_object(std::string& out, Shape shape, const WriteFields& write_fields) {
  JsonWriter json(shape);
  json.put([&] { write_fields(json); });
  out += json.text();
}

}  // namespace nonet::formats
