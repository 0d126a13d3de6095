#include "publish/dataset/manifest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <istream>
#include <nlohmann/json.hpp>
#include <numeric>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/platform/paths.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "formats/data/npy.hpp"
#include "publish/dataset/batch.hpp"
#include "publish/dataset/item.hpp"
#include "publish/sha256.hpp"

namespace mizmaze {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kManifestVersion = 1;
constexpr std::string_view kManifestEnd = "\n ]\n}\n";
/// Five digits, so that names sort in order.
constexpr std::uint64_t kMostShards = 100'000;

std::string path_of(std::size_t split, std::string_view name, std::uint64_t number) {
  return fmt::format("{}/{}-{:05}.{}", kSplitNames.at(split), name, number,
                     name == "tokens" ? "txt" : "npy");
}

Json items_json(const DatasetPlan& plan, const SplitItems& items) {
  Json json;
  for (const std::size_t split : splits_in_use(plan))
    json[std::string(kSplitNames.at(split))] = items.at(split);
  return json;
}

/// Only the paths that the plan gives are looked up, so a stranger's manifest names no other file.
std::optional<ShardReceipt> receipt_from(const DatasetPlan& plan, const Json& json,
                                         std::uint64_t number) {
  ShardReceipt receipt{.number = number};
  try {
    if (number >= plan.shard_count() || json.at("shard") != number) return std::nullopt;
    for (const std::size_t split : splits_in_use(plan))
      json.at("items").at(std::string(kSplitNames.at(split))).get_to(receipt.items.at(split));
    for (const std::string& path : shard_paths(plan, number))
      receipt.checksums.push_back(json.at("sha256").at(path).get<std::string>());
  } catch (const Json::exception&) {
    return std::nullopt;
  }
  const auto items = std::accumulate(receipt.items.begin(), receipt.items.end(), std::uint64_t{0});
  if (items != items_in_shard(plan, number)) return std::nullopt;
  return receipt;
}

std::optional<std::uint64_t> first_number(const std::string& array) {
  const auto file = open_stream(array);
  std::uint64_t number = 0;
  file->seekg(kNpyHeaderBytes).read(reinterpret_cast<char*>(&number), sizeof number);
  return *file ? std::optional(number) : std::nullopt;
}

/// A shard that was copied in from another dataset matches the receipt that came with it.
bool starts_with_own_item(const DatasetPlan& plan, const std::string& folder,
                          const ShardReceipt& receipt, const Context& context) {
  const auto split =
      static_cast<std::size_t>(std::ranges::max_element(receipt.items) - receipt.items.begin());
  const auto index = first_number(join_paths(folder, path_of(split, "indices", receipt.number)));
  return index && first_number(join_paths(folder, path_of(split, "seeds", receipt.number))) ==
                      origin_of(plan, *index, context).seed;
}

/// The manifest is this, the receipts with commas between them, and `kManifestEnd`.
std::string manifest_start(const DatasetPlan& plan, const SplitItems& items) {
  Json arrays;
  for (const DatasetArray& array : empty_batch(plan).arrays)
    arrays[std::string(array.name)] = {{"dtype", array.type}, {"row_shape", array.row_shape}};
  return fmt::format(
      "{{\n \"format\": \"mizmaze-dataset\",\n \"version\": {},\n \"recipe\": {},\n \"items\": "
      "{},\n"
      " \"arrays\": {},\n \"shards\": [",
      kManifestVersion, plan.recipe, items_json(plan, items).dump(), arrays.dump());
}

}  // namespace

void check_shard_count(const DatasetPlan& plan) {
  if (plan.shard_count() <= kMostShards) return;
  throw bad_input("--count needs {} shards, and the limit is {}; raise --shard-size",
                  with_commas(plan.shard_count()), with_commas(kMostShards));
}

std::vector<std::size_t> splits_in_use(const DatasetPlan& plan) {
  std::vector<std::size_t> splits;
  for (std::size_t split = 0; split < plan.shares.size(); ++split) {
    if (plan.shares.at(split) > 0) splits.push_back(split);
  }
  return splits;
}

std::uint64_t items_in_shard(const DatasetPlan& plan, std::uint64_t number) {
  return std::min(plan.shard_size, plan.count - number * plan.shard_size);
}

std::vector<std::string> shard_paths(const DatasetPlan& plan, std::uint64_t number) {
  const DatasetBatch layout = empty_batch(plan);
  std::vector<std::string> paths;
  for (const std::size_t split : splits_in_use(plan)) {
    for (const DatasetArray& array : layout.arrays)
      paths.push_back(path_of(split, array.name, number));
    if (plan.has_tokens) paths.push_back(path_of(split, "tokens", number));
  }
  return paths;
}

std::string receipt_path(std::uint64_t number) {
  return fmt::format("receipts/shard-{:05}.json", number);
}

std::string receipt_json(const DatasetPlan& plan, const ShardReceipt& receipt) {
  Json json{{"shard", receipt.number}, {"items", items_json(plan, receipt.items)}};
  const std::vector<std::string> paths = shard_paths(plan, receipt.number);
  for (std::size_t i = 0; i < paths.size(); ++i) json["sha256"][paths[i]] = receipt.checksums[i];
  return json.dump();
}

std::optional<ShardReceipt> parse_receipt(const DatasetPlan& plan, std::string_view json,
                                          std::uint64_t number) {
  return receipt_from(plan, Json::parse(json, nullptr, /*allow_exceptions=*/false), number);
}

std::optional<ShardReceipt> read_receipt(const DatasetPlan& plan, const std::string& folder,
                                         std::uint64_t number) {
  const std::string path = join_paths(folder, receipt_path(number));
  if (!is_regular_file(path)) return std::nullopt;
  const auto is_shallow = [](int depth, Json::parse_event_t, const Json&) { return depth <= 2; };
  return receipt_from(plan, Json::parse(*open_stream(path), is_shallow, /*allow_exceptions=*/false),
                      number);
}

std::vector<std::string> damaged_files(const DatasetPlan& plan, const std::string& folder,
                                       const ShardReceipt& receipt, const Context& context) {
  std::vector<std::string> paths = shard_paths(plan, receipt.number);
  parallel_for(context, "checking", paths.size(), [&](std::size_t i, unsigned) {
    const std::optional<Sha256> digest = sha256_of_file(join_paths(folder, paths[i]));
    if (digest && to_hex(*digest) == receipt.checksums[i]) paths[i].clear();
  });
  std::erase(paths, "");
  if (!paths.empty()) return paths;
  // The files are sound, so a wrong count is the fault of the list.
  for (const std::size_t split : splits_in_use(plan)) {
    const std::string path = path_of(split, "seeds", receipt.number);
    if (size_of_file(join_paths(folder, path)) !=
        kNpyHeaderBytes + sizeof(Seed) * receipt.items.at(split)) {
      return {fmt::format("the counts of shard {}", receipt.number)};
    }
  }
  if (starts_with_own_item(plan, folder, receipt, context)) return {};
  return {fmt::format("shard {} (another dataset's)", receipt.number)};
}

void write_manifest(const DatasetPlan& plan, const SplitItems& items,
                    const std::function<ShardReceipt(std::uint64_t number)>& receipt_of,
                    Sink& manifest, Sink& checksums) {
  manifest.write(manifest_start(plan, items));
  for (std::uint64_t number = 0; number < plan.shard_count(); ++number) {
    const ShardReceipt receipt = receipt_of(number);
    manifest.write((number == 0 ? "\n  " : ",\n  ") + receipt_json(plan, receipt));
    const std::vector<std::string> paths = shard_paths(plan, number);
    std::string lines;
    for (std::size_t i = 0; i < paths.size(); ++i)
      lines += fmt::format("{}  {}\n", receipt.checksums[i], paths[i]);
    checksums.write(lines);
  }
  manifest.write(kManifestEnd);
}

void read_manifest(const DatasetPlan& plan, const std::string& folder,
                   const std::function<void(const ShardReceipt&)>& take) {
  const std::string path = join_paths(folder, kManifestFile);
  const auto damaged = [&] {
    return bad_input("{} is damaged; run the command that made the dataset again, which mends it",
                     printable(path));
  };
  std::uint64_t shards = 0;
  SplitItems items{};
  bool is_in_shards = false;
  const auto keep = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > limits::kNesting) throw damaged();
    if (depth == 1 && event == Json::parse_event_t::key) is_in_shards = parsed == "shards";
    if (!is_in_shards || depth != 2 || event != Json::parse_event_t::object_end) return true;
    const std::optional<ShardReceipt> receipt = receipt_from(plan, parsed, shards++);
    if (!receipt) throw damaged();
    std::ranges::transform(items, receipt->items, items.begin(), std::plus());
    take(*receipt);
    return false;
  };
  const Json manifest = Json::parse(*open_stream(path), keep, /*allow_exceptions=*/false);
  // Unlike ordered objects, these compare equal however their keys are sorted.
  const auto expected = nlohmann::json::parse(manifest_start(plan, items).append(kManifestEnd));
  if (shards != plan.shard_count() || manifest.is_discarded() ||
      nlohmann::json::parse(manifest.dump()) != expected) {
    throw damaged();
  }
}

std::string as_version_1(std::string_view paired_recipe) {
  Json recipe = Json::parse(paired_recipe);
  recipe["version"] = 1;
  recipe.erase(std::string(paired_option().name));
  return recipe.dump(-1, ' ', /*ensure_ascii=*/true);
}

Message recipe_difference(std::string_view found, std::string_view wanted) {
  std::array recipes{Json::parse(found), Json::parse(wanted)};
  for (Json& recipe : recipes) {
    if (recipe.at("version") == 1) recipe[std::string(paired_option().name)] = true;
  }
  const auto spell = [](const Json& recipe, const std::string& name) {
    if (!recipe.contains(name)) return std::string("left out");
    const Json& value = recipe.at(name);
    return printable(value.is_string() ? value.get<std::string>() : value.dump());
  };
  for (const OptionGroup& group : dataset_command().groups) {
    for (const Option* option : group.options) {
      const std::string name(option->name);
      const std::string first = spell(recipes[0], name);
      const std::string second = spell(recipes[1], name);
      if (first != second) return compose("--{} is {}, not {}", name, first, second);
    }
  }
  return "recipe differs";
}

}  // namespace mizmaze
