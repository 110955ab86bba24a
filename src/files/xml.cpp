#include "files/xml.hpp"

#include <expat.h>

#include <new>
#include <utility>

#include "nonet/error.hpp"

namespace nonet::files {
namespace {

constexpr int kDeepest = 64;
constexpr std::size_t kLongestPart = std::size_t{1} << 20;
constexpr std::size_t kMostBytesOfNames = std::size_t{64} << 10;

std::string_view local_name(std::string_view name) { return name.substr(name.rfind(':') + 1); }

}  // namespace

std::string_view XmlTag::operator[](std::string_view attribute) const {
  for (const char** pair = attributes_; *pair != nullptr; pair += 2) {
    if (local_name(pair[0]) == attribute) return pair[1];
  }
  return {};
}

// An exception must not pass through Expat, which is C.
template <class Work>
void XmlParser::guarded(void* parser, const Work& work) {
  auto& self = *static_cast<XmlParser*>(parser);
  try {
    if (!self.failure_) work(self);
  } catch (...) {
    self.failure_ = std::current_exception();
    XML_StopParser(self.expat_, XML_FALSE);
  }
}

XmlParser::XmlParser(XmlHandlers handlers)
    : expat_(XML_ParserCreate(nullptr)), handlers_(std::move(handlers)) {
  if (expat_ == nullptr) throw std::bad_alloc();
  XML_SetUserData(expat_, this);
  XML_SetStartElementHandler(expat_, [](void* parser, const char* name, const char** attributes) {
    guarded(parser, [&](XmlParser& self) { self.open(name, attributes); });
  });
  XML_SetEndElementHandler(expat_, [](void* parser, const char* name) {
    guarded(parser, [&](XmlParser& self) {
      --self.depth_;
      if (self.handlers_.close) self.handlers_.close(local_name(name), self.text_);
      self.text_.clear();
    });
  });
  XML_SetCharacterDataHandler(expat_, [](void* parser, const char* text, int length) {
    guarded(parser, [&](XmlParser& self) { self.text_.append(text, length); });
  });
  // Entities and default attributes let a small file stand for a huge one.
  XML_SetStartDoctypeDeclHandler(
      expat_, [](void* parser, const char*, const char*, const char*, int has_subset) {
        guarded(parser, [&](XmlParser&) {
          if (has_subset != 0)
            throw Error("the XML declares entities or the like, which no puzzle file needs");
        });
      });
}

XmlParser::~XmlParser() { XML_ParserFree(expat_); }

void XmlParser::open(const char* name, const char** attributes) {
  if (++depth_ > kDeepest) throw Error("the XML nests more than 64 deep");
  note_name(name);
  for (const char** pair = attributes; *pair != nullptr; pair += 2) note_name(pair[0]);
  text_.clear();
  bytes_since_tag_ = 0;
  handlers_.open({local_name(name), attributes});
}

// Expat keeps every different name to the end.
void XmlParser::note_name(std::string_view name) {
  if (names_.contains(name)) return;
  names_.emplace(name);
  bytes_of_names_ += name.size();
  if (bytes_of_names_ > kMostBytesOfNames) throw Error("the XML has more than 64 KB of different names");
}

std::uint64_t XmlParser::line() const { return XML_GetCurrentLineNumber(expat_); }

void XmlParser::parse(std::string_view piece) {
  if (bytes_since_tag_ > kLongestPart) throw Error("the XML has a tag or text longer than 1 MB");
  bytes_since_tag_ += piece.size();
  if (XML_Parse(expat_, piece.data(), static_cast<int>(piece.size()), piece.empty()) == XML_STATUS_OK) return;
  if (failure_) std::rethrow_exception(failure_);
  throw Error("the XML is damaged at line " + std::to_string(line()) + ": " +
              XML_ErrorString(XML_GetErrorCode(expat_)));
}

}  // namespace nonet::files
