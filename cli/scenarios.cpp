#include "scenarios.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/errors.hpp"
#include "base/output_file.hpp"
#include "console.hpp"
#include "formats/printer.hpp"
#include "mizmaze/scenario.hpp"
#include "recipe/solver_options.hpp"

namespace mizmaze::cli {
namespace {

/// Older files give only two decimals, and a length of 0 stands for none.
bool differs_from_its_file(const Scenario& row) {
  constexpr double kRounding = 0.0101;
  return row.length && row.stated_length != 0 &&
         std::abs(*row.length - row.stated_length) > kRounding;
}

}  // namespace

void print_scenario_lengths(const CommandLine& line) {
  if (line.command != "solve") throw bad_input("--scen applies only to solve");
  const auto is_solver = [](const auto& option) { return option.first == "solver"; };
  if (line.operands.size() != 1 || !std::ranges::all_of(line.options, is_solver) ||
      !line.outputs.empty() || line.format || line.json || line.live) {
    throw bad_input(
        "--scen only prints lengths: use mizmaze solve MAP --scen FILE, with no other option than "
        "--solver");
  }
  const Solver solver =
      line.options.empty() ? Solver::Jps : solver_named(line.options.back().second);
  Context context{.threads = line.threads};
  if (!line.quiet) context.note = [](std::string_view message) { print_message(message); };
  const InputFile map = InputFile::read(line.operands.front());
  const InputFile file = InputFile::read(line.scenarios.value());
  const std::vector<Scenario> rows = solve_scenarios(map, file, solver, context);

  OutputFile output("-");
  for (const Scenario& row : rows)
    print(output, "{:.8f}\n", row.length.value_or(std::numeric_limits<double>::infinity()));
  output.commit();
  if (const auto odd = std::ranges::find_if(rows, differs_from_its_file);
      odd != rows.end() && !line.quiet) {
    print_message(fmt::format("{} of the lengths differ from those in the file, the first at {}:{}",
                              std::ranges::count_if(rows, differs_from_its_file), file.name,
                              odd->line));
  }
  const auto cut_off = std::ranges::find_if(rows, [](const Scenario& row) { return !row.length; });
  if (cut_off == rows.end()) return;
  throw no_answer("no path: at {}:{}, wall or water parts {},{} from {},{}", file.name,
                  cut_off->line, cut_off->start.x, cut_off->start.y, cut_off->goal.x,
                  cut_off->goal.y);
}

}  // namespace mizmaze::cli
