#pragma once

#include <QString>

#include <cstdint>

class QWidget;

namespace clipweave::widgets {

enum class Answer : std::uint8_t { Cancel, Safe, Risky };

/// A modal question in plain text, with Cancel, a button that loses something, and one that does not; either may
/// be left out.
/// Enter never picks the risky one.
Answer askBeforeLosing(QWidget* parent, const QString& title, const QString& question, const QString& risky,
                       const QString& safe = {});

} // namespace clipweave::widgets
