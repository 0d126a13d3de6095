#include "publish/dataset/batch.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/work.hpp"
#include "grid/names.hpp"
#include "maze/formats/tokens.hpp"
#include "maze/order.hpp"
#include "mizmaze/statistics.hpp"
#include "publish/dataset/item_fields.hpp"
#include "publish/dataset/item_maker.hpp"
#include "publish/dataset/rasters.hpp"

namespace mizmaze {
namespace {

static_assert(std::endian::native == std::endian::little, "the arrays are little-endian");

/// The arrays that come first. The last three are there only with ends.
enum Column : std::uint8_t { Mazes, Indices, Seeds, Endpoints, Solutions, Offsets };

template <typename T>
void append_values(DatasetArray& array, std::span<const T> values) {
  array.bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

template <typename T>
void append_value(DatasetArray& array, T value) {
  append_values<T>(array, {&value, 1});
}

/// As rows and columns.
void append_cells(DatasetArray& array, std::span<const CellId> cells, std::uint32_t width) {
  std::size_t end = array.bytes.size();
  array.bytes.resize(end + 2 * cells.size_bytes());
  for (const CellId cell : cells) {
    const std::array place{cell / width, cell % width};
    std::memcpy(&array.bytes[end], place.data(), sizeof place);
    end += sizeof place;
  }
}

std::uint64_t solution_cells(const DatasetBatch& batch) {
  return batch.arrays[Solutions].bytes.size() / (2 * sizeof(std::int32_t));
}

void append_figure(DatasetArray& array, const MazeStatistics& figures, ItemFigure figure) {
  const SolutionStatistics solution = figures.solution.value_or(SolutionStatistics{});
  if (figure == ItemFigure::Difficulty) {
    append_value(array, solution.difficulty);
    return;
  }
  const std::array counts{figures.dead_ends,    figures.junctions, figures.loops,
                          figures.longest_path, solution.length,   solution.turns,
                          solution.decisions};
  append_value(array, static_cast<std::int32_t>(counts.at(static_cast<std::size_t>(figure))));
}

/// Appends a plane of this size, with `padding` to its right and below it up to the frame.
template <typename T>
void append_padded(DatasetArray& array, std::span<const T> values, Size size, Size frame,
                   char padding) {
  if (size == frame) return append_values(array, values);
  std::size_t end = array.bytes.size();
  array.bytes.append(static_cast<std::size_t>(frame.area() * sizeof(T)), padding);
  for (std::size_t y = 0; y < size.height; ++y, end += frame.width * sizeof(T))
    std::memcpy(&array.bytes[end], &values[y * size.width], size.width * sizeof(T));
}

/// The arrays from `Endpoints` or past `Offsets` on, which only some datasets have.
void append_extras(const DatasetPlan& plan, ItemMaker& item, std::span<DatasetArray> arrays,
                   const Context& context) {
  static_assert(kNoValue == -1, "fields are padded with bytes of all ones");
  const Size size = item.origin().size;
  auto array = arrays.begin();
  for (const ItemField field : plan.fields)
    append_padded<std::int32_t>(*array++, item_field(item, field, context), size, plan.frame,
                                '\xff');
  if (!plan.figures.empty()) {
    const MazeStatistics figures = measure(item.maze(), context);
    for (const ItemFigure figure : plan.figures) append_figure(*array++, figures, figure);
  }
  if (plan.is_mixed()) append_value(*array++, std::array{size.height, size.width});
  if (plan.generators.size() > 1) append_value(*array++, item.origin().generator);
  if (plan.has_rasters) append_rasters(plan, item, array[0].bytes, array[1].bytes);
}

void append_item(const DatasetPlan& plan, std::uint64_t index, ItemMaker& item, DatasetBatch& batch,
                 const Context& context) {
  std::vector<DatasetArray>& arrays = batch.arrays;
  const Connections& connections = item.connections();
  const std::span<const char> planes = connections.bytes;
  ++batch.items;
  for (const auto plane : {planes.first(connections.cells()), planes.last(connections.cells())})
    append_padded(arrays[Mazes], plane, connections.size, plan.frame, '\0');
  append_value(arrays[Indices], index);
  append_value(arrays[Seeds], item.origin().seed);
  if (plan.has_ends()) {
    item.solve();
    const Route& solution = item.solution();
    const std::uint32_t width = connections.size.width;
    append_cells(arrays[Endpoints], std::array{solution.front(), solution.back()}, width);
    append_cells(arrays[Solutions], solution, width);
    append_value(arrays[Offsets], solution_cells(batch));
  }
  append_extras(plan, item, std::span(arrays).subspan(plan.has_ends() ? Offsets + 1 : Endpoints),
                context);
  if (plan.has_tokens)
    batch.tokens.append(maze_tokens(item.maze(), item.solution())).push_back('\n');
}

void append_batch(const DatasetPlan& plan, DatasetBatch& batch, const DatasetBatch& more) {
  const std::uint64_t earlier_cells = plan.has_ends() ? solution_cells(batch) : 0;
  for (std::size_t column = 0; column < batch.arrays.size(); ++column) {
    const std::string& bytes = more.arrays[column].bytes;
    if (!plan.has_ends() || column != Offsets) {
      batch.arrays[column].bytes += bytes;
      continue;
    }
    for (std::size_t i = 1; i <= more.items; ++i) {
      std::uint64_t offset = 0;
      std::memcpy(&offset, &bytes[i * sizeof offset], sizeof offset);
      append_value(batch.arrays[Offsets], earlier_cells + offset);
    }
  }
  batch.tokens += more.tokens;
  batch.items += more.items;
}

/// Calls `body(run, first, last, context)` for runs of items, each on one thread.
class ItemRuns {
 public:
  ItemRuns(const DatasetPlan& plan, std::size_t items, const Context& context)
      : context_(context), items_(items) {
    // Short enough to share out evenly, and to stop soon.
    constexpr std::uint64_t kCellsInARun = 1 << 15;
    length_ = static_cast<std::size_t>(
        asks_anything(plan.order) ? 1 : std::max<std::uint64_t>(kCellsInARun / plan.cells(), 1));
  }

  std::size_t size() const { return (items_ + length_ - 1) / length_; }

  template <typename Body>
  void for_each(Body body) const {
    // Only the calling thread may poll.
    const Context caller{.threads = 1, .poll = context_.poll};
    const Context helper{.threads = 1};
    parallel_for(context_, "making mazes", size(), [&](std::size_t run, unsigned worker) {
      body(run, run * length_, std::min(items_, (run + 1) * length_),
           worker == 0 ? caller : helper);
    });
  }

 private:
  const Context& context_;
  std::size_t items_;
  std::size_t length_ = 1;
};

}  // namespace

std::vector<std::uint64_t> DatasetArray::shape() const {
  std::uint64_t row_bytes = type.back() - '0';
  for (const std::uint64_t length : row_shape) row_bytes *= length;
  std::vector<std::uint64_t> lengths{bytes.size() / row_bytes};
  for (const std::uint64_t length : row_shape) lengths.push_back(length);
  return lengths;
}

DatasetBatch empty_batch(const DatasetPlan& plan) {
  const auto [width, height] = plan.frame;
  DatasetBatch batch{
      .arrays = {{"mazes", "|b1", {2, height, width}}, {"indices", "<i8"}, {"seeds", "<u8"}}};
  if (plan.has_ends()) {
    batch.arrays.push_back({"endpoints", "<i4", {2, 2}});
    batch.arrays.push_back({"solutions", "<i4", {2}});
    batch.arrays.push_back({"offsets", "<i8"});
    append_value(batch.arrays[Offsets], std::uint64_t{0});
  }
  for (const ItemField field : plan.fields) {
    batch.arrays.push_back({name_of(field, kItemFieldNames), "<i4", {height, width}});
  }
  for (const ItemFigure figure : plan.figures) {
    batch.arrays.push_back({kItemFigureNames.at(static_cast<std::size_t>(figure)),
                            figure == ItemFigure::Difficulty ? "<f8" : "<i4"});
  }
  if (plan.is_mixed()) batch.arrays.push_back({"sizes", "<i4", {2}});
  if (plan.generators.size() > 1) batch.arrays.push_back({"algorithms", "<i4"});
  if (plan.has_rasters) {
    const Size squares = raster_size(plan);
    std::vector<std::uint64_t> shape{squares.height, squares.width};
    if (plan.has_block_mazes) shape = {squares.area()};
    for (const std::string_view name : {"inputs", "labels"})
      batch.arrays.push_back({name, "|u1", shape});
  }
  return batch;
}

void append_items(const DatasetPlan& plan, std::span<const std::uint64_t> indices,
                  const BatchTargets& targets, const Context& context) {
  const bool is_divided = std::ranges::count(targets, targets.front()) < std::ssize(targets);
  const auto make = [&](std::size_t first, std::size_t last, const BatchTargets& into,
                        const Context& inner) {
    ItemMaker item(plan, inner);
    for (const std::uint64_t index : indices.subspan(first, last - first)) {
      item.carve(index);
      if (DatasetBatch* batch = into.at(is_divided ? split_of(plan, item.connections()) : 0))
        append_item(plan, index, item, *batch, inner);
    }
  };

  const ItemRuns runs(plan, indices.size(), context);
  if (worker_count(context, runs.size()) == 1) {
    runs.for_each([&](std::size_t, std::size_t first, std::size_t last, const Context& inner) {
      make(first, last, targets, inner);
    });
    return;
  }
  std::vector<std::array<DatasetBatch, kSplitNames.size()>> parts(runs.size());
  runs.for_each([&](std::size_t run, std::size_t first, std::size_t last, const Context& inner) {
    BatchTargets into{};
    for (std::size_t split = 0; split < into.size(); ++split) {
      parts[run].at(split) = empty_batch(plan);
      if (targets.at(split) != nullptr) into.at(split) = &parts[run].at(split);
    }
    make(first, last, into, inner);
  });
  for (auto& part : parts) {
    for (std::size_t split = 0; split < part.size(); ++split) {
      if (targets.at(split) != nullptr) append_batch(plan, *targets.at(split), part.at(split));
    }
    part = {};
  }
}

std::vector<Fingerprint> make_fingerprints(const DatasetPlan& plan, std::uint64_t first,
                                           std::size_t count, const Context& context) {
  std::vector<Fingerprint> fingerprints(count);
  ItemRuns(plan, count, context)
      .for_each([&](std::size_t, std::size_t begin, std::size_t end, const Context& inner) {
        ItemMaker item(plan, inner);
        for (std::size_t i = begin; i < end; ++i) {
          item.carve(first + i);
          fingerprints[i] = fingerprint_of(plan, item.connections());
        }
      });
  return fingerprints;
}

Context as_step_of(const Context& context, Progress whole) {
  Context step = context;
  if (context.poll) step.poll = [&context, whole](const Progress&) { return context.poll(whole); };
  return step;
}

}  // namespace mizmaze
