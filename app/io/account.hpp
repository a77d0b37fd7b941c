#pragma once

// What the system knows of the person who is logged in.

#include "app/io/files.hpp"

namespace baize {

// Empty if there is none.
std::string login_name();
// "ko" for Korean, wherever it is spoken.
std::string system_language();
Path home_folder();
// The system's usual place for Baize's data.
Path default_data_folder();

} // namespace baize
