# What a desktop expects beside the programs, and the .deb and tarball that `cpack` makes of it all.
install(TARGETS baize baize-cli RUNTIME_DEPENDENCY_SET libraries DESTINATION bin)
install(FILES packaging/baize.desktop DESTINATION share/applications)
install(FILES packaging/games.baize.Baize.metainfo.xml DESTINATION share/metainfo)
install(FILES assets/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME baize.svg)
foreach(program baize baize-cli)
    install(FILES packaging/completion.bash DESTINATION share/bash-completion/completions RENAME ${program})
endforeach()
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/baize)
install(DIRECTORY docs DESTINATION share/doc/baize)
install(FILES LICENSE DESTINATION share/doc/baize RENAME copyright)

# ARGN goes to `install`.
function(baize_notices packages)
    foreach(package IN LISTS packages)
        if(EXISTS "/usr/share/doc/${package}/copyright")
            file(REAL_PATH "/usr/share/doc/${package}/copyright" notice)
            install(FILES "${notice}" DESTINATION share/doc/baize/notices RENAME ${package}.txt ${ARGN})
        else()
            message(STATUS "No licence notice was found for ${package}")
        endif()
    endforeach()
endfunction()

# The fonts are copied, and these libraries are static or only headers, so their notices travel too.
baize_notices("fonts-inter;fonts-nanum;libimgui-dev;libstb-dev;libasio-dev;libcli11-dev;nlohmann-json3-dev;python3-glad")

# Copies of shared libraries, for packages only: an install from source stays on the system that it was built for.
function(baize_carry component libraries packages)
    set(only_in COMPONENT ${component} EXCLUDE_FROM_ALL)
    install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib/baize ${only_in}
        PRE_INCLUDE_REGEXES "^lib(${libraries})\\.so" PRE_EXCLUDE_REGEXES ".")
    baize_notices("${packages}" ${only_in})
endfunction()

# From one release of a system to the next, these change their sonames or what they expect of a program.
baize_carry(changing "fmt|glfw|tomlplusplus|utf8proc" "libfmt-dev;libglfw3-dev;libtomlplusplus-dev;libutf8proc-dev")
# Few desktops have these. They read strangers' files, so the .deb leaves them to the system's security updates.
baize_carry(rare "minizip|pugixml|stb" "libminizip-dev;libpugixml-dev")
# In the build tree too, where CMake would otherwise leave empty entries, which mean the current folder.
set_target_properties(baize baize-cli PROPERTIES
    INSTALL_RPATH "$ORIGIN/../lib/baize" INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)

set(CPACK_GENERATOR DEB TXZ)
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/PackageContents.cmake")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_CONTACT "The Baize project")
set(CPACK_PACKAGE_DESCRIPTION "Solitaire, a monster duel and a dice race, whose rules you can change while you play.")
set(CPACK_PACKAGE_FILE_NAME "baize-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL is loaded at run time, so no scan finds it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri")
include(CPack)
