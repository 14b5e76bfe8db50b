#pragma once

#include "widgets/panels/library_loader.h"

#include <QStandardItemModel>

namespace clipweave {

class Editor;

/// Groups of clips: the project's, and those in each of the user's folders. Files are read when they are needed.
class LibraryModel : public QStandardItemModel {
    Q_OBJECT

public:
    enum ItemRole : std::uint16_t {
        ClipRole = Qt::UserRole, ///< A LibraryClip; empty for a group.
        FolderRole,              ///< The path of a group that is a folder.
        SearchRole,              ///< The clip's name, and its file's below the folder.
    };

    LibraryModel(Editor& editor, LibraryLoader& loader, QObject* parent);

    static std::optional<LibraryClip> clipAt(const QModelIndex& index);

    /// The list of folders is kept in the settings.
    void addFolder(const QString& folder);
    void removeFolder(const QString& folder);
    void rescan();
    /// Reads the files that may hold several clips, so that a search finds those by name.
    void readClipNames();

    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    Qt::DropActions supportedDragActions() const override { return Qt::CopyAction; }

private:
    void followProject();
    void scan(const QString& folder);
    QStandardItem* groupOf(const QString& folder) const;
    void replaceFile(const QString& file, const std::vector<LibraryClip>& clips);
    void storeFolders() const;

    Editor& editor_;
    LibraryLoader& loader_;
    Project listed_; ///< The clips, skeletons and rate that the first group shows.
};

} // namespace clipweave
