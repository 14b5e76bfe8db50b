#pragma once

#include "widgets/panels/library_loader.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace clipweave::widgets {

class Audition;
class Editor;
class LibraryMatches;
class LibraryModel;
class LibraryView;
class Shell;

/// The project's clips and the user's folders of clips, to search, try and drag onto tracks.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    LibraryPanel(Editor& editor, Shell& shell);

    void addFolder(const QString& folder);

private:
    void addBrowsingActions();
    void addClipActions();
    void addUseActions();
    void layOut();
    QLayout* layOutQuery();
    void followQuery();
    void search(const QString& text);
    void updateHint();
    void followView();
    void showMenu(const QPoint& at);
    std::vector<LibraryClip> selectedClips() const;
    /// Null unless just one clip is selected, and it is the project's.
    const Clip* selectedProjectClip() const;
    void dropSelected(const DropTarget& target = {});
    void deleteSelected();
    void tagSelected();
    std::vector<std::string> namesOfProjectClips() const;

    Editor& editor_;
    Shell& shell_;
    LibraryLoader* loader_;
    LibraryModel* model_;
    LibraryMatches* matches_;
    LibraryView* view_;
    QLineEdit* search_;
    QComboBox* motion_;
    QComboBox* order_;
    Audition* audition_;
};

} // namespace clipweave::widgets
