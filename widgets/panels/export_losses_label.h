#pragma once

#include "core/io/formats.h"
#include "widgets/document/jobs.h"

#include <QLabel>

namespace clipweave::widgets {

class Editor;

/// Lists what an export would lose, before it is made. It is hidden while there is nothing to list.
class ExportLossesLabel : public QLabel {
public:
    explicit ExportLossesLabel(Editor& editor);

    /// Tries the export in the background, in place of any earlier one.
    void check(const std::filesystem::path& path, io::ExportOptions options);
    void stop();
    /// In place of what it says. Empty hides it.
    void warn(const QString& text);

private:
    Editor& editor_;
    JobId job_;
};

} // namespace clipweave::widgets
