// CLI11 only takes the words apart: it would read -1 as 2^64-1, and 010 as 8. It is slow to
// compile, so no other file includes it.

#include "command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <map>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "publishers.hpp"
#include "recipe/recipe.hpp"
#include "recipe/values.hpp"

namespace mizmaze::cli {
namespace {

/// Every command's options are known at once, since `redo` learns its command only from a file.
std::map<std::string, const Option*> all_options() {
  std::map<std::string, const Option*> options;
  const auto add = [&](const OptionGroup& group) {
    for (const Option* option : group.options) options.emplace(option->name, option);
  };
  for (const Command* command : commands()) std::ranges::for_each(command->groups, add);
  for (const Option* option : kRunOptions) options.emplace(option->name, option);
  for (const Publisher* publisher : publishers()) {
    std::ranges::for_each(publisher->command->groups, add);
    add(publisher->run_options);
  }
  options.emplace(kJson.name, &kJson);
  options.emplace(kScen.name, &kScen);
  return options;
}

CLI::Option* declare(CLI::App& app, const Option& option) {
  if (option.type == OptionType::Flag) {
    return app.add_flag(fmt::format("--{0}{{true}},--no-{0}{{false}}", option.name))->take_all();
  }
  const std::string_view short_name = &option == &kOutput ? "-o," : "";
  return app.add_option(fmt::format("{}--{}", short_name, option.name))->take_all();
}

void take_option(CommandLine& line, const Option& option, const std::string& value) {
  if (&option == &kOutput) {
    line.outputs.push_back(value);
  } else if (&option == &kFormat) {
    line.format = value;
  } else if (&option == &kScen) {
    line.scenarios = value;
  } else if (&option == &kThreads) {
    line.threads = static_cast<unsigned>(std::stoul(canonical_value(option, value)));
  } else if (&option == &kJson) {
    line.json = canonical_value(option, value) == "true";
  } else if (&option == &kLive) {
    line.live = canonical_value(option, value) == "true";
  } else if (&option == &kQuiet) {
    line.quiet = canonical_value(option, value) == "true";
  } else {
    line.options.emplace_back(option.name, value);
  }
}

bool looks_like_option(std::string_view word) {
  return word.size() > 1 && word.front() == '-' && !is_digit(word[1]);
}

Error unknown_option(std::string_view word, std::string_view command) {
  word = word.substr(0, word.find('='));
  std::vector<std::string_view> names{"help", "version"};
  for (const auto& [name, option] : all_options()) names.push_back(option->name);
  const std::string_view name = word.substr(std::min(word.find_first_not_of('-'), word.size()));
  if (const auto nearest = nearest_name(name, names)) {
    return bad_input("unknown option {}; did you mean --{}?", printable(word), *nearest);
  }
  return bad_input("unknown option {}; see mizmaze {}{}--help", printable(word), printable(command),
                   command.empty() ? "" : " ");
}

}  // namespace

CommandLine parse_command_line(int argc, const char* const* argv) {
  CommandLine line;
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  app.add_flag("-h,--help", line.help);
  app.add_flag("--version", line.version);
  std::vector<std::pair<const Option*, const CLI::Option*>> declared;
  for (const auto& [name, option] : all_options())
    declared.emplace_back(option, declare(app, *option));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string_view what = error.what();
    throw bad_input("{} needs a value", printable(what.substr(0, what.find(':'))));
  } catch (const CLI::ParseError& error) {
    throw bad_input("{}", printable(error.what()));
  }

  bool options_have_ended = false;
  for (const std::string& word : app.remaining()) {
    if (!options_have_ended && word == "--") {
      options_have_ended = true;
    } else if (!options_have_ended && looks_like_option(word)) {
      throw unknown_option(word, line.command);
    } else if (line.command.empty()) {
      line.command = word;
    } else {
      line.operands.push_back(word);
    }
  }
  for (const auto& [option, parsed] : declared) {
    for (const std::string& value : parsed->results()) take_option(line, *option, value);
  }
  return line;
}

}  // namespace mizmaze::cli
