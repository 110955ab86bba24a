// Pages in any format, painted by Cairo.
#pragma once

#include <exception>
#include <map>
#include <string>
#include <tuple>

#include "nonet/print.hpp"
#include "render/fonts.hpp"

namespace nonet::print {

enum class Align : std::uint8_t { left, centre, right };

class Canvas {
 public:
  Canvas(const Target& target, const std::string& font);
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas();

  const Fonts& fonts() const { return fonts_; }

  /// Ends the page before, if any.
  void new_page(double width, double height);
  /// How many have been started.
  std::size_t pages() const { return pages_; }
  void finish();

  /// These two only matter in a PDF, and need a page.
  void describe(const std::string& title, const std::string& author);
  void bookmark(const std::string& name);

  void paint(const picture::Picture& picture, Point corner);
  void paint(const picture::Box& box);
  void paint(const picture::Disc& disc);
  void paint(const picture::Triangle& triangle);
  void paint(const picture::Stroke& stroke);
  void paint(const picture::Label& label);
  /// `base` is on the first baseline.
  void paint(const Text& text, Point base, Align align = Align::left);
  void paint(const TextLine& line, Point corner);

 private:
  static cairo_status_t write(void* canvas, const unsigned char* bytes, unsigned length);
  cairo_surface_t* create_surface(double width, double height);
  void check(cairo_status_t status);
  void use(picture::Colour colour);

  const Target& target_;
  Fonts fonts_;
  std::size_t pages_ = 0;
  std::size_t files_ = 0;
  bool abandoned_ = false;
  // Exceptions must not pass through Cairo.
  std::exception_ptr failure_;
  // A book has a few dozen different labels, hundreds of thousands of times.
  std::map<std::tuple<std::string, double, int>, Text> labels_;
  Handle<cairo_surface_t, cairo_surface_destroy> surface_;
  Handle<cairo_t, cairo_destroy> cairo_;
};

}  // namespace nonet::print
