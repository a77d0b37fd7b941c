cmake_minimum_required(VERSION 3.21)
project(baize VERSION 0.1.0 DESCRIPTION "A card table with the designer's tools built in" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Asserts stay on: a bug should stop the game, not deal wrong cards.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

option(BAIZE_TESTS "Build the tests" OFF)
option(BAIZE_WERROR "Treat warnings as errors" OFF)
option(BAIZE_UNITY "Compile each folder as one unit" ON)
option(BAIZE_FUZZ "Put libFuzzer behind the fuzz targets; the `fuzz` preset has the flags" OFF)
option(BAIZE_SANITIZE "Build only core and its tests, under ASan and UBSan" OFF)

include(cmake/Rooms.cmake)
include(cmake/Share.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)

baize_room(baize_core core LINKS fmt::fmt nlohmann_json::nlohmann_json PkgConfig::toml)

if(NOT BAIZE_SANITIZE)
    include(cmake/Programs.cmake)
    include(cmake/Package.cmake)
endif()

if(BAIZE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(BAIZE_TESTS AND NOT BAIZE_UNITY)
    include(cmake/Lint.cmake)
endif()
