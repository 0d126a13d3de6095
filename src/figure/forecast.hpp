#pragma once

#include <cstdint>

#include "mizmaze/grid.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

struct PictureForecast {
  /// Without a legend.
  Size pixels;
  /// Whether even a PNG of it is drawn from shapes, and not streamed.
  bool needs_shapes = false;
  /// Whether its pixels are lit as a relief, which holds them all at once.
  bool is_relief = false;
};

/// What the options tell of a subject before it is made: enough to check the limits of its outputs.
/// As it stands, it suits a rectangle of states.
class Forecast {
 public:
  /// `frames` is the fewest that its animation can have; 0 if it has none.
  explicit Forecast(const GridLayout& layout, std::uint32_t frames = 0)
      : layout_(layout), frames_(frames) {}
  Forecast(const Forecast&) = delete;
  Forecast& operator=(const Forecast&) = delete;
  virtual ~Forecast() = default;

  const GridLayout& layout() const { return layout_; }
  std::uint32_t frames() const { return frames_; }

  /// These tell what `Views` will. They throw if the subject itself is over the limits.
  virtual std::uint64_t cell_count() const { return rows_size().area(); }
  virtual bool has_rows() const { return true; }
  virtual Size rows_size() const;
  virtual bool has_thin_walls() const { return false; }

  /// Throws if it is too large for the analyses that the style needs.
  virtual void check_findings(const Style& /*style*/) const {}
  /// Throws if it is over a limit that only a PDF has.
  virtual void check_pdf(const Style& /*style*/) const {}
  /// Whether even plain text needs those.
  virtual bool has_marks(const Style& /*style*/) const { return false; }

  /// For a style without a size on paper or a map's tiles. Throws if any picture of that size would
  /// be over the limits.
  virtual PictureForecast picture(const Style& style) const;

 protected:
  /// Likewise, for a style that has no `width`.
  virtual PictureForecast picture_by_cell(const Style& style) const;

 private:
  GridLayout layout_;
  std::uint32_t frames_;
};

}  // namespace mizmaze
