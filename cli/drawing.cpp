#include "drawing.hpp"

#include <cctype>
#include <filesystem>

namespace nonet::cli {

std::optional<print::Format> drawing_format(const std::string& file) {
  std::string ending = std::filesystem::path(file).extension().string();
  for (char& letter : ending) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (ending == ".pdf") return print::Format::pdf;
  if (ending == ".svg") return print::Format::svg;
  if (ending == ".png") return print::Format::png;
  return std::nullopt;
}

}  // namespace nonet::cli
