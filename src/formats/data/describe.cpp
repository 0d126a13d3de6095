#include "formats/data/describe.hpp"

#include "figure/views.hpp"
#include "formats/tiled/playable.hpp"
#include "grid/names.hpp"

namespace mizmaze {

Report describe(const Subject& subject, const Context& context, const MapSource* source) {
  Report report;
  views_of(subject)->describe(report, context);
  if (has_buried_end(subject, source)) {
    for (const char* key : {"solution_length", "turns", "decisions", "difficulty"})
      report.make_null(key);
    report.remove("solvable");
    report.add_flag("solvable", false);
  }
  return report;
}

void add_surface(Report& report, std::string_view kind, Size size, Wrap wrap) {
  report.add_word("kind", kind);
  report.add_count("width", size.width);
  report.add_count("height", size.height);
  report.add_word("wrap", name_of(wrap, kWrapNames));
}

void add_structure(Report& report, const MazeStatistics& figures) {
  report.add_count("passages", figures.passages);
  report.add_count("loops", figures.loops);
  report.add_flag("perfect", figures.is_perfect());
  report.add_count("dead_ends", figures.dead_ends);
  report.add_count("junctions", figures.junctions);
  report.add_count("longest_path", figures.longest_path);
}

}  // namespace mizmaze
