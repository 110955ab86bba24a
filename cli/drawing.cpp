#include "drawing.hpp"

#include "output.hpp"

namespace nonet::cli {

std::optional<print::Format> drawing_format(const std::string& file) {
  const std::string ending = ending_of(file);
  if (ending == "pdf") return print::Format::pdf;
  if (ending == "svg") return print::Format::svg;
  if (ending == "png") return print::Format::png;
  return std::nullopt;
}

}  // namespace nonet::cli
