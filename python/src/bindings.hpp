#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/option.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/figure.hpp"

// What the files of the module `mizmaze._core` share. The module is private: the package's Python
// files make the public API out of it.

namespace mizmaze::python {

namespace nb = nanobind;

/// Calls `work` without the GIL, so it must touch no Python object. Its context stops it when a
/// signal's handler raises, as for Ctrl-C, and turns its remarks into warnings afterwards.
void run_released(unsigned threads, const std::function<void(const Context&)>& work);

/// The same, for work that returns something.
template <typename Work>
auto released(unsigned threads, const Work& work) {
  std::optional<decltype(work(Context{}))> result;
  run_released(threads, [&](const Context& context) { result.emplace(work(context)); });
  return std::move(result).value();
}

/// Gives the values to NumPy, without a copy.
template <typename T>
nb::object to_array(std::vector<T> values, const std::vector<std::size_t>& shape) {
  auto held = std::make_unique<std::vector<T>>(std::move(values));
  held->reserve(1);  // Even an empty array needs an address.
  const nb::capsule owner(
      held.get(), [](void* vector) noexcept { delete static_cast<std::vector<T>*>(vector); });
  T* const data = held.release()->data();
  return nb::ndarray<nb::numpy, T>(data, shape.size(), shape.data(), owner).cast();
}

template <typename T>
nb::object to_array(std::vector<T> values) {
  const std::size_t length = values.size();
  return to_array(std::move(values), {length});
}

inline nb::bytes to_bytes(std::string_view bytes) {
  return nb::bytes(bytes.data(), bytes.size());
}

/// Paths and contents come as bytes, since they need not be UTF-8.
inline std::string from_bytes(const nb::bytes& bytes) {
  return {bytes.c_str(), bytes.size()};
}

/// `_core.Subject`. Nothing changes a subject once it is made, so threads may share it.
struct SharedSubject {
  std::shared_ptr<const Subject> subject;
  /// Of the figure that it was made for; null if there is none.
  std::shared_ptr<const Style> style;

  const MapSource* map_source() const { return style ? style->map_source.get() : nullptr; }
};

/// As `mizmaze._messages.spell` takes them.
nb::list parts_of(const Message& message);

void bind_boards(nb::module_& module);
void bind_datasets(nb::module_& module);
void bind_errors();
void bind_paths(nb::module_& module);
void bind_tables(nb::module_& module);
void bind_recipes(nb::module_& module);
void bind_subjects(nb::module_& module);

}  // namespace mizmaze::python
