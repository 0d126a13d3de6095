#include <gtest/gtest.h>

#include <random>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "formats/map/cave_text.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/text_input.hpp"
#include "support/errors.hpp"

namespace mizmaze {
namespace {

using namespace std::string_literals;
using testing::fails_with;
using Cases = std::vector<std::pair<std::string, std::string>>;

/// A digit for each cell, and a slash between rows.
std::string digits(const Cells& cells) {
  std::string text;
  for (std::uint32_t y = 0; y < cells.height(); ++y) {
    if (y > 0) text += '/';
    for (std::uint32_t x = 0; x < cells.width(); ++x) text += std::to_string(cells.get(x, y));
  }
  return text;
}

Pattern rle(const std::string& text, const Placement& placement = {}) {
  return read_rle(TextInput({"p.rle", text}), placement, {});
}

std::string written(const Pattern& file, std::string_view comments = "") {
  StringSink sink;
  write_rle(file, comments, sink);
  return sink.text;
}

TEST(TextInput, DecodesEveryEncodingAlike) {
  for (const std::string& bytes : {"a\né█😀"s, "\xef\xbb\xbf"s + "a\r\né█😀", "a\ré█😀"s,
                                   "\xff\xfe\x61\0\r\0\n\0\xe9\0\x88\x25\x3d\xd8\0\xde"s,
                                   "\xfe\xff\0\x61\0\n\0\xe9\x25\x88\xd8\x3d\xde\0"s}) {
    EXPECT_EQ(decode_text({"f", bytes}), "a\né█😀");
  }
  for (const std::string& end : {"x"s, "\x3d\xd8"s, "\0\xde"s, "\x3d\xd8x\0"s}) {
    const InputFile file{"f", "\xff\xfe\n\0a\0"s + end};
    EXPECT_TRUE(fails_with(Fault::BadInput, "f:2:2: the UTF-16", [&] { decode_text(file); }));
  }
}

TEST(CaveText, AnOrdinaryFileReadsLikeACleanOne) {
  for (const char* text :
       {"####\n#..#\n.###", "\xef\xbb\xbf\r\n####\r\n#..#\r\n.###\r\n \r\n",
        "\t#### \n\t#..#\n\t.###   \n", "# Level 3.\n\n####\n#..#\n.###\n",
        "My cave\n```text\n  ####\n  #..#\n  .###\n```\nEnjoy.\n", "  ████\n  █  █ \n   ███\n"}) {
    EXPECT_EQ(digits(Cells(read_cave_text(TextInput({"c", text})))), "1111/1001/0111") << text;
  }
  EXPECT_EQ(digits(Cells(read_cave_text(TextInput({"c", "#  \n###\n## "})))), "100/111/110");
}

TEST(CaveText, NamesWhereAMapIsDamaged) {
  const Cases cases{{"###\n#.\n###", "c:2:3: this row ends after 2"},
                    {"###\n#.##\n", "c:2:4: this row is longer"},
                    {"###\n\n###\n", "c:2:1: this row ends"},
                    {"#x#\n#.#", "c:1:2: 'x'"},
                    {"███\n█é█", "c:2:2: 'é'"},
                    {"# . #\n# # #", "c:1:2: a space"},
                    {"```\n##\n", "c:1:1: this code fence"},
                    {"```\n##\n```\n```\n..\n```", "c:4:1: a second"},
                    {"hello\n\n", "no map"},
                    {"", "no map"}};
  for (const auto& test : cases) {
    EXPECT_TRUE(fails_with(Fault::BadInput, test.second,
                           [&] { read_cave_text(TextInput({"c", test.first})); }));
  }
}

TEST(Rle, ReadsEverySpelling) {
  const Cases cases{
      {"bo$2bo$3o", "010/001/111"},
      {"#N Glider\r#P 1 1\r\rX=3,Y=3,Rule=b3s23\r.A$2.A$\r#C more\r3A! by R. Guy", "010/001/111"},
      {"x = 1, y = 3\no2$ x !", "1/0/1"},
      {"1\n2o!", "111111111111"},
      {"x = 3, y = 1, rule = /2/256\npA.yO!", "250255"},
      {"x = 0, y = 0\n!", "0"}};
  for (const auto& [text, cells] : cases) EXPECT_EQ(digits(rle(text).cells), cells) << text;
  EXPECT_EQ(rle("#r 23/36\nx = 1, y = 1\no!").rule.to_string(), "B36/S23");
}

TEST(Rle, PlacesCellsAsGollyDoes) {
  const Cases cases{{"x = 2, y = 1, rule = B3/S23:T5,2\n2o!", "00000/01100"},
                    {"x = 3, y = 2, rule = B3/S23:p4,3\n3o!", "0111/0000/0000"},
                    {"x = 0, y = 0, rule = B3/S23:T3\no!", "100/000/000"},
                    {"#CXRLE Pos=1,-1\nx = 1, y = 1, rule = B3/S23:T4,2\no!", "0001/0000"}};
  for (const auto& [text, cells] : cases) EXPECT_EQ(digits(rle(text).cells), cells) << text;
}

TEST(Rle, TheUsersChoicesOverrideTheFiles) {
  const Pattern sized = rle("3o!", {.size = Size{5, 1}});
  EXPECT_EQ(digits(sized.cells), "01110");
  EXPECT_EQ(sized.wrap, Wrap::Torus);
  EXPECT_EQ(rle("x=1,y=1,rule=Life:P3,3\no", {.size = Size{5, 1}}).wrap, Wrap::None);
  const Pattern all = rle("x=1,y=1,rule=WireWorld:K3*,3\no", {Rule{}, Size{3, 1}, Wrap::Ring});
  EXPECT_EQ(digits(all.cells), "010");
  EXPECT_EQ(all.wrap, Wrap::Ring);
}

TEST(Rle, ThePlaneKeepsItsPosition) {
  const std::string text = "#CXRLE Pos=-5000000000,7 Gen=9\nx = 2, y = 1, rule = B3/S23\n2o!\n";
  const Pattern file = rle(text, {});
  EXPECT_EQ(file.corner, (Position{-5000000000, 7}));
  EXPECT_EQ(digits(file.cells), "11");
  EXPECT_EQ(written(file), text);
  EXPECT_TRUE(fails_with(Fault::BadInput, "--size", [&] { rle(text, {.wrap = Wrap::Torus}); }));
}

TEST(Rle, RefusesBadFilesByCause) {
  const Cases cases{
      {"x = 1, y = 1\no$\n100000000000000000000o!", "p.rle:3:1: this run is too long"},
      {"4000000000b4000000000b", "p.rle:1:12: this run is too long"},
      {"16000000o16000000$16000000o$16000000o", "the limit is 4,294,967,296 cells"},
      {"o$o?", "p.rle:1:4: '?'"},
      {"o$12", "p.rle:1:3: this count"},
      {"o2B!", "p.rle:1:2: state 2"},
      {"x = -1, y = 1\no!", "p.rle:1:5: '-1'"},
      {"x = 1\no!", "p.rle:1:6: expected 'y ='"},
      {"#CXRLE Pos=1,a\no!", "p.rle:1:14: 'a'"},
      {"x = 1, y = 1, rule = Nobody\no!", "p.rle:1:22: "},
      {"x = 1, y = 1, rule = B3/S23:K4*+1,4\no!", "shifted Klein bottle"},
      {"x = 1, y = 1, rule = B3/S23:T4,0\no!", "endless tube"},
      {"x = 1, y = 1, rule = B3/S23:T4+1,4\no!", "shifted torus"},
      {"x = 1, y = 1, rule = B3/S23:T999999,999999\no!", "too large"},
      {"x = 5, y = 1, rule = B3/S23:T4,4\n5o!", "--size 5x1 would"},
      {"#CXRLE Pos=-3,2\nx = 1, y = 1, rule = B3/S23:T4,4\no!", "--size 6x5 would"},
      {"#C only a comment\n", "no pattern"},
      {"", "no pattern"}};
  for (const auto& test : cases) {
    EXPECT_TRUE(fails_with(Fault::BadInput, test.second, [&] { rle(test.first); })) << test.first;
  }
}

TEST(Rle, RulesMayNameAGrid) {
  const RuleAndGrid torus = parse_rule_and_grid("B36/S23:T64,48", {});
  EXPECT_EQ(torus.rule.to_string(), "B36/S23");
  EXPECT_EQ(torus.size, (Size{64, 48}));
  EXPECT_EQ(torus.wrap, Wrap::Torus);
  EXPECT_EQ(parse_rule_and_grid("B3/S23:P0,0", {}).size, std::nullopt);
  EXPECT_TRUE(
      fails_with(Fault::BadInput, "not a grid", [] { parse_rule_and_grid("B3/S23:T", {}); }));
}

Cells random_runs(Size size, unsigned states) {
  std::mt19937 random(size.width + states);
  Cells cells(size, states);
  std::uint8_t state = 0;
  for (std::uint32_t y = 0; y < size.height; ++y) {
    for (std::uint32_t x = 0; x < size.width; ++x) {
      if (random() % 3 == 0) state = static_cast<std::uint8_t>(random() % states);
      cells.set(x, y, y % 4 == 0 ? 0 : state);
    }
  }
  return cells;
}

TEST(Rle, WhatIsWrittenReadsBack) {
  const std::string recipe = std::string(51, '-') + "  and a longer line";
  for (const unsigned states : {2U, 3U, 256U}) {
    for (const std::uint32_t width : {1U, 63U, 64U, 65U, 128U, 301U}) {
      for (const Wrap wrap : {Wrap::None, Wrap::Ring, Wrap::Torus}) {
        const Pattern pattern{random_runs({width, 9}, states), {.states = states}, wrap, 12};
        const std::string text = written(pattern, "mizmaze recipe " + recipe);
        EXPECT_TRUE(rle(text) == pattern) << text;
        EXPECT_EQ(read_rle_recipe(TextInput({"p", text})), recipe);
        for (const std::string_view line : split(text, '\n')) EXPECT_LE(line.size(), 70U);
      }
    }
  }
}

}  // namespace
}  // namespace mizmaze
