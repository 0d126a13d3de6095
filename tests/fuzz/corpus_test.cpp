#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "fuzz/targets.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze::fuzz {
namespace {

namespace fs = std::filesystem;

TEST(FuzzCorpus, EveryTargetSurvivesItsKeptInputs) {
  for (const Target& target : targets()) {
    const fs::path folder = fs::path(MIZMAZE_TESTS_DIR) / "fuzz" / "corpus" / target.name;
    ASSERT_TRUE(fs::is_directory(folder)) << folder << " is missing";
    EXPECT_FALSE(fs::is_empty(folder)) << folder << " has no input";
    for (const fs::path& path : fs::directory_iterator(folder)) {
      SCOPED_TRACE(path.string());
      const std::string name = path.filename().string();
      bool is_taken = false;
      EXPECT_NO_THROW(is_taken = target.feed(InputFile::read(path.string()).content));
      EXPECT_EQ(is_taken, !name.starts_with("refused-"));
    }
  }
}

}  // namespace
}  // namespace mizmaze::fuzz
