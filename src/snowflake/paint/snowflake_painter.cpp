#include "snowflake/paint/snowflake_painter.hpp"

#include <algorithm>
#include <utility>

#include "draw/terminal/terminal_squares.hpp"
#include "snowflake/paint/snowflake_picture.hpp"

namespace mizmaze {
namespace {

void show_snowflake(const Snowflake& flake, Style style, const Terminal& terminal, Sink& sink,
                    const Context& context) {
  constexpr std::uint32_t kWidestFlake = 96;
  style.cell.reset();
  const std::uint32_t width = std::min(terminal.columns, kWidestFlake * flake.sheet().width);
  const Image image = shade_snowflake(flake, style, terminal.unicode ? width : width / 2, context);
  const auto read_row = [&](std::size_t y, std::span<Color> row) {
    std::copy_n(&image.pixels[y * row.size()], row.size(), row.begin());
  };
  show_squares(image.size, read_row, terminal, sink, context);
}

class SnowflakePainter final : public Painter {
 public:
  explicit SnowflakePainter(FigureOf<Snowflake> figure)
      : Painter(figure), flake_(figure.subject()) {}

  Scene scene(const Context& /*context*/) const override {
    return outlined_snowflake_scene(flake_, whole().style());
  }

  std::optional<Raster> raster(const Context& /*context*/) const override { return std::nullopt; }

  Scene scene_for_pixels(const Context& context) const override {
    return shaded_snowflake_scene(flake_, whole().style(), context);
  }

  bool cells_take_whole_pixels() const override { return false; }

  void show(const Terminal& terminal, Sink& sink, const Context& context) const override {
    show_snowflake(flake_, whole().style(), terminal, sink, context);
  }

 private:
  const Snowflake& flake_;
};

class SnowflakeOutlines final : public Outlines {
 public:
  explicit SnowflakeOutlines(FigureOf<Snowflake> figure)
      : Outlines(figure), flake_(figure.subject()) {}

  Material material(std::string_view /*purpose*/, const Context& /*context*/) const override {
    const Style plain{.cell = 1, .ink = Color{}};
    Rings ice;
    for (const auto& item : outlined_snowflake_scene(flake_, plain).items) {
      const auto* fill = std::get_if<Fill>(&item);
      if (fill == nullptr) continue;
      const Polylines rings = flatten(fill->path);
      ice.lines.insert(ice.lines.end(), rings.begin(), rings.end());
      ice.ornaments.push_back(rings.size());
    }
    return ice;
  }

 private:
  const Snowflake& flake_;
};

}  // namespace

std::unique_ptr<const Painter> painter_of_snowflake(FigureOf<Snowflake> figure) {
  return std::make_unique<SnowflakePainter>(figure);
}

std::unique_ptr<const Outlines> outlines_of_snowflake(FigureOf<Snowflake> figure) {
  return std::make_unique<SnowflakeOutlines>(figure);
}

}  // namespace mizmaze
