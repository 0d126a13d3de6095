#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mizmaze/context.hpp"
#include "mizmaze/io.hpp"

// A picture or an export ends with a seal: a checksum of all its other bytes. Editors keep a recipe
// when they change what it made, so only the seal tells that a picture is still what its recipe
// says, on any machine and however a later release would draw it.

namespace mizmaze {

enum class SealedFormat : std::uint8_t { Png, Gif, Svg, Pdf, Tscn, Dd2vtt, Glb };

/// What a glb's data must end with, and how many bytes those are once the seal is among them.
inline constexpr std::string_view kGlbEnding{"\0\0\0", 3};
inline constexpr std::size_t kSealedGlbEndingBytes = 32;

/// Passes a whole file on, and puts the seal in before the file's last mark.
class SealingSink final : public Sink {
 public:
  SealingSink(Sink& sink, SealedFormat format);

  void write(std::string_view bytes) override;
  void finish();

 private:
  Sink& sink_;
  SealedFormat format_;
  std::uint64_t checksum_;
  /// The last bytes, among which the seal may go.
  std::string held_;
};

/// Whether there is a seal, whole or broken.
bool has_seal(std::string_view content);

/// Whether the file is byte for byte as it was sealed.
bool has_whole_seal(std::string_view content);

/// For a format that is worked on in other programs. Throws if the sink would replace any file but
/// one with a whole seal, unless the context forces it.
void check_replaces_only_sealed(const Sink& sink, const Context& context);

}  // namespace mizmaze
