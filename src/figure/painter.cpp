#include "figure/painter.hpp"

#include <algorithm>

#include "base/output_limits.hpp"
#include "draw/terminal/terminal_squares.hpp"
#include "figure/figure.hpp"
#include "figure/layout.hpp"
#include "figure/state_picture.hpp"
#include "figure/state_text.hpp"

namespace mizmaze {

Scene Painter::scene(const Context& /*context*/) const {
  return state_scene(rows(), lay_out_cells(rows().size(), whole_.style()), state_colors());
}

std::optional<Raster> Painter::raster(const Context& /*context*/) const {
  return state_raster(rows(), lay_out_cells(rows().size(), whole_.style()), state_colors());
}

Scene Painter::scene_for_pixels(const Context& context) const {
  return paint_scene(whole_, context);
}

Scene Painter::chart(const Context& /*context*/) const {
  throw no_history();
}

std::vector<Color> Painter::state_colors() const {
  return colors_of_states(whole_.style(), usual_state_colors(rows().states()));
}

void Painter::write_text(Sink& sink, const Context& context) const {
  StateRows states = rows_of(whole_.subject());
  write_states(states, states.size().height, {}, sink, context);
}

void Painter::show(const Terminal& terminal, Sink& sink, const Context& context) const {
  StateRows states = rows();
  const std::vector<Color> colors = state_colors();
  const auto read_row = [&](std::uint32_t y, std::span<Color> row) {
    std::ranges::transform(states.bytes(y), row.begin(), [&](auto state) { return colors[state]; });
  };
  show_squares(states.size(), read_row, terminal, sink, context);
}

double Painter::columns() const {
  return rows().size().width;
}

Scene paint_scene(const Figure& figure, const Context& context) {
  const auto painter = painter_of(figure);
  if (figure.style().plot) return painter->chart(context);
  limits::check_shapes(painter->cell_count());
  Scene scene = painter->scene(context);
  if (figure.style().legend) painter->add_legend_to(scene, context);
  return scene;
}

std::optional<Raster> paint_raster(const Figure& figure, const Context& context) {
  return figure.style().plot ? std::nullopt : painter_of(figure)->raster(context);
}

Scene paint_legend(const Figure& figure, std::uint32_t width, const Context& context) {
  const auto painter = painter_of(figure);
  Scene scene{{width, 0}, painter->state_colors().front()};
  painter->add_legend_to(scene, context);
  return scene;
}

void show(const Figure& figure, const Terminal& terminal, Sink& sink, const Context& context) {
  painter_of(figure)->show(terminal, sink, context);
}

}  // namespace mizmaze
