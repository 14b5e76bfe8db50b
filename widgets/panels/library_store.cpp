#include "widgets/panels/library_store.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QSettings>
#include <QStandardPaths>

namespace clipweave::widgets {
namespace {

constexpr const char* libraryTagsKey = "library/tags";
/// Raise it when a summary is worked out in another way.
constexpr int libraryCacheVersion = 2;

QString cachePathOf(const QString& file) {
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/library/" +
           QCryptographicHash::hash(file.toUtf8(), QCryptographicHash::Sha1).toHex();
}

QString tagKeyOf(const ClipSource& source) {
    return source.take < 0 ? source.file : source.file + u'\n' + source.name;
}

} // namespace

QString versionOfFile(const QString& file) {
    const QFileInfo info(file);
    return QStringLiteral("%1 %2 %3")
        .arg(libraryCacheVersion)
        .arg(info.size())
        .arg(info.lastModified().toMSecsSinceEpoch());
}

std::vector<LibraryClip> cachedRowsOf(const QString& file) {
    QFile cache(cachePathOf(file));
    if (!cache.open(QIODevice::ReadOnly)) {
        return {};
    }
    QDataStream stream(&cache);
    QString version;
    stream >> version;
    std::vector<LibraryClip> rows;
    while (version == versionOfFile(file) && !stream.atEnd() && stream.status() == QDataStream::Ok) {
        LibraryClip& row = rows.emplace_back();
        library::ClipSummary summary;
        QList<float> entry;
        stream >> row.source.name >> row.source.take >> row.rate >> summary.seconds >> summary.speed >> summary.turn >>
            summary.loops >> entry;
        summary.entry.assign(entry.begin(), entry.end());
        row.source.file = file;
        row.source.seconds = summary.seconds;
        row.summary = std::move(summary);
    }
    return stream.status() == QDataStream::Ok ? rows : std::vector<LibraryClip>();
}

void cacheRows(const QString& file, const QString& version, const std::vector<LibraryClip>& rows) {
    QSaveFile cache(cachePathOf(file));
    if (!QDir().mkpath(QFileInfo(cache.fileName()).path()) || !cache.open(QIODevice::WriteOnly)) {
        return;
    }
    QDataStream stream(&cache);
    stream << version;
    for (const LibraryClip& row : rows) {
        const library::ClipSummary& summary = *row.summary;
        stream << row.source.name << row.source.take << row.rate << summary.seconds << summary.speed << summary.turn
               << summary.loops << QList<float>(summary.entry.begin(), summary.entry.end());
    }
    cache.commit();
}

FileTags storedTags() {
    return QSettings().value(libraryTagsKey).toMap();
}

QStringList tagsOf(const FileTags& tags, const ClipSource& source) {
    return tags.value(tagKeyOf(source)).toStringList();
}

void storeTags(const ClipSource& source, const QStringList& tags) {
    FileTags all = storedTags();
    all.remove(tagKeyOf(source));
    if (!tags.isEmpty()) {
        all.insert(tagKeyOf(source), tags);
    }
    QSettings().setValue(libraryTagsKey, all);
}

} // namespace clipweave::widgets
