#pragma once

#include <string_view>

#include "analysis/octile_paths.hpp"
#include "formats/text_input.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/message.hpp"

// The maps of the MovingAI pathfinding benchmarks.

namespace mizmaze {

bool is_movingai_map(std::string_view text);
OctileMap read_movingai_map(const TextInput& input);
void write_movingai_map(const Figure& figure, Sink& sink, const Context& context);

/// All but land is wall.
BitPlane walls_of(const OctileMap& map);
/// A cave, or a square maze's block form. Throws for anything else, in the name of `format`.
OctileMap octile_map_of(const Subject& subject, const Message& format);

}  // namespace mizmaze
