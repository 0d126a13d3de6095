#include "cave/options/cave_rule_options.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

constexpr std::int64_t kMostRepeats = 1'000'000;

CavePass parse_pass(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ',');
  const auto part = [&](std::size_t i, std::string_view name, std::int64_t least,
                        std::int64_t most) {
    const auto value = parts.size() == 3 ? parse_integer(trim(parts[i])) : std::nullopt;
    if (!value) {
      throw bad_input("--pass {} is not three whole numbers R1,R2,COUNT, such as 5,2,4",
                      in_quotes(text));
    }
    if (*value < least || *value > most) {
      throw bad_input("--pass {}: {} must be from {} to {}", in_quotes(text), name, least,
                      with_commas(most));
    }
    return static_cast<int>(*value);
  };
  return {part(0, "R1", 0, 28), part(1, "R2", -kMostRepeats, 21),
          static_cast<std::uint32_t>(part(2, "COUNT", 0, kMostRepeats))};
}

}  // namespace

std::vector<CavePass> read_passes(Arguments& arguments) {
  std::vector<CavePass> passes;
  for (const std::string& pass : arguments.texts(kCavePass)) passes.push_back(parse_pass(pass));
  return passes;
}

}  // namespace mizmaze
