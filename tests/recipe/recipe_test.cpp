#include <gtest/gtest.h>

#include <map>

#include "mizmaze/mizmaze.hpp"
#include "recipe/values.hpp"

namespace mizmaze {
namespace {

Subject default_subject(std::string_view command) {
  return Recipe(command).set("seed", "0").run().subject();
}

TEST(OptionTable, DefaultsAreThoseOfTheTypedApi) {
  EXPECT_TRUE(default_subject("maze") == Subject(make_maze({})));
  EXPECT_TRUE(default_subject("cave") == Subject(make_cave({})));
  EXPECT_TRUE(default_subject("life") == Subject(advance(make_soup({}), 100)));
  EXPECT_TRUE(default_subject("elementary") == Subject(make_elementary({})));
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
        if (option->fallback.empty()) continue;
        EXPECT_EQ(canonical_value(*option, option->fallback), option->fallback);
      }
    }
  }
}

}  // namespace
}  // namespace mizmaze
