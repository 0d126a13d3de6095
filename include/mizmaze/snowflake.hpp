#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "mizmaze/cells.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

enum class SnowModel : std::uint8_t { Hao, Packard, Reiter, Gravner };

inline constexpr std::array<std::string_view, 4> kSnowModelNames{"hao", "packard", "reiter",
                                                                 "gravner"};
inline constexpr std::uint32_t kMostSnowRadius = 1000;
inline constexpr std::uint32_t kMostSnowSteps = 100'000'000;
inline constexpr std::uint32_t kMostSheetFlakes = 100;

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

struct SnowPreset {
  std::string_view name;
  Air air;
};

/// Empty for the models that have no `Air`.
std::span<const SnowPreset> snow_presets(SnowModel model);
std::uint32_t usual_snow_radius(SnowModel model);

struct SnowflakeOptions {
  SnowModel model = SnowModel::Hao;
  /// Growth stops when ice is this many cells from the center. Left out, it suits the model.
  std::optional<std::uint32_t> radius;
  /// Or after this many steps.
  std::uint32_t steps = kMostSnowSteps;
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

/// The cells are hexagons, kept row by row as a square of side 2 * radius + 1 in which a cell does
/// not touch those to its northeast and southwest.
struct Crystal {
  std::uint32_t steps = 0;
  /// 0 for water, 1 for the first cell, and n + 1 for a cell that last froze in step n.
  std::vector<std::uint32_t> frozen_at;
  /// From the thinnest ice at 1 to the thickest at 65535; 0 for water.
  std::vector<std::uint16_t> thickness;

  bool operator==(const Crystal&) const = default;
};

/// One flake, or a sheet of them.
struct Snowflake {
  /// Throws if the crystals do not have that radius.
  Snowflake(SnowModel its_model, std::uint32_t its_radius, Seed first_seed,
            std::vector<Crystal> its_crystals);

  std::uint32_t side() const { return 2 * radius + 1; }
  /// How many flakes go across and down.
  Size sheet() const;

  SnowModel model;
  std::uint32_t radius;
  /// Crystal i grew from `seed + i`.
  Seed seed;
  std::vector<Crystal> crystals;
  /// 1 is ice. The squares of a sheet's flakes lie side by side.
  Cells cells{Size{1, 1}};

  bool operator==(const Snowflake&) const = default;
};

Snowflake make_snowflake(const SnowflakeOptions& options, const Context& context = {});

}  // namespace mizmaze
