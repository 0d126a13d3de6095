#include "mizmaze/make_snowflake.hpp"

#include <utility>

#include "base/work.hpp"
#include "grid/snowflake.hpp"
#include "snowflake/growth.hpp"

namespace mizmaze {
namespace {

void check_parameters(const SnowflakeOptions& options) {
  check_snow_option("steps", options.steps.value_or(0), 0, kMostSnowSteps);
  check_snow_option("vary", options.vary.value_or(0), 0, 100);
  check_snow_option("sigma", options.sigma, 0, options.model == SnowflakeModel::Gravner ? .1 : 0);
  for (const double chance : options.hao.freeze) check_snow_option("freeze", chance, 0, 1);
  for (const double chance : options.hao.melt) check_snow_option("melt", chance, 0, 1);
  if (!options.air) return;
  const Air& air = *options.air;
  const bool is_reiter = options.model == SnowflakeModel::Reiter;
  if (!is_reiter) check_snow_option("rho", air.rho, .01, 2);
  check_snow_option("beta", air.beta, .01, is_reiter ? .999 : 10);
  check_snow_option("alpha", air.alpha, 0, 2);
  check_snow_option("theta", air.theta, 0, 1);
  check_snow_option("kappa", air.kappa, 0, 1);
  check_snow_option("mu", air.mu, 0, 1);
  check_snow_option("gamma", air.gamma, 0, 1);
}

SnowflakeOptions completed(SnowflakeOptions options) {
  options.radius = options.radius.value_or(usual_snow_radius(options.model));
  options.vary = options.vary.value_or(options.air ? 0 : 100);
  const auto presets = snowflake_presets(options.model);
  if (!options.air && !presets.empty()) options.air = presets.front().air;
  return options;
}

Crystal grow(const SnowflakeOptions& options, const Context& context) {
  if (options.model == SnowflakeModel::Reiter) return grow_reiter(options, context);
  if (options.model == SnowflakeModel::Gravner) return grow_gravner(options, context);
  return grow_by_rings(options, context);
}

}  // namespace

Snowflake make_snowflake(const SnowflakeOptions& options, const Context& context) {
  const SnowflakeOptions full = completed(options);
  const std::uint32_t radius = full.radius.value_or(0);
  check_snowflake_size(full.model, radius, full.count);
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
