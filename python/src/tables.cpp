// The library's tables, as plain Python data.

#include <nanobind/stl/string_view.h>

#include "base/errors.hpp"
#include "bindings.hpp"
#include "grid/names.hpp"
#include "recipe/option_advice.hpp"
#include "recipe/recipe.hpp"

namespace mizmaze::python {
namespace {

/// As `mizmaze._table.Command.of` takes it.
nb::tuple command_row(const Command& command) {
  nb::list options;
  for (const OptionGroup& group : command.groups) {
    for (const Option* option : group.options) {
      nb::list choices;
      for (const std::string_view choice : option->choices) choices.append(choice);
      options.append(nb::make_tuple(option->name, name_of(option->type, kOptionTypeNames),
                                    option->placeholder, option->default_value, nb::tuple(choices),
                                    option->repeatable, option->help, group.title,
                                    option->has_no_top, option->takes_mix));
    }
  }
  return nb::make_tuple(command.name, command.summary, command.operands, command.description,
                        options, makes_figure(command));
}

nb::list command_table() {
  nb::list table;
  for (const Command* command : commands()) table.append(command_row(*command));
  return table;
}

nb::dict rule_table() {
  nb::dict table;
  for (const NamedRule& rule : named_rules()) table[nb::cast(rule.name)] = rule.spelling;
  return table;
}

}  // namespace

void bind_tables(nb::module_& module) {
  module.def("commands", command_table);
  module.def("advice_for", [](std::string_view command, std::string_view option) {
    return parts_of(advice_for(command, option));
  });
  module.def("parts_of_help", [](std::string_view text) { return parts_of(own_words(text)); });
  module.def("rules", rule_table);
}

}  // namespace mizmaze::python
