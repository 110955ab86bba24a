#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <set>
#include <string>
#include <string_view>

struct XML_ParserStruct;

namespace nonet::files {

/// An opening tag. Names are without their namespace prefix.
class XmlTag {
 public:
  XmlTag(std::string_view name, const char** attributes) : name_(name), attributes_(attributes) {}

  std::string_view name() const { return name_; }
  /// Empty if it has no such attribute.
  std::string_view operator[](std::string_view attribute) const;

 private:
  std::string_view name_;
  const char** attributes_;
};

struct XmlHandlers {
  std::function<void(const XmlTag&)> open;
  /// With the text since the last tag.
  std::function<void(std::string_view name, std::string_view text)> close = {};
};

/// Parses a document a piece at a time, in bounded memory.
class XmlParser {
 public:
  explicit XmlParser(XmlHandlers handlers);
  XmlParser(const XmlParser&) = delete;
  XmlParser& operator=(const XmlParser&) = delete;
  ~XmlParser();

  /// An empty piece ends the document. Throws Error, or what a handler has thrown.
  void parse(std::string_view piece);
  std::uint64_t line() const;

 private:
  template <class Work>
  static void guarded(void* parser, const Work& work);
  void open(const char* name, const char** attributes);
  void note_name(std::string_view name);

  XML_ParserStruct* expat_;
  XmlHandlers handlers_;
  std::exception_ptr failure_;
  std::string text_;
  std::size_t bytes_since_tag_ = 0;
  int depth_ = 0;
  std::set<std::string, std::less<>> names_;
  std::size_t bytes_of_names_ = 0;
};

}  // namespace nonet::files
