# With MIZMAZE_UNITY, the sources of a folder are compiled together. Most of a file's compile time
# goes to headers and templates that its neighbors need as well.

# Larger groups save little more, and leave cores idle at the end of a build.
set(MIZMAZE_LARGEST_GROUP 16)

# Puts sources of a target in groups of like size, each within one folder and named PREFIX_FOLDER_N.
function(mizmaze_group_sources target prefix)
  get_target_property(base ${target} SOURCE_DIR)
  set(folders)
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${base})
    # Highway has such a file include itself once for each instruction set.
    file(STRINGS ${source} includes_itself REGEX "^#define HWY_TARGET_INCLUDE")
    if(NOT includes_itself)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      string(MAKE_C_IDENTIFIER ${folder} folder)
      list(APPEND folders ${folder})
      list(APPEND sources_in_${folder} ${source})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES folders)
  foreach(folder IN LISTS folders)
    list(LENGTH sources_in_${folder} count)
    math(EXPR groups "(${count} - 1) / ${MIZMAZE_LARGEST_GROUP} + 1")
    set(index 0)
    foreach(source IN LISTS sources_in_${folder})
      math(EXPR group "${index} * ${groups} / ${count}")
      set_source_files_properties(${source} TARGET_DIRECTORY ${target}
                                  PROPERTIES UNITY_GROUP ${prefix}_${folder}_${group})
      math(EXPR index "${index} + 1")
    endforeach()
  endforeach()
endfunction()

function(mizmaze_unite target)
  # A parent project's CMAKE_UNITY_BUILD would mix folders, whose private names may collide.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${MIZMAZE_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  if(MIZMAZE_UNITY AND sources)
    mizmaze_group_sources(${target} all ${sources})
    # GCC takes an included source for a header, in which a private type would be a mistake.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
endfunction()
