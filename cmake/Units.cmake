# What shortens a release build. Other types of build keep one unit for each folder, which is sooner compiled again.

# The folders that match the pattern share a unit, and so the work on the templates that they all use.
# ARGN are options for that unit alone.
macro(baize_join unit pattern)
    if(CMAKE_BUILD_TYPE STREQUAL "Release")
        list(APPEND joined_units ${unit})
        set(folders_of_${unit} "^(${pattern})$")
        set(options_of_${unit} ${ARGN})
    endif()
endmacro()

# Engines, solvers and bots get -O2, and so does what they call.
baize_join(core_shared "core/(base|data|play|scene)")
baize_join(core_race "core/games/race.*")
baize_join(core_duel "core/games/duel(/bots|/coach|/referee)?")
baize_join(core_solitaire "core/games/solitaire(/arranging)?")
baize_join(core_solitaire_engines "core/games/solitaire/(boards|piles)")
baize_join(core_solitaire_solvers "core/games/solitaire/solve.*")
baize_join(core_solitaire_advice "core/games/solitaire/(challenge|coach)")
baize_join(core_keeping "core/(catalog|games|midend|profile|room)" -O1)
baize_join(core_duel_content "core/games/duel/(content|designing|rivals|room)" -O1)

baize_join(editor_shared "editor(/games/race)?")
baize_join(editor_solitaire "editor/games/solitaire.*")
baize_join(ui_shell "app/ui(/lobby)?")
baize_join(ui_sheets "app/ui/(challenges|exchange|friends|sheets)" -Og)
baize_join(ui_duel_sheets "app/games/duel/ui/.*" -Og)
baize_join(ui_race "app/games(/race/ui)?")

# Sets `unit` to the name of the one that the folder is compiled in.
function(baize_unit_of folder)
    string(MAKE_C_IDENTIFIER "${folder}" unit)
    foreach(joined IN LISTS joined_units)
        if(folder MATCHES "${folders_of_${joined}}")
            set(unit ${joined})
        endif()
    endforeach()
    set(unit ${unit} PARENT_SCOPE)
endfunction()

function(baize_optimise_less level)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
    endforeach()
endfunction()

# Of several copies of a template the linker keeps the first, which must be one from the better optimised libraries.
function(baize_link_first program)
    list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE files)
    target_link_options(${program} PRIVATE -Wl,--whole-archive ${files} -Wl,--no-whole-archive)
endfunction()
