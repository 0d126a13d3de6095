#include <gtest/gtest.h>

#include <map>

#include "mizmaze/mizmaze.hpp"
#include "recipe/recipe.hpp"
#include "recipe/values.hpp"

namespace mizmaze {
namespace {

template <typename Thing>
bool is_default_of(std::string_view command, const Thing& thing) {
  return std::get<Thing>(Recipe(command).set("seed", "0").run().subject()) == thing;
}

TEST(OptionTable, DefaultsAreThoseOfTheTypedApi) {
  EXPECT_TRUE(is_default_of("maze", make_maze({})));
  EXPECT_TRUE(is_default_of("cave", make_cave({})));
  EXPECT_TRUE(is_default_of("life", advance(make_soup({}), 100)));
  EXPECT_TRUE(is_default_of("elementary", make_elementary({})));
}

TEST(OptionTable, IsConsistent) {
  std::map<std::string_view, bool> is_flag;
  for (const Command* command : commands()) {
    for (const OptionGroup& group : command->groups) {
      for (const Option* option : group.options) {
        SCOPED_TRACE(option->name);
        EXPECT_TRUE(option->help.ends_with('.'));
        EXPECT_EQ(command->find(option->name), option);
        // The command line is taken apart before the command is known.
        const bool flag = option->type == OptionType::Flag;
        EXPECT_EQ(is_flag.emplace(option->name, flag).first->second, flag);
        if (option->default_value.empty()) continue;
        EXPECT_EQ(canonical_value(*option, option->default_value), option->default_value);
      }
    }
  }
}

}  // namespace
}  // namespace mizmaze
