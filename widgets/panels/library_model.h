#pragma once

#include "widgets/panels/library_store.h"

#include <QStandardItemModel>

namespace clipweave::widgets {

class Editor;

/// Groups of clips: the project's, and those in each of the user's folders. Files are read when they are needed.
class LibraryModel : public QStandardItemModel {
    Q_OBJECT

public:
    enum ItemRole : std::uint16_t {
        ClipRole = Qt::UserRole, ///< A LibraryClip; empty for a group.
        FolderRole,              ///< The path of a group that is a folder.
        SearchRole,              ///< The clip's name, its tags, and its file's name below the folder.
    };

    LibraryModel(Editor& editor, LibraryLoader& loader, QObject* parent);

    static std::optional<LibraryClip> clipAt(const QModelIndex& index);

    /// The list of folders is kept in the settings.
    void addFolder(const QString& folder);
    void removeFolder(const QString& folder);
    void rescan();
    /// Reads the files that may hold several clips, so that a search finds those by name.
    void readClipNames();
    /// While it is on, every clip gets its summary, also those that come later.
    void setReadsAll(bool all);
    /// Shows the tags that the settings have now.
    void followTags();

    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    Qt::DropActions supportedDragActions() const override { return Qt::CopyAction; }

private:
    void followProject();
    void scan(const QString& folder);
    QStandardItem* groupOf(const QString& folder) const;
    void replaceFile(const QString& file, const std::vector<LibraryClip>& clips);
    void storeFolders() const;
    void summariseAll();
    void takeSummary(const LibraryClip& row);
    void emptyGroup(QStandardItem& group);
    QStandardItem* fileRow(LibraryClip row, const QString& folder);

    Editor& editor_;
    LibraryLoader& loader_;
    Project listed_;                             ///< The clips, skeletons and rate that the first group shows.
    QMultiHash<QString, QStandardItem*> unread_; ///< By file.
    FileTags tags_ = storedTags();
    bool readsAll_ = false;
};

} // namespace clipweave::widgets
