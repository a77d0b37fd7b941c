# The libraries of Libraries.cmake, built for Windows from what packaging/windows/fetch-sources has unpacked.
set(sources "${PROJECT_BINARY_DIR}/sources")
set(glue "${PROJECT_SOURCE_DIR}/packaging/windows/libraries")
if(NOT EXISTS "${sources}/sqlite3")
    message(FATAL_ERROR "The libraries' sources are missing. `./run package windows` fetches them.")
endif()

# For Windows, GCC trusts a template to spare the registers that this unit's copy of it spares. The linker may keep
# another unit's copy, which then overwrites them.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-ipa-ra>)

find_package(Threads REQUIRED)
find_library(ZLIB_ARCHIVE libz.a REQUIRED)

# Libraries that are only headers serve any system. They are linked to one by one, since the rest
# of the build machine's headers must stay out of sight.
set(headers "${PROJECT_BINARY_DIR}/headers")
file(MAKE_DIRECTORY "${headers}")
foreach(name asio asio.hpp CLI nlohmann stb toml++)
    file(CREATE_LINK "/usr/include/${name}" "${headers}/${name}" SYMBOLIC)
endforeach()

function(baize_header_library name)
    add_library(baize::${name} INTERFACE IMPORTED)
    target_include_directories(baize::${name} INTERFACE "${headers}")
    target_compile_definitions(baize::${name} INTERFACE ${ARGN})
endfunction()

baize_header_library(json)
baize_header_library(toml)
baize_header_library(cli11)
# With select in place of completion ports, waiting on a socket means what it means on Linux.
baize_header_library(asio ASIO_DISABLE_IOCP _WIN32_WINNT=0x0A00)
target_link_libraries(baize::asio INTERFACE ssl ws2_32 iphlpapi)

# By its own scripts, and without what TLS 1.3 and scrypt do not need. It reads no configuration and loads no module.
set(openssl "${sources}/openssl")
set(left_out afalgeng aria async autoload-config bf blake2 camellia capieng cast cmac cmp cms comp ct des dgram dsa dso
    dtls ec2m engine gost idea legacy makedepend md4 mdc2 module nextprotoneg ocb ocsp padlockeng psk rc2 rc4 rfc3779 rmd160
    seed shared siphash siv sm2 sm3 sm4 srp srtp ssl-trace tests ts ui-console whirlpool
    ssl3 tls1 tls1_1 tls1_2 tls1-method tls1_1-method tls1_2-method)
list(TRANSFORM left_out PREPEND no-)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
add_custom_command(OUTPUT "${openssl}/libcrypto.a" "${openssl}/libssl.a"
    COMMAND test -f Makefile || perl Configure mingw64 --cross-compile-prefix=x86_64-w64-mingw32- CC=gcc-posix -O1 ${left_out}
    COMMAND make --silent --jobs ${cores} build_libs
    WORKING_DIRECTORY "${openssl}"
    VERBATIM)
add_custom_target(openssl DEPENDS "${openssl}/libcrypto.a" "${openssl}/libssl.a")
add_library(baize::crypto STATIC IMPORTED)
set_target_properties(baize::crypto PROPERTIES IMPORTED_LOCATION "${openssl}/libcrypto.a")
add_dependencies(baize::crypto openssl)
target_include_directories(baize::crypto INTERFACE "${openssl}/include")
target_link_libraries(baize::crypto INTERFACE ws2_32 crypt32)
add_library(ssl STATIC IMPORTED)
set_target_properties(ssl PROPERTIES IMPORTED_LOCATION "${openssl}/libssl.a")
target_link_libraries(ssl INTERFACE baize::crypto)

# FILES and INCLUDES are relative to the folder.
function(baize_library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 library "" "" "FILES;INCLUDES;DEFINES;LINKS")
    list(TRANSFORM library_FILES PREPEND "${folder}/")
    list(TRANSFORM library_INCLUDES PREPEND "${folder}/")
    add_library(${name} STATIC ${library_FILES})
    add_library(baize::${name} ALIAS ${name})
    target_include_directories(${name} SYSTEM PUBLIC ${library_INCLUDES})
    target_compile_definitions(${name} PRIVATE ${library_DEFINES})
    target_compile_options(${name} PRIVATE -w)
    target_link_libraries(${name} PUBLIC ${library_LINKS})
endfunction()

baize_library(fmt "${sources}/fmtlib" FILES src/format.cc INCLUDES include)
baize_library(zip "${sources}/minizip" FILES ioapi.c unzip.c zip.c INCLUDES . LINKS "${ZLIB_ARCHIVE}")
baize_library(xml "${sources}/pugixml" FILES src/pugixml.cpp INCLUDES src)
baize_library(sqlite "${sources}/sqlite3" FILES sqlite3.c INCLUDES . DEFINES SQLITE_OMIT_LOAD_EXTENSION)
target_compile_options(sqlite PRIVATE -O1)

baize_library(utf8proc "${sources}/utf8proc" FILES utf8proc.c INCLUDES .)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

file(GLOB files RELATIVE "${sources}/libpng1.6" "${sources}/libpng1.6/png*.c")
list(REMOVE_ITEM files pngtest.c)
configure_file("${sources}/libpng1.6/scripts/pnglibconf.h.prebuilt" "${sources}/libpng1.6/pnglibconf.h" COPYONLY)
baize_library(png "${sources}/libpng1.6" FILES ${files} INCLUDES . LINKS "${ZLIB_ARCHIVE}")

# Its decoder is all that gets linked.
file(GLOB files RELATIVE "${sources}/libwebp" "${sources}/libwebp/src/de*/*.c" "${sources}/libwebp/src/dsp/*.c"
    "${sources}/libwebp/src/utils/*.c")
list(FILTER files EXCLUDE REGEX "/(cost|enc|lossless_enc|ssim)")
baize_library(webp "${sources}/libwebp" FILES ${files} INCLUDES . src)

file(GLOB_RECURSE files RELATIVE "${sources}/libexif" "${sources}/libexif/libexif/*.c")
file(CONFIGURE OUTPUT "${sources}/libexif/libexif/_stdint.h" CONTENT "#include <stdint.h>\n")
file(CONFIGURE OUTPUT "${sources}/libexif/configured/config.h" CONTENT "#define GETTEXT_PACKAGE \"libexif\"\n")
baize_library(exif "${sources}/libexif" FILES ${files} INCLUDES .)
target_include_directories(exif PRIVATE "${sources}/libexif/configured")

baize_library(stb "${glue}" FILES stb_image.c stb_vorbis.c)
target_include_directories(stb SYSTEM PUBLIC "${headers}" "${headers}/stb")

baize_library(freetype "${sources}/freetype"
    FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c src/base/ftmm.c
        src/base/ftsynth.c src/base/ftsystem.c src/autofit/autofit.c src/cff/cff.c src/gzip/ftgzip.c
        src/psaux/psaux.c src/pshinter/pshinter.c src/psnames/psnames.c src/raster/raster.c src/sfnt/sfnt.c
        src/smooth/smooth.c src/truetype/truetype.c
    INCLUDES include
    DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<freetype_modules.h>"
    LINKS "${ZLIB_ARCHIVE}")
target_include_directories(freetype PRIVATE "${glue}")

baize_library(imgui "${sources}/imgui"
    FILES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl3.cpp
        misc/cpp/imgui_stdlib.cpp misc/freetype/imgui_freetype.cpp
    INCLUDES . backends misc/cpp misc/freetype
    LINKS freetype imm32)
set(IMGUI_BACKENDS "${sources}/imgui/backends")
target_include_directories(imgui PRIVATE "${headers}" "${headers}/stb")
target_compile_options(imgui PRIVATE -O1)

file(GLOB files RELATIVE "${sources}/pixman" "${sources}/pixman/pixman/*.c")
list(FILTER files EXCLUDE REGEX "-(arm-.*|mips-.*|mmx|region|rvv|ssse3|vmx)\\.c$")
baize_library(pixman "${sources}/pixman" FILES ${files} INCLUDES pixman DEFINES PACKAGE=pixman USE_SSE2 TLS=__thread)

# Pictures in memory, PDF and FreeType; none of the other back ends.
file(GLOB files RELATIVE "${sources}/cairo" "${sources}/cairo/src/cairo*.c")
list(FILTER files EXCLUDE REGEX "cairo-(cogl|directfb|egl|gl|glx|os2|png|ps|quartz|script|svg|tee|vg|wgl|xcb|xlib|xml)[-.]")
baize_library(cairo "${sources}/cairo" FILES ${files} INCLUDES src DEFINES HAVE_CONFIG_H
    LINKS pixman freetype "${ZLIB_ARCHIVE}")
target_sources(cairo PRIVATE "${glue}/cairo/locks.c")
target_include_directories(cairo SYSTEM PUBLIC "${glue}/cairo")
target_link_options(cairo INTERFACE -Wl,--undefined=make_cairo_locks)

foreach(part DOCS EXAMPLES TESTS)
    set(GLFW_BUILD_${part} OFF CACHE BOOL "")
endforeach()
set(GLFW_INSTALL OFF CACHE BOOL "")
add_subdirectory("${sources}/glfw3" glfw EXCLUDE_FROM_ALL)

# Windows itself does what librsvg, OpenAL, libarchive and iconv do elsewhere, as far as it can.
add_library(baize::paint INTERFACE IMPORTED)
target_link_libraries(baize::paint INTERFACE cairo exif stb webp bcrypt)
add_library(baize::audio INTERFACE IMPORTED)
target_link_libraries(baize::audio INTERFACE stb winmm)
add_library(baize::archive INTERFACE IMPORTED)
add_library(baize::charset INTERFACE IMPORTED)
add_library(baize::system INTERFACE IMPORTED)
target_link_libraries(baize::system INTERFACE Threads::Threads bcrypt)
# For app/io/utf8_paths_windows.cpp.
target_link_options(baize::system INTERFACE -Wl,--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
# The second gives localtime_r.
target_compile_definitions(baize::system INTERFACE WIN32_LEAN_AND_MEAN _POSIX_THREAD_SAFE_FUNCTIONS=200112L)
