#include "core/io/linked_files.h"

#include "core/system/text.h"

#include <charconv>

namespace clipweave::io {
namespace {

std::string withoutPercentEscapes(std::string_view uri) {
    std::string plain;
    for (size_t at = 0; at < uri.size(); ++at) {
        const std::string_view digits = uri.substr(at + 1, 2);
        const char* end = digits.data() + digits.size();
        unsigned char byte = 0;
        if (uri[at] == '%' && digits.size() == 2 && std::from_chars(digits.data(), end, byte, 16).ptr == end) {
            plain += static_cast<char>(byte);
            at += 2;
        } else {
            plain += uri[at];
        }
    }
    return plain;
}

/// A scheme, or a host. One letter before the colon is a Windows drive.
bool isUrl(std::string_view name) {
    const size_t colon = name.find(':');
    return name.starts_with("//") || (colon != std::string_view::npos && colon > 1 && colon < name.find('/'));
}

bool liesInFolder(const std::filesystem::path& file, const std::filesystem::path& folder) {
    std::error_code fileFault;
    std::error_code folderFault;
    const std::filesystem::path relative = std::filesystem::weakly_canonical(file, fileFault)
                                               .lexically_relative(std::filesystem::canonical(folder, folderFault));
    return !fileFault && !folderFault && !relative.empty() && *relative.begin() != "..";
}

} // namespace

Result<std::string> readLinkedFile(const ImportSource& source, std::string_view name) {
    std::string portable = system::decodeText(std::string(name));
    std::ranges::replace(portable, '\\', '/');
    if (isUrl(portable) || portable.find('\0') != std::string::npos) {
        return badInput("\"%1\" is a URL, and Clipweave reads none.", system::excerpt(name));
    }
    const std::filesystem::path folder = source.path.has_parent_path() ? source.path.parent_path() : ".";
    const std::filesystem::path file = folder / system::pathFromText(portable);
    if (!source.options.allowOutsideFiles && !liesInFolder(file, folder)) {
        return badInput(
            "\"%1\" is outside the file's folder. It is read only if you allow that (--allow-outside-files).",
            system::excerpt(name));
    }
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        return badInput("\"%1\" is missing. It belongs with this file.", system::excerpt(name));
    }
    Result<std::string> bytes = system::readFile(file);
    if (bytes && bytes->starts_with("version ")) {
        CLIPWEAVE_TRY(system::refuseStandIn(*bytes, system::excerpt(name)));
    }
    return bytes;
}

Result<std::string> readLinkedUri(const ImportSource& source, std::string_view uri) {
    if (!uri.starts_with("data:")) {
        return readLinkedFile(source, withoutPercentEscapes(uri));
    }
    std::optional<std::string> bytes = system::fromBase64(uri.substr(uri.find(',') + 1));
    if (!bytes) {
        return badInput("Its data is not base64, or is cut off.");
    }
    return std::move(*bytes);
}

} // namespace clipweave::io
