// No recipe may crash or hang its reader, and a refusal must say which file is at fault. Nothing is generated
// or drawn.
#include <string>

#include "fuzzing.hpp"
#include "render/recipe/recipe.hpp"

// Fontconfig and Pango keep their caches to the end.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __asan_default_options() { return "detect_leaks=0"; }

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nonet;
  // Each file holds its own name, but for one with puzzles.
  const auto read = [](const std::string& name) {
    return name == "puzzles.txt" ? "1..4.41.2..3.3..\n1..4.4..2..3.3..\n" : name;
  };
  const auto read_records = [&](const std::string& name, const ReadOptions& options,
                                const std::vector<std::string>& /*symbols*/) {
    return read_all(read(name), options);
  };
  try {
    const print::Recipe recipe =
        print::read_recipe({reinterpret_cast<const char*>(data), size}, "book.toml", {read, read_records});
    fuzz::require(!recipe.sections.empty());
  } catch (const Error& error) {
    fuzz::require(std::string_view(error.what()).starts_with("book.toml:"));
  }
  return 0;
}
