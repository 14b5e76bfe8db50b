#include "widgets/document/text.h"

#include "core/base/errors.h"

#include <QCoreApplication>
#include <QLabel>
#include <QStringList>

#include <algorithm>

namespace clipweave::widgets {

QString translated(const Message& message) {
    if (message.pattern.empty()) {
        return toQt(message.text);
    }
    const QString pattern = QCoreApplication::translate("core", message.pattern.c_str());
    std::vector<Message> arguments;
    arguments.reserve(message.arguments.size());
    for (const Message& argument : message.arguments) {
        arguments.push_back({toCore(translated(argument))});
    }
    return toQt(fillMessage(toCore(pattern), std::move(arguments)).text);
}

QString translatedLines(const std::vector<Message>& messages, size_t most) {
    // The last line might as well be the last message as a count of it.
    most += messages.size() == most + 1 ? 1 : 0;
    QStringList lines;
    for (size_t index = 0; index < std::min(most, messages.size()); ++index) {
        lines.append(translated(messages[index]));
    }
    if (messages.size() > most) {
        lines.append(
            QCoreApplication::translate("clipweave::widgets::Notices", "… and %1 more").arg(messages.size() - most));
    }
    return lines.join(u'\n');
}

QString plainTooltip(const QString& text) {
    if (text.isEmpty()) {
        return {};
    }
    // Qt wraps rich text narrowly, which suits sentences but not names.
    const bool isShort = std::ranges::all_of(text.split(u'\n'), [](const QString& line) { return line.size() < 70; });
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(isShort ? QStringLiteral("pre") : QStringLiteral("pre-wrap"), text.toHtmlEscaped());
}

QString plainMenuText(QString text) {
    return text.replace(u'&', QStringLiteral("&&")).replace(u'\t', u' ').replace(u'\n', u' ');
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

} // namespace clipweave::widgets
