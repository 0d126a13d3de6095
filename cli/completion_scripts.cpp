#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "completion.hpp"

namespace mizmaze::cli {
namespace {

using Paths = Candidates::Paths;
using CompletedCommands = std::vector<CompletedCommand>;

std::string backslashed(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char c : text) {
    if (c == '\\' || special.find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string command_names(const CompletedCommands& commands, std::string_view separator) {
  std::vector<std::string_view> names;
  for (const CompletedCommand& command : commands) names.push_back(command.name);
  return fmt::format("{}", fmt::join(names, separator));
}

// Readline completes the paths, when no word matches, since it alone knows how they are quoted.
constexpr std::string_view kBash = R"(# bash completion for mizmaze
_mizmaze() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
  local command='' words='' paths='' word
  # --name=value arrives as three words.
  if [[ $current == = ]]; then
    current=''
  elif [[ $previous == = ]]; then
    previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  fi
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case $word in {0}) command=$word && break ;; esac
  done
  case "$command $previous" in
{2}    *)
      case "$command $current" in
        ' -'*) words='--help --version' ;;
        ' '*) words='{1}' ;;
{3}      esac
      ;;
  esac
  read -rd '' -a COMPREPLY < <(compgen -W "$words" -- "$current")
  if [[ -n $paths ]]; then compopt -o "$paths"; fi
}}
complete -F _mizmaze mizmaze
)";

std::string bash_action(const Candidates& candidates) {
  std::string action;
  if (!candidates.words.empty())
    action = fmt::format("words='{}' ", fmt::join(candidates.words, " "));
  if (candidates.paths == Paths::Files) action += "paths=default ";
  if (candidates.paths == Paths::Folders) action += "paths=dirnames ";
  return action + ";;\n";
}

std::string bash_script(const CompletedCommands& commands) {
  std::string after_options;
  std::string elsewhere;
  for (const CompletedCommand& command : commands) {
    Candidates spellings;
    for (const CompletedOption& option : command.options) {
      spellings.words.emplace_back(option.spelling);
      if (!option.takes_value) continue;
      after_options +=
          fmt::format("    '{} {}') {}", command.name, option.spelling, bash_action(option.values));
    }
    elsewhere += fmt::format("        '{0} -'*) {1}        '{0} '*) {2}", command.name,
                             bash_action(spellings), bash_action(command.operands));
  }
  return fmt::format(kBash, command_names(commands, " | "), command_names(commands, " "),
                     after_options, elsewhere);
}

constexpr std::string_view kZsh = R"(#compdef mizmaze
_mizmaze() {{
  local context state state_descr line
  local -A opt_args
  local -a subcommands=(
{0}  )
  _arguments '(- *)--help[Describe the commands]' '(- *)--version[Print the version]' \
    '1: :{{_describe command subcommands}}' '*:: :->arguments' && return
  [[ $state == arguments ]] || return
  case $words[1] in
{1}  esac
}}
# The file is either loaded from fpath, as this function's body, or sourced.
if [[ $funcstack[1] == _mizmaze ]]; then _mizmaze "$@"; else compdef _mizmaze mizmaze; fi
)";

std::string zsh_quoted(std::string_view text) {
  return fmt::format("'{}'", fmt::join(split(text, '\''), "'\\''"));
}

std::string zsh_action(const Candidates& candidates) {
  std::string words = fmt::format("({})", fmt::join(candidates.words, " "));
  if (candidates.paths == Paths::None) return words;
  const std::string_view paths = candidates.paths == Paths::Files ? "_files" : "_files -/";
  if (candidates.words.empty()) return std::string(paths);
  return fmt::format(R"({{_alternative "names\:name\:{}" "files\:file\:{}"}})", words, paths);
}

std::string zsh_script(const CompletedCommands& commands) {
  std::string summaries;
  std::string cases;
  for (const CompletedCommand& command : commands) {
    summaries +=
        fmt::format("    {}\n", zsh_quoted(fmt::format("{}:{}", command.name, command.summary)));
    cases += fmt::format("    {})\n      _arguments \\\n", command.name);
    for (const CompletedOption& option : command.options) {
      const std::string_view joint = option.spelling.starts_with("--") ? "=" : "+";
      const std::string spec =
          fmt::format("*{}{}[{}]{}", option.spelling, option.takes_value ? joint : "",
                      backslashed(option.summary, "[]:"),
                      option.takes_value ? ":value:" + zsh_action(option.values) : "");
      cases += fmt::format("        {} \\\n", zsh_quoted(spec));
    }
    cases += fmt::format("        '*:argument:{}'\n      ;;\n", zsh_action(command.operands));
  }
  return fmt::format(kZsh, summaries, cases);
}

constexpr std::string_view kFish = R"(# fish completion for mizmaze
# Whether the command so far is this one, or without an argument, whether there is none yet.
function __mizmaze_runs
    for word in (commandline -opc)[2..]
        if contains -- $word {0}
            test "$word" = "$argv"
            return
        end
    end
    test -z "$argv"
end
complete -c mizmaze -f
complete -c mizmaze -n __mizmaze_runs -l help -d 'Describe the commands'
complete -c mizmaze -n __mizmaze_runs -l version -d 'Print the version'
)";

std::string fish_action(const Candidates& candidates) {
  if (candidates.paths == Paths::Folders) return " -f -a '(__fish_complete_directories)'";
  std::string paths = candidates.paths == Paths::Files ? " -F" : " -f";
  if (candidates.words.empty()) return paths;
  return fmt::format("{} -a '{}'", paths, fmt::join(candidates.words, " "));
}

std::string fish_script(const CompletedCommands& commands) {
  std::string script = fmt::format(kFish, command_names(commands, " "));
  for (const CompletedCommand& command : commands) {
    script += fmt::format("complete -c mizmaze -n __mizmaze_runs -a {} -d '{}'\n", command.name,
                          backslashed(command.summary, "'"));
    const std::string start =
        fmt::format("complete -c mizmaze -n '__mizmaze_runs {}'", command.name);
    script += fmt::format("{}{}\n", start, fish_action(command.operands));
    for (const CompletedOption& option : command.options) {
      const bool is_long = option.spelling.starts_with("--");
      script += fmt::format("{} -{} {}{} -d '{}'\n", start, is_long ? 'l' : 's',
                            option.spelling.substr(is_long ? 2 : 1),
                            option.takes_value ? " -r" + fish_action(option.values) : "",
                            backslashed(option.summary, "'"));
    }
  }
  return script;
}

}  // namespace

std::string completion_script(std::string_view shell) {
  if (shell == "bash") return bash_script(completed_commands());
  if (shell == "zsh") return zsh_script(completed_commands());
  if (shell == "fish") return fish_script(completed_commands());
  throw bad_input("unknown shell {}; use bash, zsh or fish", in_quotes(shell));
}

}  // namespace mizmaze::cli
