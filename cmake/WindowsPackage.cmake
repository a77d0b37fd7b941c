# What Windows expects of the programs, and the installer that the `installer` target makes of it all.
find_program(ICOTOOL icotool REQUIRED)
find_program(MAKENSIS makensis REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
set(packaging "${PROJECT_SOURCE_DIR}/packaging/windows")

# librsvg is not built for Windows, so each shipped drawing is rendered here, finely enough for print.
set(zoom 3)
set_source_files_properties(app/paint/svg_windows.cpp PROPERTIES COMPILE_DEFINITIONS BAIZE_RENDERING_ZOOM=${zoom})
file(GLOB_RECURSE drawings CONFIGURE_DEPENDS assets/*.svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${drawings})
file(MAKE_DIRECTORY "${share}/renderings")
foreach(drawing IN LISTS drawings)
    file(SHA256 "${drawing}" hash)
    set(rendering "${share}/renderings/${hash}.png")
    if(NOT rendering IN_LIST renderings)
        add_custom_command(OUTPUT "${rendering}"
            COMMAND "${RSVG_CONVERT}" --zoom ${zoom} --output "${rendering}" "${drawing}"
            VERBATIM)
        list(APPEND renderings "${rendering}")
    endif()
endforeach()
add_custom_target(renderings ALL DEPENDS ${renderings})
install(FILES ${renderings} DESTINATION share/baize/renderings)

set(icon_steps "")
foreach(side 16 24 32 48 64 256)
    list(APPEND icon_steps COMMAND "${RSVG_CONVERT}" --width ${side} --output icon-${side}.png
        "${PROJECT_SOURCE_DIR}/assets/icon.svg")
    list(APPEND icon_pictures icon-${side}.png)
endforeach()
list(TRANSFORM icon_pictures REPLACE "icon-256" "--raw=icon-256")
add_custom_command(OUTPUT baize.ico ${icon_steps}
    COMMAND "${ICOTOOL}" --create --output baize.ico ${icon_pictures}
    DEPENDS assets/icon.svg
    VERBATIM)

# By a command of its own, with relative paths: windres hands include folders to a shell unquoted.
function(baize_resources program description)
    configure_file("${packaging}/resources.rc.in" ${program}.rc @ONLY)
    add_custom_command(OUTPUT ${program}-resources.obj
        COMMAND "${CMAKE_RC_COMPILER}" ${program}.rc ${program}-resources.obj
        DEPENDS "${PROJECT_BINARY_DIR}/${program}.rc" baize.ico "${PROJECT_BINARY_DIR}/baize.manifest"
        VERBATIM)
    target_sources(${program} PRIVATE "${PROJECT_BINARY_DIR}/${program}-resources.obj")
endfunction()

configure_file("${packaging}/baize.manifest" baize.manifest COPYONLY)
baize_resources(baize "Baize")
baize_resources(baize-cli "Baize without a display")
# This GCC warns falsely of an empty std::optional there.
target_compile_options(baize_commands PRIVATE -Wno-maybe-uninitialized)
set_target_properties(baize PROPERTIES WIN32_EXECUTABLE ON)

install(TARGETS baize baize-cli DESTINATION bin)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/baize)
install(DIRECTORY docs DESTINATION share/doc/baize)

# Everything is linked statically or carried along, so every notice travels too.
function(baize_notice name file)
    file(REAL_PATH "${file}" notice)
    install(FILES "${notice}" DESTINATION share/doc/baize/notices RENAME ${name}.txt)
endfunction()

baize_notice(README "${packaging}/notices.txt")
baize_notice(pixman "${sources}/pixman/COPYING")
baize_notice(cairo-MPL-1.1 "${sources}/cairo/COPYING-MPL-1.1")
foreach(library cairo fmtlib freetype glfw3 imgui libexif libpng1.6 libwebp minizip openssl pugixml sqlite3 utf8proc)
    baize_notice(${library} "${sources}/${library}/debian/copyright")
endforeach()
foreach(package fonts-inter fonts-nanum gcc-mingw-w64-base libasio-dev libcli11-dev libstb-dev libtomlplusplus-dev
        libz-mingw-w64-dev mingw-w64-common nlohmann-json3-dev nsis-common python3-glad)
    baize_notice(${package} "/usr/share/doc/${package}/copyright")
endforeach()
foreach(licence Apache-2.0 GPL-3 LGPL-2.1)
    baize_notice(${licence} "/usr/share/common-licenses/${licence}")
endforeach()

cmake_path(SET installer NORMALIZE "${PROJECT_BINARY_DIR}/../packages/baize-${PROJECT_VERSION}-windows-x86_64.exe")
cmake_path(GET installer PARENT_PATH packages)
add_custom_target(installer
    COMMAND "${CMAKE_COMMAND}" -E rm -rf stage
    COMMAND "${CMAKE_COMMAND}" --install . --prefix "${PROJECT_BINARY_DIR}/stage" --strip
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${packages}"
    # makensis reads its arguments in the locale's encoding.
    COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C.UTF-8 "${MAKENSIS}" -V2 -WX -NOCD -INPUTCHARSET UTF8
        -DVERSION=${PROJECT_VERSION} "-DINSTALLER=${installer}" "${packaging}/installer.nsi"
    COMMAND "${CMAKE_COMMAND}" -E echo "Wrote ${installer}"
    VERBATIM)
add_dependencies(installer baize baize-cli renderings)
