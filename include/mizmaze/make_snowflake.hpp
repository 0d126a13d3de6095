#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "mizmaze/context.hpp"
#include "mizmaze/seed.hpp"
#include "mizmaze/snowflake.hpp"

namespace mizmaze {

/// A chance for each ring of neighbors. Read as six bits and turned to their smallest value, the
/// rings are 1, 3, 5, 7, 9, 11, 13, 15, 21, 23, 27, 31 and 63.
struct HaoParameters {
  using Chances = std::array<double, 13>;

  Chances freeze{1, .2, .1, 0, .2, .1, .1, 0, .1, .1, 1, 1, 0};
  Chances melt{0, .7, .5, .5, 0, 0, 0, .3, .5, 0, .2, .1, 0};
};

/// The parameters of Gravner and Griffeath's model. Reiter's has only the three that say so.
struct Air {
  /// The density of the vapor.
  double rho = 0;
  /// The mass at which a tip or a flat side attaches. Reiter: the density of the vapor.
  double beta = 0;
  /// The mass at which a hollow attaches in thin vapor. Reiter: the rate of diffusion.
  double alpha = 0;
  /// The vapor that counts as thin.
  double theta = 0;
  /// The share of arriving vapor that crystallizes at once.
  double kappa = 0;
  /// The share of boundary mass that evaporates in a step.
  double mu = 0;
  /// The share of crystal mass that does. Reiter: what the ice and its neighbors gain in a step.
  double gamma = 0;
};

struct SnowflakePreset {
  std::string_view name;
  Air air;
};

/// Empty for the models that have no `Air`.
std::span<const SnowflakePreset> snowflake_presets(SnowflakeModel model);

struct SnowflakeOptions {
  SnowflakeModel model = SnowflakeModel::Hao;
  /// Growth stops when ice is this many cells from the center. Left out, it suits the model.
  std::optional<std::uint32_t> radius;
  /// Or after this many steps.
  std::optional<std::uint32_t> steps;
  Seed seed = 0;
  /// More than one make a sheet, with the seeds from `seed` up.
  std::uint32_t count = 1;

  HaoParameters hao;
  /// Left out, the model's first preset.
  std::optional<Air> air;
  /// How far, in percent, the air strays from `air` toward weather that the seed picks. Left out,
  /// 0 if `air` is given, and otherwise 100.
  std::optional<double> vary;
  /// Gravner and Griffeath's noise, which breaks the symmetry.
  double sigma = 0;
};

Snowflake make_snowflake(const SnowflakeOptions& options, const Context& context = {});

}  // namespace mizmaze
