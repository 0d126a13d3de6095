#pragma once

#include <array>
#include <span>
#include <string_view>

// What users call the values of the grid's enumerations, in the order of those values.

namespace mizmaze {

inline constexpr std::array<std::string_view, 6> kWrapNames{"none",    "ring",  "torus",
                                                            "moebius", "klein", "turned-klein"};
inline constexpr std::span kMazeWrapNames = std::span(kWrapNames).first<5>();
inline constexpr std::span kUntwistedWrapNames = std::span(kWrapNames).first<3>();
inline constexpr std::array<std::string_view, 5> kGridNames{"square", "hex", "triangle", "polar",
                                                            "octagon"};

inline constexpr std::array<std::string_view, 4> kSnowModelNames{"hao", "packard", "reiter",
                                                                 "gravner"};

template <typename Enum, std::size_t kCount>
constexpr std::string_view name_of(Enum value, const std::array<std::string_view, kCount>& names) {
  return names.at(static_cast<std::size_t>(value));
}

}  // namespace mizmaze
