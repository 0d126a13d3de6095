#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "mizmaze/tones.hpp"

namespace mizmaze {

/// Plain ASCII, as a recipe carries them: a heading, and a character for each value.
std::string tones_text(const PictureTones& tones);
/// Empty if the text is something else. Throws if it is damaged.
std::optional<PictureTones> read_tones_text(std::string_view text);

/// Throws if their parts do not fit each other.
void check_tones(const PictureTones& tones);

}  // namespace mizmaze
