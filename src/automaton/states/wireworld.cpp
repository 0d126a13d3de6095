// Brian Silverman's WireWorld. State 1 is an electron's head, 2 its tail and 3 wire. A head becomes
// a tail, a tail wire, and wire a head if one or two of its neighbors are.

#include "automaton/states/wireworld.hpp"

#include "automaton/life_kernels.hpp"
#include "automaton/rule_definition.hpp"
#include "automaton/states/sliced_states.hpp"

namespace mizmaze {

bool acts_like_wireworld(const CellRule& rule) {
  std::array<std::uint8_t, 3 * CellRule::kStride> rows{};
  std::uint8_t* middle = &rows[CellRule::offset(1, 1)];
  for (unsigned block = 0; block < 1U << 18; ++block) {
    int heads = 0;
    for (int cell = 0; cell < 9; ++cell) {
      const auto state = static_cast<std::uint8_t>((block >> (2 * cell)) & 3);
      rows[CellRule::offset(cell % 3, cell / 3)] = state;
      heads += state == 1 ? 1 : 0;
    }
    const std::array outcomes{0, 2, 3, heads == 1 || heads == 2 ? 1 : 3};
    std::uint8_t next = 0;
    rule.step(middle, &next, 1);
    if (next != outcomes[*middle]) return false;
  }
  return true;
}

Rule wireworld() {
  using Slice = SlicedStages<2>::Slice;
  constexpr unsigned kOneOrTwo = 0b110;
  const auto step = [counter =
                         two_state_stencil(Rule::totalistic(kOneOrTwo, 0))](const Block& block) {
    const SlicedStages<2> stages(block);
    stages.select(1, [](Slice state) { return state[0] & ~state[1]; });
    stages.apply(counter, stages.target_plane(1), 0);
    stages.finish([](Slice state, Slice found) {
      const Word fires = state[0] & state[1] & found[0];
      return Slice{state[1], (state[0] | state[1]) & ~fires};
    });
  };
  return with_definition({.table = {}, .states = 4},
                         {.name = "WireWorld",
                          .colors = {Color{16, 18, 43}, Color{255, 255, 255}, Color{64, 170, 255},
                                     Color{184, 104, 38}},
                          .stencil = {.step = step, .run_column = run_wireworld}});
}

}  // namespace mizmaze
