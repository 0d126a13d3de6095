#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/data/flat_json.hpp"
#include "formats/tiled/document/document.hpp"
#include "formats/tiled/document/json_form.hpp"

namespace mizmaze {
namespace {

using Json = nlohmann::json;

bool is_nested_too_deeply(const Json& value, int depth = 0) {
  if (depth > kDeepestElement) return true;
  return value.is_structured() && std::any_of(value.begin(), value.end(), [&](const Json& item) {
           return is_nested_too_deeply(item, depth + 1);
         });
}

/// Removes a field, so that what is left at the end can become attributes. Null if there is none.
Json take_field(Json& fields, std::string_view key) {
  const auto found = fields.find(key);
  if (found == fields.end()) return nullptr;
  Json value = std::move(*found);
  fields.erase(found);
  return value;
}

bool is_attribute_name(std::string_view key) {
  const auto is_letter = [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; };
  return !key.empty() && is_letter(key.front()) && std::ranges::all_of(key, [&](char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '-';
  });
}

void add_attribute(XmlElement& element, const std::string& name, const Json& value) {
  if (value.is_string()) {
    element.attributes.push_back({name, value.get<std::string>()});
  } else if (value.is_boolean() && json_form::is_among(name, json_form::kFlags)) {
    element.attributes.push_back({name, value.get<bool>() ? "1" : "0"});
  } else if (!value.is_null()) {
    element.attributes.push_back({name, value.dump(), true});
  }
}

XmlElement element_from(std::string_view name, Json fields);
XmlElement properties_from(const Json& list);

/// The members of a class have no types in JSON, but for what their values show.
std::string_view type_shown_by(const Json& value) {
  if (value.is_boolean()) return "bool";
  if (value.is_number()) return value.is_number_float() ? "float" : "int";
  return value.is_object() ? "class" : "string";
}

XmlElement property_from(std::string_view name, Json fields) {
  Json value = take_field(fields, "value");
  XmlElement property = element_from(name, std::move(fields));
  if (property.get("type") == "string") property.erase("type");
  if (value.is_object()) {
    property.children.push_back(properties_from(value));
  } else if (property.get("type") == "list") {
    for (Json& item : value) property.children.push_back(property_from("item", std::move(item)));
  } else {
    add_attribute(property, "value", value);
  }
  return property;
}

/// An object of names and values is a class, or the properties as Tiled wrote them before 1.2.
XmlElement properties_from(const Json& list) {
  XmlElement properties{.name = "properties"};
  for (const auto& [name, item] : list.items()) {
    properties.children.push_back(property_from(
        "property", list.is_array()
                        ? item
                        : Json{{"name", name}, {"type", type_shown_by(item)}, {"value", item}}));
  }
  return properties;
}

void take_image(Json& fields, XmlElement& element) {
  if (!fields.contains("image")) return;
  XmlElement image{.name = "image"};
  add_attribute(image, "source", take_field(fields, "image"));
  add_attribute(image, "width", take_field(fields, "imagewidth"));
  add_attribute(image, "height", take_field(fields, "imageheight"));
  if (const Json color = take_field(fields, "transparentcolor"); color.is_string()) {
    const auto text = color.get<std::string>();
    image.set("trans", text.substr(text.starts_with('#') ? 1 : 0));
  }
  if (!image.get("source").empty()) element.children.push_back(std::move(image));
}

/// As CSV, with a line for each row.
std::string tile_text_from(const Json& data, const Json& width) {
  if (data.is_string()) return data.get<std::string>();
  const std::size_t columns = width.is_number_unsigned() ? width.get<std::size_t>() : 0;
  std::string text;
  std::size_t count = 0;
  for (const Json& tile : data) {
    if (count > 0) text += ',';
    if (columns > 0 && count % columns == 0) text += '\n';
    text += tile.is_number_unsigned() ? std::to_string(tile.get<std::uint64_t>()) : tile.dump();
    ++count;
  }
  return text += '\n';
}

void take_tile_data(Json& fields, XmlElement& layer) {
  XmlElement data{"data", {{"encoding", fields.value("encoding", "csv")}}};
  if (const std::string packing = fields.value("compression", ""); !packing.empty())
    data.set("compression", packing);
  for (Json& chunk : take_field(fields, "chunks")) {
    const Json tiles = take_field(chunk, "data");
    data.children.push_back(element_from("chunk", chunk));
    data.children.back().text = tile_text_from(tiles, chunk["width"]);
  }
  if (const Json tiles = take_field(fields, "data"); !tiles.is_null())
    data.text = tile_text_from(tiles, fields["width"]);
  for (const char* key : {"encoding", "compression", "startx", "starty"}) fields.erase(key);
  layer.children.push_back(std::move(data));
}

void take_shape(Json& fields, XmlElement& object) {
  for (const std::string_view shape : json_form::kShapes) {
    if (take_field(fields, shape) == true) object.children.push_back({std::string(shape)});
  }
  for (const char* shape : {"polygon", "polyline"}) {
    if (!fields.contains(shape)) continue;
    std::string points;
    for (const Json& point : take_field(fields, shape))
      points += fmt::format("{},{} ", point.at("x").get<double>(), point.at("y").get<double>());
    object.children.push_back({shape, {{"points", std::string(trim(points))}}});
  }
  if (Json label = take_field(fields, "text"); label.is_object()) {
    const std::string text = label.value("text", "");
    label.erase("text");
    object.children.push_back(element_from("text", std::move(label)));
    object.children.back().text = text;
  }
}

/// A corner without a terrain is -1 in JSON, and empty in XML.
void take_number_list(Json& fields, const char* key, XmlElement& element) {
  if (!fields.contains(key) || !fields.at(key).is_array()) return;
  std::string text;
  for (const Json& number : take_field(fields, key))
    text += (number == -1 ? "" : number.dump()) + ',';
  element.set(key, text.substr(0, text.size() - 1));
}

void take_lists(Json& fields, XmlElement& element) {
  for (const auto& [key, item_name, wrapper] : json_form::kLists) {
    if (!fields.contains(key) || !fields.at(key).is_array()) continue;
    XmlElement& parent =
        wrapper.empty() ? element : element.children.emplace_back(XmlElement{std::string(wrapper)});
    for (Json& item : take_field(fields, key))
      parent.children.push_back(element_from(item_name, std::move(item)));
  }
  for (Json& layer : take_field(fields, "layers")) {
    const auto type = layer.at("type").get<std::string>();
    element.children.push_back(
        element_from(type == "tilelayer" ? "layer" : type, std::move(layer)));
    if (!is_layer(element.children.back()))
      throw bad_input("a layer has the unknown type {}", in_quotes(type));
  }
}

XmlElement element_from(std::string_view name, Json fields) {
  if (!fields.is_object()) throw bad_input("a {} is not an object", printable(name));
  XmlElement element{.name = std::string(name)};
  if (is_layer(element) || name == "map" || name == "tileset") fields.erase("type");
  if (const Json list = take_field(fields, "properties"); list.is_structured())
    element.children.push_back(properties_from(list));
  take_image(fields, element);
  if (name == "layer") take_tile_data(fields, element);
  if (name == "object") take_shape(fields, element);
  take_number_list(fields, "wangid", element);
  take_number_list(fields, "terrain", element);
  for (const char* key : {"editorsettings", "chunksize", "export", "tileoffset", "grid",
                          "transformations", "objectgroup", "tileset", "object"}) {
    if (fields.contains(key) && fields.at(key).is_object())
      element.children.push_back(element_from(key, take_field(fields, key)));
  }
  take_lists(fields, element);
  // These come first, as in Tiled's XML, for people who read the file or compare two.
  for (const char* key : {"version", "tiledversion", "firstgid", "id", "name", "type", "x", "y"})
    add_attribute(element, key, take_field(fields, key));
  for (const auto& [key, value] : fields.items()) {
    if (is_attribute_name(key)) add_attribute(element, key, value);
  }
  return element;
}

std::string_view root_name_of(const Json& fields) {
  if (fields.contains("layers")) return "map";
  return fields.contains("object") ? "template" : "tileset";
}

}  // namespace

XmlElement parse_tiled_json(std::string_view text, const std::string& file_name) {
  try {
    Json fields = Json::parse(text);
    if (is_nested_too_deeply(fields))
      throw bad_input("it is nested more than {} deep", kDeepestElement);
    const std::string_view name = root_name_of(fields);
    return element_from(name, std::move(fields));
  } catch (const Json::parse_error& error) {
    throw bad_input("{}: {}", file_name, json_syntax_error(error.what()));
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw bad_input("{} is not as Tiled writes JSON:{}", file_name,
                    printable(message.substr(message.find(']') + 1)));
  } catch (const Error& error) {
    throw bad_input("{}: {}", file_name, error);
  }
}

}  // namespace mizmaze
