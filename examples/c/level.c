/* Makes a cave, prints it with the way through, and saves its picture.
 *
 *   cc -Iinclude examples/c/level.c -Lbuild -lmizmaze -Wl,-rpath,"$PWD/build" -o level
 *   ./level "level 3" level.svg
 */

#include <mizmaze/mizmaze.h>
#include <stdio.h>
#include <stdlib.h>

static void check(mizmaze_status status) {
  if (status == MIZMAZE_OK) return;
  fprintf(stderr, "level: %s\n", mizmaze_error());
  exit((int)status);
}

static mizmaze_figure* make_cave(const char* seed) {
  mizmaze_recipe* recipe;
  mizmaze_figure* cave;
  check(mizmaze_recipe_new("cave", &recipe));
  check(mizmaze_recipe_set(recipe, "size", "60x24"));
  check(mizmaze_recipe_set(recipe, "seed", seed));
  check(mizmaze_recipe_run(recipe, NULL, &cave));
  mizmaze_recipe_free(recipe);
  return cave;
}

static void print_map(const mizmaze_figure* cave) {
  enum { FLOOR, ROCK, WAY };
  const char signs[] = {[FLOOR] = '.', [ROCK] = '#', [WAY] = '*'};
  mizmaze_buffer cells;
  mizmaze_buffer path;
  check(mizmaze_figure_cells(cave, &cells));
  check(mizmaze_figure_path(cave, "solution", NULL, &path));

  uint8_t* map = cells.data;
  const int32_t* way = path.data;
  for (uint32_t step = 0; step < path.width; ++step) map[way[step]] = WAY;
  for (uint32_t y = 0; y < cells.height; ++y) {
    for (uint32_t x = 0; x < cells.width; ++x) putchar(signs[map[y * cells.width + x]]);
    putchar('\n');
  }
  mizmaze_buffer_free(&path);
  mizmaze_buffer_free(&cells);
}

static void save_picture(const mizmaze_figure* cave, const char* path) {
  mizmaze_buffer svg;
  check(mizmaze_figure_encode(cave, "svg", NULL, &svg));
  FILE* file = fopen(path, "wb");
  if (file == NULL || fwrite(svg.data, 1, svg.size, file) != svg.size || fclose(file) != 0) {
    perror(path);
    exit(MIZMAZE_SYSTEM);
  }
  mizmaze_buffer_free(&svg);
}

int main(int count, char** arguments) {
  if (count != 3) {
    fputs("usage: level SEED FILE.svg\n", stderr);
    return MIZMAZE_BAD_INPUT;
  }
  mizmaze_figure* cave = make_cave(arguments[1]);
  print_map(cave);
  save_picture(cave, arguments[2]);
  mizmaze_figure_free(cave);
  return 0;
}
