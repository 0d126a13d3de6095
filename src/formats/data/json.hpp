#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// The version of saved JSON, which is the value of its "mizmaze" key.
inline constexpr int kJsonVersion = 1;

/// The lossless saved form. It is streamed, since a tree of values would take far more memory.
void write_json(const Figure& figure, Sink& sink, const Context& context);

/// What `write_json` wrote, without its recipe and its findings.
Subject read_json(std::string_view text, const std::string& file_name);

/// Its `WorldSource::options`; empty unless it is a window into a world.
std::string world_in_json(std::string_view text);

class FlatJson;

/// The subject of the kind that the JSON names. The catalog defines this.
Subject read_saved_subject(const FlatJson& json);

}  // namespace mizmaze
