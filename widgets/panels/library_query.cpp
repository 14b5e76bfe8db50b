#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/panels/library_matches.h"
#include "widgets/panels/library_model.h"
#include "widgets/panels/library_panel.h"
#include "widgets/panels/library_view.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QInputDialog>

// The library's search by motion, its tags, and what it hands to the strips and the export list.

namespace clipweave::widgets {

QLayout* LibraryPanel::layOutQuery() {
    motion_->setObjectName("libraryMotion");
    motion_->setAccessibleName(tr("Search by motion"));
    motion_->addItem(tr("Any motion"));
    for (const Text label : library::labelsFor(library::MotionKind{})) {
        motion_->addItem(translated(label));
    }
    motion_->addItem(tr("Follows the strip"));
    motion_->setItemData(motion_->count() - 1, tr("Clips that follow well from the selected strip, the best first."),
                         Qt::ToolTipRole);
    order_->setObjectName("libraryOrder");
    order_->setAccessibleName(tr("Sort clips"));
    order_->addItems({tr("As listed"), tr("By length"), tr("By speed")});
    auto* row = new QHBoxLayout;
    row->setContentsMargins(spacing::tight + 2, 0, spacing::tight + 2, 0);
    row->setSpacing(spacing::tight);
    for (QComboBox* box : {motion_, order_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(5);
        row->addWidget(box, box == motion_ ? 4 : 3);
        connect(box, &QComboBox::currentIndexChanged, this, &LibraryPanel::followQuery);
    }
    connect(&editor_.selection(), &Selection::stripsChanged, this, &LibraryPanel::followQuery);
    connect(&editor_.document(), &Document::fileStateChanged, this, &LibraryPanel::followQuery);
    return row;
}

void LibraryPanel::followQuery() {
    LibraryMatches::Query query;
    query.order = static_cast<LibraryMatches::Order>(order_->currentIndex());
    if (const int index = motion_->currentIndex(); index == motion_->count() - 1) {
        query.follows = library::exitPrint(editor_.document().committed(), editor_.selection().activeStrip());
    } else if (index > 0) {
        query.kind = static_cast<library::MotionKind>(index - 1);
    }
    model_->setReadsAll(query.goesByMotion());
    if (query != matches_->query()) {
        matches_->setQuery(std::move(query));
        view_->expandAll();
        updateHint();
    }
}

void LibraryPanel::addUseActions() {
    const auto add = [this](ActionSpec spec, std::function<void()> run) {
        spec.menu = Menu::Edit;
        spec.group = 81;
        spec.submenu = tr("Library");
        spec.panel = Panel::Library;
        editor_.actions().add(std::move(spec), std::move(run));
    };
    add({.id = "library.replace",
         .text = tr("Replace Clip"),
         .keys = "Shift+Return",
         .tip = tr("Swaps the clip that is selected in the library under the selected strip, and keeps its edits."),
         .enabled = Condition(
             [this] {
                 return view_->selectionModel()->hasSelection() &&
                        findStripAs<ClipStrip>(editor_.project(), editor_.selection().activeStrip());
             },
             tr("Select a strip, and a clip in the library."))},
        [this] {
            const ClipSource source = selectedClips().back().source;
            schema::Values values{{"strip", editor_.selection().activeStrip()}};
            if (source.clip) {
                values["with"] = source.clip;
            } else {
                values["file"] = toCore(source.file);
                values["take"] = source.take >= 0 ? toCore(source.name) : std::string();
            }
            editor_.perform("replace-clip", std::move(values));
        });
    add({.id = "exportList.addClips",
         .text = tr("Add Clips to Export List"),
         .keys = "E",
         .tip = tr("Makes a row of each clip that is selected in the library, for the selected character."),
         .enabled = Condition([this] { return view_->selectionModel()->hasSelection(); }, tr("No clip is selected."))},
        [this] { dropSelected({.exportList = true}); });
    add({.id = "library.tag",
         .text = tr("Tag Clips…"),
         .keys = "T",
         .tip = tr("Gives the selected clips words that the search finds."),
         .enabled = Condition([this] { return view_->selectionModel()->hasSelection(); }, tr("No clip is selected."))},
        [this] { tagSelected(); });
}

std::vector<std::string> LibraryPanel::namesOfProjectClips() const {
    std::vector<std::string> names;
    for (const LibraryClip& clip : selectedClips()) {
        if (clip.source.clip) {
            names.push_back(clip.clip->name);
        }
    }
    return names;
}

/// The user edits the tags that all of the clips have. Each keeps its others.
void LibraryPanel::tagSelected() {
    const std::vector<LibraryClip> clips = selectedClips();
    const std::vector<std::string> ofProject = namesOfProjectClips();
    QStringList shared = clips.front().tags;
    for (const LibraryClip& clip : clips) {
        shared.removeIf([&](const QString& tag) { return !clip.tags.contains(tag); });
    }
    bool isAccepted = false;
    const QStringList wanted = QInputDialog::getText(this, tr("Tag Clips"), tr("Tags, with spaces between"),
                                                     QLineEdit::Normal, shared.join(u' '), &isAccepted)
                                   .replace(u',', u' ')
                                   .remove(u'#')
                                   .split(u' ', Qt::SkipEmptyParts);
    if (!isAccepted) {
        return;
    }
    shared.removeIf([&](const QString& tag) { return wanted.contains(tag); });
    for (const LibraryClip& clip : clips) {
        if (!clip.source.clip) {
            QStringList tags = clip.tags + wanted;
            tags.removeIf([&](const QString& tag) { return shared.contains(tag); });
            tags.removeDuplicates();
            storeTags(clip.source, tags);
        }
    }
    model_->followTags();
    if (!ofProject.empty()) {
        editor_.perform(
            "tag-clips",
            {{"clips", ofProject}, {"add", toCore(wanted.join(u','))}, {"remove", toCore(shared.join(u','))}});
    }
}

} // namespace clipweave::widgets
