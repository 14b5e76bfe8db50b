#include "widgets/travel/install.h"

#include "core/edit/matching.h"
#include "core/travel/clip_choice.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/shell.h"
#include "widgets/travel/path_form.h"
#include "widgets/travel/path_tool.h"
#include "widgets/viewport/viewport.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace clipweave::widgets {
namespace {

class PathActions {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::PathActions)

public:
    static void addDrawing(Editor& editor, PathSession& session, Viewport& viewport) {
        using enum PathSession::Drawing;
        const auto toggle = [&session, &viewport](PathSession::Drawing drawing) {
            session.setDrawing(session.drawing() == drawing ? Off : drawing);
            viewport.setFocus();
        };
        const auto canBend = [&editor] {
            const auto* strip = findStripAs<TimedStrip>(editor.project(), editor.selection().activeStrip());
            return strip && edit::carriesTravel(*strip);
        };
        editor.actions().add({.id = "path.draw",
                              .text = tr("Draw Path"),
                              .icon = "path",
                              .menu = Menu::Motion,
                              .group = 5,
                              .keys = "Shift+K",
                              .tip = tr("Click points on the floor, and the character walks through them."),
                              .enabled = needsFigure(editor),
                              .checked = [&session] { return session.drawing() == NewPath; }},
                             [toggle] { toggle(NewPath); });
        editor.actions().add({.id = "path.bend",
                              .text = tr("Bend Along Path"),
                              .menu = Menu::Motion,
                              .group = 5,
                              .tip = tr("Click points on the floor, and the selected strip travels through them."),
                              .enabled = Condition(canBend, tr("Select a Replace strip that travels.")),
                              .checked = [&session] { return session.drawing() == Bend; }},
                             [toggle] { toggle(Bend); });
    }

    static void addPoints(Editor& editor, Shell& shell, PathSession& session) {
        const Condition hasPath([&session] { return static_cast<bool>(session.meta()); }, tr("Select a path first."));
        const auto searches = [&editor, &session] {
            const TravelPath* path = travel::pathOf(findStripAs<TimedStrip>(editor.project(), session.meta()));
            return path && !path->bent;
        };
        editor.actions().add({.id = "path.addPoint",
                              .text = tr("Add Path Point"),
                              .menu = Menu::Motion,
                              .group = 5,
                              .keys = "Ins",
                              .panel = Panel::Viewport,
                              .tip = tr("After the picked point. With no path selected it begins one."),
                              .enabled = needsFigure(editor)},
                             [&session] { session.addPoint(); });
        editor.actions().add({.id = "path.deletePoint",
                              .text = tr("Delete Path Point"),
                              .menu = Menu::Motion,
                              .group = 5,
                              .keys = "Del",
                              .panel = Panel::Viewport,
                              .enabled = hasPath},
                             [&session] { session.deletePoint(); });
        editor.actions().add({.id = "path.clips",
                              .text = tr("Path Clips…"),
                              .menu = Menu::Motion,
                              .group = 5,
                              .tip = tr("Chooses the clips in which the path's steps are searched for."),
                              .enabled = Condition(searches, tr("Select a path first."))},
                             [&editor, &shell, &session] { askForClips(editor, shell, session); });
    }

private:
    static Condition needsFigure(Editor& editor) {
        return {[&editor] {
                    return editor.character() &&
                           skeletonOf(editor.project(), *editor.character())->kind == ObjectKind::Figure;
                },
                tr("Select a character first.")};
    }

    /// Each of the library's own clips, ticked if the path searches it or a retargeted copy of it.
    static QListWidget* clipList(const Project& project, const TravelPath& path) {
        auto* list = new QListWidget;
        list->setObjectName("pathClips");
        list->setAccessibleName(tr("Clips"));
        for (const Shared<Clip>& clip : project.clips) {
            if (travel::isBent(*clip) || (clip->retargeting && findById(project.clips, clip->retargeting->source))) {
                continue;
            }
            const bool isSearched = std::ranges::any_of(path.clips, [&](ClipId id) {
                const Shared<Clip>& searched = findById(project.clips, id);
                return id == clip->id ||
                       (searched && searched->retargeting && searched->retargeting->source == clip->id);
            });
            (new QListWidgetItem(toQt(clip->name), list))->setCheckState(isSearched ? Qt::Checked : Qt::Unchecked);
        }
        return list;
    }

    static void askForClips(Editor& editor, Shell& shell, PathSession& session) {
        auto* dialog = new QDialog(shell.dialogParent());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Path Clips"));
        QListWidget* list =
            clipList(editor.project(), *travel::pathOf(findStripAs<TimedStrip>(editor.project(), session.meta())));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* column = new QVBoxLayout(dialog);
        column->addWidget(mutedLabel(tr("The ticked clips are searched for starts, strides, turns and stops. With none "
                                        "ticked, all that walk, run or stand are.")));
        column->addWidget(list);
        column->addWidget(buttons);
        QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
        QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        QObject::connect(dialog, &QDialog::accepted, &session, [list, &session] {
            schema::Names ticked;
            for (int row = 0; row < list->count(); ++row) {
                if (list->item(row)->checkState() == Qt::Checked) {
                    ticked.push_back(toCore(list->item(row)->text()));
                }
            }
            session.perform("solve-path",
                            ticked.empty() ? schema::Values{{"any-clips", true}} : schema::Values{{"clips", ticked}});
        });
        dialog->open();
    }
};

/// In the viewport's header, after its own tools.
void addToolButton(const Actions& actions, const Viewport& viewport) {
    for (QToolButton* last : viewport.parentWidget()->findChildren<QToolButton*>()) {
        if (last->defaultAction() == actions.find("tool.placeStrip")) {
            auto* row = qobject_cast<QBoxLayout*>(last->parentWidget()->layout());
            row->insertWidget(row->indexOf(last) + 1, toolButton(actions.find("path.draw")));
        }
    }
}

} // namespace

void installTravel(Editor& editor, Shell& shell) {
    Viewport& viewport = *shell.dialogParent()->findChild<Viewport*>();
    auto* session = new PathSession(editor);
    new PathTool(editor, *session, viewport);
    PathActions::addDrawing(editor, *session, viewport);
    PathActions::addPoints(editor, shell, *session);
    addToolButton(editor.actions(), viewport);
    shell.addInspectorSection(PathForm::tr("Path"), new PathForm(editor, *session), -5);
}

} // namespace clipweave::widgets
