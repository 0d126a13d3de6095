#include "formats/picture/svg.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>

#include "base/base64.hpp"
#include "base/text.hpp"
#include "formats/picture/png.hpp"
#include "formats/printer.hpp"
#include "formats/xml/element.hpp"
#include "paint/color.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kRecipeElement = R"(<metadata id="mizmaze-recipe">)";

/// Coordinates are rounded to hundredths of a pixel first, so that relative moves do not drift.
struct Hundredths {
  std::int64_t x = 0;
  std::int64_t y = 0;

  Hundredths() = default;
  explicit Hundredths(Point point)
      : x(std::llround(100 * point.x)), y(std::llround(100 * point.y)) {}
};

std::string decimal(std::int64_t hundredths) {
  const std::int64_t magnitude = std::abs(hundredths);
  std::string text = (hundredths < 0 ? "-" : "") + std::to_string(magnitude / 100);
  if (magnitude % 100 == 0) return text;
  text += {'.', static_cast<char>('0' + magnitude / 10 % 10)};
  if (magnitude % 10 != 0) text += static_cast<char>('0' + magnitude % 10);
  return text;
}

std::string decimal(double value) {
  return decimal(std::int64_t{std::llround(100 * value)});
}

/// Path data in relative commands, which are far shorter than absolute ones.
class PathData {
 public:
  explicit PathData(const Path& path) {
    auto point = path.points().begin();
    for (const Path::Verb verb : path.verbs()) {
      switch (verb) {
        case Path::Verb::Move:
          move(Hundredths(*point++));
          break;
        case Path::Verb::Line:
          line(Hundredths(*point++));
          break;
        case Path::Verb::Curve:
          text_ += 'c';
          for (int i = 0; i < 3; ++i) add_offset(Hundredths(*point++));
          pen_ = Hundredths(point[-1]);
          break;
        case Path::Verb::Close:
          text_ += 'z';
          pen_ = start_;
          break;
      }
    }
  }

  const std::string& text() const { return text_; }

 private:
  void move(Hundredths to) {
    text_ += 'm';
    add_offset(to);
    pen_ = start_ = to;
  }

  void line(Hundredths to) {
    if (to.y == pen_.y) {
      text_ += 'h';
      add_number(to.x - pen_.x);
    } else if (to.x == pen_.x) {
      text_ += 'v';
      add_number(to.y - pen_.y);
    } else {
      text_ += 'l';
      add_offset(to);
    }
    pen_ = to;
  }

  void add_offset(Hundredths to) {
    add_number(to.x - pen_.x);
    add_number(to.y - pen_.y);
  }

  void add_number(std::int64_t hundredths) {
    const bool follows_number = text_.back() >= '0' && text_.back() <= '9';
    if (follows_number && hundredths >= 0) text_ += ' ';
    text_ += decimal(hundredths);
  }

  std::string text_;
  Hundredths pen_;
  Hundredths start_;
};

/// The attributes that give `property`, such as "fill", a color.
std::string paint(std::string_view property, Color color) {
  std::string text = fmt::format(R"({}="{}")", property, hex_text(color));
  if (color.alpha != 255) {
    text += fmt::format(R"( {}-opacity="{:.3f}")", property, color.alpha / 255.0);
  }
  return text;
}

class ItemWriter {
 public:
  explicit ItemWriter(Sink& sink) : sink_(sink) {}

  void operator()(const Fill& fill) {
    print(sink_, "<path {}{} d=\"{}\"/>\n", paint("fill", fill.color),
          fill.multiplies ? R"( style="mix-blend-mode:multiply" shape-rendering="crispEdges")" : "",
          PathData(fill.path).text());
  }

  void operator()(const Stroke& stroke) {
    constexpr std::array kCaps{"", R"( stroke-linecap="round")", R"( stroke-linecap="square")"};
    print(sink_, R"(<path fill="none" {} stroke-width="{}"{})", paint("stroke", stroke.color),
          decimal(stroke.width), kCaps.at(static_cast<std::size_t>(stroke.cap)));
    sink_.write(R"( stroke-linejoin="round")");
    if (stroke.dash > 0) {
      print(sink_, R"( stroke-dasharray="{}" stroke-dashoffset="{}")", decimal(stroke.dash),
            decimal(1.5 * stroke.dash));
    }
    print(sink_, " d=\"{}\"/>\n", PathData(stroke.path).text());
  }

  void operator()(const Label& label) {
    // Viewers disagree about dominant-baseline, so the baseline is placed by hand.
    const double baseline = label.center.y + kHalfCapHeight * label.font_size;
    print(sink_, "<text x=\"{}\" y=\"{}\" font-size=\"{}\" {}>{}</text>\n", decimal(label.center.x),
          decimal(baseline), decimal(label.font_size), paint("fill", label.color),
          escape_xml(label.text));
  }

  void operator()(const Mosaic& mosaic) {
    define_tiles(mosaic);
    // At an odd zoom, viewers leave a hairline between images. A shifted copy underneath fills it,
    // but would show through tiles that are not opaque.
    if (std::ranges::all_of(mosaic.sheet->pixels, [](Color color) { return color.alpha == 255; })) {
      sink_.write("<use href=\"#tiles\" x=\".5\" y=\".5\"/>\n");
    }
    sink_.write("<g id=\"tiles\" shape-rendering=\"crispEdges\">\n");
    for (std::size_t i = 0; i < mosaic.picks.size(); ++i) {
      if (mosaic.picks[i] == Mosaic::kNoTile) continue;
      print(sink_, "<use href=\"#t{}\" x=\"{}\" y=\"{}\"/>\n", mosaic.picks[i],
            i % mosaic.columns * mosaic.tile, i / mosaic.columns * mosaic.tile);
    }
    sink_.write("</g>\n");
  }

  void operator()(const Clip& clip) {
    if (is_clipped_) sink_.write("</g>\n");
    is_clipped_ = clip.size.area() != 0;
    if (!is_clipped_) return;
    print(sink_,
          "<clipPath id=\"c{0}\"><rect width=\"{1}\" height=\"{2}\"/></clipPath>\n"
          "<g clip-path=\"url(#c{0})\">\n",
          clips_++, clip.size.width, clip.size.height);
  }

 private:
  /// Each tile is embedded once, as an image of its own and at its final size: viewers blur what
  /// they scale, and would bleed a sheet's neighboring tiles into each other.
  void define_tiles(const Mosaic& mosaic) {
    const Image& sheet = *mosaic.sheet;
    const std::uint32_t side = mosaic.sheet_tile;
    const std::uint32_t columns = sheet.size.width / side;
    sink_.write("<defs>\n");
    for (std::uint32_t index = 0; index < columns * (sheet.size.height / side); ++index) {
      const auto draw_rows = [&](std::uint32_t y, std::span<std::uint8_t> pixels) {
        const std::size_t row = index / columns * side + mosaic.source_of(y);
        const Color* source = &sheet.pixels[row * sheet.size.width + index % columns * side];
        for (std::size_t x = 0; x < mosaic.tile; ++x) {
          std::memcpy(&pixels[x * sizeof(Color)], &source[mosaic.source_of(x)], sizeof(Color));
        }
        return 1U;
      };
      StringSink png;
      write_png({{mosaic.tile, mosaic.tile}, PixelFormat::Rgba, {}, draw_rows}, "", png, {});
      print(sink_,
            "<image id=\"t{0}\" width=\"{1}\" height=\"{1}\" image-rendering=\"optimizeSpeed\" "
            "style=\"image-rendering:pixelated\" href=\"data:image/png;base64,{2}\"/>\n",
            index, mosaic.tile, to_base64(png.text));
    }
    sink_.write("</defs>\n");
  }

  Sink& sink_;
  bool is_clipped_ = false;
  int clips_ = 0;
};

const XmlElement* find_recipe_element(const XmlElement& element) {
  if (element.get("id") == "mizmaze-recipe") return &element;
  for (const XmlElement& child : element.children) {
    if (const XmlElement* found = find_recipe_element(child)) return found;
  }
  return nullptr;
}

void append_drawing(const XmlElement& element, SvgDetail detail, std::string& drawing) {
  const bool is_plain_path =
      element.name == "path" && element.has("d") && element.attributes.front().name == "d";
  if (element.name == "metadata" || element.name == kXmlComment ||
      (detail == SvgDetail::NoPaths && is_plain_path))
    return;
  drawing += '<' + element.name;
  for (const XmlAttribute& attribute : element.attributes) {
    // A tile's bytes depend on the compressor.
    if (!attribute.value.starts_with("data:image/png"))
      drawing += fmt::format(" {}='{}'", attribute.name, attribute.value);
  }
  drawing += trim(element.text);
  for (const XmlElement& child : element.children) append_drawing(child, detail, drawing);
  drawing += '>';
}

}  // namespace

void write_svg_recipe(std::string_view recipe, Sink& sink) {
  if (!recipe.empty()) print(sink, "{}{}</metadata>\n", kRecipeElement, escape_xml(recipe));
}

void write_svg(const Scene& scene, std::string_view recipe, Sink& sink,
               std::optional<double> millimeters_a_pixel) {
  const auto length = [&](std::uint32_t pixels) {
    return millimeters_a_pixel ? fmt::format("{:.2f}mm", pixels * *millimeters_a_pixel)
                               : std::to_string(pixels);
  };
  print(sink,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" "
        "viewBox=\"0 0 {} {}\" font-family=\"sans-serif\" text-anchor=\"middle\">\n",
        length(scene.size.width), length(scene.size.height), scene.size.width, scene.size.height);
  write_svg_recipe(recipe, sink);
  if (scene.background.alpha != 0) {
    print(sink, "<rect width=\"{}\" height=\"{}\" {}/>\n", scene.size.width, scene.size.height,
          paint("fill", scene.background));
  }
  ItemWriter writer(sink);
  for (const auto& item : scene.items) std::visit(writer, item);
  writer(Clip{});
  sink.write("</svg>\n");
}

std::optional<std::string> read_svg_recipe(std::string_view text, const std::string& file_name) {
  // An editor that saves the file again may move the element or add to it, but keeps its id.
  const XmlElement root = parse_xml(std::string(text), file_name);
  const XmlElement* element = find_recipe_element(root);
  return element != nullptr ? std::optional(element->text) : std::nullopt;
}

std::string drawing_in_svg(std::string_view text, SvgDetail detail) {
  std::string drawing;
  append_drawing(parse_xml(std::string(text), "the SVG"), detail, drawing);
  if (detail == SvgDetail::NoNumbers)
    std::erase_if(drawing, [](char c) { return is_digit(c) || c == '.' || c == '-' || c == ' '; });
  return drawing;
}

}  // namespace mizmaze
