#include "formats/picture/last_frame.hpp"

#include "figure/figure.hpp"
#include "figure/views.hpp"

namespace mizmaze {

Figure last_frame_in_gif(const Figure& figure, const Context& context) {
  const std::optional<Animation>& animation = animation_of(figure);
  if (!animation || figure.style().plot || views_of(figure.subject())->pattern() == nullptr)
    return figure;
  Figure last = figure;
  const FrameSink keep = [&](const Frame& frame) { last = frame.figure; };
  const bool is_loop = animation->produce_loop &&
                       animation->produce_loop(figure, animation->most_frames, keep, context);
  if (!is_loop) figure.play(keep, context);
  return last;
}

}  // namespace mizmaze
