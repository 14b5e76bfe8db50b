#include "widgets/document/library_folders.h"

#include "widgets/document/editor.h"

#include <QSettings>

namespace clipweave::widgets {
namespace {

constexpr const char* libraryFoldersKey = "library/folders";

} // namespace

LibraryFolders::LibraryFolders(Editor& editor)
    : QObject(&editor), paths_(QSettings().value(libraryFoldersKey).toStringList()) {}

LibraryFolders& LibraryFolders::of(Editor& editor) {
    auto* folders = editor.findChild<LibraryFolders*>();
    return *(folders ? folders : new LibraryFolders(editor));
}

void LibraryFolders::setPaths(const QStringList& paths) {
    if (std::exchange(paths_, paths) != paths) {
        QSettings().setValue(libraryFoldersKey, paths);
        emit changed();
    }
}

} // namespace clipweave::widgets
