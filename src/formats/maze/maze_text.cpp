#include "formats/maze/maze_text.hpp"

#include <algorithm>
#include <numeric>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/text_block.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kPlainPosts = "+o.·";
constexpr std::string_view kBoxPosts = "┌┐└┘├┤┬┴┼╵╶╷╴╭╮╰╯┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬";
constexpr std::string_view kLevelWalls = "-─━═";
constexpr std::string_view kUprightWalls = "|│┃║";
constexpr std::string_view kBlocks = "#█";
/// Floor, perhaps with a path, a spot or a chokepoint marked on it.
constexpr std::string_view kBlockFloor = " .·+Xx*$!";

/// UTF-8 is such that a whole character is found only where it really stands.
bool is_in(std::string_view set, std::string_view character) {
  return set.find(character) != std::string_view::npos;
}

bool is_post(std::string_view character) {
  return is_in(kPlainPosts, character) || is_in(kBoxPosts, character);
}

bool is_drawing(std::string_view character) {
  return is_post(character) || is_in(kLevelWalls, character) || is_in(kUprightWalls, character) ||
         is_in(kBlocks, character) || character == "_";
}

/// A drawing's lines without their common indentation, padded with spaces to one width.
class Drawing {
 public:
  Drawing(const TextInput& input, std::string_view text)
      : input_(input), lines_(split(text, '\n')) {
    std::size_t indentation = text.size();
    for (std::string_view& line : lines_) {
      line = trim_end(line);
      indentation = std::min(indentation, line.find_first_not_of(" \t"));
    }
    std::size_t width = 0;
    for (std::string_view& line : lines_) {
      line.remove_prefix(std::min(indentation, line.size()));
      width = std::max(width, count_characters(line));
    }
    size_ = limits::checked_size(width, lines_.size(), input.name());
    limits::check_cells(size_.area(), limits::kAnalyzedCells, input.name());
  }

  Size size() const { return size_; }
  std::string_view line(std::uint32_t y) const { return lines_[y]; }

  /// Calls `visit(x, character)` along a line, as far as it really goes.
  template <typename Visit>
  void scan(std::uint32_t y, Visit visit) const {
    std::string_view rest = lines_[y];
    for (std::uint32_t x = 0; !rest.empty(); ++x) visit(x, take_character(rest));
  }

  Error error_at(std::string_view character, std::string_view problem) const {
    return input_.error_at(character, "{} {}", in_quotes(character), problem);
  }
  Error error_at_line(std::uint32_t y, std::string_view problem) const {
    return input_.error_at(lines_[y], "{}", problem);
  }

  /// Returns whether the character is a mark.
  bool take_mark(BlockMap& map, CellPosition block, std::string_view character) const {
    if (character == "S" && map.start) throw error_at(character, "marks a second start");
    if (character == "S") map.start = block;
    if (character == "G" || character == "E") map.goals.push_back(block);
    return is_in("SGE", character);
  }

 private:
  const TextInput& input_;
  std::vector<std::string_view> lines_;
  Size size_;
};

/// Where floor is dots, a row cannot have lost trailing spaces, so a short one is damage.
void check_rows_are_whole(const Drawing& drawing) {
  bool has_dots = false;
  for (std::uint32_t y = 0; y < drawing.size().height; ++y) {
    if (drawing.line(y).find(' ') != std::string_view::npos) return;
    has_dots |= drawing.line(y).find('.') != std::string_view::npos;
  }
  const std::size_t first = count_characters(drawing.line(0));
  for (std::uint32_t y = 1; has_dots && y < drawing.size().height; ++y) {
    if (const std::size_t length = count_characters(drawing.line(y)); length != first) {
      throw drawing.error_at_line(
          y, fmt::format("this row has {} squares, and the first has {}", length, first));
    }
  }
}

BlockMap read_blocks(const Drawing& drawing) {
  check_rows_are_whole(drawing);
  BlockMap map{BitPlane(drawing.size())};
  for (std::uint32_t y = 0; y < drawing.size().height; ++y) {
    drawing.scan(y, [&](std::uint32_t x, std::string_view character) {
      if (is_in(kBlocks, character)) {
        map.walls.set(x, y);
      } else if (!is_in(kBlockFloor, character) && !drawing.take_mark(map, {x, y}, character)) {
        throw drawing.error_at(character, "is neither wall ('#'), floor, nor a mark (S, G or E)");
      }
    });
  }
  return map;
}

BlockMap posts_only(Size cells) {
  BlockMap map{BitPlane({2 * cells.width + 1, 2 * cells.height + 1})};
  for (std::uint32_t y = 0; y <= cells.height; ++y) {
    for (std::uint32_t x = 0; x <= cells.width; ++x) map.walls.set(2 * x, 2 * y);
  }
  return map;
}

/// The columns from one post to the next. Box drawing hides posts in straight walls, so every line
/// has its say; otherwise the first two posts of a line decide.
std::uint32_t find_pitch(const Drawing& drawing, bool is_box_drawing) {
  std::uint32_t pitch = 0;
  for (std::uint32_t y = 0; y < drawing.size().height && (is_box_drawing || pitch == 0); ++y) {
    std::optional<std::uint32_t> before;
    drawing.scan(y, [&](std::uint32_t x, std::string_view character) {
      if (!is_in(kUprightWalls, character) && (y % 2 == 1 || !is_post(character))) return;
      if (is_box_drawing) pitch = std::gcd(pitch, x);
      if (!is_box_drawing && before && pitch == 0) pitch = x - *before;
      before = x;
    });
  }
  if (pitch < 2) throw drawing.error_at_line(0, "the posts of this maze are not evenly spaced");
  return pitch;
}

/// Where the outline is not a rectangle, a cell that lacks a post lies outside it.
void wall_up_outside(BlockMap& map, const BitPlane& posts) {
  bool is_rectangle = true;
  for (std::uint32_t x = 0; x < posts.width(); ++x)
    is_rectangle &= posts.get(x, 0) && posts.get(x, posts.height() - 1);
  for (std::uint32_t y = 0; y < posts.height(); ++y)
    is_rectangle &= posts.get(0, y) && posts.get(posts.width() - 1, y);
  for (std::uint32_t y = 0; !is_rectangle && y + 1 < posts.height(); ++y) {
    for (std::uint32_t x = 0; x + 1 < posts.width(); ++x) {
      const bool is_inside =
          posts.get(x, y) && posts.get(x + 1, y) && posts.get(x, y + 1) && posts.get(x + 1, y + 1);
      if (!is_inside) map.walls.set(2 * x + 1, 2 * y + 1);
    }
  }
}

BlockMap read_lines(const Drawing& drawing, bool is_box_drawing) {
  const auto [columns, lines] = drawing.size();
  if (lines % 2 == 0 || lines < 3)
    throw drawing.error_at_line(lines - 1,
                                "the maze ends without a line of posts; is it cut short?");
  const std::uint32_t pitch = find_pitch(drawing, is_box_drawing);
  const Size cells{(columns + pitch - 2) / pitch, lines / 2};
  BlockMap map = posts_only(cells);
  BitPlane posts({cells.width + 1, cells.height + 1});
  for (std::uint32_t y = 0; y < lines; ++y) {
    drawing.scan(y, [&](std::uint32_t x, std::string_view character) {
      const bool is_on_post = x % pitch == 0;
      const CellPosition block{2 * (x / pitch) + (is_on_post ? 0 : 1), y};
      const bool is_wall = is_in(y % 2 == 0 ? kLevelWalls : kUprightWalls, character);
      if (character == " ") return;
      if (is_on_post && y % 2 == 0) {
        if (!is_drawing(character)) throw drawing.error_at(character, "stands where a post should");
        posts.set(x / pitch, y / 2);
      } else if (is_on_post || y % 2 == 0) {
        if (!is_wall && !drawing.take_mark(map, block, character) && !is_in("*.", character)) {
          throw drawing.error_at(character, "stands where a wall or a gap should");
        }
        map.walls.set(block.x, block.y, is_wall || map.walls.get(block.x, block.y));
      } else if (is_wall) {
        throw drawing.error_at(character, "is not in line with the posts");
      } else {
        drawing.take_mark(map, block, character);  // Anything else in a cell is a label.
      }
    });
  }
  wall_up_outside(map, posts);
  return map;
}

/// Each line holds a row's upright walls and, as underscores, the walls below it.
BlockMap read_underscores(const Drawing& drawing) {
  std::uint32_t pitch = 0;
  for (std::uint32_t y = 0; y < drawing.size().height; ++y) {
    drawing.scan(y, [&](std::uint32_t x, std::string_view character) {
      if (character == "|") pitch = std::gcd(pitch, x);
    });
  }
  if (pitch < 2 || drawing.size().height < 2)
    throw drawing.error_at_line(0, "the '|' of this maze are not evenly spaced");
  BlockMap map =
      posts_only({(drawing.size().width + pitch - 2) / pitch, drawing.size().height - 1});
  for (std::uint32_t y = 0; y < drawing.size().height; ++y) {
    drawing.scan(y, [&](std::uint32_t x, std::string_view character) {
      if (!is_in("|_ .", character))
        throw drawing.error_at(character, "is neither '|', '_' nor a space");
      if (character == "|" && y > 0) map.walls.set(2 * (x / pitch), 2 * y - 1);
      if (character == "_" && x % pitch != 0) map.walls.set(2 * (x / pitch) + 1, 2 * y);
    });
  }
  return map;
}

bool contains_any(std::string_view text, std::string_view characters) {
  while (!characters.empty()) {
    if (text.find(take_character(characters)) != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace

std::optional<Cave> read_slices_text(const TextInput& input) {
  const std::string_view text = trim(input.text());
  const std::size_t slice_bytes = text.find("\n\n");
  if (slice_bytes == std::string_view::npos ||
      text.find_first_not_of("#.\n") != std::string_view::npos)
    return std::nullopt;
  const Size slice = limits::checked_size(
      text.find('\n'), std::ranges::count(text.substr(0, slice_bytes), '\n') + 1, input.name());
  const std::vector<std::string_view> lines = split(text, '\n');
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool is_gap = i % (slice.height + 1) == slice.height;
    const bool ends_early = i + 1 == lines.size() && (i + 2) % (slice.height + 1) != 0;
    if (lines[i].size() != (is_gap ? 0 : slice.width) || ends_early) {
      throw input.error_at(
          lines[i], "blank lines part a cave's slices, but this one is not {}x{} as the first is",
          slice.width, slice.height);
    }
  }
  const std::size_t depth = (lines.size() + 1) / (slice.height + 1);
  Cave cave{
      .walls = BitPlane(limits::checked_size(slice.width, depth * slice.height, input.name())),
      .depth = static_cast<std::uint32_t>(depth)};
  for (std::uint32_t y = 0; y < cave.walls.height(); ++y) {
    for (std::uint32_t x = 0; x < slice.width; ++x)
      cave.walls.set(x, y, lines[y + y / slice.height][x] == '#');
  }
  return cave;
}

std::optional<BlockMap> read_maze_text(const TextInput& input) {
  const std::string_view text = find_text_block(input, is_drawing);
  const std::string_view first_line = text.substr(0, text.find('\n'));
  if (contains_any(first_line, kBlocks)) return read_blocks(Drawing(input, text));
  if (first_line.find('_') != std::string_view::npos) return read_underscores(Drawing(input, text));
  if (contains_any(text, kLevelWalls) || contains_any(text, kUprightWalls)) {
    return read_lines(Drawing(input, text), contains_any(text, kBoxPosts));
  }
  if (contains_any(text, kBlocks)) return read_blocks(Drawing(input, text));
  return std::nullopt;
}

}  // namespace mizmaze
