#include "maker.h"

/* A game has threads of its own, and says how many of them make levels. */
static const mizmaze_context one_thread = {.threads = 1};

void maker_clear(Maker* maker) {
  mizmaze_figure_free(maker->figure);
  mizmaze_recipe_free(maker->recipe);
  *maker = (Maker){0};
}

static mizmaze_status begin(Call* call) {
  maker_clear(call->maker);
  return mizmaze_recipe_new(call->arguments[0].data, &call->maker->recipe);
}

static mizmaze_status begin_from(Call* call) {
  maker_clear(call->maker);
  return mizmaze_recipe_read("the recipe", call->arguments[0].data, call->arguments[0].size,
                             &call->maker->recipe);
}

static mizmaze_status set_option(Call* call) {
  return mizmaze_recipe_set(call->maker->recipe, call->arguments[0].data, call->arguments[1].data);
}

static mizmaze_status set_file(Call* call) {
  const char* option = call->arguments[0].data;
  return mizmaze_recipe_set_file(call->maker->recipe, option, option, call->arguments[1].data,
                                 call->arguments[1].size);
}

static mizmaze_status run(Call* call) {
  mizmaze_figure_free(call->maker->figure);
  return mizmaze_recipe_run(call->maker->recipe, &one_thread, &call->maker->figure);
}

static mizmaze_status recipe(Call* call) {
  return mizmaze_figure_recipe(call->maker->figure, &call->result);
}

static mizmaze_status blocks(Call* call) {
  return mizmaze_figure_blocks(call->maker->figure, &call->result);
}

static mizmaze_status tiles(Call* call) {
  return mizmaze_figure_tiles(call->maker->figure, &call->result);
}

static mizmaze_status sheet(Call* call) {
  return mizmaze_figure_sheet(call->maker->figure, &call->result);
}

static mizmaze_status objects(Call* call) {
  return mizmaze_figure_objects(call->maker->figure, &one_thread, &call->result);
}

static mizmaze_status solution(Call* call) {
  return mizmaze_figure_path(call->maker->figure, "solution", &one_thread, &call->result);
}

static mizmaze_status encode(Call* call) {
  return mizmaze_figure_encode(call->maker->figure, call->arguments[0].data, &one_thread,
                               &call->result);
}

const Method maker_methods[] = {
    {"begin", {"command"}, begin},
    {"begin_from", {"recipe"}, begin_from},
    {"set_option", {"option", "value"}, set_option},
    {"set_file", {"option", "content"}, set_file},
    {"run", {NULL}, run},
    {"recipe", {NULL}, recipe},
    {"blocks", {NULL}, blocks},
    {"tiles", {NULL}, tiles},
    {"sheet", {NULL}, sheet},
    {"objects", {NULL}, objects},
    {"solution", {NULL}, solution},
    {"encode", {"format"}, encode},
    {NULL, {NULL}, NULL},
};
