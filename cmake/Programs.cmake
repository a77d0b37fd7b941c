# By its full path, since `python3 -m glad` fails where another Python comes first.
find_program(GLAD glad HINTS /usr/bin REQUIRED)
set(glad "${PROJECT_BINARY_DIR}/glad")
add_custom_command(OUTPUT "${glad}/src/gl.c" "${glad}/include/glad/gl.h"
    COMMAND "${GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions= --out-path "${glad}" c
    VERBATIM)
add_library(baize_glad STATIC "${glad}/src/gl.c")
target_include_directories(baize_glad SYSTEM PUBLIC "${glad}/include")

baize_room(baize_widgets widgets LINKS baize_core baize::imgui)
baize_room(baize_editor editor LINKS baize_widgets)
baize_room(baize_io app/io LINKS baize_core baize::charset baize::system baize::sqlite baize::zip)
include(cmake/Net.cmake)
baize_room(baize_paint app/paint LINKS baize_io baize::paint baize::png)
baize_room(baize_exchange app/exchange LINKS baize_paint baize::archive baize::xml)
baize_room(baize_render app/render LINKS baize_paint baize_glad)
baize_room(baize_audio app/audio LINKS baize_io baize::audio)
baize_room(baize_games "" WITH app/games/*/files/*.cpp app/games/*/paint/*.cpp ONE_UNIT LINKS baize_exchange baize_net)
baize_room(baize_ui app/ui WITH app/games/all_frontends.cpp app/games/*/ui/*.cpp app/games/*/ui/*/*.cpp
    LINKS baize_editor baize_games)
baize_room(baize app/desktop PROGRAM LINKS baize_ui baize_render baize_audio glfw baize::cli11 ${CMAKE_DL_LIBS})
target_include_directories(baize SYSTEM PRIVATE "${IMGUI_BACKENDS}")
# As one unit, since CLI11 is slow to compile.
baize_room(baize_commands app/cli WITH app/games/all_commands.cpp app/games/*/cli/*.cpp ONE_UNIT
    LINKS baize_games baize_audio baize::cli11)
add_executable(baize-cli app/cli_main.cpp)
target_link_libraries(baize-cli PRIVATE baize_commands)

baize_precompile(baize_editor editor/pages.hpp widgets/buttons.hpp widgets/text.hpp)
baize_precompile(baize_ui app/ui/midend.hpp widgets/text.hpp)

foreach(target baize_ui baize baize_commands)
    target_compile_definitions(${target} PRIVATE BAIZE_VERSION="${PROJECT_VERSION}")
endforeach()
# These spend their time drawing or in libraries, not in their own code, and are most of what there is to compile.
baize_optimise_less(-O1 baize_io baize_net baize_exchange baize_audio baize_games baize_widgets baize_ui baize)
baize_optimise_less(-Og baize_editor baize_commands)
baize_link_first(baize baize_core)
baize_link_first(baize-cli baize_core)
