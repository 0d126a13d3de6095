/* The C API: C99, for game engines and other languages. docs/engines.md is its manual.
 *
 * A function that can fail returns a status, and `mizmaze_error` then tells why. It leaves a handle
 * that it was to make null, and a buffer empty. No pointer may be null, except for a context and
 * what is to be freed. Text is UTF-8.
 *
 * Any number of threads may use a handle at once where it is `const`. A struct that you allocate
 * keeps its size in later releases, and an enumeration may gain values. */

#ifndef MIZMAZE_MIZMAZE_H
#define MIZMAZE_MIZMAZE_H

/* NOLINTBEGIN: this is C, which C++ also reads. */

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(MIZMAZE_EXPORTING)
#define MIZMAZE_API __declspec(dllexport)
#elif defined(_WIN32)
#define MIZMAZE_API __declspec(dllimport)
#elif defined(__GNUC__)
#define MIZMAZE_API __attribute__((visibility("default")))
#else
#define MIZMAZE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum mizmaze_status {
  MIZMAZE_OK = 0,
  MIZMAZE_NO_ANSWER = 1, /* The input is valid but has no answer, such as a maze with no path. */
  MIZMAZE_BAD_INPUT = 2, /* A bad argument, option or file, or something over a limit. */
  MIZMAZE_SYSTEM = 3,    /* The system failed, as when memory runs out. */
  MIZMAZE_CANCELED = 4   /* A context's `poll` asked to stop. */
} mizmaze_status;

/* The message of this thread's latest failure. It is valid until the next. */
MIZMAZE_API const char* mizmaze_error(void);
/* The same failure as JSON, valid as long. "options" lists the options concerned, "errno" and
 * "path" are there if a call of the system failed, and "parts" is the message as
 * mizmaze/message.hpp describes it: objects with a "kind", "text", "name" and "value". */
MIZMAZE_API const char* mizmaze_error_details(void);
MIZMAZE_API const char* mizmaze_version(void);

/* A result that you own: `height` rows of `width` values, or else text or a file, for which both
 * are 0. A zero byte follows the data, so text can be used as it is. */
typedef struct mizmaze_buffer {
  void* data;
  size_t size; /* In bytes. */
  uint32_t width;
  uint32_t height;
  void* owner; /* For `mizmaze_buffer_free`. */
} mizmaze_buffer;

/* Leaves the buffer empty, and so may be called again. */
MIZMAZE_API void mizmaze_buffer_free(mizmaze_buffer* buffer);

/* How work is run; nothing here changes a result. Null is the same as all zeros. The callbacks are
 * called only on the thread that called the library. */
typedef struct mizmaze_context {
  /* The most threads to use; 0 means one for each core. */
  uint32_t threads;
  /* Called often during long work. Return 0 to stop it. */
  int (*poll)(void* user, const char* task, uint64_t done, uint64_t total);
  /* Receives remarks for the user, such as the seed that was drawn. */
  void (*note)(void* user, const char* text);
  void* user;
  /* For later releases. Both must be null. */
  void* reserved1;
  void* reserved2;
} mizmaze_context;

/* JSON: the commands with their options, and the formats, named rules and palettes. */
MIZMAZE_API mizmaze_status mizmaze_catalog(mizmaze_buffer* json);

/* ---- Recipes: a command and its options ---- */

typedef struct mizmaze_recipe mizmaze_recipe;
typedef struct mizmaze_figure mizmaze_figure;

MIZMAZE_API mizmaze_status mizmaze_recipe_new(const char* command, mizmaze_recipe** recipe);
/* From JSON, or from any output that carries a recipe. Errors refer to it by `file_name`. */
MIZMAZE_API mizmaze_status mizmaze_recipe_read(const char* file_name, const void* bytes,
                                               size_t size, mizmaze_recipe** recipe);
/* From such a file, a dataset's folder, or a book's PDF with its recipe beside it. */
MIZMAZE_API mizmaze_status mizmaze_recipe_read_path(const char* path, mizmaze_recipe** recipe);
MIZMAZE_API void mizmaze_recipe_free(mizmaze_recipe* recipe);

MIZMAZE_API mizmaze_status mizmaze_recipe_command(const mizmaze_recipe* recipe,
                                                  mizmaze_buffer* name);

/* Takes a name without dashes in front, and a value as it would be typed on the command line:
 * "true" or "false" for a flag, and a path for a file. A repeatable option collects its values. */
MIZMAZE_API mizmaze_status mizmaze_recipe_set(mizmaze_recipe* recipe, const char* option,
                                              const char* value);
/* For an option that takes a file: its content, or an earlier figure in its place. */
MIZMAZE_API mizmaze_status mizmaze_recipe_set_file(mizmaze_recipe* recipe, const char* option,
                                                   const char* file_name, const void* bytes,
                                                   size_t size);
MIZMAZE_API mizmaze_status mizmaze_recipe_set_figure(mizmaze_recipe* recipe, const char* option,
                                                     const mizmaze_figure* figure);

MIZMAZE_API mizmaze_status mizmaze_recipe_run(const mizmaze_recipe* recipe,
                                              const mizmaze_context* context,
                                              mizmaze_figure** figure);

/* Writes `count` levels, all or none, whose maps share one sheet of tiles. "level.tmx" gives
 * "level-1.tmx" and so on, and level 3 of the seed "7" has the seed "7/3". If `force` is not 0, it
 * replaces files even where that loses edits. */
MIZMAZE_API mizmaze_status mizmaze_recipe_save_set(const mizmaze_recipe* recipe, uint32_t count,
                                                   const char* path, uint32_t force,
                                                   const mizmaze_context* context);

/* A recipe of "book" or "dataset" makes files, not a figure. This writes a book's PDF with its
 * recipe beside it, or fills, resumes or mends a dataset's folder. If `force` is not 0, a book
 * replaces a recipe there even where that loses edits. */
MIZMAZE_API mizmaze_status mizmaze_recipe_publish(const mizmaze_recipe* recipe, const char* path,
                                                  uint32_t force, const mizmaze_context* context);
/* Hands over the same files one by one, and writes none. A name may have folders, and a book's are
 * "book.pdf" and "book.recipe.json". The name and the bytes are valid until the callback returns.
 * Return 0 to stop with MIZMAZE_CANCELED. */
MIZMAZE_API mizmaze_status mizmaze_recipe_publish_files(const mizmaze_recipe* recipe,
                                                        int (*on_file)(void* user, const char* name,
                                                                       const void* bytes,
                                                                       size_t size),
                                                        void* user, const mizmaze_context* context);

/* For a recipe of the command "world" that has a seed: a window's cells, as `mizmaze_figure_cells`
 * has them, in your own `size` bytes. With the option "autotile" or "tile-sheet", its tiles as the
 * walls' layer of a tmx file has them: 0 for floor, and else 1 more than the place on the sheet. A
 * maze then takes (2 * width + 1) * (2 * height + 1) bytes. It starts no threads. */
MIZMAZE_API mizmaze_status mizmaze_recipe_chunk(const mizmaze_recipe* recipe, int64_t x, int64_t y,
                                                uint32_t width, uint32_t height, uint8_t* cells,
                                                size_t size);

/* ---- Figures: what was made, with its looks ---- */

typedef enum mizmaze_kind {
  MIZMAZE_MAZE = 0,
  MIZMAZE_CAVE = 1,
  MIZMAZE_LIFE = 2,
  MIZMAZE_ELEMENTARY = 3,
  MIZMAZE_SNOWFLAKE = 4,
  MIZMAZE_CENSUS = 5,
  MIZMAZE_DUNGEON = 6
} mizmaze_kind;

/* Cells are numbered `y * width + x`, floor after floor. A polar grid has `width` rings, and counts
 * ring by ring; its values for each cell come as one row. */
typedef struct mizmaze_info {
  mizmaze_kind kind;
  uint32_t width;
  uint32_t height;
  uint32_t depth; /* A maze's floors or a cave's slices, whose rows follow each other. */
  /* For later releases. This one gives 0. */
  uint64_t reserved1;
  uint64_t reserved2;
} mizmaze_info;

/* Another handle to the same figure, which never changes. */
MIZMAZE_API mizmaze_status mizmaze_figure_copy(const mizmaze_figure* figure, mizmaze_figure** copy);
MIZMAZE_API void mizmaze_figure_free(mizmaze_figure* figure);

MIZMAZE_API mizmaze_status mizmaze_figure_info(const mizmaze_figure* figure, mizmaze_info* info);
/* With every option resolved. It is empty for a frame and for a simulation's figure. */
MIZMAZE_API mizmaze_status mizmaze_figure_recipe(const mizmaze_figure* figure,
                                                 mizmaze_buffer* json);
MIZMAZE_API mizmaze_status mizmaze_figure_stats(const mizmaze_figure* figure,
                                                const mizmaze_context* context,
                                                mizmaze_buffer* json);

/* A uint8_t for each cell: 1 for a cave's rock, or an automaton's state. For a maze, a bit for each
 * open side, clockwise: on a square grid 1 is north, 2 east, 4 south and 8 west. */
MIZMAZE_API mizmaze_status mizmaze_figure_cells(const mizmaze_figure* figure,
                                                mizmaze_buffer* cells);
/* A square maze as 2W+1 by 2H+1 tiles, where 1 is wall. Anything else gives its cells. */
MIZMAZE_API mizmaze_status mizmaze_figure_blocks(const mizmaze_figure* figure,
                                                 mizmaze_buffer* blocks);
/* The same squares of a flat map as autotiles: 0 for floor, and else 1 more than the place on a
 * sheet of 12x4 tiles in Godot's layout. */
MIZMAZE_API mizmaze_status mizmaze_figure_tiles(const mizmaze_figure* figure,
                                                mizmaze_buffer* tiles);
/* That sheet as a PNG: the option "tile-sheet", the sheet of a map that was read, or else the
 * starter tiles. Place 22 is the floor. */
MIZMAZE_API mizmaze_status mizmaze_figure_sheet(const mizmaze_figure* figure, mizmaze_buffer* png);
/* JSON: a list of what stands on those squares, such as ends, doors and keys. Each has a "type", a
 * "name", "x" and "y". An area also has "width" and "height", a door the "direction" in which one
 * walks through it, and a key the name of the lock that it "opens". What the user added to a map in
 * Tiled is listed too, with its "properties" and any "polygon" or "polyline". */
MIZMAZE_API mizmaze_status mizmaze_figure_objects(const mizmaze_figure* figure,
                                                  const mizmaze_context* context,
                                                  mizmaze_buffer* json);
/* One row of int32_t: the start of a maze or a cave, or -1, and then its goals. */
MIZMAZE_API mizmaze_status mizmaze_figure_ends(const mizmaze_figure* figure,
                                               const mizmaze_context* context,
                                               mizmaze_buffer* cells);
/* An int32_t for each cell, or -1: "distance" or "region", and for a maze also "number", "tree",
 * "flood", "depth" or "loop". A maze's "wall_tree" has one for each corner post, and its "detour" a
 * row for each wall: the two cells, and the steps between them. */
MIZMAZE_API mizmaze_status mizmaze_figure_field(const mizmaze_figure* figure, const char* name,
                                                const mizmaze_context* context,
                                                mizmaze_buffer* values);
/* One row of int32_t, each cell joined to the next: "solution", or for a maze "longest". With the
 * option "solver", the solution is that solver's, and "expanded" has the cells that it took up. */
MIZMAZE_API mizmaze_status mizmaze_figure_path(const mizmaze_figure* figure, const char* name,
                                               const mizmaze_context* context,
                                               mizmaze_buffer* cells);
/* A row of int32_t for each cell of a maze: the cells one step away, stairs and tunnels included,
 * filled up with -1. */
MIZMAZE_API mizmaze_status mizmaze_figure_neighbors(const mizmaze_figure* figure,
                                                    mizmaze_buffer* cells);
/* A row of two floats for each cell of a maze: the x and y of its center in the picture. */
MIZMAZE_API mizmaze_status mizmaze_figure_centers(const mizmaze_figure* figure,
                                                  const mizmaze_context* context,
                                                  mizmaze_buffer* points);

/* The content of a file in a format such as "png", "svg" or "json". */
MIZMAZE_API mizmaze_status mizmaze_figure_encode(const mizmaze_figure* figure, const char* format,
                                                 const mizmaze_context* context,
                                                 mizmaze_buffer* bytes);
/* The picture that "png" holds. A pixel is four bytes: red, green, blue and straight alpha. */
MIZMAZE_API mizmaze_status mizmaze_figure_pixels(const mizmaze_figure* figure,
                                                 const mizmaze_context* context,
                                                 mizmaze_buffer* pixels);

/* Valid until the callback returns; `mizmaze_figure_copy` keeps the figure. */
typedef struct mizmaze_frame {
  const mizmaze_figure* figure;
  const char* caption;
  uint32_t number; /* Counts from 1 to `count`. */
  uint32_t count;
  double frames_per_second;
} mizmaze_frame;

/* Hands over the frames that show how the figure came to be. Return 0 to stop, which is no error.
 */
MIZMAZE_API mizmaze_status mizmaze_figure_play(const mizmaze_figure* figure,
                                               int (*on_frame)(void* user,
                                                               const mizmaze_frame* frame),
                                               void* user, const mizmaze_context* context);

/* ---- Finders: a flat map that is prepared once for many shortest paths ---- */

typedef struct mizmaze_finder mizmaze_finder;

/* For the squares of `mizmaze_figure_blocks`. If `diagonals` is not 0, a path may take diagonal
 * steps, which cost the root of 2 and cut no corner. The figure may be freed afterward. */
MIZMAZE_API mizmaze_status mizmaze_finder_new(const mizmaze_figure* figure, uint32_t diagonals,
                                              const mizmaze_context* context,
                                              mizmaze_finder** finder);
MIZMAZE_API void mizmaze_finder_free(mizmaze_finder* finder);

/* A row of two int32_t for each square of a shortest path, with both ends: its x and y. Gives
 * MIZMAZE_NO_ANSWER if there is none, and MIZMAZE_BAD_INPUT for an end off the map or in a wall. */
MIZMAZE_API mizmaze_status mizmaze_finder_path(const mizmaze_finder* finder, int32_t start_x,
                                               int32_t start_y, int32_t goal_x, int32_t goal_y,
                                               mizmaze_buffer* squares);
/* Each of the `count` queries is four numbers: the x and y of a start, and of a goal. Gives one row
 * of doubles: the length of each shortest path, or infinity. */
MIZMAZE_API mizmaze_status mizmaze_finder_lengths(const mizmaze_finder* finder,
                                                  const int32_t* queries, uint32_t count,
                                                  const mizmaze_context* context,
                                                  mizmaze_buffer* lengths);

/* ---- Simulations: a pattern that can be read and changed between steps ---- */

typedef struct mizmaze_simulation mizmaze_simulation;

typedef struct mizmaze_life_info {
  uint64_t generation;
  uint64_t population;
  /* The whole grid, or on the unbounded plane the pattern's bounding box. */
  int64_t x;
  int64_t y;
  uint32_t width;
  uint32_t height;
  uint32_t states;
  uint32_t is_bounded;
  /* For later releases. This one gives 0. */
  uint64_t reserved1;
  uint64_t reserved2;
} mizmaze_life_info;

/* Goes on from a figure of the kind MIZMAZE_LIFE. */
MIZMAZE_API mizmaze_status mizmaze_simulation_new(const mizmaze_figure* figure,
                                                  mizmaze_simulation** simulation);
MIZMAZE_API void mizmaze_simulation_free(mizmaze_simulation* simulation);

/* After a step that fails or is canceled, the cells are lost until `mizmaze_simulation_clear`. */
MIZMAZE_API mizmaze_status mizmaze_simulation_step(mizmaze_simulation* simulation,
                                                   uint64_t generations,
                                                   const mizmaze_context* context);
MIZMAZE_API mizmaze_status mizmaze_simulation_info(const mizmaze_simulation* simulation,
                                                   mizmaze_life_info* info);
/* A window's states, in your own `size` bytes. It may reach past the bounds. */
MIZMAZE_API mizmaze_status mizmaze_simulation_cells(const mizmaze_simulation* simulation, int64_t x,
                                                    int64_t y, uint32_t width, uint32_t height,
                                                    uint8_t* cells, size_t size);
/* What falls off a bounded grid is left out. */
MIZMAZE_API mizmaze_status mizmaze_simulation_set_cells(mizmaze_simulation* simulation, int64_t x,
                                                        int64_t y, uint32_t width, uint32_t height,
                                                        const uint8_t* cells, size_t size);
/* Kills every cell, and goes back to generation 0. */
MIZMAZE_API mizmaze_status mizmaze_simulation_clear(mizmaze_simulation* simulation);
MIZMAZE_API mizmaze_status mizmaze_simulation_rule(const mizmaze_simulation* simulation,
                                                   mizmaze_buffer* rule);
/* Cells in states that the rule lacks die. */
MIZMAZE_API mizmaze_status mizmaze_simulation_set_rule(mizmaze_simulation* simulation,
                                                       const char* rule);
/* The pattern as it is now, with the looks of the figure that it came from. */
MIZMAZE_API mizmaze_status mizmaze_simulation_figure(const mizmaze_simulation* simulation,
                                                     mizmaze_figure** figure);

#ifdef __cplusplus
}
#endif

/* NOLINTEND */

#endif
