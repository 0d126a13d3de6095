#include "grid/snowflake.hpp"

#include <utility>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "grid/square_sheet.hpp"

namespace mizmaze {

void check_snow_option(std::string_view option, double value, double least, double most) {
  if (value >= least && value <= most) return;
  throw bad_input("--{} must be from {} to {}, not {}", option, least, most, value);
}

void check_snowflake_size(SnowflakeModel model, std::uint64_t radius, std::uint64_t count) {
  if (model > SnowflakeModel::Gravner) throw bad_input("--model: unknown model");
  check_snow_option("radius", static_cast<double>(radius), 1, kMostSnowRadius);
  check_snow_option("sheet", static_cast<double>(count), 1, kMostSheetFlakes);
  limits::check_cells(count * (2 * radius + 1) * (2 * radius + 1), limits::kSortedCells,
                      "--sheet at this --radius");
}

Snowflake::Snowflake(SnowflakeModel model, std::uint32_t radius, Seed seed,
                     std::vector<Crystal> crystals)
    : model_(model), radius_(radius), seed_(seed), crystals_(std::move(crystals)) {
  check_snowflake_size(model_, radius_, crystals_.size());
  const std::uint32_t across = sheet().width;
  const std::uint32_t area = side() * side();
  cells_ = Cells({across * side(), sheet().height * side()});
  for (std::uint32_t i = 0; i < crystals_.size(); ++i) {
    if (crystals_[i].frozen_at.size() != area || crystals_[i].thickness.size() != area) {
      throw bad_input("a snowflake of radius {} must have {} cells", radius_, area);
    }
    for (std::uint32_t cell = 0; cell < area; ++cell) {
      if (crystals_[i].frozen_at[cell] == 0) continue;
      cells_.set(i % across * side() + cell % side(), i / across * side() + cell / side(), 1);
    }
  }
}

Size Snowflake::sheet() const {
  return square_sheet(static_cast<std::uint32_t>(crystals_.size()));
}

}  // namespace mizmaze
