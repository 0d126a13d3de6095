#pragma once

#include <vector>

#include "snowflake/hex_field.hpp"

namespace mizmaze {

/// Vapor that diffuses round the ice, and is held at one density beyond the field's radius.
class Vapor {
 public:
  Vapor(const HexField& field, float density);

  float& operator[](HexField::Index cell) { return now_[cell]; }
  float before_diffusion(HexField::Index cell) const { return before_[cell]; }

  /// Each cell gets `own` times its vapor, and `shared` times that of its six neighbors.
  void diffuse(float own, float shared);
  /// The sum over a cell's neighbors.
  float around(HexField::Index cell) const;
  /// The cell holds no vapor from now on.
  void close(HexField::Index cell);
  /// Scales all the vapor, as when the crystal falls into other air.
  void set_density(float density);

 private:
  const HexField& field_;
  float density_;
  std::vector<float> now_;
  std::vector<float> before_;
  /// 0 for ice, and otherwise 1.
  std::vector<float> open_;
};

}  // namespace mizmaze
