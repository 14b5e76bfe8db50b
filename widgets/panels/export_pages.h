#pragma once

#include "core/io/formats.h"

#include <QWidget>

namespace clipweave {

class Editor;
class Shell;

/// The options that only one format has.
class ExportPage : public QWidget {
    Q_OBJECT

public:
    virtual Status fill(ExportOptions& options) const = 0;
    /// Lists again what it offers from the project.
    virtual void refresh() {}
};

/// Null for a format with no options of its own.
ExportPage* makeExportPage(Format format, Editor& editor, Shell& shell);

} // namespace clipweave
