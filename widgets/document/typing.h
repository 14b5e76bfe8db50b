#pragma once

class QWidget;

namespace clipweave {

/// Whether it is a field that letters go into.
bool takesText(const QWidget* widget);

/// Makes the focused field take the value that is being typed into it, as leaving it would. It keeps the focus.
void finishTyping();

} // namespace clipweave
