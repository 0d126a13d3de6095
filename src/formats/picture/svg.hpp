#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <cstdint>
#include "mizmaze/io.hpp"
#include "paint/scene.hpp"

namespace mizmaze {

/// `recipe` goes into the metadata, unless it is empty.
void write_svg(const Scene& scene, std::string_view recipe, Sink& sink,
               std::optional<double> millimeters_a_pixel = {});
void write_svg_recipe(std::string_view recipe, Sink& sink);

std::optional<std::string> read_svg_recipe(std::string_view text, const std::string& file_name);

enum class SvgDetail : std::uint8_t { All, NoNumbers, NoPaths };

/// The elements that draw, without what lies between them, so that two files can be compared.
std::string drawing_in_svg(std::string_view text, SvgDetail detail);

}  // namespace mizmaze
