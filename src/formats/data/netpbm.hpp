#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/picture/pixel_rows.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

// Raw PBM and PGM, with a pixel for each entry of the subject's `StateRows`.

namespace mizmaze {

/// State 1 is black.
void write_pbm(const Figure& figure, Sink& sink, const Context& context);
/// State 0 is white and 1 is black; dying states are ever lighter grays.
void write_pgm(const Figure& figure, Sink& sink, const Context& context);

void write_pbm_header(Size size, std::string_view recipe, Sink& sink);
void write_pgm_header(Size size, std::string_view recipe, Sink& sink);

bool is_netpbm(std::string_view content);
/// Any of the six kinds, P1 to P6.
void read_netpbm_rows(const InputFile& file, const TakeRow& take);

/// Each pixel as the state whose gray in `write_pgm` is nearest.
Cells read_netpbm_states(const InputFile& file, unsigned states);

std::optional<std::string> read_netpbm_recipe(std::string_view content);

}  // namespace mizmaze
