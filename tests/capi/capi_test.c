/* What only a caller in C can do to the C API. The tests in web/mizmaze/test check its results. */

#include <mizmaze/mizmaze.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "threads.h"

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) EXPECT((call) == MIZMAZE_OK)
#define REFUSED(call, words) EXPECT((call) == MIZMAZE_BAD_INPUT && strstr(mizmaze_error(), words))

static void expect(int holds, const char* condition, int line) {
  if (holds) return;
  fprintf(stderr, "line %d: %s\nthe latest error: %s\n", line, condition, mizmaze_error());
  abort();
}

static mizmaze_recipe* recipe_of(const char* json) {
  mizmaze_recipe* recipe;
  OK(mizmaze_recipe_read("test", json, strlen(json), &recipe));
  return recipe;
}

static mizmaze_figure* figure_of(const char* json) {
  mizmaze_recipe* recipe = recipe_of(json);
  mizmaze_figure* figure;
  OK(mizmaze_recipe_run(recipe, NULL, &figure));
  mizmaze_recipe_free(recipe);
  return figure;
}

static int keep_frame(void* user, const mizmaze_frame* frame) {
  OK(mizmaze_figure_copy(frame->figure, user));
  return 0;
}

static int stop_at_once(void* user, const char* name, const void* bytes, size_t size) {
  EXPECT(strcmp(name, user) == 0 && size > 5 && bytes != NULL);
  return 0;
}

/* Compares a file that is handed over with the one of that name in the folder `user`. */
static int expect_on_disk(void* user, const char* name, const void* bytes, size_t size) {
  char path[200];
  char* stored = malloc(size + 1);
  FILE* file;
  snprintf(path, sizeof path, "%s/%s", (const char*)user, name);
  file = fopen(path, "rb");
  EXPECT(stored != NULL && file != NULL);
  EXPECT(fread(stored, 1, size + 1, file) == size && memcmp(stored, bytes, size) == 0);
  fclose(file);
  free(stored);
  return 1;
}

/* tests/cli/test_c_api.py compares what this leaves in the working folder with the command's. */
static void publishing(void) {
  mizmaze_recipe* dataset = recipe_of("{\"version\": 2, \"command\": \"dataset\", \"seed\": 1}");
  mizmaze_recipe* book =
      recipe_of("{\"version\": 2, \"command\": \"book\", \"count\": 2, \"seed\": 1}");
  mizmaze_recipe* again;
  mizmaze_figure* figure;
  OK(mizmaze_recipe_set(dataset, "count", "30"));
  OK(mizmaze_recipe_publish(dataset, "data", 0, NULL));
  OK(mizmaze_recipe_read_path("data", &again));
  OK(mizmaze_recipe_publish_files(again, expect_on_disk, "data", NULL));
  mizmaze_recipe_free(again);

  mizmaze_recipe* cave = recipe_of("{\"version\": 2, \"command\": \"cave\", \"seed\": 1}");
  OK(mizmaze_recipe_save_set(cave, 2, "level.tmx", 0, NULL));
  OK(mizmaze_recipe_read_path("level-2.tmx", &again));
  REFUSED(mizmaze_recipe_save_set(cave, 0, "level.tmx", 0, NULL), "must be from 1");
  mizmaze_recipe_free(again);
  mizmaze_recipe_free(cave);

  OK(mizmaze_recipe_publish(book, "book.pdf", 0, NULL));
  OK(mizmaze_recipe_read_path("book.pdf", &again));
  OK(mizmaze_recipe_publish_files(again, expect_on_disk, ".", NULL));
  mizmaze_recipe_free(again);
  OK(mizmaze_recipe_set(book, "seed", "2"));
  REFUSED(mizmaze_recipe_publish(book, "book.pdf", 0, NULL), "would replace");
  OK(mizmaze_recipe_publish(book, "book.pdf", 1, NULL));

  EXPECT(mizmaze_recipe_publish_files(book, stop_at_once, "book.pdf", NULL) == MIZMAZE_CANCELED);
  REFUSED(mizmaze_recipe_publish(book, "book.png", 0, NULL), "a book is a PDF");
  REFUSED(mizmaze_recipe_run(book, NULL, &figure), "publish it");
  REFUSED(mizmaze_recipe_read_path(NULL, &again), "path must not be null");
  REFUSED(mizmaze_recipe_publish(NULL, "data", 0, NULL), "recipe must not be null");
  REFUSED(mizmaze_recipe_publish(book, NULL, 0, NULL), "path must not be null");
  REFUSED(mizmaze_recipe_publish_files(NULL, stop_at_once, NULL, NULL), "recipe must not be null");
  REFUSED(mizmaze_recipe_publish_files(book, NULL, NULL, NULL), "on_file must not be null");
  mizmaze_recipe_free(book);
  mizmaze_recipe_free(dataset);
}

static void null_handles(void) {
  mizmaze_recipe* recipe;
  mizmaze_figure* figure;
  mizmaze_simulation* simulation;
  mizmaze_buffer buffer;
  mizmaze_info info;
  mizmaze_life_info life;
  uint8_t cell = 0;
  REFUSED(mizmaze_recipe_new(NULL, &recipe), "command must not be null");
  REFUSED(mizmaze_recipe_read(NULL, "{}", 2, &recipe), "file_name must not be null");
  REFUSED(mizmaze_recipe_read("x", NULL, 2, &recipe), "bytes must not be null");
  REFUSED(mizmaze_recipe_command(NULL, &buffer), "recipe must not be null");
  REFUSED(mizmaze_recipe_set(NULL, "seed", "1"), "null");
  REFUSED(mizmaze_recipe_set_file(NULL, "from", "x", "", 0), "null");
  REFUSED(mizmaze_recipe_set_figure(NULL, "from", NULL), "null");
  REFUSED(mizmaze_recipe_run(NULL, NULL, &figure), "null");
  REFUSED(mizmaze_recipe_chunk(NULL, 0, 0, 1, 1, &cell, 1), "null");
  REFUSED(mizmaze_figure_copy(NULL, &figure), "figure must not be null");
  REFUSED(mizmaze_figure_info(NULL, &info), "null");
  REFUSED(mizmaze_figure_recipe(NULL, &buffer), "null");
  REFUSED(mizmaze_figure_stats(NULL, NULL, &buffer), "null");
  REFUSED(mizmaze_figure_cells(NULL, &buffer), "null");
  REFUSED(mizmaze_figure_blocks(NULL, &buffer), "null");
  REFUSED(mizmaze_figure_tiles(NULL, &buffer), "null");
  REFUSED(mizmaze_figure_sheet(NULL, &buffer), "null");
  REFUSED(mizmaze_figure_objects(NULL, NULL, &buffer), "null");
  REFUSED(mizmaze_figure_ends(NULL, NULL, &buffer), "null");
  REFUSED(mizmaze_figure_field(NULL, "tree", NULL, &buffer), "null");
  REFUSED(mizmaze_figure_path(NULL, "longest", NULL, &buffer), "null");
  REFUSED(mizmaze_figure_neighbors(NULL, &buffer), "null");
  REFUSED(mizmaze_figure_centers(NULL, NULL, &buffer), "null");
  REFUSED(mizmaze_figure_encode(NULL, "svg", NULL, &buffer), "null");
  REFUSED(mizmaze_figure_pixels(NULL, NULL, &buffer), "null");
  REFUSED(mizmaze_figure_play(NULL, keep_frame, NULL, NULL), "null");
  REFUSED(mizmaze_simulation_new(NULL, &simulation), "null");
  REFUSED(mizmaze_simulation_step(NULL, 1, NULL), "simulation must not be null");
  REFUSED(mizmaze_simulation_info(NULL, &life), "null");
  REFUSED(mizmaze_simulation_cells(NULL, 0, 0, 1, 1, &cell, 1), "null");
  REFUSED(mizmaze_simulation_set_cells(NULL, 0, 0, 1, 1, &cell, 1), "null");
  REFUSED(mizmaze_simulation_clear(NULL), "null");
  REFUSED(mizmaze_simulation_rule(NULL, &buffer), "null");
  REFUSED(mizmaze_simulation_set_rule(NULL, "life"), "null");
  REFUSED(mizmaze_simulation_figure(NULL, &figure), "null");
  EXPECT(recipe == NULL && figure == NULL && simulation == NULL && buffer.data == NULL);
  mizmaze_recipe_free(NULL);
  mizmaze_figure_free(NULL);
  mizmaze_simulation_free(NULL);
  mizmaze_buffer_free(NULL);
  mizmaze_buffer_free(&buffer);
}

static void other_null_arguments(void) {
  mizmaze_recipe* world = recipe_of("{\"command\": \"world\", \"kind\": \"maze\", \"seed\": 1}");
  mizmaze_figure* maze = figure_of("{\"command\": \"maze\"}");
  mizmaze_buffer buffer;
  uint8_t cells[6];
  REFUSED(mizmaze_catalog(NULL), "result must not be null");
  REFUSED(mizmaze_recipe_run(world, NULL, NULL), "result must not be null");
  REFUSED(mizmaze_recipe_set(world, NULL, "1"), "option must not be null");
  REFUSED(mizmaze_recipe_set(world, "seed", NULL), "value must not be null");
  REFUSED(mizmaze_recipe_chunk(world, 0, 0, 3, 2, NULL, 6), "cells must not be null");
  REFUSED(mizmaze_recipe_chunk(world, 0, 0, 3, 2, cells, 5), "needs 6 bytes, not 5");
  REFUSED(mizmaze_recipe_chunk(world, INT64_MIN, 0, 3, 2, cells, 6), "too far out");
  REFUSED(mizmaze_figure_encode(maze, NULL, NULL, &buffer), "format must not be null");
  REFUSED(mizmaze_figure_field(maze, NULL, NULL, &buffer), "name must not be null");
  REFUSED(mizmaze_figure_play(maze, NULL, NULL, NULL), "on_frame must not be null");
  mizmaze_figure_free(maze);
  mizmaze_recipe_free(world);
}

static int stop_at_third(void* user, const char* task, uint64_t done, uint64_t total) {
  EXPECT(strlen(task) > 0 && done <= total);
  return ++*(int*)user < 3;
}

static void cancellation(void) {
  mizmaze_recipe* recipe = recipe_of("{\"command\": \"life\", \"steps\": 4000000000}");
  mizmaze_figure* figure;
  int polls = 0;
  const mizmaze_context context = {.poll = stop_at_third, .user = &polls};
  EXPECT(mizmaze_recipe_run(recipe, &context, &figure) == MIZMAZE_CANCELED);
  EXPECT(figure == NULL && polls == 3);
  mizmaze_recipe_free(recipe);
}

static void reserved_words(void) {
  mizmaze_figure* maze = figure_of("{\"command\": \"maze\"}");
  const mizmaze_context context = {.reserved2 = maze};
  mizmaze_buffer buffer;
  mizmaze_info info;
  REFUSED(mizmaze_figure_stats(maze, &context, &buffer), "reserved");
  memset(&info, 0xff, sizeof info);
  OK(mizmaze_figure_info(maze, &info));
  EXPECT(info.reserved1 == 0 && info.reserved2 == 0);
  mizmaze_figure_free(maze);
}

/* A perfect maze of 5x3 has 22 inner edges, and 14 of them are passages. */
static void fields_of_walls(void) {
  mizmaze_figure* maze = figure_of("{\"command\": \"maze\", \"size\": \"5x3\"}");
  mizmaze_buffer field;
  OK(mizmaze_figure_field(maze, "wall_tree", NULL, &field));
  EXPECT(field.width == 6 && field.height == 4 && field.size == 24 * sizeof(int32_t));
  mizmaze_buffer_free(&field);
  OK(mizmaze_figure_field(maze, "detour", NULL, &field));
  EXPECT(field.width == 3 && field.height == 8);
  for (uint32_t wall = 0; wall < field.height; ++wall) {
    const int32_t* row = (const int32_t*)field.data + 3 * wall;
    EXPECT(row[1] - row[0] == 1 || row[1] - row[0] == 5);
    EXPECT(row[2] >= 3 && row[2] % 2 == 1);
  }
  mizmaze_buffer_free(&field);
  mizmaze_figure_free(maze);
}

static void a_finder_outlives_its_figure(void) {
  const int32_t queries[] = {1, 1, 17, 13, 1, 1, 1, 1, 1, 1, 19, 0};
  mizmaze_figure* figure = figure_of(
      "{\"command\": \"maze\", \"size\": \"9x7\", \"seed\": 1, \"solve\": true, \"solver\": "
      "\"dfs\"}");
  mizmaze_finder* finder;
  mizmaze_buffer cells, expanded, squares, lengths;
  OK(mizmaze_figure_path(figure, "solution", NULL, &cells));
  OK(mizmaze_figure_path(figure, "expanded", NULL, &expanded));
  EXPECT(expanded.width > cells.width);
  OK(mizmaze_finder_new(figure, 1, NULL, &finder));
  mizmaze_figure_free(figure);
  OK(mizmaze_finder_path(finder, 1, 1, 17, 13, &squares));
  EXPECT(squares.width == 2 && squares.height == 2 * cells.width - 1);
  OK(mizmaze_finder_lengths(finder, queries, 2, NULL, &lengths));
  EXPECT(((double*)lengths.data)[0] == squares.height - 1 && ((double*)lengths.data)[1] == 0);
  mizmaze_buffer_free(&cells);
  mizmaze_buffer_free(&expanded);
  mizmaze_buffer_free(&squares);
  mizmaze_buffer_free(&lengths);
  REFUSED(mizmaze_finder_lengths(finder, queries, 3, NULL, &lengths), "query 2 lies outside");
  REFUSED(mizmaze_finder_lengths(finder, NULL, 1, NULL, &lengths), "queries");
  REFUSED(mizmaze_finder_path(NULL, 1, 1, 1, 1, &squares), "finder");
  mizmaze_finder_free(finder);
}

static void a_frame_outlives_its_figure(void) {
  mizmaze_figure* maze = figure_of("{\"command\": \"maze\", \"size\": \"5x3\"}");
  mizmaze_figure* frame = NULL;
  mizmaze_buffer cells;
  OK(mizmaze_figure_play(maze, keep_frame, &frame, NULL));
  mizmaze_figure_free(maze);
  OK(mizmaze_figure_cells(frame, &cells));
  EXPECT(cells.width == 5 && cells.height == 3 && cells.size == 15);
  mizmaze_buffer_free(&cells);
  mizmaze_buffer_free(&cells);
  mizmaze_figure_free(frame);
}

enum { THREADS = 8, WIDTH = 48, BAND = 16 };

typedef struct {
  const mizmaze_recipe* world;
  int number;
  uint8_t* cells;
} Band;

static void* make_band(void* argument) {
  const Band* band = argument;
  char command[16];
  mizmaze_recipe* none;
  snprintf(command, sizeof command, "thread%d", band->number);
  EXPECT(mizmaze_recipe_new(command, &none) == MIZMAZE_BAD_INPUT);
  for (int round = 0; round < 10; ++round) {
    OK(mizmaze_recipe_chunk(band->world, -7, BAND * band->number, WIDTH, BAND, band->cells,
                            WIDTH * BAND));
  }
  EXPECT(strstr(mizmaze_error(), command) != NULL);
  EXPECT(strstr(mizmaze_error_details(), command) != NULL);
  return NULL;
}

static void an_error_lists_its_options(void) {
  mizmaze_recipe* recipe;
  OK(mizmaze_recipe_new("maze", &recipe));
  REFUSED(mizmaze_recipe_set(recipe, "grid", "--size"), "--grid: unknown value '--size'");
  EXPECT(strstr(mizmaze_error_details(), "\"options\":[\"grid\"]") != NULL);
  mizmaze_recipe_free(recipe);
}

static void threads_share_a_world_but_no_error(const char* json) {
  static uint8_t whole[THREADS][BAND * WIDTH];
  static uint8_t joined[THREADS][BAND * WIDTH];
  mizmaze_recipe* world = recipe_of(json);
  Thread threads[THREADS];
  Band bands[THREADS];
  for (int i = 0; i < THREADS; ++i) {
    bands[i] = (Band){world, i, joined[i]};
    EXPECT(start_thread(&threads[i], make_band, &bands[i]));
  }
  OK(mizmaze_recipe_chunk(world, -7, 0, WIDTH, THREADS * BAND, (uint8_t*)whole, sizeof whole));
  for (int i = 0; i < THREADS; ++i) join_thread(&threads[i]);
  EXPECT(memcmp(whole, joined, sizeof whole) == 0);
  EXPECT(memcmp(whole[0], whole[1], sizeof whole[0]) != 0);
  mizmaze_recipe_free(world);
}

int main(int argc, char** argv) {
  /* Only when asked, since it writes files. */
  if (argc == 2 && strcmp(argv[1], "publish") == 0) publishing();
  null_handles();
  other_null_arguments();
  cancellation();
  reserved_words();
  fields_of_walls();
  a_finder_outlives_its_figure();
  a_frame_outlives_its_figure();
  an_error_lists_its_options();
  threads_share_a_world_but_no_error("{\"command\": \"world\", \"kind\": \"maze\", \"seed\": 1}");
  threads_share_a_world_but_no_error("{\"command\": \"world\", \"kind\": \"cave\", \"seed\": 1}");
  return 0;
}
