# What a build may have to do without, and what stands in for it.

mizmaze_feature(
  compression
  IF MIZMAZE_OPTIONAL_LIBRARIES
  SOURCES formats/inflate.cpp formats/picture/deflate.cpp formats/picture/png_reader.cpp
  USES ZLIB::ZLIB PkgConfig::MizmazeLibraries
  STAND_INS formats/substitutes/deflate.cpp formats/substitutes/inflate.cpp
            formats/substitutes/png_reader.cpp)

mizmaze_feature(
  map_encodings
  IF MIZMAZE_OPTIONAL_LIBRARIES
  SOURCES formats/xml/parser.cpp formats/zstd.cpp
  USES PkgConfig::MizmazeLibraries
  STAND_INS formats/substitutes/xml_parser.cpp formats/substitutes/zstd.cpp)

mizmaze_feature(
  smooth_pictures
  IF MIZMAZE_OPTIONAL_LIBRARIES
  SOURCES formats/picture/cairo_drawing.cpp formats/picture/cairo_scene.cpp
          formats/picture/lettering.cpp
  USES PkgConfig::MizmazeLibraries
  STAND_INS formats/substitutes/cairo_scene.cpp formats/substitutes/coverage.cpp
            formats/substitutes/lettering.cpp formats/substitutes/polygons.cpp)

mizmaze_feature(
  gif
  IF MIZMAZE_OPTIONAL_LIBRARIES
  SOURCES formats/picture/gif.cpp formats/picture/gif_file.cpp formats/picture/gif_reader.cpp
  USES GIF::GIF
  STAND_INS formats/substitutes/gif.cpp)

mizmaze_feature(
  print_and_fabrication
  IF MIZMAZE_OPTIONAL_LIBRARIES
  SOURCES draw/areas/area.cpp draw/areas/blocks.cpp draw/areas/triangles.cpp
          formats/fabrication/laser_cut.cpp formats/fabrication/mesh.cpp
          formats/fabrication/plot.cpp formats/fabrication/solid.cpp formats/fabrication/stl.cpp
          formats/fabrication/toolpath_svg.cpp formats/print/pdf.cpp formats/print/typesetter.cpp
  USES PkgConfig::MizmazeLibraries
  STAND_INS formats/substitutes/print.cpp)

mizmaze_feature(
  books
  IF MIZMAZE_OPTIONAL_LIBRARIES
  SOURCES publish/book/book.cpp publish/book/contents.cpp publish/book/designs.cpp
          publish/book/layout.cpp publish/book/listed_puzzles.cpp publish/book/old_recipe_file.cpp
          publish/book/pages.cpp publish/book/print_rules.cpp publish/book/puzzle_command.cpp
          publish/book/puzzles.cpp
  USES PkgConfig::MizmazeLibraries
  STAND_INS publish/substitutes/book.cpp)

mizmaze_feature(
  checksums
  IF MIZMAZE_OPTIONAL_LIBRARIES
  SOURCES publish/sha256.cpp
  USES PkgConfig::MizmazeLibraries
  STAND_INS publish/substitutes/sha256.cpp)

mizmaze_feature(
  files
  IF MIZMAZE_HAS_FILES
  SOURCES base/input_file.cpp base/output_file.cpp publish/dataset/folder.cpp
          publish/dataset/part_file.cpp publish/paths.cpp recipe/overwriting.cpp)
