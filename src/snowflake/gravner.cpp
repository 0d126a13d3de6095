// Gravner and Griffeath's model (2008). Diffusion is the only work on the whole field. All else
// happens to the boundary, the cells that touch ice, which are kept in a list with their masses.

#include <algorithm>
#include <utility>

#include "base/random.hpp"
#include "snowflake/growth.hpp"
#include "snowflake/vapor.hpp"
#include "snowflake/weather.hpp"

namespace mizmaze {
namespace {

constexpr float kSeventh = 1.0F / 7;

class GravnerCrystal {
 public:
  explicit GravnerCrystal(const SnowflakeOptions& options)
      : growth_(options, vapor_margin(options.radius.value_or(0)), options.sigma == 0),
        weather_(options),
        vapor_(growth_.field, static_cast<float>(weather_.air().rho)),
        sigma_(static_cast<float>(options.sigma)),
        noise_seed_(derive_seed(options.seed, Purpose::SnowNoise)),
        mass_(growth_.field.size()),
        icy_neighbors_(growth_.field.size()) {}

  Crystal grow(const Context& context) {
    attach({.cell = growth_.field.at(0, 0), .crystal = 1});
    while (growth_.next_step(context)) {
      const Air& air = weather_.follow(growth_);
      vapor_.set_density(static_cast<float>(air.rho));
      vapor_.diffuse(kSeventh, kSeventh);
      condense(air);
      attach_cells(air);
      evaporate(air);
      if (sigma_ != 0) stir();
    }
    return growth_.crystal(mass_);
  }

 private:
  struct BoundaryCell {
    HexField::Index cell = 0;
    float liquid = 0;
    float crystal = 0;
  };

  /// Turns the boundary's vapor into mass, and notes the cells that may have enough to attach.
  void condense(const Air& air) {
    const auto kappa = static_cast<float>(air.kappa);
    const auto beta = static_cast<float>(air.beta);
    const std::array<float, 7> least_liquid{0, beta, beta,
                                            std::min(static_cast<float>(air.alpha), 1.0F)};
    may_attach_.clear();
    for (BoundaryCell& boundary : boundary_) {
      const unsigned icy = icy_neighbors_[boundary.cell];
      // Ice gives back what the cell would have lost to it.
      const float reflected =
          static_cast<float>(icy) * kSeventh * vapor_.before_diffusion(boundary.cell);
      const float arrived = std::exchange(vapor_[boundary.cell], 0) + reflected;
      boundary.liquid += (1 - kappa) * arrived;
      boundary.crystal += kappa * arrived;
      if (boundary.liquid >= least_liquid[icy]) may_attach_.push_back(&boundary - boundary_.data());
    }
  }

  void attach_cells(const Air& air) {
    std::erase_if(may_attach_, [&](std::size_t i) {
      const BoundaryCell& boundary = boundary_[i];
      return icy_neighbors_[boundary.cell] == 3 && boundary.liquid < 1 &&
             vapor_.around(boundary.cell) >= static_cast<float>(air.theta);
    });
    // From the back, so that filling a gap moves no cell that is still to come.
    for (auto i = may_attach_.rbegin(); i != may_attach_.rend(); ++i) {
      const BoundaryCell ripe = std::exchange(boundary_[*i], boundary_.back());
      boundary_.pop_back();
      attach(ripe);
    }
  }

  void attach(const BoundaryCell& ripe) {
    growth_.freeze(ripe.cell);
    vapor_.close(ripe.cell);
    mass_[ripe.cell] = ripe.crystal + ripe.liquid;
    for (const HexField::Index neighbor : growth_.field.neighbors(ripe.cell)) {
      if (growth_.is_ice(neighbor)) continue;
      if (icy_neighbors_[neighbor] == 0) boundary_.push_back({.cell = neighbor});
      // Counted afresh, since beside a mirror a cell can be its neighbor's neighbor twice.
      icy_neighbors_[neighbor] = static_cast<std::uint8_t>(
          std::ranges::count_if(growth_.field.neighbors(neighbor),
                                [&](HexField::Index cell) { return growth_.is_ice(cell); }));
    }
  }

  void evaporate(const Air& air) {
    const auto mu = static_cast<float>(air.mu);
    const auto gamma = static_cast<float>(air.gamma);
    for (BoundaryCell& boundary : boundary_) {
      vapor_[boundary.cell] += mu * boundary.liquid + gamma * boundary.crystal;
      boundary.liquid *= 1 - mu;
      boundary.crystal *= 1 - gamma;
    }
  }

  void stir() {
    const std::uint64_t key = row_key(noise_seed_, growth_.step);
    for (const HexField::Run run : growth_.field.runs()) {
      for (HexField::Index cell = run.begin; cell < run.end; ++cell) {
        const auto sign = static_cast<float>(static_cast<int>(noise(key, cell) >> 30) * 2 - 1);
        vapor_[cell] *= 1 + sign * sigma_;
      }
    }
  }

  Growth growth_;
  Weather weather_;
  Vapor vapor_;
  float sigma_;
  Seed noise_seed_;
  std::vector<float> mass_;
  std::vector<std::uint8_t> icy_neighbors_;
  std::vector<BoundaryCell> boundary_;
  /// Places in `boundary_`, in rising order.
  std::vector<std::size_t> may_attach_;
};

}  // namespace

Crystal grow_gravner(const SnowflakeOptions& options, const Context& context) {
  return GravnerCrystal(options).grow(context);
}

}  // namespace mizmaze
