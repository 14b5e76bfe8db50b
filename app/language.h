#pragma once

#include <QString>

namespace clipweave::app {

/// Loads our translation and Qt's own for "en", "de" or "ja", or for the system's language if `code` is empty.
/// Call it before any window is made: text that is already on show stays as it is.
void installLanguage(const QString& code);

} // namespace clipweave::app
