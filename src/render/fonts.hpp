// Text, set by Pango.
#pragma once

#include <pango/pangocairo.h>

#include <string>
#include <string_view>
#include <vector>

#include "nonet/picture.hpp"
#include "render/handle.hpp"

namespace nonet::print {

using picture::Point;

struct Type {
  double size = 10;
  int weight = 400;
  picture::Colour colour = 0x000000;
};

/// One line of a paragraph, which must outlive it.
struct TextLine {
  PangoLayoutLine* line;
  picture::Colour colour;
  /// From the line's top left to the start of its baseline.
  Point offset;
  double height;
};

/// Set text, in one line or several.
struct Text {
  double width() const;
  /// The empty room left of centred or right-to-left lines.
  double indent() const;
  double height() const;
  /// From its top to the baseline of its first line.
  double ascent() const;
  std::vector<TextLine> lines() const;

  Handle<PangoLayout, g_object_unref> layout;
  picture::Colour colour;
};

class Fonts {
 public:
  /// Throws Error if a family is named and not installed.
  explicit Fonts(const std::string& family);

  /// One line, made smaller if it would be wider than `most_width`.
  Text line(std::string_view text, Type type, double most_width = 1e6) const;
  /// Wrapped at `width`.
  Text paragraph(std::string_view text, Type type, double width) const;
  /// Centred, in lines of much the same length.
  Text display(std::string_view text, Type type, double width) const;

 private:
  Text set(std::string_view text, Type type) const;

  std::string family_;
  Handle<PangoContext, g_object_unref> context_;
};

}  // namespace nonet::print
