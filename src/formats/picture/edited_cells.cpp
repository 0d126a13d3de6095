#include "formats/picture/edited_cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/errors.hpp"
#include "draw/style_rules.hpp"
#include "figure/painter.hpp"
#include "figure/views.hpp"
#include "formats/map/map_subject.hpp"
#include "formats/picture/any_picture.hpp"
#include "formats/picture/pixels.hpp"
#include "formats/picture/same_picture.hpp"

namespace mizmaze {
namespace {

/// Red, green and blue, as they look on white.
using Tone = std::array<double, 3>;

/// What saving a picture again may do to a tone.
constexpr double kMostDrift = 24;

/// In pixels.
struct SquareLayout {
  std::uint32_t side;
  std::uint32_t margin;
};

bool has_a_square_for_each_cell(const Views& views, const Style& style) {
  if (!views.has_square_cells() || views.dimensions().depth > 1) return false;
  if (style.plot || sets_a_size(style.physical)) return false;
  if (views.has_thin_walls()) return style.tile_sheet != nullptr;
  return views.rows_in_picture().size() == views.rows().size();
}

std::optional<SquareLayout> layout_of(Size pixels, Size cells) {
  const std::uint32_t side = pixels.width / cells.width;
  const std::uint32_t spare = pixels.width - side * cells.width;
  if (side == 0 || pixels.height != side * cells.height + spare) return std::nullopt;
  return SquareLayout{side, spare / 2};
}

Tone tone_of(Color color) {
  const auto on_white = [&](int channel) { return 255 - (255 - channel) * color.alpha / 255.0; };
  return {on_white(color.red), on_white(color.green), on_white(color.blue)};
}

void add_to(Tone& sum, const Tone& tone, double weight) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum.at(i) += weight * tone.at(i);
}

/// Of a square's middle, since grid lines, outlines and a neighbor's paint reach its rim.
Tone tone_of(const Image& image, SquareLayout layout, std::uint32_t x, std::uint32_t y) {
  const std::size_t rim = layout.side / 4;
  const std::size_t side = layout.side - 2 * rim;
  const std::size_t left = layout.margin + std::size_t{x} * layout.side + rim;
  const std::size_t top = layout.margin + std::size_t{y} * layout.side + rim;
  Tone mean{};
  for (std::size_t row = top; row < top + side; ++row) {
    for (std::size_t column = left; column < left + side; ++column) {
      add_to(mean, tone_of(image.pixels[row * image.size.width + column]),
             1 / static_cast<double>(side * side));
    }
  }
  return mean;
}

double distance(const Tone& one, const Tone& other) {
  return std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

/// The mean look of each state. One that the picture lacks has the color that it would have had.
std::vector<Tone> tones_of_states(const Figure& figure, StateRows& rows, const Image& drawn,
                                  SquareLayout layout) {
  std::vector<Tone> sums(rows.states());
  std::vector<double> counts(rows.states());
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    const std::span<const std::uint8_t> states = rows.bytes(y);
    for (std::uint32_t x = 0; x < states.size(); ++x) {
      add_to(sums[states[x]], tone_of(drawn, layout, x, y), 1);
      ++counts[states[x]];
    }
  }
  std::vector<Tone> tones(rows.states());
  for (std::size_t state = 0; state < tones.size(); ++state) {
    if (counts[state] > 0) {
      add_to(tones[state], sums[state], 1 / counts[state]);
    } else {
      tones[state] = tone_of(painter_of(figure)->state_colors().at(state));
    }
  }
  return tones;
}

std::uint8_t nearest_state(const Tone& tone, const std::vector<Tone>& tones) {
  const auto nearest =
      std::ranges::min_element(tones, {}, [&](const Tone& it) { return distance(tone, it); });
  return static_cast<std::uint8_t>(nearest - tones.begin());
}

}  // namespace

std::optional<Subject> read_edited_cells(const InputFile& picture, const Figure& before,
                                         const Context& context) {
  const auto views = views_of(before.subject());
  if (!painter_of(before)->shows_each_cell()) {
    if (views->pattern() == nullptr) {
      throw bad_input(
          "{0} was edited, and its ink does not tell rock from floor\n"
          "mizmaze redo {0} -o level.tmx writes a map that can be edited",
          picture.name);
    }
    throw bad_input(
        "{0} was edited, and does not show each cell of its pattern\n"
        "mizmaze redo {0} --view all --cell 4 draws one that can be edited",
        picture.name);
  }
  if (!has_a_square_for_each_cell(*views, before.style())) return std::nullopt;
  StateRows rows = views->rows();
  const Image edited =
      image_of_rows([&](const TakeRow& take) { read_picture_rows(picture, take); });
  const Image drawn = image_of(pixels_of(before, context), context);
  const std::optional<SquareLayout> layout = layout_of(drawn.size, rows.size());
  if (!layout || edited.size != drawn.size) return std::nullopt;

  const std::vector<Tone> tones = tones_of_states(before, rows, drawn, *layout);
  Cells cells(rows.size(), rows.states());
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    const std::span<const std::uint8_t> states = rows.bytes(y);
    for (std::uint32_t x = 0; x < states.size(); ++x) {
      const Tone tone = tone_of(edited, *layout, x, y);
      const bool is_painted = distance(tone, tone_of(drawn, *layout, x, y)) > kMostDrift;
      cells.set(x, y, is_painted ? nearest_state(tone, tones) : states[x]);
    }
  }
  if (std::optional<Subject> subject = views->with_rows(cells)) return subject;
  if (!views->has_thin_walls()) return std::nullopt;
  return subject_of_array(std::move(cells.planes().front()), context);
}

}  // namespace mizmaze
