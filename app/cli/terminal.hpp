#pragma once

// The standard streams, where stdio is not enough.

#include <optional>
#include <string>

namespace baize::cli {

// Before anything is printed.
void prepare_terminal();

bool input_is_terminal();
bool errors_go_to_terminal();

// Some of what has come in, or none if nothing has: it never waits. Nothing once the input has ended.
std::optional<std::string> take_waiting_input();

// To standard output. False, with nothing printed, if its reader has gone or has stopped reading.
bool print_unless_blocked(const std::string& line);

// Lets the program outlive its reader, and hold as many connections as the system will give.
void prepare_to_serve();

} // namespace baize::cli
