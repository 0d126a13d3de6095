#pragma once

#include <cmath>
#include <numbers>

// These decide which mazes a book gets. The standard library's differ between platforms in their
// last digits, and plain arithmetic does not.

namespace mizmaze {

/// For a positive number, by the series of the inverse hyperbolic tangent.
inline double portable_log(double number) {
  int twos = 0;
  const double fraction = std::frexp(number, &twos);
  const double ratio = (fraction - 1) / (fraction + 1);
  double sum = 0;
  double power = ratio;
  for (int exponent = 1; exponent < 40; exponent += 2) {
    sum += power / exponent;
    power *= ratio * ratio;
  }
  return 2 * sum + twos * std::numbers::ln2;
}

/// For a positive base, by Taylor's series.
inline double portable_pow(double base, double exponent) {
  const double logarithm = exponent * portable_log(base);
  const double twos = std::floor(logarithm / std::numbers::ln2);
  const double rest = logarithm - twos * std::numbers::ln2;
  double sum = 0;
  double term = 1;
  for (int order = 1; order < 20; ++order) {
    sum += term;
    term *= rest / order;
  }
  return std::ldexp(sum, static_cast<int>(twos));
}

}  // namespace mizmaze
