// Datasets. `mizmaze.datasets` and `mizmaze.dask` are built on these.

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <cstring>

#include "bindings.hpp"
#include "publish/dataset/dataset.hpp"

namespace mizmaze::python {
namespace {

using Indices = std::vector<std::uint64_t>;

/// Gives the bytes to NumPy, without a copy.
nb::object to_buffer(std::string bytes) {
  auto held = std::make_unique<std::string>(std::move(bytes));
  const nb::capsule owner(held.get(),
                          [](void* text) noexcept { delete static_cast<std::string*>(text); });
  std::string* const kept = held.release();
  return nb::ndarray<nb::numpy, std::uint8_t>(kept->data(), {kept->size()}, owner).cast();
}

nb::object next_batch(DatasetStream& stream, std::uint64_t size, unsigned threads) {
  std::optional<DatasetBatch> batch =
      released(threads, [&](const Context& context) { return stream.next(size, context); });
  if (!batch) return nb::none();
  nb::dict arrays;
  for (DatasetArray& array : batch->arrays) {
    const nb::object shape = nb::cast(array.shape());
    arrays[nb::cast(array.name)] =
        to_buffer(std::move(array.bytes)).attr("view")(array.type).attr("reshape")(shape);
  }
  if (!batch->tokens.empty()) arrays["tokens"] = nb::cast(batch->tokens).attr("splitlines")();
  return arrays;
}

nb::list make_shard(const Dataset& dataset, std::uint64_t number, const Indices& indices,
                    unsigned threads) {
  nb::list files;
  const auto make = [&](const Context& context) { return dataset.shard(number, indices, context); };
  for (const auto& [path, bytes] : released(threads, make))
    files.append(nb::make_tuple(path, to_bytes(bytes)));
  return files;
}

void store_shard(const DatasetFolder& folder, std::uint64_t number, const nb::list& files) {
  std::vector<DatasetFile> copies;
  for (const nb::handle file : files)
    copies.push_back({nb::cast<std::string>(file[0]), from_bytes(nb::cast<nb::bytes>(file[1]))});
  run_released(1, [&](const Context&) { folder.store(number, copies); });
}

nb::bytes make_fingerprints(const Dataset& dataset, std::uint64_t first, std::size_t count,
                            unsigned threads) {
  const std::vector<Fingerprint> made = released(
      threads, [&](const Context& context) { return dataset.fingerprints(first, count, context); });
  return nb::bytes(made.data(), made.size() * sizeof(Fingerprint));
}

void offer_fingerprints(DatasetSelection& selection, const nb::bytes& bytes) {
  std::vector<Fingerprint> fingerprints(bytes.size() / sizeof(Fingerprint));
  if (fingerprints.empty()) return;
  std::memcpy(fingerprints.data(), bytes.data(), fingerprints.size() * sizeof(Fingerprint));
  run_released(1, [&](const Context&) { selection.offer(fingerprints); });
}

bool write_folder(const Recipe& recipe, const nb::bytes& path, std::string_view job,
                  unsigned threads) {
  const std::string folder = from_bytes(path);
  return released(threads, [&](const Context& context) {
    return write_dataset(recipe, folder, DatasetJob::parse(job), context).missing == 0;
  });
}

void verify_folder(const nb::bytes& path, unsigned threads) {
  const std::string folder = from_bytes(path);
  run_released(threads, [&](const Context& context) { verify_dataset(folder, context); });
}

/// Unlike the constructor, this gives the remarks on the options.
Dataset plan_with_remarks(const Recipe& recipe) {
  return released(1, [&](const Context& context) { return Dataset(recipe, context); });
}

void warn_of_idle_jobs(const Dataset& dataset, std::uint64_t jobs) {
  run_released(1, [&](const Context& context) { remark_on_idle_jobs(dataset, jobs, context); });
}

void bind_planning(nb::module_& module) {
  nb::class_<Dataset>(module, "Dataset")
      .def(nb::init<const Recipe&>())
      .def_static("plan", plan_with_remarks)
      .def("warn_of_idle_jobs", warn_of_idle_jobs)
      .def("recipe", &Dataset::recipe)
      .def("shard_count", &Dataset::shard_count)
      .def("is_unique", &Dataset::is_unique)
      .def("fingerprints", make_fingerprints)
      .def("shard", make_shard);
  nb::class_<DatasetSelection>(module, "DatasetSelection")
      .def(nb::init<Dataset>())
      .def("indices_of_shard",
           [](DatasetSelection& selection, std::uint64_t number) {
             return released(0, [&](const Context& context) {
               return selection.indices_of_shard(number, context);
             });
           })
      .def("offer", offer_fingerprints)
      .def("lacking", &DatasetSelection::lacking)
      .def("scan_step", &DatasetSelection::scan_step);
}

}  // namespace

void bind_datasets(nb::module_& module) {
  bind_planning(module);
  nb::class_<DatasetStream>(module, "DatasetStream")
      .def("__init__",
           [](DatasetStream* stream, const Dataset& dataset, std::string_view split,
              std::string_view job) {
             new (stream) DatasetStream(dataset, split, DatasetJob::parse(job));
           })
      .def("next", next_batch);
  nb::class_<DatasetFolder>(module, "DatasetFolder")
      .def("__init__",
           [](DatasetFolder* folder, const Dataset& dataset, const nb::bytes& path) {
             new (folder) DatasetFolder(dataset, from_bytes(path));
           })
      .def("claim", &DatasetFolder::claim)
      .def("has_shard",
           [](const DatasetFolder& folder, std::uint64_t number) {
             return released(
                 0, [&](const Context& context) { return folder.has_shard(number, context); });
           })
      .def("store", store_shard)
      .def("finish", [](const DatasetFolder& folder) {
        return released(1, [&](const Context& context) { return folder.finish(context); });
      });
  module.def("inherit_from_folder", [](Recipe& recipe, const nb::bytes& path) {
    inherit_from_folder(recipe, from_bytes(path));
  });
  module.def("write_dataset", write_folder);
  module.def("verify_dataset", verify_folder);
}

}  // namespace mizmaze::python
