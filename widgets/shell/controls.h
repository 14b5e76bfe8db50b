#pragma once

#include <QString>

class QAction;
class QFormLayout;
class QLabel;
class QPushButton;
class QScrollArea;
class QToolButton;
class QWidget;

/// The small parts that make all panels look alike. Use these, and no style sheets of your own.
namespace clipweave::widgets {

/// A flat button for an action, with its icon, tooltip and accessible name.
QToolButton* toolButton(QAction* action, bool withText = false);
/// Fills the one main button of a panel or dialog with the accent colour. A dialog's default button has it already.
void makePrimary(QPushButton* button);

/// These three show plain text.
QLabel* headingLabel(const QString& text);
/// Small print that wraps.
QLabel* mutedLabel(const QString& text = {});
/// What an empty panel says, centred: what it is for, and what to do first.
QLabel* hintLabel(const QString& text);

QWidget* horizontalRule();

/// No margins, even spacing, fields that fill the width. A row's label is its field's accessible name.
QFormLayout* formLayout(QWidget* parent = nullptr);
/// Moves a dialog that previews its result over the inspector, so that the viewport stays in sight.
void standAside(QWidget& dialog);

/// A frameless area that scrolls `content` up and down. The wheel scrolls past fields that lack the focus.
QScrollArea* scrolling(QWidget* content);

} // namespace clipweave::widgets
