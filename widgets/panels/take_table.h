#pragma once

#include "core/io/formats.h"

#include <QWidget>

class QTableWidget;

namespace clipweave::widgets {

class Editor;

/// The named ranges that a glTF or FBX export writes as separate animations.
class TakeTable : public QWidget {
    Q_OBJECT

public:
    explicit TakeTable(Editor& editor);

    std::vector<io::Take> takes() const;

signals:
    void changed();

private:
    void append(const QString& name, FrameRange frames);
    void fillFromMarkers();
    void fillFromStrips();

    Editor& editor_;
    QTableWidget* table_;
};

} // namespace clipweave::widgets
