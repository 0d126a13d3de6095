#include "publishers.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"

namespace mizmaze::cli {

std::span<const Publisher* const> publishers() {
  static const std::array all{&book_publisher(), &dataset_publisher()};
  return all;
}

const Publisher* find_publisher(std::string_view name) {
  for (const Publisher* publisher : publishers()) {
    if (publisher->command->name == name) return publisher;
  }
  return nullptr;
}

void publish(const Publisher& publisher, const CommandLine& line, const InputFile* stored,
             const Context& context) {
  const auto refuse_if = [&](bool is_given, const Option& option) {
    if (is_given && std::ranges::count(publisher.run_options.options, &option) == 0) {
      throw bad_input("{0} has no option --{1}; see mizmaze {0} --help", publisher.command->name,
                      option.name);
    }
  };
  refuse_if(line.format.has_value(), kFormat);
  refuse_if(line.live, kLive);
  refuse_if(line.json, kJson);
  publisher.run(line, stored, context);
}

}  // namespace mizmaze::cli
