#include "widgets/tweak/install.h"

#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/shell.h"
#include "widgets/tweak/key_controls.h"
#include "widgets/tweak/keyer.h"
#include "widgets/tweak/tweak_mode.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace clipweave::widgets {
namespace {

class TweakActions {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::TweakActions)

public:
    static void addMode(Editor& editor, TweakMode& mode);
    static void addKeys(Editor& editor, Keyer& keyer);
    static void addKeyingSets(Editor& editor, Keyer& keyer);
    static void addSavePose(Editor& editor, Shell& shell);
    static void addSection(Editor& editor, Shell& shell, TweakMode& mode);

private:
    static bool ask(QDialog& dialog, const QString& title, QFormLayout* form);
    static void askToSavePose(Editor& editor, Shell& shell);
};

constexpr Panel posingPanels = Panel::Timeline | Panel::Viewport | Panel::Curves;

void TweakActions::addMode(Editor& editor, TweakMode& mode) {
    const TweakState& tweak = editor.tweak();
    const auto hasCharacter = editor.needsCharacter();
    editor.actions().add({.id = "tweak.toggle",
                          .text = tr("Tweak"),
                          .icon = "tweak",
                          .menu = Menu::Key,
                          .group = 10,
                          .keys = "Tab",
                          .panel = posingPanels,
                          .tip = tr("Keys go into the selected strip, while every track plays."),
                          .enabled = hasCharacter,
                          .checked = [&tweak] { return tweak.isTweaking(); }},
                         [&mode] { mode.toggle(); });
    editor.actions().add({.id = "tweak.toggleIsolated",
                          .text = tr("Tweak Without Upper Tracks"),
                          .menu = Menu::Key,
                          .group = 10,
                          .keys = "Ctrl+Tab",
                          .panel = posingPanels,
                          .tip = tr("Tweaks with the tracks above the strip off, or switches them while tweaking."),
                          .enabled = hasCharacter,
                          .checked = [&tweak] { return tweak.isTweaking() && !tweak.destination().upperTracks; }},
                         [&mode] { mode.toggleUpperTracks(); });
    editor.actions().add({.id = "tweak.privateCopy",
                          .text = tr("Make Private Copy"),
                          .menu = Menu::Key,
                          .group = 10,
                          .tip = tr("Gives the tweaked strip a clip of its own, and ends its link to other strips."),
                          .enabled = {[&mode] { return mode.otherUses() > 0; },
                                      tr("Tweak a strip whose clip others play too, as after Duplicate Linked.")}},
                         [&mode] { mode.makeClipPrivate(); });
    editor.actions().add({.id = "tweak.allUsers",
                          .text = tr("Key All Users of the Clip"),
                          .menu = Menu::Key,
                          .group = 10,
                          .tip = tr("Keys change every strip that plays the tweaked strip's clip, on any character."),
                          .enabled = {[&mode] { return mode.otherUses() > 0 || mode.keysAllUsers(); },
                                      tr("Tweak a strip whose clip others play too, as after Duplicate Linked.")},
                          .checked = [&mode] { return mode.keysAllUsers(); }},
                         [&mode] { mode.toggleAllUsers(); });
}

void TweakActions::addKeys(Editor& editor, Keyer& keyer) {
    TweakState& tweak = editor.tweak();
    const auto hasCharacter = editor.needsCharacter();
    editor.actions().add({.id = "key.insert",
                          .text = tr("Key"),
                          .icon = "key",
                          .menu = Menu::Key,
                          .group = 20,
                          .keys = "I",
                          .mayaKeys = "S",
                          .tip = tr("Keys the pose that you see, through every track."),
                          .enabled = hasCharacter},
                         [&keyer] { keyer.keyPose(); });
    editor.actions().add({.id = "key.onNewLayer",
                          .text = tr("Key on New Layer"),
                          .menu = Menu::Key,
                          .group = 20,
                          .keys = "Shift+I",
                          .mayaKeys = "Shift+S",
                          .tip = tr("Keys the pose on a new layer over all tracks, easing in and out."),
                          .enabled = hasCharacter},
                         [&keyer] { keyer.keyOnNewLayer(); });
    editor.actions().add({.id = "key.auto",
                          .text = tr("Autokey"),
                          .icon = "autokey",
                          .menu = Menu::Key,
                          .group = 20,
                          .tip = tr("Keys every change of pose as soon as it is made."),
                          .checked = [&tweak] { return tweak.autokey(); }},
                         [&tweak] { tweak.setAutokey(!tweak.autokey()); });
}

void TweakActions::addKeyingSets(Editor& editor, Keyer& keyer) {
    const QStringList texts{tr("Key Changed Channels"), tr("Key Location"), tr("Key Rotation"), tr("Key Scale"),
                            tr("Key Whole Character")};
    for (int index = 0; index < texts.size(); ++index) {
        const auto set = static_cast<keys::KeyingSet>(index);
        editor.actions().add({.id = "key.set." + toQt(keys::wordsFor(set)[index]),
                              .text = texts[index],
                              .menu = Menu::Key,
                              .group = 20,
                              .submenu = tr("Keying Set"),
                              .checked = [&keyer, set] { return keyer.keyingSet() == set; }},
                             [&keyer, set] { keyer.setKeyingSet(set); });
    }
}

void TweakActions::addSavePose(Editor& editor, Shell& shell) {
    editor.actions().add({.id = "pose.save",
                          .text = tr("Save Pose to Library…"),
                          .menu = Menu::Pose,
                          .group = 80,
                          .tip = tr("Keeps the pose that you see as a one-frame clip."),
                          .enabled = editor.needsCharacter()},
                         [&editor, &shell] { askToSavePose(editor, shell); });
}

void TweakActions::addSection(Editor& editor, Shell& shell, TweakMode& mode) {
    auto* section = new TweakSection(editor, mode);
    shell.addInspectorSection(tr("Tweaking"), section, 40);
    section->refresh();
}

bool TweakActions::ask(QDialog& dialog, const QString& title, QFormLayout* form) {
    dialog.setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addLayout(form);
    column->addWidget(buttons);
    dialog.setMinimumWidth(300);
    return dialog.exec() == QDialog::Accepted;
}

void TweakActions::askToSavePose(Editor& editor, Shell& shell) {
    const CharacterId character = editor.selection().character();
    const pose::Pose pose = editor.shownPose(character);
    schema::Names bones;
    for (const int bone : editor.selection().bones()) {
        bones.push_back(editor.evaluator()->skeleton().bones[bone].name);
    }
    QDialog dialog(shell.dialogParent());
    auto* name = new QLineEdit(tr("Pose"), &dialog);
    name->selectAll();
    auto* onlySelected = new QCheckBox(tr("Only the selected bones"), &dialog);
    onlySelected->setEnabled(!bones.empty());
    QFormLayout* form = formLayout();
    form->addRow(tr("Name"), name);
    form->addRow(QString(), onlySelected);
    if (!ask(dialog, tr("Save Pose"), form)) {
        return;
    }
    schema::Values values{
        {"character", character}, {"shown", schema::objectOf(pose)}, {"name", toCore(name->text().trimmed())}};
    if (onlySelected->isChecked()) {
        values["bones"] = bones;
    }
    editor.perform("save-pose", std::move(values));
}

} // namespace

void installTweak(Editor& editor, Shell& shell) {
    auto& keyer = *new Keyer(editor);
    auto& mode = *new TweakMode(editor);
    TweakActions::addMode(editor, mode);
    TweakActions::addKeys(editor, keyer);
    TweakActions::addKeyingSets(editor, keyer);
    shell.addToolbarWidget(new KeyControls(editor, keyer));
    TweakActions::addSavePose(editor, shell);
    TweakActions::addSection(editor, shell, mode);
}

} // namespace clipweave::widgets
