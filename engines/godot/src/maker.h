/* What the class MizmazeCore does, with nothing of Godot in it. Each method takes bytes and gives
 * bytes, and mizmaze_level.gd turns those into Godot's types. */

#ifndef MIZMAZE_GODOT_MAKER_H
#define MIZMAZE_GODOT_MAKER_H

#include <mizmaze/mizmaze.h>

enum { MOST_ARGUMENTS = 2 };

/* A zero byte follows an argument, so it can be used as text. */
typedef struct Bytes {
  const char* data;
  size_t size;
} Bytes;

/* A recipe, and the figure that it has made. */
typedef struct Maker {
  mizmaze_recipe* recipe;
  mizmaze_figure* figure;
} Maker;

typedef struct Call {
  Maker* maker;
  Bytes arguments[MOST_ARGUMENTS];
  /* It stays empty if the method gives nothing. */
  mizmaze_buffer result;
} Call;

typedef struct Method {
  const char* name;
  /* Those that it does not take are null. */
  const char* arguments[MOST_ARGUMENTS];
  mizmaze_status (*run)(Call* call);
} Method;

/* The last one's name is null. */
extern const Method maker_methods[];

/* Frees all that it holds. */
void maker_clear(Maker* maker);

#endif
