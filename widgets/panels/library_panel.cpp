#include "widgets/panels/library_panel.h"

#include "core/edit/clips.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/panels/audition.h"
#include "widgets/panels/library_matches.h"
#include "widgets/panels/library_model.h"
#include "widgets/panels/library_view.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/shell.h"
#include "widgets/theme/theme.h"

#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

namespace clipweave::widgets {

LibraryPanel::LibraryPanel(Editor& editor, Shell& shell)
    : editor_(editor), shell_(shell), loader_(new LibraryLoader(editor.jobs(), this)),
      model_(new LibraryModel(editor, *loader_, this)), matches_(new LibraryMatches(this)),
      view_(new LibraryView(*loader_)), search_(new QLineEdit), motion_(new QComboBox), order_(new QComboBox),
      audition_(new Audition(editor, *loader_, this)) {
    matches_->setSourceModel(model_);
    view_->setModel(matches_);
    view_->expandAll();
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    editor.actions().attach(Panel::Library, view_);
    addBrowsingActions();
    addUseActions();
    addClipActions();
    layOut();

    connect(search_, &QLineEdit::textChanged, this, &LibraryPanel::search);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        view_->setCurrentIndex(matches_->index(0, 0, matches_->index(0, 0)));
        view_->setFocus();
    });
    connect(view_, &QWidget::customContextMenuRequested, this, &LibraryPanel::showMenu);
    connect(view_, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.parent().isValid()) {
            dropSelected();
        }
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LibraryPanel::followView);
    connect(matches_, &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex& parent, int first, int last) {
        for (int row = first; row <= last && !parent.isValid(); ++row) {
            view_->expand(matches_->index(row, 0));
        }
        updateHint();
    });
    connect(loader_, &LibraryLoader::fileRead, this, &LibraryPanel::updateHint);
    connect(loader_, &LibraryLoader::summarised, this, &LibraryPanel::updateHint);
    connect(model_, &QAbstractItemModel::rowsRemoved, this, &LibraryPanel::updateHint);
    updateHint();
}

void LibraryPanel::addFolder(const QString& folder) {
    search_->clear();
    motion_->setCurrentIndex(0);
    model_->addFolder(folder);
    shell_.showDock("library");
    // The groups above fold, or the new one could land out of sight below them.
    for (int row = 0; row + 1 < matches_->rowCount(); ++row) {
        if (const QModelIndex group = matches_->index(row, 0); matches_->rowCount(group) > 8) {
            view_->collapse(group);
        }
    }
    view_->scrollTo(matches_->index(matches_->rowCount() - 1, 0));
}

void LibraryPanel::addBrowsingActions() {
    Actions& actions = editor_.actions();
    const QString submenu = tr("Library");
    actions.add({.id = "library.addFolder",
                 .text = tr("Add Folder to Library…"),
                 .icon = "folder-add",
                 .menu = Menu::File,
                 .group = 20,
                 .tip = tr("Lists the motion files in a folder and below it, in every project.")},
                [this] {
                    if (const QString folder = chooseFolder(this, tr("Add Folder to Library")); !folder.isEmpty()) {
                        addFolder(folder);
                    }
                });
    actions.add({.id = "library.search",
                 .text = tr("Search Clips"),
                 .icon = "search",
                 .menu = Menu::Edit,
                 .group = 80,
                 .submenu = submenu,
                 .keys = "Ctrl+F"},
                [this] {
                    shell_.showDock("library");
                    search_->setFocus();
                    search_->selectAll();
                });
    actions.add({.id = "library.rescan",
                 .text = tr("Read Folders Again"),
                 .icon = "refresh",
                 .menu = Menu::Edit,
                 .group = 80,
                 .submenu = submenu,
                 .enabled = [this] { return model_->rowCount() > 1; }},
                [this] { model_->rescan(); });
    actions.add(
        {.id = "library.audition",
         .text = tr("Audition Clip"),
         .icon = "audition",
         .menu = Menu::Edit,
         .group = 81,
         .submenu = submenu,
         .keys = "P",
         .panel = Panel::Library,
         .tip = tr("Plays the selected clip on the selected character, without changing the project."),
         .enabled = Condition(
             [this] { return audition_->isOn() || (editor_.character() && view_->selectionModel()->hasSelection()); },
             tr("No clip is selected.")),
         .checked = [this] { return audition_->isOn(); }},
        [this] { audition_->isOn() ? audition_->stop() : audition_->play(selectedClips().back()); });
    actions.add(
        {.id = "library.place",
         .text = tr("Add Clip to Track"),
         .icon = "add",
         .menu = Menu::Edit,
         .group = 81,
         .submenu = submenu,
         .keys = "Return; Enter",
         .panel = Panel::Library,
         .tip = tr("Puts the selected clips after the last strip of the selected track."),
         .enabled = Condition([this] { return view_->selectionModel()->hasSelection(); }, tr("No clip is selected."))},
        [this] { dropSelected(); });
}

void LibraryPanel::addClipActions() {
    Actions& actions = editor_.actions();
    const QString submenu = tr("Library");
    const auto hasOneClip =
        Condition([this] { return selectedProjectClip() != nullptr; }, tr("No clip of the project is selected."));
    actions.add(
        {.id = "library.colour",
         .text = tr("Colour Clip…"),
         .menu = Menu::Edit,
         .group = 82,
         .submenu = submenu,
         .panel = Panel::Library,
         .enabled = hasOneClip},
        [this] {
            const ClipId clip = selectedProjectClip()->id;
            const QColor colour = QColorDialog::getColor(clipColour(*selectedProjectClip()), this, tr("Colour Clip"));
            if (colour.isValid()) {
                editor_.perform("colour", {{"of-clip", clip}, {"to", toCore(colour.name())}}, tr("Colour Clip"));
            }
        });
    actions.add({.id = "library.delete",
                 .text = tr("Delete Clip"),
                 .icon = "delete",
                 .menu = Menu::Edit,
                 .group = 82,
                 .submenu = submenu,
                 .keys = "Del",
                 .panel = Panel::Library,
                 .tip = tr("Takes the clip out of the project, with every strip that plays it. Its file stays."),
                 .enabled = Condition([this] { return static_cast<bool>(editor_.selection().clip()); },
                                      tr("No clip of the project is selected."))},
                [this] { deleteSelected(); });
}

void LibraryPanel::layOut() {
    search_->setObjectName("librarySearch");
    search_->setAccessibleName(tr("Search clips"));
    search_->setPlaceholderText(tr("Search clips"));
    search_->setClearButtonEnabled(true);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(spacing::tight + 2, 2, spacing::tight, 0);
    row->setSpacing(2);
    row->addWidget(search_);
    row->addSpacing(2);
    for (const char* id : {"library.audition", "library.addFolder"}) {
        row->addWidget(toolButton(editor_.actions().find(id)));
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->addLayout(row);
    column->addLayout(layOutQuery());
    column->addWidget(view_);
}

void LibraryPanel::search(const QString& text) {
    // Every word, in any order.
    QString pattern;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        pattern += QStringLiteral("(?=.*%1)").arg(QRegularExpression::escape(word));
    }
    if (matches_->filterRegularExpression().pattern().isEmpty()) {
        model_->readClipNames();
    }
    matches_->setFilterRegularExpression(
        QRegularExpression(pattern.isEmpty() ? pattern : u'^' + pattern, QRegularExpression::CaseInsensitiveOption));
    view_->expandAll();
    updateHint();
}

void LibraryPanel::updateHint() {
    const LibraryMatches::Query& query = matches_->query();
    if (matches_->rowCount() == 0 && query.follows && query.follows->empty()) {
        view_->setHint(tr("Select a strip to see the clips that follow well from it."));
    } else if (matches_->rowCount() == 0 && (query.kind || query.follows)) {
        view_->setHint(loader_->hasWaiting() ? tr("Reading the clips…") : tr("No clip moves like that."));
    } else if (matches_->rowCount() == 0) {
        view_->setHint(tr("No clip has that in its name."));
    } else if (model_->rowCount() == 1 && model_->item(0)->rowCount() == 0) {
        view_->setHint(
            tr("Imported clips are listed here. Add a folder to browse its files, then drag one onto a track."));
    } else {
        view_->setHint({});
    }
}

void LibraryPanel::followView() {
    const std::vector<LibraryClip> clips = selectedClips();
    editor_.selection().setClip(clips.empty() ? ClipId{} : clips.back().source.clip);
    if (audition_->isOn() && !clips.empty()) {
        audition_->play(clips.back());
    }
    editor_.actions().refresh();
}

void LibraryPanel::showMenu(const QPoint& at) {
    QMenu menu(this);
    for (const char* id : {"library.place", "library.audition", "library.replace", "exportList.addClips", "",
                           "library.rename", "library.tag", "library.colour", "library.relink", "library.delete", "",
                           "library.addFolder", "library.rescan"}) {
        if (QAction* action = editor_.actions().find(id)) {
            menu.addAction(action);
        } else {
            menu.addSeparator();
        }
    }
    const QModelIndex index = view_->indexAt(at).isValid() ? view_->indexAt(at) : view_->currentIndex();
    const QModelIndex group = index.parent().isValid() ? index.parent() : index;
    if (const QString folder = group.data(LibraryModel::FolderRole).toString(); !folder.isEmpty()) {
        menu.addAction(tr("Remove “%1” from Library").arg(plainMenuText(group.data().toString())), this,
                       [this, folder] { model_->removeFolder(folder); });
    }
    menu.exec(view_->viewport()->mapToGlobal(at));
}

std::vector<LibraryClip> LibraryPanel::selectedClips() const {
    std::vector<LibraryClip> clips;
    for (const QModelIndex& index : view_->selectionModel()->selectedIndexes()) {
        if (auto clip = LibraryModel::clipAt(index)) {
            clips.push_back(std::move(*clip));
        }
    }
    return clips;
}

const Clip* LibraryPanel::selectedProjectClip() const {
    const bool isOne = view_->selectionModel()->selectedIndexes().size() == 1;
    return isOne ? findById(editor_.project().clips, editor_.selection().clip()).get() : nullptr;
}

void LibraryPanel::dropSelected(const DropTarget& target) {
    std::vector<ClipSource> sources;
    for (const LibraryClip& clip : selectedClips()) {
        sources.push_back(clip.source);
    }
    shell_.dropClips(sources, target);
}

void LibraryPanel::deleteSelected() {
    // Retargeted copies go with their source, as the library shows them as one.
    std::vector<ClipId> doomed;
    for (const LibraryClip& row : selectedClips()) {
        for (const Shared<Clip>& clip : editor_.project().clips) {
            if (clip->id == row.source.clip ||
                (clip->retargeting && row.source.clip && clip->retargeting->source == row.source.clip)) {
                doomed.push_back(clip->id);
            }
        }
    }
    Result<Project> result = editor_.project();
    int uses = 0;
    for (const ClipId clip : doomed) {
        uses += countUses(editor_.project(), clip);
        if (result && findById(result->clips, clip)) {
            result = ops::edited("delete-clip", *result, {{"name", clip}});
        }
    }
    if (editor_.document().commit(tr("Delete Clip"), result) && uses > 0) {
        editor_.notices().inform(tr("The strips that played the clip were deleted with it. Undo brings them back."));
    }
}

} // namespace clipweave::widgets
