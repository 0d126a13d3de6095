#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mizmaze/cells.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

bool is_npy(std::string_view content);

/// A view of a NumPy array of booleans, integers or floats, in either byte order and either layout.
/// The file must outlive it.
class NpyArray {
 public:
  explicit NpyArray(const InputFile& file);

  const std::string& name() const { return name_; }
  const std::vector<std::uint64_t>& shape() const { return shape_; }
  bool is_boolean() const { return kind_ == 'b'; }
  /// As Python prints it.
  std::string shape_text() const;

  /// The last two axes as cells, at `index` along the others. Throws unless each entry is a whole
  /// number below `states`.
  Cells plane(std::span<const std::uint64_t> index, unsigned states) const;
  /// The same for an array that must have two axes.
  Cells cells(unsigned states) const;
  /// One entry, with an index within the shape for each axis.
  double at(std::span<const std::uint64_t> index) const;

 private:
  void read_type(std::string_view type);
  void read_shape(std::string_view shape, bool is_fortran_order);
  double value_at(std::uint64_t entry) const;

  std::string name_;
  std::string_view data_;
  std::vector<std::uint64_t> shape_;
  /// In entries.
  std::vector<std::uint64_t> strides_;
  char kind_ = 'u';
  unsigned entry_bytes_ = 1;
  bool is_big_endian_ = false;
};

}  // namespace mizmaze
