#include "mizmaze/automaton.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "automaton/life_kernels.hpp"
#include "base/random.hpp"
#include "grid/window.hpp"
#include "mizmaze/make_elementary.hpp"
#include "support/errors.hpp"
#include "support/plain_grid.hpp"
#include "support/targets.hpp"

namespace mizmaze::testing {
namespace {

constexpr Wrap kAllWraps[] = {Wrap::None,    Wrap::Ring,  Wrap::Torus,
                              Wrap::Moebius, Wrap::Klein, Wrap::TurnedKlein};

/// Walks back over one seam at a time. Crossing the same seam twice changes nothing.
bool is_alive(const PlainGrid& grid, int x, int y) {
  if (grid.wrap == Wrap::Klein) {
    x %= 2 * grid.width;
    y %= 2 * grid.height;
  }
  while (x < 0 || x >= grid.width) {
    if (!joins_left_and_right(grid.wrap)) return false;
    x += x < 0 ? grid.width : -grid.width;
    if (is_twisted(grid.wrap)) y = grid.height - 1 - y;
  }
  while (y < 0 || y >= grid.height) {
    if (!joins_top_and_bottom(grid.wrap)) return false;
    y += y < 0 ? grid.height : -grid.height;
    if (grid.wrap == Wrap::TurnedKlein) x = grid.width - 1 - x;
  }
  return grid.cells[y * grid.width + x] == 1;
}

bool lives_on(const Rule& rule, const PlainGrid& grid, int x, int y) {
  const auto range = static_cast<int>(rule.reach());
  unsigned block = 0;
  unsigned count = 0;
  for (int dy = -range; dy <= range; ++dy) {
    for (int dx = -range; dx <= range; ++dx) {
      const unsigned alive = is_alive(grid, x + dx, y + dy) ? 1 : 0;
      block = 2 * block + alive;
      if (!rule.larger_than_life || (dx == 0 && dy == 0 && !rule.larger_than_life->counts_middle))
        continue;
      if (rule.neighborhood == Neighborhood::VonNeumann && std::abs(dx) + std::abs(dy) > range)
        continue;
      if (rule.neighborhood == Neighborhood::Circular && std::hypot(dx, dy) > range + 0.5) continue;
      count += alive;
    }
  }
  if (!rule.larger_than_life) return rule.table[block];
  const Range<std::uint32_t> counts =
      is_alive(grid, x, y) ? rule.larger_than_life->survival : rule.larger_than_life->birth;
  return counts.least <= count && count <= counts.most;
}

Cells plain_advance(const Pattern& pattern, int steps) {
  PlainGrid grid(pattern.cells, pattern.wrap);
  const auto next_state = [&](int x, int y) -> unsigned {
    const unsigned state = grid.at(x, y);
    if (state <= 1 && lives_on(pattern.rule, grid, x, y)) return 1;
    return state == 0 ? 0 : (state + 1) % pattern.rule.states;
  };
  for (int step = 0; step < steps; ++step) grid.step(next_state);
  return grid.written_to(pattern.cells);
}

Rule random_map(std::uint64_t seed, unsigned states) {
  Rule rule{.states = states, .notation = Notation::Map};
  for (unsigned block = 0; block < 512; ++block)
    rule.table[block] = mix(seed * 512 + block) % 2 == 1;
  return rule;
}

void expect_as_plain(const Pattern& start, int steps) {
  SCOPED_TRACE(start.rule.to_string() + ", " + describe(start.cells.size(), start.wrap));
  const Cells expected = plain_advance(start, steps);
  on_every_target([&](const Context& context) {
    EXPECT_TRUE(advance(start, steps, context).cells == expected);
  });
}

/// A pattern in the middle of a square plane.
Pattern drawn(const std::vector<std::string>& rows, std::uint32_t side) {
  Cells cells({side, side});
  for (std::uint32_t y = 0; y < rows.size(); ++y) {
    for (std::uint32_t x = 0; x < rows[y].size(); ++x) {
      cells.set(side / 2 + x, side / 2 + y, rows[y][x] == 'o' ? 1 : 0);
    }
  }
  return {.cells = cells};
}

TEST(Life, EqualsItsPlainTwinAtEverySizeAndWrap) {
  // The replicator's parity rule never lets a wrong cell die out.
  for (const char* spelling : {"life", "replicator", "B0246/S1358", "1357/0135/5"}) {
    for (const Size size : straddling_sizes()) {
      for (const Wrap wrap : kWraps) {
        const Pattern soup = make_soup({.size = size, .rule = Rule::parse(spelling), .wrap = wrap});
        expect_as_plain(soup, 2);
        expect_as_plain(soup, 19);
      }
    }
  }
}

TEST(Life, EqualsItsPlainTwinInEveryFamilyAndOnEverySurface) {
  const Rule rules[] = {random_map(1, 2),
                        random_map(2, 5),
                        Rule::parse("B0135/S246H"),
                        Rule::parse("R1,C0,M1,S2..5,B1..2,NN"),
                        Rule::parse("R1,C3,M0,S0..4,B3..8,NC"),
                        Rule::parse("R2,C0,M1,S6..12,B0..11,NM"),
                        Rule::parse("R3,C4,M0,S7..12,B5..12,NN"),
                        Rule::parse("R4,C0,M0,S20..34,B9..33,NC")};
  for (const Rule& rule : rules) {
    for (const Size size : straddling_sizes()) {
      for (const Wrap wrap : kAllWraps) {
        expect_as_plain(make_soup({.size = size, .rule = rule, .wrap = wrap}), 3);
      }
    }
  }
}

TEST(Life, EqualsItsPlainTwinAtLongRanges) {
  for (const unsigned range : {13U, 62U, 63U, 500U}) {
    const unsigned square = (2 * range + 1) * (2 * range + 1);
    // Each rule turns on whether more than half of the neighborhood is alive.
    const std::pair<Neighborhood, unsigned> shapes[] = {
        {Neighborhood::Moore, square},
        {Neighborhood::VonNeumann, square / 2},
        {Neighborhood::Circular, square * 355 / 452}};
    for (const auto& [neighborhood, cells] : shapes) {
      const Size size = range == 500 ? Size{3, 2} : Size{66, 10};
      Pattern soup = make_soup({.size = size, .wrap = Wrap::Klein});
      const auto mean = static_cast<unsigned>(cells * soup.cells.population() / size.area());
      soup.rule = {
          .neighborhood = neighborhood,
          .larger_than_life = LargerThanLife{range, true, {0, mean}, {mean, cells - range}}};
      expect_as_plain(soup, 1);
    }
  }
}

TEST(Life, EqualsItsPlainTwinAcrossTilesAndThreads) {
  const Rule rule = Rule::parse("1357/1357/3");
  expect_as_plain(make_soup({.size = kThreadedSize, .rule = rule}), 17);
  for (const Rule& other : {random_map(3, 2), Rule::parse("R2,C3,M0,S4..6,B3..6,NN")}) {
    expect_as_plain(make_soup({.size = kThreadedSize, .rule = other, .wrap = Wrap::TurnedKlein}),
                    2);
  }
}

// A long run of a tall grid is folded, and a short one is not.
void expect_as_in_short_runs(const Pattern& start, int steps) {
  SCOPED_TRACE(start.rule.to_string() + ", " + describe(start.cells.size(), start.wrap));
  constexpr int kShortRun = 5;
  Pattern expected = start;
  for (int done = 0; done < steps; done += kShortRun) expected = advance(expected, kShortRun);
  on_every_target([&](const Context& context) {
    EXPECT_TRUE(advance(start, steps, context).cells == expected.cells);
  });
}

TEST(Life, FoldsGridsOfEveryWidth) {
  expect_as_plain(make_soup({.size = {70, 260}, .wrap = Wrap::None}), 30);
  const Size sizes[] = {{1, 256}, {64, 2100}, {129, 300}, {576, 257}, {4100, 260}};
  for (const char* spelling : {"life", "replicator"}) {
    for (const Size size : sizes) {
      for (const Wrap wrap : {Wrap::None, Wrap::Ring, Wrap::Torus}) {
        expect_as_in_short_runs(
            make_soup({.size = size, .rule = Rule::parse(spelling), .wrap = wrap}), 70);
      }
    }
  }
}

TEST(Life, FoldsEveryTableOfBirths) {
  const auto digits = [](std::uint64_t counts) {
    std::string text;
    for (int count = 0; count <= 8; ++count) {
      if (((counts >> count) & 1) != 0) text += std::to_string(count);
    }
    return text;
  };
  for (unsigned births = 0; births < 256; ++births) {
    const Rule rule =
        Rule::parse("B" + digits(births | (mix(births) & 256)) + "/S" + digits(mix(~births)));
    expect_as_in_short_runs(make_soup({.size = {16, 256}, .rule = rule, .wrap = Wrap::Torus}), 25);
  }
}

TEST(Life, EqualsItsPlainTwinOnRandomRules) {
  const unsigned state_counts[] = {2, 2, 2, 3, 4, 5, 8, 9, 21, 128, 255, 256};
  for (std::uint64_t i = 0; i < 120; ++i) {
    const Rule rule{.table = Rule::totalistic(mix(i) % 512, mix(~i) % 512),
                    .states = state_counts[i % std::size(state_counts)]};
    // From sparse at the left to dense at the right, so that every count occurs.
    Pattern pattern{.cells = Cells({70, 24}, rule.states), .rule = rule, .wrap = Wrap::Ring};
    for (std::uint32_t cell = 0; cell < 70 * 24; ++cell) {
      const std::uint64_t draw = mix(i * 10'000 + cell);
      const std::uint64_t other_state = draw / 70 % 2 * (mix(draw) % rule.states);
      pattern.cells.set(cell % 70, cell / 70,
                        static_cast<std::uint8_t>(draw % 70 < cell % 70 ? 1 : other_state));
    }
    expect_as_plain(pattern, 3);
  }
}

TEST(Life, GivesThePublishedPopulations) {
  const Pattern pentomino = advance(drawn({".oo", "oo", ".o"}, 700), 1103);
  EXPECT_EQ(pentomino.cells.population(), 116);
  EXPECT_EQ(pentomino.generation, 1103);
  const Pattern diehard = advance(drawn({"......o", "oo", ".o...ooo"}, 100), 129);
  EXPECT_EQ(diehard.cells.population(), 2);
  EXPECT_EQ(advance(diehard, 1).cells.population(), 0);
}

TEST(Life, ConvertsCellsToTheStatesOfTheRule) {
  Pattern pattern = drawn({"oo"}, 8);
  pattern.rule = Rule::parse("brians-brain");
  pattern = advance(pattern, 1);
  EXPECT_EQ(pattern.cells.get(4, 4), 2);
  EXPECT_EQ(pattern.cells.population(), 6);
  pattern.rule = Rule();
  EXPECT_TRUE(fails_with(Fault::BadInput, "in state 2", [&] { advance(pattern, 1); }));
  pattern.cells = Cells({3, 3}, 9);
  pattern.cells.set(1, 1, 1);
  EXPECT_EQ(advance(pattern, 0).cells.states(), 2);
  EXPECT_EQ(advance(pattern, 0).cells.get(1, 1), 1);
}

TEST(Life, RefusesBadInput) {
  EXPECT_TRUE(fails_with(Fault::BadInput, "--size", [] { make_soup({.size = {0, 4}}); }));
  EXPECT_TRUE(fails_with(Fault::BadInput, "--fill", [] { make_soup({.fill = 101}); }));
  EXPECT_TRUE(fails_with(Fault::BadInput, "8 neighbors", [] { Rule::totalistic(512, 0); }));
  EXPECT_TRUE(fails_with(Fault::BadInput, "states", [] { make_soup({.rule{.states = 1}}); }));
  Rule hexagonal = random_map(5, 2);
  hexagonal.neighborhood = Neighborhood::Hexagonal;
  EXPECT_TRUE(fails_with(Fault::BadInput, "outside its neighborhood",
                         [&] { make_soup({.rule = hexagonal}); }));
  const Pattern stepped = advance(make_soup({}), 1);
  EXPECT_TRUE(fails_with(Fault::BadInput, "--steps", [&] { advance(stepped, UINT64_MAX); }));
}

TEST(Life, CanBeCanceled) {
  const Context context{.threads = 2, .poll = [](const Progress& at) { return at.done < 100; }};
  for (const Size size : {Size{8, 8}, kThreadedSize}) {
    EXPECT_TRUE(fails_with(Fault::Canceled, "canceled",
                           [&] { advance(make_soup({.size = size}), UINT64_MAX, context); }));
  }
}

TEST(Rule, ReadsEverySpelling) {
  const std::pair<const char*, const char*> cases[] = {
      {"B3/S23", "B3/S23"},
      {"b3s23", "B3/S23"},
      {"S23/B3", "B3/S23"},
      {"23/3", "B3/S23"},
      {" b3 / s32 ", "B3/S23"},
      {"B3/23", "B3/S23"},
      {"23/3/2", "B3/S23"},
      {"B2/S", "B2/S"},
      {"/2", "B2/S"},
      {"B2", "B2/S"},
      {"B/S", "B/S"},
      {"B08/S08", "B08/S08"},
      {"345/2/4", "345/2/4"},
      {"/2/3", "/2/3"},
      {"B2/S/3", "/2/3"},
      {"B2/S/C3", "/2/3"},
      {"g4b2s345", "345/2/4"},
      {"B2/S3/G256", "3/2/256"},
      {"LIFE", "B3/S23"},
      {"HighLife", "B36/S23"},
      {"2x2", "B36/S125"},
      {"maze", "B3/S12345"},
      {"mazectric", "B3/S1234"},
      {"Brian's Brain", "/2/3"},
      {"Day & Night", "B3678/S34678"},
      {"b2s013v", "B2/S013V"},
      {"B2/S34H/C4", "34/2/4H"},
      {"B2nic_S", "B2cin/S"},
      {"B2-aceikn3/S", "B3/S"},
      {"B3/S2c3", "B3/S2c3"},
      {"B2c/S/C3", "/2c/3"},
      {"mapARYXfw==/2", "MAPARYXfw"},
      {"MAP/////w/3", "MAP/////w/3"},
      {"w31", "W31"},
      {"r2, c2, m0, s1..2, b3..4, nc", "R2,C0,M0,S1..2,B3..4,NC"}};
  for (const auto& [spelling, canonical] : cases) {
    EXPECT_EQ(Rule::parse(spelling).to_string(), canonical) << spelling;
  }
  EXPECT_EQ(Rule::parse("345/2/4"),
            (Rule{.table = Rule::totalistic(0b100, 0b111000), .states = 4}));
  for (const NamedRule& named : named_rules()) {
    EXPECT_EQ(Rule::parse(named.name).to_string(), named.spelling);
  }
}

TEST(Rule, IsWrittenAsAMapIfNothingElseFits) {
  for (const Notation notation : {Notation::Counts, Notation::Wolfram}) {
    Rule rule = random_map(4, 7);
    rule.notation = notation;
    EXPECT_EQ(Rule::parse(rule.to_string()), random_map(4, 7));
  }
}

TEST(Rule, SaysWhatIsWrong) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "empty"},
      {"B9/S23", "at most 8 neighbors"},
      {"B3/B3", "only once"},
      {"1/2/3/4", "more parts"},
      {"23", "birth and survival"},
      {"B3/S23!", "'!' does not belong"},
      {"B3/X23", "'X' does not belong"},
      {"23/3/", "2 to 256"},
      {"23/3/1", "2 to 256"},
      {"23/3/257", "2 to 256"},
      {"23/3/99999999999999999999", "2 to 256"},
      {"hihglife", "did you mean 'highlife'"},
      {"brian", "did you mean 'brians-brain'"},
      {"LangtonsAnt_LX", "two or more of L, R"},
      {"B5/S013V", "at most 4 neighbors"},
      {"B2/S7H", "at most 6 neighbors"},
      {"B2/S3VH", "'V' does not belong"},
      {"B2o/S2m34H", "hexagonal isotropic"},
      {"B2a/S2H", "without V and H"},
      {"B1a/S", "takes the letters ce"},
      {"B3/S8c", "takes no letters"},
      {"B2-a2a/S", "given twice"},
      {"B2a-c/S", "'-' does not belong"},
      {"MAP", "86 base 64 digits"},
      {"MAPARYXfhZ", "86 base 64 digits"},
      {"MAPARY?fw", "'?' is not a base 64"},
      {"MAPARYXfw/1", "2 to 256"},
      {"W256", "0 to 255"},
      {"R501,C0,M1,S1..2,B1..2,NM", "1 to 500"},
      {"R0,C0,M1,S1..1,B1..1,NM", "1 to 500"},
      {"R4294967298,C0,M1,S1..2,B1..2,NM", "1 to 500"},
      {"R2,C257,M1,S1..2,B1..2,NM", "2 to 256"},
      {"R2,C0,M2,S1..2,B1..2,NM", "M must be"},
      {"R2,C0,M1,S1..22,B1..2,NC", "has 21 cells"},
      {"R2,C0,M1,S5..3,B1..2,NM", "lower count"},
      {"R2,C0,M1,S1..2,B1..2,NG", "NM (square)"},
      {"R2,C0,M1,B1..2,S1..2,NM", "out of place"},
      {"R2,C2,S6-9", "counts for S and B"},
      {"5,34,45", "five numbers"},
      {"B3/S23:T64,48", "--wrap"}};
  for (const auto& bad : cases) {
    EXPECT_TRUE(fails_with(Fault::BadInput, bad.second, [&] { Rule::parse(bad.first); }))
        << bad.first;
  }
}

std::string row_text(const Cells& cells, std::uint32_t y) {
  std::string text;
  for (std::uint32_t x = 0; x < cells.width(); ++x) text += cells.get(x, y) != 0 ? '1' : '0';
  return text;
}

TEST(Elementary, EqualsItsPlainTwinOnEveryRule) {
  for (unsigned rule = 0; rule < 256; ++rule) {
    for (const std::uint32_t width : {1U, 2U, 63U, 64U, 65U, 128U, 129U, 200U}) {
      for (const Wrap wrap : {Wrap::None, Wrap::Ring}) {
        const Cells cells = make_elementary({.size = {width, 6},
                                             .rule = static_cast<std::uint8_t>(rule),
                                             .start = ElementaryStart::Random,
                                             .seed = rule,
                                             .wrap = wrap})
                                .cells;
        PlainGrid grid(cells, wrap);
        grid.step([&](int x, int y) -> unsigned {
          if (y == 0) return grid.at(x, y);
          const int above =
              4 * grid.at(x - 1, y - 1) + 2 * grid.at(x, y - 1) + grid.at(x + 1, y - 1);
          return (rule >> above) & 1;
        });
        ASSERT_TRUE(cells == grid.written_to(Cells(cells.size())))
            << rule << ", " << describe(cells.size(), wrap);
      }
    }
  }
}

/// The textbook's line, as a ring so long that nothing can travel round it.
TEST(Elementary, IsAWindowIntoAnEndlessLine) {
  for (unsigned rule = 0; rule < 256; ++rule) {
    for (const Size size : {Size{1, 3}, Size{5, 140}, Size{64, 67}, Size{131, 330}}) {
      ElementaryOptions options{.size = size,
                                .rule = static_cast<std::uint8_t>(rule),
                                .start = ElementaryStart::Random,
                                .seed = rule};
      const Cells window = make_elementary(options).cells;
      const std::uint32_t margin = size.height;
      options.size.width += 2 * margin;
      options.wrap = Wrap::Ring;
      options.start = ElementaryStart::Bits;
      for (std::uint32_t x = 0; x < size.width; ++x) options.bits.push_back(window.get(x, 0) != 0);
      ASSERT_TRUE(window == copy_window(make_elementary(options).cells, {{margin, 0}, size}))
          << rule << ", " << describe(size, Wrap::None);
    }
  }
}

TEST(Elementary, GivesThePublishedValues) {
  const auto history = [](std::uint8_t rule) {
    return make_elementary({.size = {2049, 1024}, .rule = rule}).cells;
  };
  const Cells thirty = history(30);
  std::string column;
  for (std::uint32_t y = 0; y < 40; ++y) column += thirty.get(1024, y) != 0 ? '1' : '0';
  EXPECT_EQ(column, "1101110011000101100100111010111001110101");
  EXPECT_EQ(thirty.population(), 526'020);
  EXPECT_EQ(history(110).population(), 307'099);
  EXPECT_EQ(history(150).population(), 147'456);
  for (const Cells& triangle : {history(18), history(90)}) {
    for (std::uint32_t y = 0; y < triangle.height(); ++y) {
      ASSERT_EQ(std::ranges::count(row_text(triangle, y), '1'), 1 << std::popcount(y));
    }
  }
}

TEST(Elementary, CentersItsStart) {
  EXPECT_EQ(row_text(make_elementary({.size = {4, 1}}).cells, 0), "0010");
  ElementaryOptions options{.start = ElementaryStart::Bits, .bits = {true, true, false, true}};
  options.size = {4, 1};
  EXPECT_EQ(row_text(make_elementary(options).cells, 0), "1101");
  options.size = {8, 1};
  EXPECT_EQ(row_text(make_elementary(options).cells, 0), "00110100");
  options.size = {3, 1};
  EXPECT_TRUE(fails_with(Fault::BadInput, "do not fit", [&] { make_elementary(options); }));
}

TEST(Elementary, RefusesBadInput) {
  EXPECT_TRUE(fails_with(Fault::BadInput, "--size", [] { make_elementary({.size = {5, 0}}); }));
  EXPECT_TRUE(
      fails_with(Fault::BadInput, "--wrap", [] { make_elementary({.wrap = Wrap::Torus}); }));
  EXPECT_TRUE(
      fails_with(Fault::BadInput, "the limit is", [] { make_elementary({.size = {1, 1 << 21}}); }));
  EXPECT_TRUE(fails_with(Fault::BadInput, "--wrap",
                         [] { advance(make_soup({.wrap = Wrap::Endless}), 1); }));
  EXPECT_TRUE(fails_with(Fault::BadInput, "no bits",
                         [] { make_elementary({.start = ElementaryStart::Bits}); }));
}

}  // namespace
}  // namespace mizmaze::testing
