#include "recipe/rule_options.hpp"

#include "base/errors.hpp"
#include "base/platform/paths.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

// A path counts only if the user gave it: a stranger's recipe must not make us read a file.

RuleSearch read_search(Arguments& arguments) {
  RuleSearch search;
  if (arguments.is_given(kRuleFolder)) {
    search.folders.push_back(arguments.peek(kRuleFolder));
    if (!is_folder(search.folders.back()))
      throw bad_input("--rules: {} is not a folder", in_quotes(search.folders.back()));
  }
  if (arguments.has(kRuleFile)) search.at_hand = read_rule_from(arguments.file(kRuleFile));
  arguments.omit(kRuleFolder);
  arguments.omit(kRuleFile);
  return search;
}

RuleAndGrid read_named_rule(Arguments& arguments, const Option& option, const RuleSearch& search) {
  const std::string text = arguments.text(option);
  try {
    if (arguments.is_given(option) && text.ends_with(".rule"))
      return {read_rule_from(InputFile::read(text))};
    return parse_rule_and_grid(text, search);
  } catch (const Error& error) {
    throw bad_input("--rule: {}", error);
  }
}

}  // namespace

RuleChoice read_rule_choice(Arguments& arguments, const Option* rule) {
  RuleChoice choice{read_search(arguments)};
  const std::optional<Rule>& from_file = choice.search.at_hand;
  if (rule != nullptr && arguments.has(*rule) &&
      (arguments.is_given(*rule) || !arguments.is_given(kRuleFile)))
    choice.named = read_named_rule(arguments, *rule, choice.search);
  if (!arguments.is_given(kRuleFile)) return choice;
  if (!choice.named) choice.named = {from_file.value()};
  if (choice.named->rule != from_file)
    throw bad_input("--rule-file holds {}, and --rule names another; leave one out",
                    from_file.value().to_string());
  return choice;
}

void record_rule_file(Arguments& arguments, const Rule& rule) {
  if (!rule.file_text().empty())
    arguments.record(kRuleFile,
                     Setting{.file = InputFile{.content = std::string(rule.file_text())}});
}

}  // namespace mizmaze
