#pragma once

#include "core/base/errors.h"

#include <QObject>
#include <QString>

#include <functional>
#include <vector>

namespace clipweave::widgets {

enum class NoticeLevel : std::uint8_t { Info, Warning, Error };

struct NoticeButton {
    QString text;
    std::function<void()> onClick; ///< The notice closes first.
};

struct Notice {
    NoticeLevel level = NoticeLevel::Info;
    QString text{}; ///< Plain text.
    std::vector<NoticeButton> buttons{};
    QString key{}; ///< A later notice with the same key takes its place. By default, the text.
    bool outlivesProject =
        false; ///< Else a warning, or a notice with buttons, closes with the project that it is about.
};

/// Messages that do not stop the user: cards under the viewport. Information fades; the rest stays until closed.
class Notices : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void show(Notice notice);
    void inform(const QString& text);
    void warn(const QString& text);
    /// All in one notice, which closes with the project; none if there are none.
    void warn(const Warnings& warnings);
    /// Says nothing of a cancellation.
    void report(const Error& error, const QString& key = {});
    void dismiss(const QString& key);
    void dismissAll();
    void dismissThoseOfProject();

    /// Oldest first.
    const std::vector<Notice>& current() const { return current_; }

    /// One line in the status bar, such as the keys of the drag under way. An empty text clears it.
    void hint(const QString& text) { emit hinted(text); }

signals:
    void changed();
    void hinted(const QString& text);

private:
    std::vector<Notice> current_;
};

} // namespace clipweave::widgets
