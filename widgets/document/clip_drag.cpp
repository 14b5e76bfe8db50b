#include "widgets/document/clip_drag.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace clipweave::widgets {

QMimeData* clipMimeData(const std::vector<ClipSource>& sources) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << QCoreApplication::applicationPid();
    for (const ClipSource& source : sources) {
        stream << quint64{source.clip.value} << source.file << source.take << source.name << source.seconds;
    }
    auto* data = new QMimeData;
    data->setData(QLatin1String(clipMimeType), bytes);
    return data;
}

std::vector<ClipSource> clipSources(const QMimeData& data) {
    std::vector<ClipSource> sources;
    QDataStream stream(data.data(QLatin1String(clipMimeType)));
    qint64 process = 0;
    stream >> process;
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        ClipSource source;
        quint64 id = 0;
        stream >> id >> source.file >> source.take >> source.name >> source.seconds;
        // Another process's ids would name other clips here.
        source.clip.value = process == QCoreApplication::applicationPid() ? id : 0;
        if (stream.status() == QDataStream::Ok && (source.clip || !source.file.isEmpty())) {
            sources.push_back(source);
        }
    }
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            sources.push_back({.file = url.toLocalFile(), .name = QFileInfo(url.toLocalFile()).completeBaseName()});
        }
    }
    return sources;
}

} // namespace clipweave::widgets
