// CLI11 only takes the words apart: it would read -1 as 2^64-1, and 010 as 8. It is slow to
// compile, so no other file includes it.

#include "command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <map>
#include <span>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "help.hpp"
#include "publish.hpp"
#include "recipe/option_advice.hpp"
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
  for (const Command* command : commands()) {
    if (const auto own = publishing_options(*command)) add(*own);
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
  } else if (&option == &kForce) {
    line.force = canonical_value(option, value) == "true";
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

/// Null for `redo`, which takes any command's options, and for a word that is no command.
const Command* command_with_own_options(std::string_view name) {
  for (const Command* command : all_commands()) {
    if (command->name == name && command != &redo_command()) return command;
  }
  return nullptr;
}

/// Those that the command line adds to a command's own.
std::vector<std::string_view> added_names(const Command& command) {
  std::vector<std::string_view> names{"help"};
  const auto own = publishing_options(command);
  for (const Option* option :
       own ? own->options : std::vector(kRunOptions.begin(), kRunOptions.end()))
    names.push_back(option->name);
  if (command.name == "solve") names.push_back(kScen.name);
  return names;
}

void check_has_option(std::string_view command_name, std::string_view option) {
  const Command* command = command_with_own_options(command_name);
  if (command != nullptr && command->find(option) == nullptr &&
      std::ranges::count(added_names(*command), option) == 0)
    throw no_such_option(*command, option, all_commands());
}

Error unknown_option(std::string_view word, std::string_view command_name) {
  word = word.substr(0, word.find('='));
  const std::string_view name = word.substr(std::min(word.find_first_not_of('-'), word.size()));
  if (const Command* command = command_with_own_options(command_name)) {
    // For a word such as -size, naming other commands that have the option would not help.
    return bad_input("unknown option {}; {}", printable(word),
                     way_out_of(*command, name, {}, added_names(*command)));
  }
  std::vector<std::string_view> names{"help", "version"};
  for (const auto& [known, option] : all_options()) names.push_back(option->name);
  if (const auto nearest = nearest_name(name, names)) {
    return bad_input("unknown option {}; did you mean --{}?", printable(word), *nearest);
  }
  return bad_input("unknown option {}; see mizmaze {}{}--help", printable(word),
                   printable(command_name), command_name.empty() ? "" : " ");
}

/// Null if the word is none of our options.
const Option* option_in(std::string_view word,
                        const std::map<std::string, const Option*>& options) {
  if (word == "-o") return &kOutput;
  if (!word.starts_with("--")) return nullptr;
  word = word.substr(2, word.find('=') - 2);
  if (word.starts_with("no-")) word.remove_prefix(3);
  const auto found = options.find(std::string(word));
  return found != options.end() ? found->second : nullptr;
}

/// CLI11 would take the next option for the missing value, and so blame the word after that.
void check_values_are_there(std::span<const char* const> words) {
  const auto options = all_options();
  std::string_view command;
  for (std::size_t i = 0; i < words.size() && words[i] != std::string_view("--"); ++i) {
    const std::string_view word = words[i];
    if (command.empty() && !looks_like_option(word)) command = word;
    const Option* option = option_in(word, options);
    if (option == nullptr || option->type == OptionType::Flag || word.starts_with("--no-") ||
        word.find('=') != std::string_view::npos)
      continue;
    ++i;
    if (i < words.size() && option_in(words[i], options) == nullptr) continue;
    check_has_option(command, option->name);
    const Command* owner = command_with_own_options(command);
    if (owner != nullptr && owner->find(option->name) != nullptr)
      option = owner->find(option->name);
    throw bad_input("--{} needs a value: {}", option->name,
                    option->type == OptionType::Choice
                        ? list_alternatives(option->choices)
                        : fmt::format("{} {}", word, option->placeholder));
  }
}

}  // namespace

CommandLine parse_command_line(int argc, const char* const* argv) {
  if (argc > 0) check_values_are_there(std::span(argv, argc).subspan(1));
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
  } catch (const CLI::ArgumentMismatch&) {
    // Any other word would have taken the next for its value.
    const std::string_view last = argv[argc - 1];
    throw bad_input("{} needs a value", printable(last.substr(0, last.find('='))));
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
  if (!line.help) {
    for (const auto& [name, value] : line.options) check_has_option(line.command, name);
  }
  return line;
}

}  // namespace mizmaze::cli
