# CPack runs this on the staged files. It moves a few of them to where Debian looks.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)

file(RENAME ${share}/doc/mizmaze/LICENSE ${share}/doc/mizmaze/copyright)
if(EXISTS ${share}/man)
  execute_process(COMMAND gzip -9n ${share}/man/man1/mizmaze.1 COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
