// History and Super: a rule of two states, whose cells carry marks. Odd states are alive.
//
//     1, 2     alive, and its trail          6            a wall, which kills what touches it
//     3, 4     marked, alive and dead        7, 8         Super: marked a second way
//     5        alive since the start         9 to 12      Super: two colors, each with its trail
//     13, 15, ... 25    Super: colors that leave no trail
//     14, 16, ... 24    Super: labels, which fade when they are touched

#include <bit>
#include <initializer_list>

#include "automaton/life_kernels.hpp"
#include "automaton/rule_notations.hpp"
#include "automaton/rule_table.hpp"
#include "automaton/states/cell_rule.hpp"
#include "automaton/states/sliced_states.hpp"

namespace mizmaze {
namespace {

constexpr std::array<std::uint32_t, 26> kMarkColors{
    0x10122b, 0x5cf08a, 0x232c7a, 0xe4ffe9, 0xe8434f, 0xffe14d, 0x6a6f85, 0xff7ac0, 0x6d2478,
    0x35c2ff, 0x12466e, 0x48e0cf, 0x12603f, 0xffffff, 0xff7a5c, 0xfa9484, 0xc9709a, 0xffab2e,
    0xe6d3a8, 0x4dfaff, 0xb4b8c8, 0xc4ff8a, 0xf5b8c6, 0x21ffa6, 0x05050d, 0xff2e8e};

RuleDefinition marked_definition(const Rule& base, std::string_view suffix, std::size_t states) {
  RuleDefinition definition{.name = (base == Rule() ? "Life" : base.to_string()).append(suffix),
                            .marks_cells = true};
  for (const std::uint32_t hex : std::span(kMarkColors).first(states)) {
    definition.colors.emplace_back(Color{static_cast<std::uint8_t>(hex >> 16),
                                         static_cast<std::uint8_t>(hex >> 8),
                                         static_cast<std::uint8_t>(hex)});
  }
  return definition;
}

/// A bit for each state.
using StateBits = std::uint32_t;

constexpr StateBits states_in(std::initializer_list<int> states) {
  StateBits bits = 0;
  for (const int state : states) bits |= StateBits{1} << state;
  return bits;
}

class SuperRule {
 public:
  explicit SuperRule(const Rule& base)
      : table_(base.table), neighbors_(neighbor_cells(base.neighborhood)) {}

  std::uint8_t next_state(const std::uint8_t* cell) const {
    unsigned block = 0;
    StateBits around = 0;
    for (int i = 0; i < 9; ++i) {
      const unsigned state = cell[CellRule::offset(1 - i % 3, 1 - i / 3)];
      block |= (state & 1) << i;
      around |= ((neighbors_ >> i) & 1) << state;
    }
    const bool is_alive = *cell % 2 == 1;
    const bool is_walled = (around & states_in({kWall})) != 0;
    if (is_walled && (*cell == 7 || *cell == 8 || *cell >= kFirstWithoutTrail)) return 0;
    if (is_alive) return table_[block] && !is_walled ? *cell : after_death(*cell);
    return table_[block] ? at_birth(*cell, around & kAlive) : label_among(*cell, around);
  }

 private:
  static constexpr int kWall = 6;
  static constexpr int kFirstWithoutTrail = 13;
  static constexpr StateBits kAlive = 0xaaaaaaaa;
  static constexpr StateBits kWithTrail = states_in({9, 11});
  static constexpr StateBits kWithoutTrail = kAlive >> kFirstWithoutTrail << kFirstWithoutTrail;

  static std::uint8_t after_death(std::uint8_t state) {
    if (state >= kFirstWithoutTrail) return 0;
    return state == 5 ? 4 : static_cast<std::uint8_t>(state + 1);
  }

  /// A cell takes the color of its parents if they have only one. Marked ones may be among them.
  static std::uint8_t at_birth(std::uint8_t state, StateBits parents) {
    if (state == 4 || state == 8) return static_cast<std::uint8_t>(state - 1);
    if (state == kWall) return kWall;
    const auto lone_color = [&](int marked, StateBits colors) {
      const StateBits others = parents & ~states_in({marked});
      return std::has_single_bit(others) && (others & colors) != 0 ? std::countr_zero(others) : 0;
    };
    const int color = lone_color(3, kWithoutTrail) + lone_color(7, kWithTrail);
    if (color != 0) return static_cast<std::uint8_t>(color);
    const bool leaves_no_trail = parents != 0 && (parents & ~(kWithoutTrail | states_in({7}))) == 0;
    return leaves_no_trail ? kFirstWithoutTrail : 1;
  }

  static std::uint8_t label_among(std::uint8_t state, StateBits around) {
    const auto by = [&](StateBits touch, std::uint8_t next) {
      return (around & touch) != 0 ? next : state;
    };
    switch (state) {
      case 14:
        return 0;
      case 16:
        return by(kAlive | states_in({14}), 14);
      case 18:
        return by(states_in({22}), 22);
      case 20:
        return by(states_in({18}), 18);
      case 22:
        return by(states_in({20}), 20);
      case 24:
        return by(kAlive | states_in({14, 18}), 18);
      default:
        return state;
    }
  }

  Rule::Table table_;
  unsigned neighbors_;
};

}  // namespace

Rule with_history(const Rule& base) {
  using Slice = SlicedStages<3>::Slice;
  const unsigned any_count = (2U << std::popcount(neighbor_cells(base.neighborhood))) - 2;
  const Stencil touches =
      two_state_stencil(Rule::totalistic(any_count, any_count, base.neighborhood));
  const auto walls = [](Slice state) { return ~state[0] & state[1] & state[2]; };
  RuleDefinition definition = marked_definition(base, "History", 7);
  definition.stencil.step = [=, judge = two_state_stencil(base.table)](const Block& block) {
    const SlicedStages<3> stages(block);
    stages.select(2, walls);
    stages.apply(touches, stages.target_plane(2), 1);
    stages.apply(judge, block.source, 0);
    stages.finish([&](Slice state, Slice found) {
      const Word lives = found[0] & ~(state[0] & found[1]) & ~walls(state);
      const Word dies = state[0] & ~lives;
      const Word is_born = lives & ~state[0];
      const Word stays = ~(dies | is_born);
      // 1 dies to 2, and 3 and 5 to 4. 4 is born to 3, and 0 and 2 to 1.
      const Word is_marked = state[1] | state[2];
      return Slice{lives, (stays & state[1]) | (dies & ~is_marked) | (is_born & state[2]),
                   (stays & state[2]) | (dies & is_marked)};
    });
  };
  Rule rule = base;
  rule.states = 7;
  return with_definition(rule, std::move(definition));
}

Rule with_super_states(const Rule& base) {
  Rule rule = with_cell_rule(make_cell_rule(SuperRule(base)), base.neighborhood,
                             marked_definition(base, "Super", kMarkColors.size()));
  rule.table = base.table;
  rule.notation = base.notation;
  return rule;
}

}  // namespace mizmaze
