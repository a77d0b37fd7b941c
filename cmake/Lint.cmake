# The `tidy` target runs clang-tidy on every source file, and again only on those whose text or
# headers have changed.
find_program(CLANG_TIDY NAMES clang-tidy-22 clang-tidy-21 clang-tidy-20 clang-tidy-19 clang-tidy)
if(NOT CLANG_TIDY OR BAIZE_SANITIZE)
    return()
endif()

file(GLOB_RECURSE linted CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
    core/*.cpp widgets/*.cpp editor/*.cpp app/*.cpp tests/*.cpp)
list(FILTER linted EXCLUDE REGEX "${other_systems_files}")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/tidy")
# The extra arguments let clang read GCC's command lines, and libstdc++ 12, whose stable_sort calls
# a function that it has itself deprecated.
foreach(source IN LISTS linted)
    string(MAKE_C_IDENTIFIER "${source}" name)
    set(stamp "tidy/${name}.ok")
    add_custom_command(OUTPUT "${stamp}"
        COMMAND "${CLANG_TIDY}" --quiet -p "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}/${source}"
            "--extra-arg=-Wp,-dependency-file,${stamp}.d,-MT,${stamp}"
            --extra-arg=-Wno-unknown-warning-option
            --extra-arg=-Wno-deprecated-declarations --extra-arg=-fno-caret-diagnostics
        COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
        DEPENDS "${source}" .clang-tidy
        DEPFILE "${PROJECT_BINARY_DIR}/${stamp}.d"
        COMMENT "clang-tidy ${source}"
        VERBATIM)
    list(APPEND stamps "${stamp}")
endforeach()
add_custom_target(tidy DEPENDS ${stamps})
if(TARGET baize_glad)
    add_dependencies(tidy baize_glad)
endif()
