#include "app/io/account.hpp"

#include "core/base/text.hpp"

#include <cstdlib>

namespace baize {

std::string login_name() {
    const char* user = std::getenv("USER");
    return user ? user : "";
}

// By the variables that gettext reads.
std::string system_language() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(variable);
        const std::string locale = value ? value : "";
        if (!locale.empty()) return lower_case(locale.substr(0, locale.find_first_of("_.:@-")));
    }
    return "en";
}

Path home_folder() {
    const char* home = std::getenv("HOME");
    return home ? home : ".";
}

Path default_data_folder() {
    const char* data = std::getenv("XDG_DATA_HOME");
    if (data && Path(data).is_absolute()) return Path(data) / "baize";
    return home_folder() / ".local" / "share" / "baize";
}

} // namespace baize
