#include <string>

#include "bindings.hpp"
#include "mizmaze/version.hpp"

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro declares the parameter.
NB_MODULE(_core, module) {
  using namespace mizmaze::python;
  // Results that a program still holds when it ends are no fault of ours.
  nb::set_leak_warnings(false);
  module.attr("version") = std::string(mizmaze::version()).c_str();
  bind_errors();
  bind_tables(module);
  bind_subjects(module);
  bind_recipes(module);
  bind_boards(module);
  bind_paths(module);
  bind_datasets(module);
}
