#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mizmaze/message.hpp"
#include "publish/dataset/plan.hpp"

// The names of a dataset's files, and the JSON that describes them.

namespace mizmaze {

inline constexpr std::string_view kRecipeFile = "recipe.json";
inline constexpr std::string_view kManifestFile = "manifest.json";
inline constexpr std::string_view kChecksumFile = "SHA256SUMS";
/// Five digits, so that names sort in order.
inline constexpr std::uint64_t kMostShards = 100'000;

/// Places in `kSplitNames`.
std::vector<std::size_t> splits_in_use(const DatasetPlan& plan);
std::uint64_t items_in_shard(const DatasetPlan& plan, std::uint64_t number);
/// Split by split: the arrays, and then the tokens.
std::vector<std::string> shard_paths(const DatasetPlan& plan, std::uint64_t number);

/// What a finished shard holds. It is written after the shard's files, and the manifest lists all.
struct ShardReceipt {
  std::uint64_t number = 0;
  std::array<std::uint64_t, kSplitNames.size()> items{};
  /// In the order of `shard_paths`.
  std::vector<std::string> checksums;
};

std::string receipt_path(std::uint64_t number);
std::string receipt_json(const DatasetPlan& plan, const ShardReceipt& receipt);
/// Empty if it is missing or damaged.
std::optional<ShardReceipt> read_receipt(const DatasetPlan& plan,
                                         const std::filesystem::path& folder, std::uint64_t number);
/// The paths of the shard's files that are missing or do not match it.
std::vector<std::string> damaged_files(const DatasetPlan& plan, const std::filesystem::path& folder,
                                       const ShardReceipt& receipt, const Context& context);

/// The manifest is this, the receipts with commas between them, and `kManifestEnd`.
std::string manifest_start(const DatasetPlan& plan,
                           const std::array<std::uint64_t, kSplitNames.size()>& items);
inline constexpr std::string_view kManifestEnd = "\n ]\n}\n";

/// Passes on each receipt as it is read, so that memory does not grow with the manifest. Throws if
/// the manifest is damaged, or is not this plan's.
void read_manifest(const DatasetPlan& plan, const std::filesystem::path& folder,
                   const std::function<void(const ShardReceipt&)>& take);

/// From `recipe.json`; empty if there is none.
std::optional<DatasetRecipe> read_folder_recipe(const std::filesystem::path& folder);
/// The recipe of a paired dataset as version 1 spelled it, which had no other kind. Its manifest
/// then has the same bytes, whichever release began it or ends it.
std::string as_version_1(std::string_view paired_recipe);
/// The first option in which two recipes differ, as "--count is 5, not 6".
Message recipe_difference(std::string_view found, std::string_view wanted);

}  // namespace mizmaze
