#include <gtest/gtest.h>

#include <string>

#include "automaton/objects/common_names.hpp"
#include "automaton/states/transition_list.hpp"
#include "base/big_numbers.hpp"
#include "base/random.hpp"
#include "grid/pattern.hpp"
#include "mizmaze/automaton.hpp"
#include "mizmaze/objects.hpp"
#include "mizmaze/simulation.hpp"
#include "support/targets.hpp"

namespace mizmaze::testing {
namespace {

Pattern random_states(const Rule& rule, Size size, Random& random) {
  Pattern soup{.cells = Cells(size, rule.states), .rule = rule};
  for (std::uint32_t y = 0; y < size.height; ++y) {
    for (std::uint32_t x = 0; x < size.width; ++x)
      soup.cells.set(x, y, static_cast<std::uint8_t>(random.below(rule.states)));
  }
  soup.corner =
      Position{std::int64_t{random.below(999)} - 500, std::int64_t{random.below(999)} - 500};
  return soup;
}

/// In uneven strides, so that leaps of one length follow those of another.
void expect_engines_agree(const Pattern& start, Random& random) {
  SCOPED_TRACE(start.rule.to_string());
  Simulation tiles(start, {.kind = EngineKind::Tiles});
  Simulation hashlife(start, {.kind = EngineKind::HashLife});
  Simulation either(start);
  for (int turn = 0; turn < 4; ++turn) {
    const std::uint64_t steps = 1 + random.below(turn == 1 ? 70 : 3);
    for (Simulation* simulation : {&tiles, &hashlife, &either}) simulation->advance(steps);
    EXPECT_TRUE(hashlife.big_census() == tiles.big_census());
    EXPECT_TRUE(hashlife.pattern() == tiles.pattern());
    EXPECT_TRUE(either.pattern() == tiles.pattern());
  }
}

TEST(Engines, AgreeOnRandomRulesAndSoups) {
  Random random(1);
  for (int round = 0; round < 24; ++round) {
    Rule rule{.table = Rule::totalistic(random.below(512), random.below(512)),
              .states = round % 3 == 2 ? 2 + random.below(12) : 2};
    for (std::size_t block = 0; round % 3 == 1 && block < rule.table.size(); ++block)
      rule.table[block] = random.below(2) == 1;
    if (rule.states > 2) rule.table[0] = false;
    expect_engines_agree(random_states(rule, {1 + random.below(70), 1 + random.below(40)}, random),
                         random);
  }
}

TEST(Engines, AgreeOnEveryTarget) {
  for (const char* spelling : {"life", "highlife", "tlife", "wireworld", "LifeHistory"}) {
    on_every_target([&](const Context& /*context*/) {
      Random random(2);
      expect_engines_agree(random_states(Rule::parse(spelling), {70, 40}, random), random);
    });
  }
}

TEST(Engines, ATreeIsItsCellsWhereverItLies) {
  Random random(3);
  const Pattern soup = random_states(Rule::parse("star-wars"), {70, 40}, random);
  for (const int exponent : {40, 62, 63, 64, 200}) {
    const BigPosition corner{-power_of_two(exponent) - 5, power_of_two(exponent) + 3};
    Pattern far = soup;
    move_to(far, corner);
    EXPECT_TRUE(cells_in(far, corner, soup.cells.size()) == soup.cells);
    EXPECT_TRUE(take_big_census(far).bounds.corner == corner);
    EXPECT_EQ(advance(far, 20).population(), advance(soup, 20).population());
  }
}

TEST(BigInt, CountsAcrossTheEndOf64Bits) {
  const BigInt top = power_of_two(63);
  EXPECT_EQ((top - 1).to_int64(), INT64_MAX);
  EXPECT_EQ(top.to_int64(), std::nullopt);
  EXPECT_EQ((-top).to_int64(), INT64_MIN);
  EXPECT_EQ(BigInt(UINT64_MAX).to_string(), "18446744073709551615");
  EXPECT_EQ((top * top).to_string(), "85070591730234615865843651857942052864");
  EXPECT_TRUE((top * top + 7) % top == 7 && (-top * 4 - 1) >> 65 == -2);
  EXPECT_TRUE(-top * 2 < -top && -top < 0 && top * 2 > top);
  EXPECT_TRUE(BigInt::from_double(-2.5) == -3 && BigInt::from_double(0x1p70) == power_of_two(70));
  EXPECT_EQ(with_commas(-*parse_big("1.5e21")), "-1,500,000,000,000,000,000,000");
}

TEST(TransitionList, ItsSearchEqualsItsTree) {
  Random random(4);
  TransitionList list{.states = 5, .cells = {0, -1, 1}};
  for (int set = 0; set < 12; ++set) list.sets.emplace_back(1 + random.below(31));
  for (int line = 0; line < 70; ++line) {
    list.transitions.push_back({{random.below(4), random.below(12), random.below(12)},
                                static_cast<std::uint8_t>(random.below(5))});
  }
  const auto tree = cell_rule_of(list);
  const auto search = cell_rule_of(list, /*patience=*/0);
  for (std::uint8_t cells = 0; cells < 125; ++cells) {
    const std::array<std::uint8_t, 3> row{static_cast<std::uint8_t>(cells % 5),
                                          static_cast<std::uint8_t>(cells / 5 % 5),
                                          static_cast<std::uint8_t>(cells / 25)};
    std::array<std::uint8_t, 2> next{};
    tree->step(&row[1], next.data(), 1);
    search->step(&row[1], &next[1], 1);
    EXPECT_EQ(next[0], next[1]);
  }
}

TEST(Objects, EveryCommonNameHasACodeThatIsItsOwn) {
  for (const NamedObject& object : named_objects())
    EXPECT_EQ(apgcode_of(pattern_of_apgcode(object.apgcode)), std::string(object.apgcode));
}

}  // namespace
}  // namespace mizmaze::testing
