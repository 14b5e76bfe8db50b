#include "widgets/document/notices.h"

#include "widgets/document/text.h"

#include <QStringList>

#include <algorithm>

namespace clipweave::widgets {

void Notices::show(Notice notice) {
    constexpr size_t mostAtOnce = 3;
    if (notice.key.isEmpty()) {
        notice.key = notice.text;
    }
    std::erase_if(current_, [&](const Notice& other) { return other.key == notice.key; });
    if (current_.size() >= mostAtOnce) {
        // The oldest of the mildest gives way, and a question last of all.
        current_.erase(std::ranges::min_element(current_, {}, [](const Notice& other) {
            return std::pair(other.level != NoticeLevel::Info && !other.buttons.empty(), other.level);
        }));
    }
    current_.push_back(std::move(notice));
    emit changed();
}

void Notices::inform(const QString& text) {
    show({.level = NoticeLevel::Info, .text = text});
}

void Notices::warn(const QString& text) {
    show({.level = NoticeLevel::Warning, .text = text, .outlivesProject = true});
}

void Notices::warn(const Warnings& warnings) {
    if (!warnings.empty()) {
        show({.level = NoticeLevel::Warning, .text = translatedLines(warnings)});
    }
}

void Notices::report(const Error& error, const QString& key) {
    if (error.kind != ErrorKind::Cancelled) {
        show({.level = NoticeLevel::Error, .text = translated(error), .key = key});
    }
}

void Notices::dismiss(const QString& key) {
    if (std::erase_if(current_, [wanted = key](const Notice& notice) { return notice.key == wanted; }) > 0) {
        emit changed();
    }
}

void Notices::dismissThoseOfProject() {
    if (std::erase_if(current_, [](const Notice& notice) {
            return (!notice.buttons.empty() || notice.level == NoticeLevel::Warning) && !notice.outlivesProject;
        }) > 0) {
        emit changed();
    }
}

void Notices::dismissAll() {
    current_.clear();
    emit changed();
}

} // namespace clipweave::widgets
