#include "snowflake/weather.hpp"

#include <algorithm>
#include <array>

#include "base/random.hpp"

namespace mizmaze {
namespace {

constexpr std::array kAirParameters{&Air::rho,   &Air::beta, &Air::alpha, &Air::theta,
                                    &Air::kappa, &Air::mu,   &Air::gamma};

constexpr std::array kReiterPresets{
    SnowflakePreset{"dendrite", {.beta = .4, .alpha = 1, .gamma = .001}},
    SnowflakePreset{"fern", {.beta = .35, .alpha = 1, .gamma = 0}},
    SnowflakePreset{"star", {.beta = .8, .alpha = 1, .gamma = .002}},
    SnowflakePreset{"lace", {.beta = .95, .alpha = 1, .gamma = 0}},
};
constexpr std::array kGravnerPresets{
    SnowflakePreset{"dendrite", {.5, 1.3, .08, .025, .003, .07, .00005}},
    SnowflakePreset{"fern", {.635, 1.6, .4, .025, .005, .015, .0005}},
    SnowflakePreset{"star", {.65, 1.75, .2, .026, .15, .015, .00001}},
    SnowflakePreset{"sectored-plate", {.8, 2.6, .004, .001, .05, .015, .0001}},
    SnowflakePreset{"plates-on-arms", {.36, 1.09, .01, .0745, .0001, .14, .00001}},
};

double between(Random& random, double least, double most) {
  constexpr std::uint32_t kGrades = 1000;
  return least + (most - least) * random.below(kGrades + 1) / kGrades;
}

Air mixed(Air from, const Air& to, double share) {
  for (const auto parameter : kAirParameters) {
    from.*parameter += (to.*parameter - from.*parameter) * share;
  }
  return from;
}

Air draw_reiter_air(Random& random) {
  const double beta = between(random, .3, .7);
  const double alpha = between(random, 1, 2);
  const double root = between(random, .1, 1);
  return {.beta = beta, .alpha = alpha, .gamma = .004 * root * root * root};
}

/// A preset, a little toward another, and in thinner or denser vapor.
Air draw_gravner_air(Random& random) {
  const Air& main = kGravnerPresets[random.below(kGravnerPresets.size())].air;
  const Air& other = kGravnerPresets[random.below(kGravnerPresets.size())].air;
  Air air = mixed(main, other, between(random, 0, .25));
  air.mu = std::min(air.mu, main.mu);  // More evaporation than its own stalls a preset.
  air.rho *= between(random, .97, 1.1);
  return air;
}

}  // namespace

std::span<const SnowflakePreset> snowflake_presets(SnowflakeModel model) {
  if (model == SnowflakeModel::Reiter) return kReiterPresets;
  if (model == SnowflakeModel::Gravner) return kGravnerPresets;
  return {};
}

Weather::Weather(const SnowflakeOptions& options) {
  Random random(derive_seed(options.seed, Purpose::SnowWeather));
  const std::uint32_t radius = options.radius.value_or(0);
  while (air_by_reach_.size() <= radius) {
    const Air drawn = options.model == SnowflakeModel::Reiter ? draw_reiter_air(random)
                                                              : draw_gravner_air(random);
    const auto rings = 1 + static_cast<std::size_t>(radius * between(random, .1, .35));
    air_by_reach_.insert(air_by_reach_.end(), rings,
                         mixed(options.air.value_or(drawn), drawn, options.vary.value_or(0) / 100));
  }
}

const Air& Weather::follow(const Growth& growth) {
  constexpr std::uint32_t kStalled = 1500;
  constexpr std::uint32_t kStepsForARing = 50;
  const std::uint32_t waited = growth.step - growth.last_freeze;
  if (waited >= kStalled && waited % kStepsForARing == 0) ++position_;
  position_ = std::clamp<std::size_t>(position_, growth.reach, air_by_reach_.size() - 1);
  return air();
}

}  // namespace mizmaze
