#include "packing.hpp"

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstring>
#include <type_traits>

#include "base/errors.hpp"
#include "grid/grid.hpp"

namespace mizmaze::python {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers are packed as they are stored");

constexpr std::uint8_t kVersion = 2;

template <typename T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <typename T, typename Plain>
concept Like = std::same_as<std::remove_const_t<T>, Plain>;

// Each list of members serves both ways: `io` is a Packer or an Unpacker.
void members(auto& io, Like<Size> auto& it) {
  io(it.width, it.height);
}
void members(auto& io, Like<Position> auto& it) {
  io(it.x, it.y);
}
void members(auto& io, Like<GridLayout> auto& it) {
  io(it.kind, it.size, it.floors, it.wrap);
}
void members(auto& io, Like<Door> auto& it) {
  io(it.cell, it.side);
}
void members(auto& io, Like<Bridge> auto& it) {
  io(it.cell, it.tunnel_runs_east);
}
void members(auto& io, Like<Maze> auto& it) {
  io(it.passages(), it.bridges(), it.ends().start, it.ends().goals, it.ends().doors);
}
void members(auto& io, Like<Cave> auto& it) {
  io(it.walls, it.wrap, it.depth, it.is_inverted, it.start, it.goals);
}
void members(auto& io, Like<Ages> auto& it) {
  io(it.cells, it.corner);
}
void members(auto& io, Like<Streak> auto& it) {
  io(it.x, it.y, it.length, it.state);
}
void members(auto& io, Like<Fate> auto& it) {
  io(it.kind, it.since, it.period, it.displacement);
}
void members(auto& io, Like<PatternNotes> auto& it) {
  io(it.name, it.author, it.comments);
}

void members(auto& io, Like<Pattern> auto& it) {
  io(it.cells, it.rule, it.wrap, it.generation, it.corner, it.ages, it.scattered, it.fate,
     it.notes);
}
void members(auto& io, Like<Elementary> auto& it) {
  io(it.cells, it.rule, it.wrap, it.panel);
}
void members(auto& io, Like<Crystal> auto& it) {
  io(it.steps, it.frozen_at, it.thickness);
}

/// A value to unpack into.
template <typename T>
T blank() {
  if constexpr (std::is_default_constructible_v<T>) {
    return T{};
  } else {
    return T{.cells = Cells(Size{1, 1})};
  }
}

class Packer {
 public:
  void operator()(const auto&... values) { (put(values), ...); }

  std::string bytes;

 private:
  void put_bytes(const void* data, std::size_t count) {
    bytes.append(static_cast<const char*>(data), count);
  }
  template <typename T>
  void put(const T& value) {
    if constexpr (Scalar<T>) {
      put_bytes(&value, sizeof value);
    } else {
      members(*this, value);
    }
  }
  template <typename T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <typename T>
  void put(const std::vector<T>& values) {
    put(std::uint64_t{values.size()});
    for (const T& value : values) put(value);
  }
  void put(const BitPlane& plane) {
    put(plane.size());
    for (std::uint32_t y = 0; y < plane.height(); ++y)
      put_bytes(plane.row(y).data(), (std::size_t{plane.width()} + 7) / 8);
  }
  void put(const Cells& cells) {
    (*this)(cells.size(), cells.states());
    for (const BitPlane& plane : cells.planes()) put(plane);
  }
  void put(const std::string& text) { put(std::vector(text.begin(), text.end())); }

  void put(const Rule& rule) { put(rule.to_string()); }
};

class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  void operator()(auto&... values) { (take(values), ...); }

  template <typename T>
  T next() {
    T value = blank<T>();
    take(value);
    return value;
  }

 private:
  void expect(std::uint64_t count) const {
    if (count > rest_.size()) throw bad_input("the pickle is cut short");
  }
  void take_bytes(void* data, std::size_t count) {
    expect(count);
    std::memcpy(data, rest_.data(), count);
    rest_.remove_prefix(count);
  }
  template <typename T>
  void take(T& value) {
    if constexpr (Scalar<T>) {
      take_bytes(&value, sizeof value);
    } else {
      members(*this, value);
    }
  }
  template <typename T>
  void take(std::optional<T>& value) {
    if (next<bool>()) value = next<T>();
  }
  template <typename T>
  void take(std::vector<T>& values) {
    const auto count = next<std::uint64_t>();
    expect(count);
    values.resize(static_cast<std::size_t>(count));
    for (T& value : values) take(value);
  }
  void take(BitPlane& plane) {
    const auto size = next<Size>();
    expect(size.area() / 8);
    plane = BitPlane(size);
    for (std::uint32_t y = 0; y < plane.height(); ++y)
      take_bytes(plane.row(y).data(), (std::size_t{plane.width()} + 7) / 8);
  }
  void take(Cells& cells) {
    const auto size = next<Size>();
    cells = Cells(size, next<unsigned>());
    for (BitPlane& plane : cells.planes()) take(plane);
  }
  void take(std::string& text) {
    const auto letters = next<std::vector<char>>();
    text.assign(letters.begin(), letters.end());
  }

  void take(Rule& rule) { rule = Rule::parse(next<std::string>()); }

  std::string_view rest_;
};

enum class Kind : std::uint8_t { Maze, Cave, Pattern, Elementary, Snowflake };

void pack_into(Packer& out, const Maze& maze) {
  const BitPlane* presence = maze.grid().presence();
  out(Kind::Maze, maze.grid().layout(), presence != nullptr);
  if (presence != nullptr) out(*presence);
  out(maze);
}

void pack_into(Packer& out, const Cave& cave) {
  out(Kind::Cave, cave);
}

void pack_into(Packer& out, const Pattern& pattern) {
  out(Kind::Pattern, pattern);
}

void pack_into(Packer& out, const Elementary& history) {
  out(Kind::Elementary, history);
}

void pack_into(Packer& out, const Snowflake& flake) {
  out(Kind::Snowflake, flake.model(), flake.radius(), flake.seed(), flake.crystals());
}

Maze unpack_maze(Unpacker& in) {
  Grid grid(in.next<GridLayout>());
  if (in.next<bool>()) grid = with_presence(grid, in.next<BitPlane>());
  Maze maze(std::move(grid));
  in(maze);
  return maze;
}

}  // namespace

std::string pack(const Subject& subject) {
  Packer out;
  out(kVersion);
  std::visit([&](const auto& made) { pack_into(out, made); }, subject);
  return std::move(out.bytes);
}

Subject unpack(std::string_view bytes) {
  Unpacker in(bytes);
  if (in.next<std::uint8_t>() != kVersion)
    throw bad_input("another release of mizmaze made this pickle; save json to pass between them");
  switch (in.next<Kind>()) {
    case Kind::Maze:
      return unpack_maze(in);
    case Kind::Cave:
      return in.next<Cave>();
    case Kind::Pattern:
      return in.next<Pattern>();
    case Kind::Elementary:
      return in.next<Elementary>();
    case Kind::Snowflake:
      // Braces make the order of these calls certain.
      return Snowflake{in.next<SnowflakeModel>(), in.next<std::uint32_t>(), in.next<Seed>(),
                       in.next<std::vector<Crystal>>()};
  }
  throw bad_input("the pickle is damaged");
}

}  // namespace mizmaze::python
