# The library is made of parts, each an object library: layers, which are folders, and features,
# which are the files that a build may have to do without.

# Compiles sources into mizmaze, as the target mizmaze_NAME.
function(mizmaze_part name)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "" "SOURCES;USES")
  add_library(mizmaze_${name} OBJECT ${part_SOURCES})
  mizmaze_configure(mizmaze_${name})
  target_link_libraries(mizmaze_${name} PUBLIC mizmaze_internals ${part_USES})
  target_sources(mizmaze PRIVATE $<TARGET_OBJECTS:mizmaze_${name}>)
  set_property(TARGET mizmaze APPEND PROPERTY MIZMAZE_PARTS mizmaze_${name})
endfunction()

# Builds SOURCES, with the libraries that it USES, if the variable named by IF is true. Otherwise it
# builds the STAND_INS, which do the same more plainly or say what is missing. No layer that is
# declared later has either.
function(mizmaze_feature name)
  cmake_parse_arguments(PARSE_ARGV 1 feature "" "IF" "SOURCES;USES;STAND_INS")
  set_property(DIRECTORY APPEND PROPERTY MIZMAZE_FEATURE_SOURCES ${feature_SOURCES}
                                         ${feature_STAND_INS})
  if(${feature_IF})
    mizmaze_part(${name} SOURCES ${feature_SOURCES} USES ${feature_USES})
  elseif(feature_STAND_INS AND NOT name IN_LIST MIZMAZE_FEATURES_OF_HOST)
    mizmaze_part(${name} SOURCES ${feature_STAND_INS})
  endif()
endfunction()

# Builds the sources in a folder and below it that belong to no feature. The rest of the arguments
# are the layers that it stands on.
function(mizmaze_layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
  get_directory_property(of_features MIZMAZE_FEATURE_SOURCES)
  list(REMOVE_ITEM sources ${of_features})
  list(TRANSFORM ARGN PREPEND mizmaze_ OUTPUT_VARIABLE below)
  mizmaze_part(${folder} SOURCES ${sources} USES ${below})
endfunction()
