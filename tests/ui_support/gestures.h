#pragma once

#include <QDialog>
#include <QMimeData>
#include <QPoint>
#include <QStringList>
#include <QWidget>

#include <functional>

/// Mouse and key events as a user makes them. Points are in the widget's coordinates; for an item view or scroll
/// area, pass its viewport().
namespace clipweave::gestures {

void click(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
/// In its middle.
void click(QWidget& widget);
void doubleClick(QWidget& widget, QPoint at);
void hover(QWidget& widget, QPoint at);
/// Presses, and moves in steps with the button held.
void beginDrag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
void endDrag(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
          Qt::MouseButton button = Qt::LeftButton);
void wheel(QWidget& widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers = {});

/// Makes the widget's window the active one, which no window manager does for a test.
void activate(QWidget& widget);
/// Focuses the widget and presses keys such as "Ctrl+Z", through the shortcuts.
void press(QWidget& widget, const QString& keys);
/// Replaces the text of a field or spin box by typing, with no Enter.
void type(QWidget& field, const QString& text);

/// Whether the widget took it.
bool drop(QWidget& widget, QPoint at, const QMimeData& data);
bool dropFiles(QWidget& widget, QPoint at, const QStringList& paths);

/// Calls `open`, and `answer` with the dialog that then appears, modal or not. `answer` should close it.
void withDialog(const std::function<void()>& open, const std::function<void(QDialog&)>& answer);
/// The same, but waits for the dialog of this object name: for one that follows another.
void withDialog(const std::function<void()>& open, const std::function<void(QDialog&)>& answer, const QString& name);
/// Calls `open`, and types `path` into the file dialog that then appears.
void withFileDialog(const std::function<void()>& open, const QString& path);
/// Clicks the visible button under `parent` whose text, without "&", is `text`.
void clickButton(QWidget& parent, const QString& text);

} // namespace clipweave::gestures
