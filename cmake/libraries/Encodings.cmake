# Compression, checksums, file formats and big numbers.

mizmaze_library(
  zlib MODULE zlib
  RELEASE zlib-1.3.1
  UPSTREAM https://zlib.net/fossils/zlib-1.3.1.tar.gz
           9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23
  DEBIAN z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz
         60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb
  LICENSES LICENSE)
if(source)
  # Computing the table of checksums takes less room than storing it, where room counts.
  mizmaze_compile(zlib HEADERS . SOURCES *.c EXCEPT "/gz[a-z]+\\.c$"
                  DEFINE $<$<BOOL:${EMSCRIPTEN}>:DYNAMIC_CRC_TABLE>)
endif()

mizmaze_library(
  zstd MODULE libzstd
  RELEASE zstd-1.5.7
  UPSTREAM https://github.com/facebook/zstd/releases/download/v1.5.7/zstd-1.5.7.tar.gz
           eb33e51f49a15e023950cd7825ca74a4a2b43db8354825ac24fc1b7ee09e6fa3
  DEBIAN libz/libzstd/libzstd_1.5.7+dfsg.orig.tar.xz
         0c092ef267edce57ba7f3f2645c861f72eaf5e76273c6c3632869423464b90a5
  LICENSES LICENSE)
if(source)
  mizmaze_compile(zstd HEADERS lib SOURCES lib/common/*.c lib/decompress/*.c
                  DEFINE ZSTD_DISABLE_ASM ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1 ZSTD_TRACE=0
                         ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
endif()

mizmaze_library(
  spng MODULE spng
  RELEASE libspng-0.7.4
  UPSTREAM https://github.com/randy408/libspng/archive/refs/tags/v0.7.4.tar.gz
           47ec02be6c0a6323044600a9221b049f63e1953faf816903e7383d4dc4234487
  DEBIAN libs/libspng/libspng_0.7.4.orig.tar.gz
  LICENSES LICENSE)
if(source)
  target_compile_definitions(mizmaze_lib_spng INTERFACE SPNG_STATIC)
  mizmaze_compile(spng HEADERS spng SOURCES spng/spng.c USES zlib)
endif()

mizmaze_library(
  giflib HEADER gif_lib.h LINK gif
  RELEASE giflib-5.2.2
  UPSTREAM https://downloads.sourceforge.net/project/giflib/giflib-5.2.2.tar.gz
           be7ffbd057cadebe2aa144542fd90c6838c6a083b5e8a9048b8ee3b66b29d5fb
  DEBIAN g/giflib/giflib_5.2.2.orig.tar.gz
  LICENSES COPYING)
if(source)
  mizmaze_compile(giflib HEADERS . SOURCES [de]gif_lib.c gif_err.c gif_hash.c gifalloc.c
                                           openbsd-reallocarray.c)
endif()

mizmaze_library(
  pugixml MODULE pugixml
  RELEASE pugixml-1.14
  UPSTREAM https://github.com/zeux/pugixml/archive/refs/tags/v1.14.tar.gz
           610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e
  DEBIAN p/pugixml/pugixml_1.14.orig.tar.gz
  LICENSES LICENSE.md)
if(source)
  target_compile_definitions(mizmaze_lib_pugixml INTERFACE PUGIXML_NO_XPATH PUGIXML_NO_STL)
  mizmaze_compile(pugixml HEADERS src SOURCES src/pugixml.cpp)
endif()

mizmaze_library(
  nettle MODULE nettle
  RELEASE nettle-3.10.1
  UPSTREAM https://ftp.gnu.org/gnu/nettle/nettle-3.10.1.tar.gz
           b0fcdd7fc0cdea6e80dcf1dd85ba794af0d5b4a57e26397eee3bc193272d9132
  DEBIAN n/nettle/nettle_3.10.1.orig.tar.gz
  LICENSES COPYING.LESSERv3 COPYINGv3)
if(source)
  file(COPY ${source}/sha2.h ${source}/nettle-types.h DESTINATION ${configured}/nettle/nettle)
  file(CONFIGURE OUTPUT ${configured}/nettle/nettle/version.h
       CONTENT "#define NETTLE_VERSION_MAJOR 3\n")
  mizmaze_compile(nettle HEADERS ${configured}/nettle
                  SOURCES sha256.c sha256-compress-n.c write-be32.c)
endif()

mizmaze_library(
  tommath MODULE libtommath
  RELEASE libtommath-1.3.0
  UPSTREAM https://github.com/libtom/libtommath/archive/refs/tags/v1.3.0.tar.gz
           6d099e93ff00fa9b18346f4bcd97dcc48c3e91286f7e16c4ac5515a7171c3149
  DEBIAN libt/libtommath/libtommath_1.3.0.orig.tar.gz
  LICENSES LICENSE)
if(source)
  # Primes and random numbers would call the operating system.
  mizmaze_compile(tommath HEADERS . SOURCES bn_*.c EXCEPT "/bn_[a-z_]*(rand|prime|deprecated)[^/]*$"
                  DEFINE MP_NO_FILE)
endif()

mizmaze_take_in(zlib zstd spng giflib pugixml nettle tommath)

# ISA-L only makes large PNGs faster, and only by its assembly code. Where the system has neither
# the library nor NASM to assemble it, zlib does that work too.
set(MIZMAZE_HAS_ISAL FALSE)
if(PKG_CONFIG_FOUND AND NOT MIZMAZE_PINNED_SOURCES STREQUAL "ALWAYS")
  pkg_check_modules(mizmaze_pc_isal QUIET libisal)
  set(MIZMAZE_HAS_ISAL ${mizmaze_pc_isal_FOUND})
elseif(MIZMAZE_PINNED_SOURCES STREQUAL "ALWAYS" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  find_program(CMAKE_ASM_NASM_COMPILER nasm)
  set(MIZMAZE_HAS_ISAL ${CMAKE_ASM_NASM_COMPILER})
endif()
if(MIZMAZE_HAS_ISAL)
  mizmaze_library(
    isal MODULE libisal
    RELEASE isa-l-2.31.1
    UPSTREAM https://github.com/intel/isa-l/archive/refs/tags/v2.31.1.tar.gz
             e1d5573a4019738243b568ab1e1422e6ab7557c5cae33cc8686944d327ad6bb4
    DEBIAN libi/libisal/libisal_2.31.1.orig.tar.gz
    LICENSES LICENSE)
  if(source)
    enable_language(ASM_NASM)
    file(COPY ${source}/include/igzip_lib.h DESTINATION ${configured}/isal/isa-l)
    set(in_c igzip hufftables_c igzip_base igzip_icf_base adler32_base flatten_ll encode_df
             igzip_icf_body huff_codes)
    set(in_assembly igzip_body igzip_finish igzip_icf_body_h1_gr_bt igzip_icf_finish rfc1951_lookup
                    adler32_* igzip_multibinary igzip_update_histogram_0? encode_df_0? proc_heap
                    igzip_deflate_hash igzip_gen_icf_map_lh1_0? igzip_set_long_icf_fg_0?)
    list(TRANSFORM in_c REPLACE .+ igzip/\\0.c)
    list(TRANSFORM in_assembly REPLACE .+ igzip/\\0.asm)
    mizmaze_compile(
      isal HEADERS ${configured}/isal PRIVATE include/ igzip/ crc/
      SOURCES ${in_c} ${in_assembly} crc/crc_base.c crc/crc_multibinary.asm crc/crc16_*.asm
              crc/crc32_*.asm
      DEFINE HAVE_AS_KNOWS_AVX512 AS_FEATURE_LEVEL=10)
  endif()
  mizmaze_take_in(isal)
endif()
