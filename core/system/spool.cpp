#include "core/system/spool.h"

#include <cerrno>

namespace clipweave::system {

Spool::Spool(std::filesystem::path output) : output_(std::move(output)), folder_(output_.parent_path()) {
    if (!folder_.path().empty()) {
        file_.open(folder_.path() / "spool", std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary);
    }
}

Status Spool::append(std::string_view bytes) {
    if (!file_.is_open() || !file_.write(bytes.data(), std::ssize(bytes)).flush()) {
        const Message cause = folder_.path().empty() ? folder_.failure() : describe({errno, std::generic_category()});
        return fileError("Cannot write %1: %2.", pathText(output_), cause);
    }
    size_ += bytes.size();
    return {};
}

bool Spool::copyTo(std::FILE* stream) {
    std::string piece(size_t{1} << 20U, '\0');
    file_.seekg(0);
    for (std::uint64_t left = size_; left > 0; left -= piece.size()) {
        piece.resize(static_cast<size_t>(std::min<std::uint64_t>(left, piece.size())));
        if (!file_.read(piece.data(), std::ssize(piece)) ||
            std::fwrite(piece.data(), 1, piece.size(), stream) != piece.size()) {
            return false;
        }
    }
    return true;
}

} // namespace clipweave::system
