// `mizmaze.book` is built on these.

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "base/output_file.hpp"
#include "bindings.hpp"
#include "publish/book/book.hpp"

namespace mizmaze::python {
namespace {

std::string write_file(const BookRecipe& recipe, const nb::bytes& path, bool force,
                       unsigned threads) {
  const std::string name = from_bytes(path);
  return released(threads, [&](Context context) {
    context.force = force;
    OutputFile file(name);
    std::string contents = recipe.write(file, context);
    file.commit();
    return contents;
  });
}

}  // namespace

void bind_books(nb::module_& module) {
  nb::class_<BookRecipe>(module, "BookRecipe")
      .def(nb::init<>())
      .def_static("read", &BookRecipe::read)
      .def("set", [](BookRecipe& recipe, std::string_view option,
                     std::string_view value) { recipe.set(option, value); })
      .def("write", write_file);
  module.def("book_command", [] { return command_row(book_command()); });
}

}  // namespace mizmaze::python
