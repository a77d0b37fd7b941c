#pragma once

#include "app/io/files.hpp"
#include "core/data/problem.hpp"

#include <memory>
#include <vector>

namespace baize {

inline constexpr int most_bundled_files = 5000;
inline constexpr std::uintmax_t largest_bundle = 256 * megabyte;
inline constexpr std::uintmax_t largest_sheet_file = 64 * megabyte;

using Bytes = std::shared_ptr<const std::string>;

// A picture or a deck's description, in a folder or an archive. Nothing is ever unpacked onto the disk.
struct BundledFile {
    std::string name; // within the bundle, with forward slashes
    Path path;        // for one in an archive, only for messages
    std::uintmax_t size = 0;
    Bytes unpacked;
    std::optional<Message> fault; // which matters only if the file is wanted

    Result<Bytes, Problem> read(std::uintmax_t most_bytes = largest_image_file) const;
    Problem problem(Message what) const { return {path.string(), 1, {}, std::move(what)}; }
};
using Bundle = std::vector<BundledFile>;

bool is_picture_name(std::string_view name);
bool is_archive_name(std::string_view name);
bool belongs_in_bundle(std::string_view name);
// As UTF-8 with forward slashes, from whatever an archive gives.
std::string name_in_bundle(std::string_view given);
bool leaves_bundle(std::string_view name);
// Whether `file`, with its links followed, is still under `folder`.
bool lies_within(const Path& file, const Path& folder);

BundledFile lone_file(const Path& path);
// Both are sorted by name. On Windows the only archives are zips.
Result<Bundle, Problem> bundle_of_folder(const Path& folder);
Result<Bundle, Problem> bundle_of_archive(const Path& path);

} // namespace baize
