#pragma once

#include <QObject>

namespace clipweave::widgets {

class Editor;

/// The folders of the user's library, which the settings keep.
class LibraryFolders : public QObject {
    Q_OBJECT

public:
    static LibraryFolders& of(Editor& editor);

    const QStringList& paths() const { return paths_; }
    void setPaths(const QStringList& paths);

signals:
    void changed();

private:
    explicit LibraryFolders(Editor& editor);

    QStringList paths_;
};

} // namespace clipweave::widgets
