#include "app/main_window.h"
#include "app/settings.h"
#include "app/termination.h"
#include "core/io/project/project_file.h"
#include "core/mannequin/mannequin.h"
#include "tests/support/expect.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/document/text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

#include <csignal>

using namespace clipweave;
using namespace clipweave::gestures;

namespace {

/// Gives the question's text.
QString answer(const std::function<void()>& ask, const QString& button) {
    QString question;
    withDialog(
        ask,
        [&](QDialog& box) {
            question = qobject_cast<QMessageBox*>(&box)->text();
            clickButton(box, button);
        },
        "question");
    return question;
}

QStringList filesOf(EditorWindow& ui) {
    return QDir(ui.scratchPath("")).entryList(QDir::Files | QDir::Hidden);
}

std::string contentOf(EditorWindow& ui, const QString& name) {
    return valueOf(system::readFile(widgets::toPath(ui.scratchPath(name))));
}

void plant(EditorWindow& ui, const QString& name) {
    valueOf(system::writeFileAtomically(widgets::toPath(ui.scratchPath(name)), "precious"));
}

/// Types the name and Enter, and says whether that closed the dialog.
bool exportAs(EditorWindow& ui, const QString& name, const QString& button = {}) {
    bool isAccepted = false;
    withDialog([&] { ui.pressShortcut(ui.window(), "file.export"); },
               [&](QDialog& dialog) {
                   auto& field = *dialog.findChild<QLineEdit*>("path");
                   type(field, name);
                   const auto enter = [&] { QTest::keyClick(&field, Qt::Key_Return); };
                   if (button.isEmpty()) {
                       enter();
                   } else {
                       answer(enter, button);
                   }
                   isAccepted = !dialog.isVisible();
                   dialog.reject();
               });
    ui.waitForJobs();
    return isAccepted;
}

void playblastAs(EditorWindow& ui, const QString& output, const QString& name, const QString& button = {}) {
    withDialog([&] { ui.trigger("view.playblast"); },
               [&](QDialog& dialog) {
                   auto& outputs = *dialog.findChild<QComboBox*>("playblastOutput");
                   outputs.setCurrentIndex(outputs.findText(output));
                   type(*dialog.findChild<QSpinBox*>("playblastLast"), "1");
                   auto& width = *dialog.findChild<QSpinBox*>("playblastWidth");
                   type(width, "16");
                   const QPointer<QDialog> alive = &dialog;
                   const auto render = [&] {
                       withFileDialog([&] { QTest::keyClick(&width, Qt::Key_Return); }, ui.scratchPath(name));
                   };
                   if (button.isEmpty()) {
                       render();
                   } else {
                       answer(render, button);
                   }
                   if (alive) {
                       alive->reject();
                   }
               });
    ui.waitForJobs();
}

void poseWithoutKeying(EditorWindow& ui) {
    const CharacterId character = ui.editor().selection().character();
    pose::Pose pose = ui.editor().shownPose(character);
    pose.setLocation(0, pose.location(0) + Vec3{0, 0.2, 0});
    ui.editor().tweak().setPendingPose(character, pose);
}

} // namespace

/// No file is replaced unasked, and no work on screen is dropped unasked.
class NoLossTest : public QObject {
    Q_OBJECT

private slots:
    void exportWritesTheNamedFileOrNone() {
        EditorWindow ui(mannequin::demoProject());
        plant(ui, "a.bvh");
        for (const char* name : {"a.obj", "a.clipweave", "a.txt", "a.bvh.old", "a.", "./"}) {
            QVERIFY2(!exportAs(ui, name), name);
        }
        QVERIFY(!exportAs(ui, "a", "Cancel"));
        QCOMPARE(filesOf(ui), QStringList{"a.bvh"});
        QVERIFY(exportAs(ui, "a.GLB") && exportAs(ui, "a.v2.gltf"));
        QCOMPARE(filesOf(ui), (QStringList{"a.bvh", "a.GLB", "a.v2.gltf"}));
        QVERIFY(contentOf(ui, "a.GLB").starts_with("glTF") && contentOf(ui, "a.v2.gltf").starts_with("{"));
        QVERIFY(!exportAs(ui, "a.v2.gltf", "Cancel"));
        QCOMPARE(contentOf(ui, "a.bvh"), "precious");
        QVERIFY(exportAs(ui, "a.bvh", "Replace"));
        QVERIFY(contentOf(ui, "a.bvh").starts_with("HIERARCHY"));
    }

    void exportNamesTheFilesOfSeveralCharactersFirst() {
        Project project = mannequin::demoProject();
        Character twin = *mannequin::mannequinProject().characters[0];
        twin.name = "Twin";
        twin.skeleton = project.characters[0]->skeleton;
        project.characters.emplace_back(twin);
        EditorWindow ui(project);
        QVERIFY(!exportAs(ui, "a.json", "Cancel"));
        QVERIFY(filesOf(ui).isEmpty());
        QVERIFY(exportAs(ui, "a.json", "Export"));
        QVERIFY(filesOf(ui).contains("a-Twin.json"));
    }

    void saveAsWritesTheNamedFileOrNone() {
        EditorWindow ui(mannequin::demoProject());
        plant(ui, "a.clipweave");
        const auto saveAs = [&](const QString& name, const QString& button) {
            const QString question = answer(
                [&] { withFileDialog([&] { ui.pressShortcut(ui.window(), "file.saveAs"); }, ui.scratchPath(name)); },
                button);
            ui.waitForJobs();
            return question;
        };
        QVERIFY(saveAs("a.bvh", "Cancel").contains("must end in .clipweave"));
        QVERIFY(saveAs("a", "Cancel").contains("“a.clipweave” is already there"));
        QCOMPARE(filesOf(ui), QStringList{"a.clipweave"});
        QCOMPARE(contentOf(ui, "a.clipweave"), "precious");
        saveAs("a", "Replace");
        QCOMPARE(contentOf(ui, "a.clipweave"), io::project_file::projectToText(ui.project()));
    }

    void aPlayblastWritesTheNamedFilesOrNone() {
        EditorWindow ui(mannequin::demoProject());
        plant(ui, "a_1.png");
        playblastAs(ui, "A PNG for each frame", "a_#.png", "Cancel");
        playblastAs(ui, "A PNG for each frame", "a.jpg", "Cancel");
        playblastAs(ui, "A PNG of this frame", "take #2.png");
        QCOMPARE(filesOf(ui), (QStringList{"a_1.png", "take #2.png"}));
        QCOMPARE(contentOf(ui, "a_1.png"), "precious");
        playblastAs(ui, "Video", "b.png");
        playblastAs(ui, "A PNG for each frame", "a_#.png", "Replace");
        QCOMPARE(filesOf(ui), (QStringList{"a_0.png", "a_1.png", "b.png", "take #2.png"}));
    }

    void enterCancelsNoDialog() {
        EditorWindow ui(mannequin::demoProject());
        int checked = 0;
        QTimer inspector;
        connect(&inspector, &QTimer::timeout, this, [&] {
            for (QWidget* window : QApplication::topLevelWidgets()) {
                auto* dialog = qobject_cast<QDialog*>(window);
                if (!dialog || !dialog->isVisible()) {
                    continue;
                }
                const auto* box = dialog->findChild<QDialogButtonBox*>();
                for (QAbstractButton* button : box ? box->buttons() : QList<QAbstractButton*>()) {
                    if (box->buttonRole(button) == QDialogButtonBox::AcceptRole && button->isEnabled()) {
                        ++checked;
                        [&] {
                            QVERIFY2(qobject_cast<QPushButton*>(button)->isDefault(),
                                     qPrintable(dialog->windowTitle()));
                        }();
                    }
                }
                dialog->reject();
            }
        });
        inspector.start(50);
        for (const widgets::Actions::Entry& entry : ui.editor().actions().entries()) {
            ui.editor().selection().setStrips({ui.project().characters[0]->tracks[0]->strips[1]->id});
            if (entry.action->isEnabled() && entry.action->text().endsWith(u'…')) {
                entry.action->trigger();
                QTRY_VERIFY(std::ranges::none_of(ui.window().findChildren<QDialog*>(), &QDialog::isVisible));
            }
        }
        QVERIFY(checked >= 10);
    }

    void whateverDropsTheProjectAsksAboutAnUnkeyedPose() {
        EditorWindow ui(mannequin::demoProject());
        const QString path = ui.scratchPath("a.clipweave");
        withFileDialog([&] { ui.trigger("file.save"); }, path);
        ui.waitForJobs();
        poseWithoutKeying(ui);
        for (const char* action : {"file.quit", "file.new"}) {
            QVERIFY(answer([&] { ui.pressShortcut(ui.window(), action); }, "Cancel").contains("not keyed"));
        }
        answer([&] { ui.trigger("file.revert"); }, "Cancel");
        answer([&] { withFileDialog([&] { ui.trigger("file.open"); }, path); }, "Cancel");
        ui.waitForJobs();
        QVERIFY(ui.window().isVisible() && ui.editor().tweak().pendingPose());

        // The question about saving follows the key.
        QStringList buttons{"Key Pose", "Save"};
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            if (QWidget* box = QApplication::activeModalWidget(); box && !buttons.isEmpty()) {
                clickButton(*box, buttons.takeFirst());
            }
        });
        user.start(50);
        ui.pressShortcut(ui.window(), "file.quit");
        QVERIFY(!ui.window().isVisible());
        QVERIFY(valueOf(io::project_file::loadProject(widgets::toPath(path))).characters[0]->action);
    }

    void quittingAsksAboutARecipeUntilItIsGeneratedOrSaved() {
        EditorWindow ui(mannequin::mannequinProject());
        const auto setFighters = [&](const QString& count) {
            ui.trigger("crowd.battle");
            type(ui.find<QWidget>("battleFighters"), count);
        };
        const auto quit = [&] { ui.window().close(); };
        setFighters("4");
        QVERIFY(answer(quit, "Cancel").contains("recipe"));
        ui.trigger("crowd.generate");
        ui.waitForJobs();
        QVERIFY(answer(quit, "Cancel").contains("Save the changes"));
        setFighters("6");
        QVERIFY(answer(quit, "Cancel").contains("recipe"));
        withFileDialog([&] { ui.trigger("crowd.saveRecipe"); }, ui.scratchPath("recipe.json"));
        QVERIFY(answer(quit, "Discard").contains("Save the changes"));
    }

    void anEditedRecipeIsRecovered() {
        const QTemporaryDir home;
        {
            EditorWindow ui(mannequin::mannequinProject(), {1280, 720}, home.path());
            ui.trigger("crowd.battle");
            type(ui.find<QWidget>("battleSeed"), "77");
            qobject_cast<app::MainWindow*>(&ui.window())->writeRecoveryCopy();
        }
        EditorWindow ui({}, {1280, 720}, home.path());
        ui.clickNoticeButton("Recover");
        ui.waitForJobs();
        ui.trigger("crowd.battle");
        QCOMPARE(ui.find<QWidget>("battleSeed").property("value").toInt(), 77);
    }

#ifdef Q_OS_UNIX
    void aSignalLeavesWorkThatTheNextStartOffers() {
        for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
            const QTemporaryDir home;
            {
                EditorWindow ui(mannequin::demoProject(), {1280, 720}, home.path());
                app::settings::setAutosaveSeconds(0);
                const auto before = std::signal(number, SIG_DFL);
                const app::TerminationWatch watch(
                    [&] { qobject_cast<app::MainWindow*>(&ui.window())->writeRecoveryCopy(); });
                type(ui.find<QWidget>("rangeEndField"), QString::number(number));
                std::raise(number);
                QCOMPARE(QApplication::exec(), 128 + number);
                std::signal(number, before);
            }
            EditorWindow ui({}, {1280, 720}, home.path());
            ui.clickNoticeButton("Recover");
            ui.waitForJobs();
            QCOMPARE(ui.project().range.last, number);
        }
    }
#endif
};

QTEST_MAIN(NoLossTest)
#include "no_loss_test.moc"
