#pragma once

#include <filesystem>
#include <string_view>

#include "mizmaze/io.hpp"

namespace mizmaze {

/// A file that appears whole or not at all, and whose bytes are the same whoever writes it.
///
/// Unlike `OutputFile`'s, its temporary name is fixed. The next run thus takes over what a killed
/// one has left, and nobody must guess whether a temporary file is still in use. Two writers at
/// once put the same bytes in the same places, so they need no lock.
class PartFile final : public Sink {
 public:
  explicit PartFile(std::filesystem::path path);
  ~PartFile() override;

  void write(std::string_view bytes) override;
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::filesystem::path part_path_;
  int descriptor_ = -1;
};

}  // namespace mizmaze
