#pragma once

#include <string_view>

#include "formats/picture/pixel_rows.hpp"

namespace mizmaze {

/// From 1 to 8, as Exif numbers them. `exif` is what follows "Exif" and two zeros. Damaged data
/// counts as upright, which is 1.
int orientation_in_exif(std::string_view exif);

/// The same for a whole file, which has that data in a chunk.
int orientation_of_png(std::string_view bytes);
int orientation_of_webp(std::string_view bytes);

/// Gives the rows of the picture as it is meant to be seen.
void give_upright_rows(const Image& stored, int orientation, const TakeRow& take);

}  // namespace mizmaze
