#include "statistics.hpp"

#include "base/errors.hpp"
#include "base/output_file.hpp"
#include "base/text.hpp"
#include "console.hpp"
#include "formats/data/describe.hpp"
#include "mizmaze/recipe.hpp"

namespace mizmaze::cli {

void print_statistics(const CommandLine& line) {
  if (line.operands.empty()) throw bad_input("stats needs a FILE; see mizmaze stats --help");
  if (line.live) throw bad_input("stats has no option --live");
  if (!line.outputs.empty() || line.format.value_or("json") != "json") {
    throw bad_input("stats only prints text, or JSON with --json, on standard output");
  }
  Context context{.threads = line.threads};
  if (!line.quiet) context.note = print_message;
  const bool names_files = line.operands.size() > 1;
  for (const std::string& path : line.operands) {
    Recipe recipe("render");
    recipe.set("from", path);
    for (const auto& [name, value] : line.options) recipe.set(name, value);
    const Report report = describe(recipe.run(context).subject(), context);
    OutputFile output("-");
    if (line.json || line.format) {
      output.write(report.json(names_files ? path : ""));
    } else {
      if (names_files)
        output.write(
            fmt::format("{}{}:\n", &path == line.operands.data() ? "" : "\n", printable(path)));
      output.write(report.text());
    }
    output.commit();
  }
}

}  // namespace mizmaze::cli
