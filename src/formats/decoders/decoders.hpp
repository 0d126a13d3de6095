#pragma once

#include <string_view>

#include "formats/picture/pixel_rows.hpp"
#include "mizmaze/io.hpp"

// Pictures that mizmaze reads but does not write. Each size is checked before memory is taken.

namespace mizmaze {

inline bool is_jpeg(std::string_view bytes) {
  return bytes.starts_with("\xff\xd8\xff");
}

inline bool is_webp(std::string_view bytes) {
  return bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP";
}

/// Text may start with these letters too, but has no zeros where the header's length stands.
inline bool is_bmp(std::string_view bytes) {
  return bytes.starts_with("BM") && bytes.size() >= 18 && bytes[16] == 0 && bytes[17] == 0;
}

/// The first two are turned and mirrored as their Exif data says, which is how viewers show them.
void read_jpeg_rows(const InputFile& file, const TakeRow& take);
void read_webp_rows(const InputFile& file, const TakeRow& take);
void read_bmp_rows(const InputFile& file, const TakeRow& take);

/// Another program's SVG, drawn large enough for its thinnest lines.
struct SvgPicture {
  PixelRows rows;
  /// Its pixels for each of the file's own.
  double zoom = 1;
  /// Text is left out, but for a dot in place of a letter or two.
  bool has_text = false;
};

/// Nothing is fetched: a file that refers to others is refused.
SvgPicture read_svg_picture(std::string_view text, const std::string& file_name);

}  // namespace mizmaze
