#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

// From a figure to what the writer of a format takes: pixels, shapes, pages or a pattern.

namespace mizmaze {

void write_figure_png(const Figure& figure, Sink& sink, const Context& context);
void write_figure_gif(const Figure& figure, Sink& sink, const Context& context);
void write_figure_svg(const Figure& figure, Sink& sink, const Context& context);
void write_figure_pdf(const Figure& figure, Sink& sink, const Context& context);
void write_figure_txt(const Figure& figure, Sink& sink, const Context& context);
void write_figure_ansi(const Figure& figure, Sink& sink, const Context& context);
void write_figure_csv(const Figure& figure, Sink& sink, const Context& context);
void write_figure_rle(const Figure& figure, Sink& sink, const Context& context);
void write_figure_mc(const Figure& figure, Sink& sink, const Context& context);
void write_figure_cells(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
