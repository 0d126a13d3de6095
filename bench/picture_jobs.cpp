#include <png.h>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <string>

#include "job.hpp"
#include "mizmaze/mizmaze.hpp"

namespace mizmaze::bench {
namespace {

/// The options are a command, and then its own options with their values. Leaves ours.png.
double time_png(Size size, Words options) {
  if (options.empty()) throw std::invalid_argument("png takes a command");
  Recipe recipe(options[0]);
  recipe.set("size", std::to_string(size.width)).set("seed", std::to_string(kSeed));
  for (std::size_t i = 1; i + 1 < options.size(); i += 2) recipe.set(options[i], options[i + 1]);
  const Figure figure = recipe.run();
  return best_seconds([&] { save(figure, "ours.png", one_thread()); });
}

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File open_file(const char* path, const char* mode) {
  File file(std::fopen(path, mode), [](std::FILE* opened) { return std::fclose(opened); });
  if (!file) throw std::runtime_error(std::string("cannot open ") + path);
  return file;
}

/// Writes the pixels of ours.png again, as libpng.png. libpng aborts on any error.
double time_libpng(Size /*size*/, Words /*options*/) {
  png_structp reader = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop picture = png_create_info_struct(reader);
  const File ours = open_file("ours.png", "rb");
  png_init_io(reader, ours.get());
  png_read_png(reader, picture, PNG_TRANSFORM_IDENTITY, nullptr);
  if (png_get_bit_depth(reader, picture) != 1) throw std::logic_error("the PNG is not two-color");

  const double seconds = best_seconds([&] {
    const File file = open_file("libpng.png", "wb");
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_init_io(writer, file.get());
    png_set_compression_level(writer, 1);
    png_write_png(writer, picture, PNG_TRANSFORM_IDENTITY, nullptr);
    png_destroy_write_struct(&writer, nullptr);
  });
  png_destroy_read_struct(&reader, &picture, nullptr);
  return seconds;
}

}  // namespace

std::vector<Job> picture_jobs() {
  return {{"png", time_png}, {"libpng", time_libpng}};
}

}  // namespace mizmaze::bench
