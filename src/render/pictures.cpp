#include "render/canvas.hpp"

namespace nonet::print {

void print_pictures(std::size_t count, const std::function<picture::Picture(std::size_t)>& picture,
                    const Design& design, const Target& target) {
  Canvas canvas(target, design.font);
  const double margin = design.margin.value_or(0);
  for (std::size_t index = 0; index < count; ++index) {
    const picture::Picture next = picture(index);
    canvas.new_page(next.side + 2 * margin, next.side + 2 * margin);
    canvas.paint(next, {margin, margin});
  }
  canvas.finish();
}

}  // namespace nonet::print
