#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <numbers>

#include "base/base64.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/work.hpp"
#include "mizmaze/cells.hpp"
#include "mizmaze/seed.hpp"
#include "publish/book/portable_math.hpp"
#include "support/errors.hpp"

namespace mizmaze {
namespace {

using testing::fails_with;

TEST(BitPlane, RunsAndInversionKeepThePaddingClear) {
  BitPlane plane({130, 2});
  plane.set_run(60, 129, 1);
  plane.set_run(64, 66, 1, false);
  for (std::uint32_t x = 0; x < 130; ++x) {
    EXPECT_EQ(plane.get(x, 1), x >= 60 && x < 129 && x != 64 && x != 65) << x;
  }
  plane.invert();
  EXPECT_EQ(plane.count(), 260U - 67U);
}

TEST(Cells, HoldEveryState) {
  Cells cells({256, 1}, 256);
  for (unsigned x = 0; x < 256; ++x) cells.set(x, 0, static_cast<std::uint8_t>(x));
  std::array<std::uint8_t, 256> row{};
  cells.read_row(0, row);
  for (unsigned x = 0; x < 256; ++x) EXPECT_EQ(row.at(x), x);
  EXPECT_EQ(cells.get(77, 0), 77);
  EXPECT_EQ(cells.population(), 255U);
}

TEST(Limits, RefuseSizesWhoseAreaWouldOverflow) {
  EXPECT_EQ(limits::checked_size(65536, 65536).area(), 1ULL << 32);
  EXPECT_TRUE(fails_with(Fault::BadInput, "limit", [] { limits::checked_size(65536, 65537); }));
  EXPECT_TRUE(
      fails_with(Fault::BadInput, "limit", [] { limits::checked_size(1ULL << 32, 1ULL << 32); }));
  EXPECT_TRUE(fails_with(Fault::BadInput, "at least 1", [] { limits::checked_size(0, 5); }));
}

TEST(Seed, NumbersAreThemselvesAndOtherTextIsHashed) {
  EXPECT_EQ(seed_from_text("010"), 10U);
  EXPECT_EQ(seed_from_text("18446744073709551615"), ~0ULL);
  EXPECT_NE(seed_from_text("18446744073709551616"), 0U);
  EXPECT_NE(seed_from_text("-1"), ~0ULL);
  EXPECT_NE(seed_from_text("level 3"), seed_from_text("level 4"));
}

TEST(Text, NumbersArePlainDecimals) {
  EXPECT_EQ(parse_number("42.5"), 42.5);
  EXPECT_EQ(parse_number("-.1"), -0.1);
  EXPECT_EQ(parse_number("1e-05"), 0.00001);
  EXPECT_EQ(parse_number("2.5E+3"), 2500);
  EXPECT_EQ(parse_number("0.30000000000000004"), 0.1 + 0.2);
  EXPECT_EQ(parse_number("3.14159265358979323846264338327950288"), std::numbers::pi);
  EXPECT_EQ(parse_number("1e15"), 1e15);
  EXPECT_EQ(number_text(parse_number("-0.0").value()), "0");
  for (const double value : {0.1 + 0.2, 1e-20, 5e-324, 1e300})
    EXPECT_EQ(parse_number(number_text(value)), value);
  for (const char* bad :
       {"", ".", "1e", "e3", "1e+-3", "1e999", "inf", "nan", "1.2.3", "--1", "4,5", "0x10"}) {
    EXPECT_EQ(parse_number(bad), std::nullopt) << bad;
  }
}

TEST(Text, SuggestsOnlyNamesThatAreClose) {
  const std::array<std::string_view, 3> names{"none", "ring", "torus"};
  EXPECT_EQ(suggest("tours", names), "did you mean 'torus'?");
  EXPECT_EQ(suggest("sphere", names), "use none, ring or torus");
}

TEST(Text, EscapesWhatATerminalWouldObey) {
  EXPECT_EQ(printable("caf\xc3\xa9\x1b[2J\xff\xc2\x9b"), "caf\xc3\xa9\\x1b[2J\\xff\\xc2\\x9b");
}

TEST(Text, ABrokenByteIsACharacterOfItsOwn) {
  std::string_view text = "#\xb7█\xe2\x96😀";
  for (const std::string_view character : {"#", "\xb7", "█", "\xe2", "\x96", "😀"})
    EXPECT_EQ(take_character(text), character);
  EXPECT_EQ(code_point("█"), U'█');
  EXPECT_EQ(code_point("\xb7"), std::nullopt);
  EXPECT_EQ(well_formed_utf8("\xb7é"), "\ufffdé");
}

TEST(Text, Base64GivesTheVectorsOfRfc4648) {
  const std::array texts{"", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};
  for (std::size_t length = 0; length < texts.size(); ++length) {
    const std::string bytes("foobar", length);
    EXPECT_EQ(to_base64(bytes), texts.at(length));
    EXPECT_EQ(from_base64(texts.at(length)), bytes);
  }
}

TEST(Work, VisitsEveryItemOnce) {
  std::array<std::atomic<int>, 100> visits{};
  parallel_for({.threads = 3}, "test", visits.size(),
               [&](std::size_t item, unsigned) { ++visits.at(item); });
  for (const auto& count : visits) EXPECT_EQ(count, 1);
}

TEST(Work, StopsWhenThePollSaysSo) {
  const Context context{.threads = 1, .poll = [](const Progress& now) { return now.done < 5; }};
  int visits = 0;
  EXPECT_TRUE(fails_with(Fault::Canceled, "canceled", [&] {
    parallel_for(context, "test", 100, [&](std::size_t, unsigned) { ++visits; });
  }));
  EXPECT_EQ(visits, 5);
}

TEST(PortableMath, AgreesWithTheStandardLibrary) {
  for (const double number : {0.001, 0.5, 1.0, 1.7, 42.0, 1e6}) {
    EXPECT_NEAR(portable_log(number), std::log(number), 1e-14);
    for (const double exponent : {0.0, 0.3, 1.0})
      EXPECT_NEAR(portable_pow(number, exponent) / std::pow(number, exponent), 1, 1e-14);
  }
}

}  // namespace
}  // namespace mizmaze
