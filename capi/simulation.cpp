#include "boundary.hpp"
#include "editable_simulation.hpp"

using namespace mizmaze;
using namespace mizmaze::capi;

struct mizmaze_simulation {  // NOLINT(readability-identifier-naming): the C header names it.
  EditableSimulation editable;
};

namespace {

auto& simulation_of(auto* simulation) {
  return required(simulation, "simulation").editable;
}

}  // namespace

mizmaze_status mizmaze_simulation_new(const mizmaze_figure* figure,
                                      mizmaze_simulation** simulation) {
  return produce(simulation, [&] {
    const Figure& start = figure_of(figure);
    const auto* pattern = std::get_if<Pattern>(&start.subject());
    if (pattern == nullptr)
      throw bad_input("only a pattern can be simulated; run life --from this figure first");
    return new mizmaze_simulation{EditableSimulation(*pattern, start.style())};
  });
}

void mizmaze_simulation_free(mizmaze_simulation* simulation) {
  delete simulation;
}

mizmaze_status mizmaze_simulation_step(mizmaze_simulation* simulation, uint64_t generations,
                                       const mizmaze_context* context) {
  return guarded([&] { simulation_of(simulation).step(generations, context_of(context)); });
}

mizmaze_status mizmaze_simulation_info(const mizmaze_simulation* simulation,
                                       mizmaze_life_info* info) {
  return produce(info, [&] {
    const EditableSimulation& editable = simulation_of(simulation);
    const Census now = editable.census();
    const std::optional<Size> grid = editable.grid_size();
    const auto [corner, size] = grid ? Bounds{.size = *grid} : now.bounds;
    return mizmaze_life_info{
        now.generation, now.population,         corner.x,      corner.y, size.width,
        size.height,    editable.rule().states, grid ? 1U : 0U};
  });
}

mizmaze_status mizmaze_simulation_cells(const mizmaze_simulation* simulation, int64_t x, int64_t y,
                                        uint32_t width, uint32_t height, uint8_t* cells,
                                        size_t size) {
  return guarded([&] {
    const Bounds window = checked_window({{x, y}, {width, height}}, cells, size);
    simulation_of(simulation).read(window, {cells, size});
  });
}

mizmaze_status mizmaze_simulation_set_cells(mizmaze_simulation* simulation, int64_t x, int64_t y,
                                            uint32_t width, uint32_t height, const uint8_t* cells,
                                            size_t size) {
  return guarded([&] {
    const Bounds window = checked_window({{x, y}, {width, height}}, cells, size);
    simulation_of(simulation).write(window, {cells, size});
  });
}

mizmaze_status mizmaze_simulation_clear(mizmaze_simulation* simulation) {
  return guarded([&] { simulation_of(simulation).clear(); });
}

mizmaze_status mizmaze_simulation_rule(const mizmaze_simulation* simulation, mizmaze_buffer* rule) {
  return produce(rule, [&] { return buffer_of(simulation_of(simulation).rule().to_string()); });
}

mizmaze_status mizmaze_simulation_set_rule(mizmaze_simulation* simulation, const char* rule) {
  return guarded([&] { simulation_of(simulation).set_rule(Rule::parse(text_of(rule, "rule"))); });
}

mizmaze_status mizmaze_simulation_figure(const mizmaze_simulation* simulation,
                                         mizmaze_figure** figure) {
  return produce(figure, [&] { return new_figure(simulation_of(simulation).figure()); });
}
