#include "app/io/account.hpp"

#include <windows.h>

#include <array>
#include <cstdlib>

namespace baize {

std::string login_name() {
    const wchar_t* user = _wgetenv(L"USERNAME");
    return user ? Path(user).string() : "";
}

// That of Windows' own menus, which need not be the region's.
std::string system_language() {
    std::array<char, 16> code{};
    const LCID locale = MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT);
    return GetLocaleInfoA(locale, LOCALE_SISO639LANGNAME, code.data(), code.size()) > 0 ? code.data() : "en";
}

Path home_folder() {
    const wchar_t* home = _wgetenv(L"USERPROFILE");
    return home ? home : L".";
}

Path default_data_folder() {
    const wchar_t* data = _wgetenv(L"APPDATA");
    return (data && Path(data).is_absolute() ? Path(data) : home_folder() / "AppData" / "Roaming") / "Baize";
}

} // namespace baize
