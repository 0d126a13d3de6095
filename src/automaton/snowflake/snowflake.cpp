#include "mizmaze/snowflake.hpp"

#include <utility>

#include "automaton/snowflake/growth.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

void check_range(std::string_view option, double value, double least, double most) {
  if (value >= least && value <= most) return;
  throw bad_input("--{} must be from {} to {}, not {}", option, least, most, value);
}

void check_shape(SnowModel model, std::uint64_t radius, std::uint64_t count) {
  if (model > SnowModel::Gravner) throw bad_input("--model: unknown model");
  check_range("radius", static_cast<double>(radius), 1, kMostSnowRadius);
  check_range("sheet", static_cast<double>(count), 1, kMostSheetFlakes);
  limits::check_cells(count * (2 * radius + 1) * (2 * radius + 1), limits::kSortedCells,
                      "--sheet at this --radius");
}

void check_parameters(const SnowflakeOptions& options) {
  check_range("steps", options.steps, 0, kMostSnowSteps);
  check_range("vary", options.vary.value_or(0), 0, 100);
  check_range("sigma", options.sigma, 0, options.model == SnowModel::Gravner ? .1 : 0);
  for (const double chance : options.hao.freeze) check_range("freeze", chance, 0, 1);
  for (const double chance : options.hao.melt) check_range("melt", chance, 0, 1);
  if (!options.air) return;
  const Air& air = *options.air;
  const bool is_reiter = options.model == SnowModel::Reiter;
  if (!is_reiter) check_range("rho", air.rho, .01, 2);
  check_range("beta", air.beta, .01, is_reiter ? .999 : 10);
  check_range("alpha", air.alpha, 0, 2);
  check_range("theta", air.theta, 0, 1);
  check_range("kappa", air.kappa, 0, 1);
  check_range("mu", air.mu, 0, 1);
  check_range("gamma", air.gamma, 0, 1);
}

SnowflakeOptions completed(SnowflakeOptions options) {
  options.radius = options.radius.value_or(usual_snow_radius(options.model));
  options.vary = options.vary.value_or(options.air ? 0 : 100);
  const auto presets = snow_presets(options.model);
  if (!options.air && !presets.empty()) options.air = presets.front().air;
  return options;
}

Crystal grow(const SnowflakeOptions& options, const Context& context) {
  if (options.model == SnowModel::Reiter) return grow_reiter(options, context);
  if (options.model == SnowModel::Gravner) return grow_gravner(options, context);
  return grow_by_rings(options, context);
}

}  // namespace

std::uint32_t usual_snow_radius(SnowModel model) {
  if (model == SnowModel::Hao) return 22;
  return model == SnowModel::Packard ? 54 : 200;
}

Snowflake::Snowflake(SnowModel its_model, std::uint32_t its_radius, Seed first_seed,
                     std::vector<Crystal> its_crystals)
    : model(its_model), radius(its_radius), seed(first_seed), crystals(std::move(its_crystals)) {
  check_shape(model, radius, crystals.size());
  const std::uint32_t across = sheet().width;
  const std::uint32_t area = side() * side();
  cells = Cells({across * side(), sheet().height * side()});
  for (std::uint32_t i = 0; i < crystals.size(); ++i) {
    if (crystals[i].frozen_at.size() != area || crystals[i].thickness.size() != area) {
      throw bad_input("a snowflake of radius {} must have {} cells", radius, area);
    }
    for (std::uint32_t cell = 0; cell < area; ++cell) {
      if (crystals[i].frozen_at[cell] == 0) continue;
      cells.set(i % across * side() + cell % side(), i / across * side() + cell / side(), 1);
    }
  }
}

Size Snowflake::sheet() const {
  const auto count = static_cast<std::uint32_t>(crystals.size());
  std::uint32_t across = 1;
  while (across * across < count) ++across;
  return {across, (count + across - 1) / across};
}

Snowflake make_snowflake(const SnowflakeOptions& options, const Context& context) {
  const SnowflakeOptions full = completed(options);
  const std::uint32_t radius = full.radius.value_or(0);
  check_shape(full.model, radius, full.count);
  check_parameters(full);
  std::vector<Crystal> crystals(full.count);
  parallel_for(context, "", crystals.size(), [&](std::size_t i, unsigned worker) {
    SnowflakeOptions one = full;
    one.seed += i;
    crystals[i] = grow(one, worker == 0 ? context : Context{});
  });
  return {full.model, radius, full.seed, std::move(crystals)};
}

}  // namespace mizmaze
