#include "mizmaze/recipe.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "boundary.hpp"
#include "figure/views.hpp"
#include "formats/autotile/tile_rows.hpp"
#include "recipe/recipe.hpp"

using namespace mizmaze;
using namespace mizmaze::capi;

struct mizmaze_recipe {  // NOLINT(readability-identifier-naming): the C header names it.
  Recipe recipe;
};

namespace {

InputFile file_of(const char* file_name, const void* bytes, std::size_t size) {
  const std::string name = printable(text_of(file_name, "file_name"));
  check_not_null(bytes, "bytes");
  if (size > limits::kInputBytes) {
    throw bad_input("{} is too large; the limit is {} bytes", name,
                    with_commas(limits::kInputBytes));
  }
  return {name, std::string(static_cast<const char*>(bytes), size)};
}

}  // namespace

mizmaze_status mizmaze_recipe_new(const char* command, mizmaze_recipe** recipe) {
  return produce(recipe, [&] { return new mizmaze_recipe{Recipe(text_of(command, "command"))}; });
}

mizmaze_status mizmaze_recipe_read(const char* file_name, const void* bytes, size_t size,
                                   mizmaze_recipe** recipe) {
  return produce(recipe,
                 [&] { return new mizmaze_recipe{Recipe::read(file_of(file_name, bytes, size))}; });
}

mizmaze_status mizmaze_recipe_read_path(const char* path, mizmaze_recipe** recipe) {
  return produce(recipe, [&] {
    return new mizmaze_recipe{Recipe::read_path(std::string(text_of(path, "path")))};
  });
}

void mizmaze_recipe_free(mizmaze_recipe* recipe) {
  delete recipe;
}

mizmaze_status mizmaze_recipe_command(const mizmaze_recipe* recipe, mizmaze_buffer* name) {
  return produce(
      name, [&] { return buffer_of(std::string(required(recipe, "recipe").recipe.command())); });
}

mizmaze_status mizmaze_recipe_set(mizmaze_recipe* recipe, const char* option, const char* value) {
  return guarded([&] {
    const std::string_view name = text_of(option, "option");
    required(recipe, "recipe").recipe.set(name, text_of(value, "value"));
  });
}

mizmaze_status mizmaze_recipe_set_file(mizmaze_recipe* recipe, const char* option,
                                       const char* file_name, const void* bytes, size_t size) {
  return guarded([&] {
    required(recipe, "recipe")
        .recipe.set_file(text_of(option, "option"), file_of(file_name, bytes, size));
  });
}

mizmaze_status mizmaze_recipe_set_figure(mizmaze_recipe* recipe, const char* option,
                                         const mizmaze_figure* figure) {
  return guarded([&] {
    const std::shared_ptr<const Figure> whole = share(figure);
    set_made_subject(required(recipe, "recipe").recipe, text_of(option, "option"),
                     {whole, &whole->subject()}, {whole, &whole->style()});
  });
}

mizmaze_status mizmaze_recipe_run(const mizmaze_recipe* recipe, const mizmaze_context* context,
                                  mizmaze_figure** figure) {
  return produce(figure, [&] {
    return new_figure(required(recipe, "recipe").recipe.run(context_of(context)));
  });
}

mizmaze_status mizmaze_recipe_save_set(const mizmaze_recipe* recipe, uint32_t count,
                                       const char* path, uint32_t force,
                                       const mizmaze_context* context) {
  return guarded([&] {
    Context work = context_of(context);
    work.force = force != 0;
    save_set(required(recipe, "recipe").recipe, count, std::string(text_of(path, "path")), work);
  });
}

mizmaze_status mizmaze_recipe_publish(const mizmaze_recipe* recipe, const char* path,
                                      uint32_t force, const mizmaze_context* context) {
  return guarded([&] {
    Context work = context_of(context);
    work.force = force != 0;
    required(recipe, "recipe").recipe.publish(std::string(text_of(path, "path")), work);
  });
}

mizmaze_status mizmaze_recipe_publish_files(const mizmaze_recipe* recipe,
                                            int (*on_file)(void* user, const char* name,
                                                           const void* bytes, size_t size),
                                            void* user, const mizmaze_context* context) {
  return guarded([&] {
    if (on_file == nullptr) throw bad_input("on_file must not be null");
    const auto take = [&](std::string_view name, std::string_view bytes) {
      if (on_file(user, std::string(name).c_str(), bytes.data(), bytes.size()) == 0)
        throw Error(Fault::Canceled, "canceled");
    };
    required(recipe, "recipe").recipe.publish_files(take, context_of(context));
  });
}

mizmaze_status mizmaze_recipe_chunk(const mizmaze_recipe* recipe, int64_t x, int64_t y,
                                    uint32_t width, uint32_t height, uint8_t* cells, size_t size) {
  return guarded([&] {
    Recipe world = required(recipe, "recipe").recipe;
    if (world.command() != "world") {
      throw bad_input("a chunk needs a recipe of world, not of {}", world.command());
    }
    if (!has_setting(world, "seed"))
      throw bad_input("a chunk needs a --seed, or its neighbors would not fit");
    checked_window({{x, y}, {width, height}}, cells, size);
    world.set("at", fmt::format("{},{}", x, y)).set("size", fmt::format("{}x{}", width, height));
    const Figure chunk = world.run({.threads = 1});
    if (chunk.style().tile_sheet) {
      checked_window({{x, y}, size_in_tiles(chunk.subject())}, cells, size);
      TileRows(chunk).copy_to({cells, size});
    } else {
      views_of(chunk.subject())->write_table({cells, size});
    }
  });
}
