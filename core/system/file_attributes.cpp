#include "core/system/file_attributes.h"

#include <string>
#include <tuple>
#include <utility>

#ifndef _WIN32
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

namespace clipweave::system {
namespace {

[[maybe_unused]] void copyExtendedAttributes([[maybe_unused]] const std::filesystem::path& original,
                                             [[maybe_unused]] int copy) {
#ifdef __linux__
    fremovexattr(copy, "system.posix_acl_access"); // A new file has its folder's list, which the original may lack.
    std::string names(XATTR_LIST_MAX, '\0');
    std::string value(XATTR_SIZE_MAX, '\0');
    const ssize_t end = listxattr(original.c_str(), names.data(), names.size());
    for (size_t at = 0; std::cmp_less(at, end); at = names.find('\0', at) + 1) {
        if (const ssize_t size = getxattr(original.c_str(), &names[at], value.data(), value.size()); size >= 0) {
            fsetxattr(copy, &names[at], value.data(), static_cast<size_t>(size), 0);
        }
    }
#endif
}

} // namespace

void copyAttributes([[maybe_unused]] const std::filesystem::path& original, [[maybe_unused]] std::FILE* copy) {
#ifndef _WIN32
    struct stat old{};
    if (stat(original.c_str(), &old) != 0) {
        return;
    }
    const int descriptor = fileno(copy);
    copyExtendedAttributes(original, descriptor);
    // One at a time, since any member of a group may set that, and only root the owner.
    std::ignore = fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
    std::ignore = fchown(descriptor, old.st_uid, static_cast<gid_t>(-1));
    fchmod(descriptor, old.st_mode & ~static_cast<mode_t>(S_IFMT));
#endif
}

} // namespace clipweave::system
