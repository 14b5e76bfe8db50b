#pragma once

#include "core/io/formats.h"

#include <QWidget>

namespace clipweave::widgets {

class Editor;
class Shell;

/// The options that only one format has.
class ExportPage : public QWidget {
    Q_OBJECT

public:
    virtual Status fill(io::ExportOptions& options) const = 0;
    /// Lists again what it offers from the project.
    virtual void refresh() {}
};

/// Null for a format with no options of its own.
ExportPage* makeExportPage(io::Format format, Editor& editor, Shell& shell);

} // namespace clipweave::widgets
