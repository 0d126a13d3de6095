#include "formats/print/pdf.hpp"

#include <cairo-pdf.h>

#include <algorithm>
#include <new>

#include "base/errors.hpp"
#include "base/output_limits.hpp"
#include "base/overloaded.hpp"
#include "figure/figure_pages.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/pdf_recipe.hpp"
#include "formats/picture/cairo_drawing.hpp"
#include "formats/text/typesetter.hpp"

namespace mizmaze {
namespace {

cairo_status_t append_to(void* text, const unsigned char* bytes, unsigned length) {
  try {
    static_cast<std::string*>(text)->append(bytes, bytes + length);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

/// Cairo always names itself and the time. Spaces in their place keep every offset right.
void blank_entry(std::string& pdf, std::string_view key) {
  const std::size_t begin = pdf.rfind(fmt::format("/{} (", key));
  const std::size_t end = pdf.find(")\n", begin);
  if (end != std::string::npos) pdf.replace(begin, end + 1 - begin, end + 1 - begin, ' ');
}

/// Cairo lists an image once for each time that it is drawn, which makes a faulty PDF.
Mosaic as_one_tile(const Mosaic& mosaic) {
  const std::size_t tile = mosaic.sheet_tile;
  const auto tiles =
      std::max(mosaic.columns, static_cast<std::uint32_t>(mosaic.picks.size() / mosaic.columns));
  limits::check_sheet_in_pdf(tiles, tile);
  const auto side = static_cast<std::uint32_t>(tiles * tile);
  Image whole{{side, side}, std::vector<Color>(std::size_t{side} * side, Color{.alpha = 0})};
  const Image& sheet = *mosaic.sheet;
  const std::size_t sheet_columns = sheet.size.width / tile;
  for (std::size_t i = 0; i < mosaic.picks.size(); ++i) {
    const std::size_t pick = mosaic.picks[i];
    for (std::size_t y = 0; pick != Mosaic::kNoTile && y < tile; ++y) {
      std::copy_n(
          &sheet.pixels[(pick / sheet_columns * tile + y) * sheet.size.width +
                        pick % sheet_columns * tile],
          tile, &whole.pixels[(i / mosaic.columns * tile + y) * side + i % mosaic.columns * tile]);
    }
  }
  return {std::make_shared<Image>(std::move(whole)), side, tiles * mosaic.tile, 1, {0}};
}

void draw_picture(cairo_t* canvas, const PlacedScene& picture, Typesetter& typesetter) {
  const Scene& scene = picture.scene;
  cairo_save(canvas);
  cairo_translate(canvas, picture.corner.x, picture.corner.y);
  cairo_scale(canvas, picture.millimeters_a_pixel, picture.millimeters_a_pixel);
  draw(canvas, Clip{scene.size});
  if (scene.background.alpha != 0) {
    draw(canvas,
         Fill{Path().add_rectangle({}, scene.size.width, scene.size.height), scene.background});
  }
  const Overloaded draw_item{
      [&](const Label& label) { typesetter.draw(canvas, label); },
      [&](const Mosaic& mosaic) { draw(canvas, as_one_tile(mosaic)); },
      [&](const Clip& clip) { draw(canvas, clip.size.area() == 0 ? Clip{scene.size} : clip); },
      [&](const auto& shape) { draw(canvas, shape); }};
  for (const auto& item : scene.items) std::visit(draw_item, item);
  cairo_restore(canvas);
}

void draw_page(cairo_t* canvas, const Page& page, Typesetter& typesetter) {
  cairo_pdf_surface_set_size(cairo_get_target(canvas), page.paper.width / kPoint,
                             page.paper.height / kPoint);
  cairo_identity_matrix(canvas);
  cairo_scale(canvas, 1 / kPoint, 1 / kPoint);
  if (page.ground && page.ground->alpha != 0)
    draw(canvas, Fill{Path().add_rectangle({}, page.paper.width, page.paper.height), *page.ground});
  if (page.picture) draw_picture(canvas, *page.picture, typesetter);
  const Overloaded draw_item{
      [&](const Caption& caption) { typesetter.draw(canvas, caption); },
      [&](const PlacedImage& placed) { draw(canvas, *placed.image, placed.box); },
      [&](const PlacedScene& picture) { draw_picture(canvas, picture, typesetter); },
      [&](const auto& shape) { draw(canvas, shape); }};
  for (const auto& item : page.items) std::visit(draw_item, item);
  cairo_show_page(canvas);
}

}  // namespace

void write_pdf(std::size_t pages, const std::function<Page(std::size_t)>& page_at,
               const PdfSettings& settings, Sink& sink) {
  Typesetter typesetter(settings.font);
  std::string pdf;
  const Owned<cairo_surface_t, cairo_surface_destroy> surface(
      cairo_pdf_surface_create_for_stream(append_to, &pdf, 1, 1));
  // Later versions pack the keywords into a compressed stream.
  cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
  if (!settings.recipe.empty()) {
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_KEYWORDS,
                                   pdf_keywords(settings.recipe).c_str());
  }
  const Owned<cairo_t, cairo_destroy> canvas(cairo_create(surface.get()));
  for (std::size_t page = 0; page < pages; ++page)
    draw_page(canvas.get(), page_at(page), typesetter);
  cairo_surface_finish(surface.get());
  check_status(cairo_status(canvas.get()));
  check_status(cairo_surface_status(surface.get()));
  blank_entry(pdf, "Producer");
  blank_entry(pdf, "CreationDate");
  sink.write(pdf);
}

void write_pages(const Figure& figure, Sink& sink, const Context& context) {
  std::vector<Page> pages = paint_pages(figure, context);
  const auto page_at = [&](std::size_t i) { return std::move(pages[i]); };
  write_pdf(pages.size(), page_at, {figure.style().physical.font, recipe_for(figure, "pdf")}, sink);
}

}  // namespace mizmaze
