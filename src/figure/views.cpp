#include "figure/views.hpp"

#include "base/errors.hpp"
#include "draw/style_rules.hpp"
#include "figure/outlines.hpp"
#include "figure/painter.hpp"

namespace mizmaze {

void Views::check_style(const Style& style) const {
  check_style_of_cells(style, /*has_level=*/false);
}

std::unique_ptr<const Painter> Views::painter(const Figure& figure) const {
  return std::make_unique<Painter>(figure);
}

std::unique_ptr<const Outlines> Views::outlines(const Figure& figure) const {
  return std::make_unique<Outlines>(figure);
}

MapView Views::map(const Message& format) const {
  throw bad_input("{} needs a cave or a maze; write npy or json", format);
}

PatternNotes* notes_of(Subject& subject) {
  auto* pattern = std::get_if<Pattern>(&subject);
  return pattern != nullptr ? &pattern->notes : nullptr;
}

}  // namespace mizmaze
