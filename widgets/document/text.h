#pragma once

#include "core/model/labels.h"

#include <QString>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

class QLabel;
class QWidget;

namespace clipweave::widgets {

inline QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}
inline std::string toCore(const QString& text) {
    return text.toStdString();
}

inline std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}
inline QString fromPath(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.u16string());
}

/// In the user's language: the pattern is looked up in the context "core".
QString translated(const Message& message);
inline QString translated(const Error& error) {
    return translated(error.message);
}
inline QString translated(Text text) {
    return translated(text.message());
}
/// One a line. Past `most`, the rest are only counted.
QString translatedLines(const std::vector<Message>& messages, size_t most = 6);

/// Qt guesses whether a tooltip is HTML. This one shows `text` as it is, line breaks included.
QString plainTooltip(const QString& text);
/// For the text of a menu item, button or tab, where "&" would mark a mnemonic.
QString plainMenuText(QString text);
/// A label that never reads its text as HTML.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);

} // namespace clipweave::widgets
