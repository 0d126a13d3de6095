// A figure's handle, its cells, and its outputs.

#include "base/overloaded.hpp"
#include "boundary.hpp"
#include "cell_bytes.hpp"
#include "formats/data/describe.hpp"
#include "formats/picture/pixels.hpp"
#include "mizmaze/output.hpp"
#include "paint/state_rows.hpp"
#include "rgba.hpp"

using namespace mizmaze;
using namespace mizmaze::capi;

namespace {

mizmaze_info flat(mizmaze_kind kind, Size size) {
  return {kind, size.width, size.height, 1};
}

mizmaze_info info_of(const Subject& subject) {
  return std::visit(
      Overloaded{
          [](const Maze& maze) -> mizmaze_info {
            const GridLayout& layout = maze.grid().layout();
            return {MIZMAZE_MAZE, layout.size.width, layout.size.height, layout.floors};
          },
          [](const Cave& cave) -> mizmaze_info {
            return {MIZMAZE_CAVE, cave.walls.width(), cave.size().height, cave.depth};
          },
          [](const Pattern& pattern) { return flat(MIZMAZE_LIFE, pattern.size()); },
          [](const Elementary& history) { return flat(MIZMAZE_ELEMENTARY, history.cells.size()); },
          [](const Snowflake& flake) { return flat(MIZMAZE_SNOWFLAKE, flake.cells().size()); },
      },
      subject);
}

/// Ends the making of frames when the caller's callback returns 0.
struct Stop : std::exception {};

}  // namespace

mizmaze_status mizmaze_figure_copy(const mizmaze_figure* figure, mizmaze_figure** copy) {
  return produce(copy, [&] { return new mizmaze_figure{share(figure)}; });
}

void mizmaze_figure_free(mizmaze_figure* figure) {
  delete figure;
}

mizmaze_status mizmaze_figure_info(const mizmaze_figure* figure, mizmaze_info* info) {
  return produce(info, [&] { return info_of(figure_of(figure).subject()); });
}

mizmaze_status mizmaze_figure_recipe(const mizmaze_figure* figure, mizmaze_buffer* json) {
  return produce(json, [&] { return buffer_of(figure_of(figure).recipe()); });
}

mizmaze_status mizmaze_figure_stats(const mizmaze_figure* figure, const mizmaze_context* context,
                                    mizmaze_buffer* json) {
  return produce(json, [&] {
    const Figure& whole = figure_of(figure);
    return buffer_of(
        describe(whole.subject(), context_of(context), whole.style().map_source.get()).json());
  });
}

mizmaze_status mizmaze_figure_cells(const mizmaze_figure* figure, mizmaze_buffer* cells) {
  return produce(cells, [&] {
    const Subject& subject = figure_of(figure).subject();
    const Size layout = table_shape(subject);
    std::string room = room_for(layout, 1);
    write_cell_bytes(subject, as_bytes(room));
    return buffer_of(std::move(room), layout);
  });
}

mizmaze_status mizmaze_figure_blocks(const mizmaze_figure* figure, mizmaze_buffer* blocks) {
  return produce(blocks, [&] {
    const Subject& subject = figure_of(figure).subject();
    const Size layout = StateRows(subject).size();
    std::string room = room_for(layout, 1);
    write_block_bytes(subject, as_bytes(room));
    return buffer_of(std::move(room), layout);
  });
}

mizmaze_status mizmaze_figure_encode(const mizmaze_figure* figure, const char* format,
                                     const mizmaze_context* context, mizmaze_buffer* bytes) {
  return produce(bytes, [&] {
    return buffer_of(encode(figure_of(figure), text_of(format, "format"), context_of(context)));
  });
}

mizmaze_status mizmaze_figure_pixels(const mizmaze_figure* figure, const mizmaze_context* context,
                                     mizmaze_buffer* pixels) {
  return produce(pixels, [&] {
    const Context work = context_of(context);
    return rgba_of(pixels_of(figure_of(figure), work), work);
  });
}

mizmaze_status mizmaze_figure_play(const mizmaze_figure* figure,
                                   int (*on_frame)(void* user, const mizmaze_frame* frame),
                                   void* user, const mizmaze_context* context) {
  return guarded([&] {
    if (on_frame == nullptr) throw bad_input("on_frame must not be null");
    // The callback may free the handle.
    const std::shared_ptr<const Figure> whole = share(figure);
    const double pace = whole->frames_per_second();
    const auto hand_over = [&](const Frame& frame) {
      const mizmaze_figure lent{{std::shared_ptr<const Figure>(), &frame.figure}};
      const mizmaze_frame shown{&lent, frame.caption.c_str(), frame.number, frame.count, pace};
      if (on_frame(user, &shown) == 0) throw Stop();
    };
    try {
      whole->play(hand_over, context_of(context));
    } catch (const Stop&) {
      return;
    }
  });
}
