#include "widgets/panels/library_model.h"

#include "core/io/formats.h"
#include "core/model/lookup.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"

#include <QDirIterator>
#include <QSettings>

#include <algorithm>

namespace clipweave {

namespace {

constexpr const char* foldersKey = "library/folders";
constexpr qsizetype mostFilesInFolder = 10'000;

QStandardItem* groupItem(const QString& title) {
    auto* item = new QStandardItem(title);
    item->setFlags(Qt::ItemIsEnabled);
    return item;
}

void describeRow(QStandardItem& item, const LibraryClip& row, const QString& folder) {
    const QString place = row.source.file.isEmpty() ? QString() : QDir(folder).relativeFilePath(row.source.file);
    item.setText(row.source.name);
    item.setData(QVariant::fromValue(row), LibraryModel::ClipRole);
    item.setData(row.source.name + u' ' + place, LibraryModel::SearchRole);
    item.setToolTip(plainTooltip(QStringList{row.source.name, place, row.problem}.join(u'\n').trimmed()));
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
    return row;
}

QStringList motionFilesIn(const QString& folder, const Progress& progress) {
    QStringList files;
    QDirIterator walk(folder, QDir::Files | QDir::Readable, QDirIterator::Subdirectories);
    while (walk.hasNext() && files.size() < mostFilesInFolder && progress.advance(0)) {
        const QString file = walk.next();
        if (const auto format = formatOf(toPath(file)); format && formatInfo(*format).canImport()) {
            files.append(file);
        }
    }
    files.sort(Qt::CaseInsensitive);
    return files;
}

} // namespace

LibraryModel::LibraryModel(Editor& editor, LibraryLoader& loader, QObject* parent)
    : QStandardItemModel(parent), editor_(editor), loader_(loader) {
    appendRow(groupItem(tr("This project")));
    connect(&editor.document(), &Document::fileStateChanged, this, &LibraryModel::followProject);
    connect(&loader, &LibraryLoader::fileRead, this, &LibraryModel::replaceFile);
    followProject();
    for (const QString& folder : QSettings().value(foldersKey).toStringList()) {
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
    if (const QStandardItem* group = groupOf(folder)) {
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
    for (int group = 1; group < rowCount(); ++group) {
        for (int index = 0; index < item(group)->rowCount(); ++index) {
            const auto row = item(group)->child(index)->data(ClipRole).value<LibraryClip>();
            const auto format = formatOf(toPath(row.source.file));
            if (!row.isRead && (format == Format::Gltf || format == Format::Vrma || format == Format::Fbx)) {
                loader_.read(row.source.file, false);
            }
        }
    }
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

    // A retargeted clip is found again from its source, which stands for both.
    std::vector<Shared<Clip>> clips = project.clips;
    std::erase_if(clips, [&](const Shared<Clip>& clip) {
        return clip->retargeting && findById(project.clips, clip->retargeting->source);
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
}

void LibraryModel::scan(const QString& folder) {
    editor_.jobs().run(
        tr("Looking for clips in %1").arg(QDir(folder).dirName()), this,
        [folder](const Progress& progress) { return motionFilesIn(folder, progress); },
        [this, folder](const QStringList& files) {
            QStandardItem* group = groupOf(folder);
            if (!group) {
                return;
            }
            QList<QStandardItem*> items;
            for (const QString& file : files) {
                LibraryClip row;
                row.source = {.file = file, .name = QFileInfo(file).completeBaseName()};
                row.isRead = false;
                items.append(rowItem(row, folder));
            }
            group->setRowCount(0);
            group->appendRows(items);
            if (files.size() == mostFilesInFolder) {
                editor_.notices().warn(
                    tr("The library lists only %L1 of the files in “%2”.").arg(mostFilesInFolder).arg(folder));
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
    for (int groupIndex = 1; groupIndex < rowCount(); ++groupIndex) {
        QStandardItem& group = *item(groupIndex);
        const QString folder = group.data(FolderRole).toString();
        for (int index = 0; index < group.rowCount() && file.startsWith(folder); ++index) {
            const auto row = group.child(index)->data(ClipRole).value<LibraryClip>();
            if (row.isRead || row.source.file != file) {
                continue;
            }
            describeRow(*group.child(index), clips.front(), folder);
            for (size_t later = 1; later < clips.size(); ++later) {
                group.insertRow(index + static_cast<int>(later), rowItem(clips[later], folder));
            }
            break;
        }
    }
}

void LibraryModel::storeFolders() const {
    QStringList folders;
    for (int group = 1; group < rowCount(); ++group) {
        folders.append(item(group)->data(FolderRole).toString());
    }
    QSettings().setValue(foldersKey, folders);
}

} // namespace clipweave
