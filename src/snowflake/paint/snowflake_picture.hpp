#pragma once

#include <cstdint>

#include "draw/scene.hpp"
#include "mizmaze/snowflake.hpp"

namespace mizmaze {

inline constexpr std::uint32_t kUsualSnowPixels = 1280;

/// The ice as a relief, lit from the upper left. It has no labels.
Image shade_snowflake(const Snowflake& flake, const Style& style, std::uint32_t usual_width,
                      const Context& context);
/// That image, with labels.
Scene shaded_snowflake_scene(const Snowflake& flake, const Style& style, const Context& context);

/// The outline with its holes as one path, and on it a few paler layers where the ice is thick.
/// With `style.ink`, the outline alone.
Scene outlined_snowflake_scene(const Snowflake& flake, const Style& style);

}  // namespace mizmaze
