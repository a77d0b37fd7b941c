#pragma once

// What a program with a window owes to the system that runs it.

#include <string>

namespace baize::desktop {

// Before anything else is done.
void prepare_process();

// Whether a new window can be left to the system, to be put where all of it shows.
bool system_places_windows();

// Says why the program is about to end, where whoever started it will see it.
void report_failure(const std::string& sentence);

} // namespace baize::desktop
