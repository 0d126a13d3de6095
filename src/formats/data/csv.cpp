#include "formats/data/csv.hpp"

#include <fmt/format.h>
#include "figure/figure.hpp"

namespace mizmaze {

void write_csv(const Figure& figure, Sink& sink, const Context& context) {
  const std::vector<BigCensus> history = big_history_of(figure, context);
  sink.write("generation,population,left,top,width,height\n");
  for (const auto& [generation, population, box] : history) {
    sink.write(fmt::format("{},{},{},{},{},{}\n", generation.to_string(), population.to_string(),
                           box.corner.x.to_string(), box.corner.y.to_string(),
                           box.width.to_string(), box.height.to_string()));
  }
}

}  // namespace mizmaze
