find_package(Catch2 REQUIRED)
include(Catch)

# Tests spend their time in the product's code, not their own, so they are built unoptimised.
add_library(baize_test_main STATIC support/main.cpp)
target_link_libraries(baize_test_main PUBLIC Catch2::Catch2)
target_compile_options(baize_test_main PRIVATE -O0)

add_library(baize_test_support STATIC support/shipped.cpp)
target_link_libraries(baize_test_support PUBLIC baize_core Catch2::Catch2)
# Some libraries bring -pthread along, and a precompiled header serves only those that agree on it.
target_compile_options(baize_test_support PRIVATE -O0 PUBLIC -pthread)
set_source_files_properties(support/shipped.cpp PROPERTIES COMPILE_DEFINITIONS "BAIZE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
baize_precompile(baize_test_support support/catch.hpp support/shipped.hpp <thread> <fmt/format.h>)

function(baize_tests target folder)
    baize_room(${target} tests/${folder} PROGRAM LINKS baize_test_main baize_test_support ${ARGN})
    target_compile_options(${target} PRIVATE -O0)
    set(headers_from baize_test_support)
    set(optimised baize_core)
    if(baize_driver IN_LIST ARGN)
        list(APPEND optimised baize_widgets baize_ui baize_editor)
        set(headers_from baize_driver)
    endif()
    baize_share_precompiled(${headers_from} ${target})
    baize_link_first(${target} ${optimised})
    # TSan is slow, and has nothing to find where there is one thread.
    if(BAIZE_SANITIZERS STREQUAL "thread" AND NOT target STREQUAL "net_tests")
        set(chosen TEST_SPEC "[threads]")
    endif()
    # Catch2 2 succeeds when a name matches no test, as one that CMake has split at a semicolon does.
    catch_discover_tests(${target} ${chosen} PROPERTIES LABELS ${target} FAIL_REGULAR_EXPRESSION "No tests ran")
endfunction()

baize_tests(core_tests core baize_core)
if(BAIZE_CORE_ONLY)
    return()
endif()

# These come first, as the longest to compile.
baize_room(baize_driver tests/driver LINKS baize_ui baize_test_support)
target_compile_options(baize_driver PRIVATE -O0)
baize_precompile(baize_driver driver/driver.hpp)
baize_tests(ui_tests ui baize_driver baize_commands)

baize_tests(io_tests io baize_games)
add_dependencies(io_tests baize-cli)
baize_tests(exchange_tests exchange baize_games)
add_dependencies(exchange_tests baize-cli)
baize_tests(audio_tests audio baize_audio)
baize_net_tests()
include(../cmake/Fuzz.cmake)

# The two programs as users run them, and the source tree as a whole.
baize_tests(program_tests programs baize_games)
add_dependencies(program_tests baize baize-cli)
if(BAIZE_SANITIZERS)
    target_sources(baize PRIVATE support/keep_libraries.cpp)
endif()

# Not tests: they picture every screen, play for a long time, measure large collections, and fit the solver's costs.
baize_room(baize_onscreen tests/onscreen LINKS baize_driver baize_render glfw ${CMAKE_DL_LIBS})
target_sources(baize_onscreen PRIVATE ../app/desktop/display.cpp ../app/desktop/window.cpp ../app/desktop/loop.cpp)
target_include_directories(baize_onscreen SYSTEM PRIVATE "${IMGUI_BACKENDS}")
baize_room(baize-tour tests/tour PROGRAM LINKS baize_onscreen)
baize_room(baize-soak tests/soak PROGRAM LINKS baize_onscreen)
baize_room(baize-scale tests/scale PROGRAM LINKS baize_driver)
foreach(target baize_onscreen baize-tour baize-soak baize-scale)
    target_compile_options(${target} PRIVATE -O0)
    baize_share_precompiled(baize_driver ${target})
endforeach()
baize_room(baize-fit tests/fit PROGRAM LINKS baize_test_support)
set(tools baize-fit baize-tour baize-soak baize-scale baize-load)
set_target_properties(baize_onscreen ${tools} PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(tools DEPENDS ${tools})
