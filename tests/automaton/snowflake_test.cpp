#include "mizmaze/make_snowflake.hpp"

#include <gtest/gtest.h>

#include "mizmaze/error.hpp"
#include "support/targets.hpp"

namespace mizmaze {
namespace {

TEST(Snowflake, IsTheSameOnEveryTarget) {
  for (const SnowflakeOptions& options :
       {SnowflakeOptions{.model = SnowflakeModel::Reiter, .radius = 45, .count = 3},
        SnowflakeOptions{.model = SnowflakeModel::Gravner, .radius = 35, .count = 2},
        SnowflakeOptions{.model = SnowflakeModel::Gravner, .radius = 15, .sigma = .001}}) {
    const std::vector<Crystal> expected = make_snowflake(options).crystals();
    testing::on_every_target([&](const Context& context) {
      EXPECT_TRUE(make_snowflake(options, context).crystals() == expected);
    });
  }
}

TEST(Snowflake, RefusesBadOptions) {
  EXPECT_THROW(make_snowflake({.radius = 0}), Error);
  EXPECT_THROW(make_snowflake({.count = 0}), Error);
  EXPECT_THROW(make_snowflake({.sigma = .01}), Error);
  EXPECT_THROW(make_snowflake({.model = SnowflakeModel::Gravner, .air = Air{}}), Error);
  EXPECT_THROW(Snowflake(SnowflakeModel::Hao, 3, 0, {Crystal{}}), Error);
}

}  // namespace
}  // namespace mizmaze
