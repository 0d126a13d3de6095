#include "formats/fabrication/toolpath_svg.hpp"

#include "base/text.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/fabrication/toolpaths.hpp"
#include "formats/picture/svg.hpp"
#include "formats/printer.hpp"

namespace mizmaze {
namespace {

std::string rounded(double millimeters) {
  return number_text(std::round(millimeters * 1000) / 1000);
}

void write_line(const Polyline& line, Sink& sink) {
  const bool is_closed = line.size() > 2 && distance(line.front(), line.back()) < 1e-4;
  std::string data;
  for (std::size_t i = 0; i < line.size() - (is_closed ? 1 : 0); ++i)
    data += fmt::format("{}{} {}", i == 0 ? "M" : "L", rounded(line[i].x), rounded(line[i].y));
  print(sink, "<path d=\"{}{}\"/>\n", data, is_closed ? "Z" : "");
}

}  // namespace

void write_toolpath_svg(const Figure& figure, Sink& sink, const Context& context) {
  const bool is_plot = figure.style().physical.machine == Machine::Plotter;
  const Toolpaths paths = is_plot ? plot(figure, context) : laser_cut(figure, context);
  print(sink,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" "
        "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" "
        "width=\"{0}mm\" height=\"{1}mm\" viewBox=\"0 0 {0} {1}\">\n",
        rounded(paths.sheet.width), rounded(paths.sheet.height));
  write_svg_recipe(recipe_for(figure, "svg"), sink);
  int number = 0;
  for (const ToolLayer& layer : paths.layers) {
    const Color color = layer.color;
    print(
        sink,
        "<g id=\"layer{0}\" inkscape:groupmode=\"layer\" inkscape:label=\"{0} {1}\" fill=\"none\" "
        "stroke=\"#{2:02x}{3:02x}{4:02x}\" stroke-width=\"{5}\" stroke-linecap=\"round\" "
        "stroke-linejoin=\"round\">\n",
        ++number, layer.name, color.red, color.green, color.blue, rounded(paths.line_width));
    for (const Polyline& line : layer.lines) write_line(line, sink);
    sink.write("</g>\n");
  }
  sink.write("</svg>\n");
}

}  // namespace mizmaze
