add_library(baize_options INTERFACE)
target_include_directories(baize_options INTERFACE "${PROJECT_SOURCE_DIR}")
# Aggregates are filled from the front and lean on their defaults. Clang counts sign changes under
# -Wconversion and GCC does not; containers are indexed with int throughout.
target_compile_options(baize_options INTERFACE
    -Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    $<$<BOOL:${BAIZE_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 warns falsely inside std::string's operator+ (its bug 105329).
    target_compile_options(baize_options INTERFACE -Wno-restrict -Wno-stringop-overflow)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND BAIZE_UNITY)
    # GCC takes each file of a unit for a header, where private types would be a mistake.
    target_compile_options(baize_options INTERFACE -Wno-subobject-linkage)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # libstdc++ 12's stable_sort calls a function that it has itself deprecated, and Clang says so.
    target_compile_options(baize_options INTERFACE -Wno-deprecated-declarations)
endif()
if(BAIZE_SANITIZERS)
    target_compile_options(baize_options INTERFACE
        -g1 -fsanitize=${BAIZE_SANITIZERS} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    target_link_options(baize_options INTERFACE -fsanitize=${BAIZE_SANITIZERS})
endif()

# What differs between systems is in pairs of files, *_posix.cpp and *_windows.cpp.
if(WIN32)
    set(other_systems_files "_posix\\.cpp$")
else()
    set(other_systems_files "_windows\\.cpp$")
endif()

# One folder's sources as a library, or with PROGRAM as a program. WITH adds those that match other patterns.
# Each folder is compiled as one unit, but see Units.cmake; with ONE_UNIT all of them are.
function(baize_room target folder)
    cmake_parse_arguments(PARSE_ARGV 2 room "PROGRAM;ONE_UNIT" "" "LINKS;WITH")
    if(folder)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
    endif()
    foreach(pattern IN LISTS room_WITH)
        file(GLOB more CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${pattern}")
        list(APPEND sources ${more})
    endforeach()
    list(FILTER sources EXCLUDE REGEX "${other_systems_files}")
    if(room_PROGRAM)
        add_executable(${target} ${sources})
    else()
        add_library(${target} STATIC ${sources})
    endif()
    target_link_libraries(${target} PUBLIC baize_options ${room_LINKS})
    if(BAIZE_SANITIZERS)
        target_compile_options(${target} PRIVATE -O1)
    endif()
    # Most of a file's time goes on headers and templates that its neighbours use too.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BAIZE_UNITY} UNITY_BUILD_MODE GROUP)
    # These stay by themselves, since windows.h makes macros of words such as "near" and "small".
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH parent)
        cmake_path(RELATIVE_PATH parent BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
        if(room_ONE_UNIT)
            set(parent ${target})
        endif()
        baize_unit_of("${parent}")
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${unit})
        set(unit_file "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${unit}_cxx.cxx")
        set_source_files_properties("${unit_file}" PROPERTIES COMPILE_OPTIONS "${options_of_${unit}}")
        # GCC 14 refuses, with a warning, what it has precompiled under -O2.
        if("-O1" IN_LIST options_of_${unit})
            set_source_files_properties("${unit_file}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        endif()
        set_property(GLOBAL APPEND PROPERTY baize_units "${unit_file}")
        set_property(GLOBAL APPEND PROPERTY baize_sources_in_units "${source}")
    endforeach()
endfunction()

# For a library of many units. It is only for speed, and is kept to the compiler on which it was measured.
function(baize_precompile target)
    if(BAIZE_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT WIN32)
        target_precompile_headers(${target} PRIVATE
            <algorithm> <chrono> <functional> <map> <memory> <optional> <set> <string> <variant> <vector> <fmt/core.h> ${ARGN})
    endif()
endfunction()

# Their flags must agree.
function(baize_share_precompiled owner target)
    get_target_property(headers ${owner} PRECOMPILE_HEADERS)
    if(headers)
        target_precompile_headers(${target} REUSE_FROM ${owner})
    endif()
endfunction()
