#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "draw/key.hpp"
#include "draw/raster.hpp"
#include "draw/scene.hpp"
#include "figure/true_size.hpp"
#include "figure/views.hpp"
#include "mizmaze/output.hpp"

namespace mizmaze {

/// Draws a figure, which must outlive it and any raster that it gives. As it stands, it gives each
/// state a square of its color; a subject overrides what it does otherwise.
class Painter {
 public:
  explicit Painter(const Figure& figure) : whole_(figure) {}
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  virtual ~Painter() = default;

  /// The picture as shapes, without its legend.
  virtual Scene scene(const Context& context) const;
  /// The same as rows of pixels, at any size; empty if it needs text or smooth edges.
  virtual std::optional<Raster> raster(const Context& context) const;
  /// What is turned into pixels where there is no raster.
  virtual Scene scene_for_pixels(const Context& context) const;
  /// The picture for `Style::plot`.
  virtual Scene chart(const Context& context) const;
  virtual void add_legend_to(Scene& /*scene*/, const Context& /*context*/) const {}
  /// A color for each state of `Views::rows_in_picture`.
  virtual std::vector<Color> state_colors() const;
  /// If not, the picture meets `Style::width` by itself.
  virtual bool cells_take_whole_pixels() const { return true; }

  /// False if the picture shows only some of `Views::rows`, or several to a pixel.
  virtual bool shows_each_cell() const { return true; }
  /// What counts toward the limit for pictures made of shapes.
  virtual std::uint64_t cell_count() const { return views_of(whole_.subject())->cell_count(); }

  /// Plain text.
  virtual void write_text(Sink& sink, const Context& context) const;
  virtual void show(const Terminal& terminal, Sink& sink, const Context& context) const;

  /// The cells across the picture, by which `--cell` measures it on paper.
  virtual double columns() const;
  /// For a picture of lines: the same with cells and walls of their lengths on paper, in pixels of
  /// so many millimeters. Empty for any other.
  virtual std::optional<TrueSize> sized_lines(Point /*usual_size*/,
                                              const std::optional<Box>& /*room*/, double /*pixel*/,
                                              const Context& /*context*/) const {
    return std::nullopt;
  }
  /// The pages for `PhysicalOptions::worksheet`.
  virtual std::vector<Page> worksheet(Paper /*paper*/, const Context& /*context*/) const {
    return {};
  }

 protected:
  const Figure& whole() const { return whole_; }
  virtual StateRows rows() const { return views_of(whole_.subject())->rows_in_picture(); }

 private:
  const Figure& whole_;
};

inline std::unique_ptr<const Painter> painter_of(const Figure& figure) {
  return views_of(figure.subject())->painter(figure);
}

/// The figure as shapes, with its legend. Throws if it has too many cells for that.
Scene paint_scene(const Figure& figure, const Context& context);

/// `Painter::raster`, but empty for a chart.
std::optional<Raster> paint_raster(const Figure& figure, const Context& context);

/// The legend by itself, to go under a raster, which leaves it out.
Scene paint_legend(const Figure& figure, std::uint32_t width, const Context& context);

}  // namespace mizmaze
