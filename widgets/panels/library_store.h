#pragma once

#include "widgets/panels/library_loader.h"

// What the library keeps of files from one run to the next. Any thread may use it.

namespace clipweave::widgets {

/// The rows that a file gave when it was last read. Empty if it was not, or has changed since.
std::vector<LibraryClip> cachedRowsOf(const QString& file);
/// `version` is `versionOfFile` from before the file was read.
void cacheRows(const QString& file, const QString& version, const std::vector<LibraryClip>& rows);
QString versionOfFile(const QString& file);

/// The tags of the clips in files are in the settings, so that a folder need not be writable.
using FileTags = QVariantMap;
FileTags storedTags();
QStringList tagsOf(const FileTags& tags, const ClipSource& source);
void storeTags(const ClipSource& source, const QStringList& tags);

} // namespace clipweave::widgets
