#include "widgets/panels/library_model.h"

#include "core/io/formats.h"
#include "core/library/motion_files.h"
#include "core/model/lookup.h"
#include "core/travel/path_edits.h"
#include "widgets/document/editor.h"
#include "widgets/document/library_folders.h"
#include "widgets/document/text.h"

#include <QDir>

#include <algorithm>

namespace clipweave::widgets {

namespace {

QStandardItem* groupItem(const QString& title) {
    auto* item = new QStandardItem(title);
    item->setFlags(Qt::ItemIsEnabled);
    return item;
}

void describeRow(QStandardItem& item, const LibraryClip& row, const QString& folder) {
    const QString place = row.source.file.isEmpty() ? QString() : QDir(folder).relativeFilePath(row.source.file);
    const QString origin =
        row.clip && row.clip->source ? QDir::toNativeSeparators(toQt(row.clip->source->path)) : place;
    item.setText(row.source.name);
    item.setData(
        QStringList{row.source.name, place, row.tags.isEmpty() ? QString() : u'#' + row.tags.join(" #")}.join(u' '),
        LibraryModel::SearchRole);
    item.setData(QVariant::fromValue(row), LibraryModel::ClipRole); // After the words, since it has the row filtered.
    item.setToolTip(plainTooltip(QStringList{row.source.name, origin, row.problem}.join(u'\n').trimmed()));
    item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled | Qt::ItemNeverHasChildren);
}

QStandardItem* rowItem(const LibraryClip& row, const QString& folder = {}) {
    auto* item = new QStandardItem;
    describeRow(*item, row, folder);
    return item;
}

LibraryClip rowOfProjectClip(const Project& project, const Shared<Clip>& clip) {
    LibraryClip row;
    row.source = {.clip = clip->id, .name = toQt(clip->name), .seconds = clip->span().length() / project.fps};
    row.rate = clip->sourceRate > 0 ? clip->sourceRate : project.fps;
    row.clip = clip;
    row.skeleton = findById(project.skeletons, clip->skeleton);
    if (!row.skeleton && !project.skeletons.empty()) {
        row.skeleton = project.skeletons.front();
    }
    row.fps = project.fps;
    std::ranges::transform(clip->tags, std::back_inserter(row.tags), toQt);
    return row;
}

/// A row for each clip of the files that were read before, and one for each other file.
std::vector<LibraryClip> rowsOfFolder(const QString& folder, const Progress& progress, bool& isCutShort) {
    const std::vector<std::filesystem::path> files = library::motionFilesIn(toPath(folder), progress);
    isCutShort = files.size() == library::mostFilesInFolder;
    std::vector<LibraryClip> rows;
    for (size_t index = 0; index < files.size() && progress.advance(0); ++index) {
        const QString file = QDir::fromNativeSeparators(fromPath(files[index]));
        std::vector<LibraryClip> known = cachedRowsOf(file);
        if (known.empty()) {
            known.emplace_back().source = {.file = file, .name = QFileInfo(file).completeBaseName()};
            known.back().isRead = false;
        }
        std::ranges::move(known, std::back_inserter(rows));
    }
    return rows;
}

} // namespace

LibraryModel::LibraryModel(Editor& editor, LibraryLoader& loader, QObject* parent)
    : QStandardItemModel(parent), editor_(editor), loader_(loader) {
    appendRow(groupItem(tr("This project")));
    connect(&editor.document(), &Document::fileStateChanged, this, &LibraryModel::followProject);
    connect(&loader, &LibraryLoader::fileRead, this, &LibraryModel::replaceFile);
    connect(&loader, &LibraryLoader::summarised, this, &LibraryModel::takeSummary);
    followProject();
    for (const QStringList stored = LibraryFolders::of(editor).paths(); const QString& folder : stored) {
        addFolder(folder);
    }
}

std::optional<LibraryClip> LibraryModel::clipAt(const QModelIndex& index) {
    const QVariant row = index.data(ClipRole);
    return row.isValid() ? std::optional(row.value<LibraryClip>()) : std::nullopt;
}

void LibraryModel::addFolder(const QString& folder) {
    const QString path = QDir(folder).absolutePath();
    if (!groupOf(path)) {
        QStandardItem* group = groupItem(QDir(path).isRoot() ? path : QDir(path).dirName());
        group->setData(path, FolderRole);
        group->setToolTip(plainTooltip(QDir::toNativeSeparators(path)));
        appendRow(group);
        storeFolders();
    }
    scan(path);
}

void LibraryModel::removeFolder(const QString& folder) {
    if (QStandardItem* group = groupOf(folder)) {
        emptyGroup(*group);
        removeRow(group->row());
        storeFolders();
    }
}

void LibraryModel::rescan() {
    loader_.forget();
    for (int group = 1; group < rowCount(); ++group) {
        scan(item(group)->data(FolderRole).toString());
    }
}

void LibraryModel::readClipNames() {
    for (const QString& file : unread_.uniqueKeys()) {
        if (const auto format = io::formatOf(toPath(file)); format == io::Format::Gltf || format == io::Format::Fbx) {
            loader_.read(file, false);
        }
    }
}

void LibraryModel::setReadsAll(bool all) {
    if (std::exchange(readsAll_, all) != all) {
        all ? summariseAll() : loader_.dropWaiting(false);
    }
}

void LibraryModel::summariseAll() {
    if (!readsAll_) {
        return;
    }
    for (int index = 0; index < item(0)->rowCount(); ++index) {
        if (const auto row = item(0)->child(index)->data(ClipRole).value<LibraryClip>(); !row.summary) {
            loader_.summarise(row, false);
        }
    }
    QStringList files = unread_.uniqueKeys();
    files.sort(Qt::CaseInsensitive);
    for (const QString& file : files) {
        loader_.read(file, false);
    }
}

void LibraryModel::takeSummary(const LibraryClip& row) {
    for (int index = 0; index < item(0)->rowCount(); ++index) {
        if (QStandardItem& shown = *item(0)->child(index); shown.data(ClipRole).value<LibraryClip>().clip == row.clip) {
            describeRow(shown, row, {});
        }
    }
}

void LibraryModel::followTags() {
    tags_ = storedTags();
    for (int group = 1; group < rowCount(); ++group) {
        for (int index = 0; index < item(group)->rowCount(); ++index) {
            auto row = item(group)->child(index)->data(ClipRole).value<LibraryClip>();
            if (const QStringList tags = tagsOf(tags_, row.source); std::exchange(row.tags, tags) != tags) {
                describeRow(*item(group)->child(index), row, item(group)->data(FolderRole).toString());
            }
        }
    }
}

QStandardItem* LibraryModel::fileRow(LibraryClip row, const QString& folder) {
    row.tags = tagsOf(tags_, row.source);
    QStandardItem* made = rowItem(row, folder);
    if (!row.isRead) {
        unread_.insert(row.source.file, made);
    }
    return made;
}

void LibraryModel::emptyGroup(QStandardItem& group) {
    unread_.removeIf(
        [&](QMultiHash<QString, QStandardItem*>::iterator row) { return row.value()->parent() == &group; });
    group.setRowCount(0);
}

QStringList LibraryModel::mimeTypes() const {
    return {QLatin1String(clipMimeType)};
}

QMimeData* LibraryModel::mimeData(const QModelIndexList& indexes) const {
    std::vector<ClipSource> sources;
    for (const QModelIndex& index : indexes) {
        if (const auto row = clipAt(index)) {
            sources.push_back(row->source);
        }
    }
    return clipMimeData(sources);
}

void LibraryModel::followProject() {
    const Project& project = editor_.document().committed();
    if (project.clips == listed_.clips && project.skeletons == listed_.skeletons && project.fps == listed_.fps) {
        return;
    }
    const bool sameStage = project.skeletons == listed_.skeletons && project.fps == listed_.fps;
    listed_.clips = project.clips;
    listed_.skeletons = project.skeletons;
    listed_.fps = project.fps;

    // A retargeted clip is found again from its source, which stands for both. So does the source of a path's steps.
    const std::unordered_set<ClipId> ofPaths = travel::clipsOfPaths(project);
    std::vector<Shared<Clip>> clips = project.clips;
    std::erase_if(clips, [&](const Shared<Clip>& clip) {
        return ofPaths.contains(clip->id) || (clip->retargeting && findById(project.clips, clip->retargeting->source));
    });
    QStandardItem& group = *item(0);
    const auto shownAt = [&](int index) { return group.child(index)->data(ClipRole).value<LibraryClip>().clip; };
    for (int index = group.rowCount(); index-- > 0;) {
        const ClipId id = shownAt(index)->id;
        if ((index >= std::ssize(clips) || clips[index]->id != id) && !findById(clips, id)) {
            group.removeRow(index);
        }
    }
    for (int index = 0; index < std::ssize(clips); ++index) {
        if (index == group.rowCount() || shownAt(index)->id != clips[index]->id) {
            group.insertRow(index, rowItem(rowOfProjectClip(project, clips[index])));
        } else if (!sameStage || shownAt(index) != clips[index]) {
            describeRow(*group.child(index), rowOfProjectClip(project, clips[index]), {});
        }
    }
    group.setRowCount(static_cast<int>(clips.size()));
    summariseAll();
}

void LibraryModel::scan(const QString& folder) {
    editor_.jobs().run(
        tr("Looking for clips in %1").arg(QDir(folder).dirName()), this,
        [folder](const Progress& progress) {
            std::pair<std::vector<LibraryClip>, bool> found;
            found.first = rowsOfFolder(folder, progress, found.second);
            return found;
        },
        [this, folder](const std::pair<std::vector<LibraryClip>, bool>& found) {
            QStandardItem* group = groupOf(folder);
            if (!group) {
                return;
            }
            emptyGroup(*group);
            QList<QStandardItem*> items;
            for (const LibraryClip& row : found.first) {
                items.append(fileRow(row, folder));
            }
            group->appendRows(items);
            summariseAll();
            if (found.second) {
                editor_.notices().warn(
                    tr("The library lists only %L1 of the files in “%2”.").arg(library::mostFilesInFolder).arg(folder));
            }
        });
}

QStandardItem* LibraryModel::groupOf(const QString& folder) const {
    for (int group = 1; group < rowCount(); ++group) {
        if (item(group)->data(FolderRole) == folder) {
            return item(group);
        }
    }
    return nullptr;
}

void LibraryModel::replaceFile(const QString& file, const std::vector<LibraryClip>& clips) {
    const QList<QStandardItem*> waiting = unread_.values(file);
    unread_.remove(file);
    for (QStandardItem* row : waiting) {
        QStandardItem& group = *row->parent();
        const QString folder = group.data(FolderRole).toString();
        LibraryClip first = clips.front();
        first.tags = tagsOf(tags_, first.source);
        describeRow(*row, first, folder);
        for (size_t later = 1; later < clips.size(); ++later) {
            group.insertRow(row->row() + static_cast<int>(later), fileRow(clips[later], folder));
        }
    }
}

void LibraryModel::storeFolders() const {
    QStringList folders;
    for (int group = 1; group < rowCount(); ++group) {
        folders.append(item(group)->data(FolderRole).toString());
    }
    LibraryFolders::of(editor_).setPaths(folders);
}

} // namespace clipweave::widgets
