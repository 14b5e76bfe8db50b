#include "app/settings.h"
#include "core/edit/scene.h"
#include "core/mannequin/mannequin.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/theme/theme.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QTest>
#include <QThread>
#include <QToolBar>
#include <QToolButton>
#include <QUndoView>

using namespace clipweave;
using namespace clipweave::gestures;

namespace {

StripId firstStrip(EditorWindow& ui) {
    return ui.project().characters[0]->tracks[0]->strips[0]->id;
}

/// Its own name, or that of the label that it belongs to.
bool hasAccessibleName(QWidget& widget) {
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&widget);
    if (!widget.accessibleName().isEmpty() || !accessible->relations(QAccessible::Label).isEmpty()) {
        return true;
    }
    return !qobject_cast<QComboBox*>(&widget) && !accessible->text(QAccessible::Name).isEmpty();
}

/// WCAG's ratio.
double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    };
    return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandHasItsIconAndShowsItsShortcut() {
        EditorWindow ui(mannequin::demoProject());
        for (const widgets::Actions::Entry& entry : ui.editor().actions().entries()) {
            QVERIFY2(entry.spec.icon.isEmpty() || !entry.action->icon().isNull(), qPrintable(entry.spec.icon));
            const QString keys = ui.editor().actions().shortcutText(entry.spec.id).toHtmlEscaped();
            QVERIFY2(entry.action->toolTip().contains(keys), qPrintable(entry.spec.id));
        }
    }

    void everyControlHasAnAccessibleName() {
        EditorWindow ui(mannequin::demoProject());
        ui.editor().selection().setStrips({firstStrip(ui)});
        QStringList nameless;
        for (QWidget* widget : ui.window().findChildren<QWidget*>()) {
            const bool isStop = (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
            if (isStop && !widget->objectName().startsWith("qt_") && widget->window() == &ui.window() &&
                !hasAccessibleName(*widget)) {
                nameless.append(QStringLiteral("%1 \"%2\" in %3")
                                    .arg(widget->metaObject()->className(), widget->objectName(),
                                         widget->parent()->metaObject()->className()));
            }
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));
    }

    void everyPanelFitsASmallScreen() {
        EditorWindow ui(mannequin::demoProject(), {1280, 690});
        ui.editor().selection().setStrips({firstStrip(ui)});
        for (const QDockWidget* dock : ui.window().findChildren<QDockWidget*>()) {
            ui.shell().showDock(dock->objectName().chopped(4));
            QApplication::processEvents();
            QVERIFY2(ui.window().size() == QSize(1280, 690), qPrintable(dock->objectName()));
            QVERIFY2(ui.window().rect().contains(dock->geometry()), qPrintable(dock->objectName()));
        }
    }

    void theMainCommandsStayInViewInANarrowWindow() {
        EditorWindow ui(mannequin::demoProject(), {1000, 690});
        QApplication::processEvents();
        QVERIFY(ui.window().width() < 1100);
        for (const char* id : {"tweak.addLayer", "tweak.toggle", "merge.toNewTrack", "crowd.show", "file.export"}) {
            const auto buttons = ui.find<QToolBar>("toolbar").findChildren<QToolButton*>();
            QVERIFY2(std::ranges::any_of(buttons,
                                         [&](const QToolButton* button) {
                                             return button->isVisible() && button->defaultAction() &&
                                                    button->defaultAction()->objectName() == id;
                                         }),
                     id);
        }
    }

    void aRefusalGoesWithTheNextEditAndAFileErrorStays() {
        EditorWindow ui(mannequin::demoProject());
        widgets::Document& document = ui.editor().document();
        ui.editor().notices().report(fileError("%1", "The disk is full"));
        QVERIFY(!document.commit("Range", edit::setPlaybackRange(ui.project(), {0, 1e15})));
        QCOMPARE(ui.editor().notices().current().size(), 2U);
        QVERIFY(document.commit("Range", edit::setPlaybackRange(ui.project(), {0, 50})));
        QCOMPARE(ui.noticeText().trimmed(), "The disk is full");
    }

    void docksRememberTheirPlace() {
        const QTemporaryDir home;
        {
            EditorWindow ui(mannequin::demoProject(), {1280, 720}, home.path());
            const double share = ui.find<QDockWidget>("timelineDock").height() / 720.0;
            QVERIFY(share > 0.3 && share < 0.42);
            ui.window().addDockWidget(Qt::LeftDockWidgetArea, &ui.find<QDockWidget>("historyDock"));
            ui.trigger("window.inspector");
            QVERIFY(ui.window().close());
        }
        EditorWindow ui(mannequin::demoProject(), {1280, 720}, home.path());
        QCOMPARE(ui.window().dockWidgetArea(&ui.find<QDockWidget>("historyDock")), Qt::LeftDockWidgetArea);
        QVERIFY(ui.find<QDockWidget>("inspectorDock").isHidden());
        ui.trigger("window.reset");
        QCOMPARE(ui.window().dockWidgetArea(&ui.find<QDockWidget>("historyDock")), Qt::RightDockWidgetArea);
        QVERIFY(!ui.find<QDockWidget>("inspectorDock").visibleRegion().isEmpty());
    }

    void aClickInTheHistoryGoesBack() {
        EditorWindow ui(mannequin::demoProject());
        for (const Frame last : {10, 20, 30}) {
            ui.editor().document().commit("Range", edit::setPlaybackRange(ui.project(), {0, last}));
        }
        ui.trigger("window.history");
        auto& steps = ui.find<QUndoView>("history");
        QTRY_VERIFY(steps.visualRect(steps.model()->index(1, 0)).isValid());
        click(*steps.viewport(), steps.visualRect(steps.model()->index(1, 0)).center());
        QCOMPARE(ui.project().range.last, 10.0);
        ui.clickButton("edit.redo");
        QCOMPARE(ui.project().range.last, 20.0);
    }

    void aLongJobShowsAndCanBeCancelled() {
        EditorWindow ui(mannequin::demoProject());
        const auto endless = [](const Progress& progress) {
            while (progress.advance(0.3)) {
                QThread::msleep(1);
            }
            return 0;
        };
        const widgets::JobId job =
            ui.editor().jobs().run("Endless", this, endless, [](int) { QFAIL("It was not cancelled"); });
        auto& bar = ui.find<QWidget>("jobBar");
        QTRY_VERIFY(bar.isVisible());
        click(*bar.findChild<QAbstractButton*>());
        QTRY_VERIFY(!ui.editor().jobs().isRunning(job));
    }

    void textIsReadableInBothThemes() {
        EditorWindow ui(mannequin::demoProject());
        for (const bool dark : {false, true}) {
            widgets::applyTheme(dark);
            const widgets::Theme& colours = widgets::theme();
            for (const QColor& ground : {colours.window, colours.panel, colours.base, colours.raised}) {
                QVERIFY(contrast(colours.text, ground) >= 7 && contrast(colours.mutedText, ground) >= 4.5);
            }
            QVERIFY(contrast(colours.onAccent, colours.accent) >= 4.5);
            for (const Shared<Clip>& clip : ui.project().clips) {
                QVERIFY(contrast(colours.onClip, widgets::clipColour(*clip)) >= 4.5);
            }
            QCOMPARE(ui.find<QWidget>("library").grab().toImage().pixelColor(1, 1), colours.panel);
            ui.screenshot(dark ? "dark" : "light");
        }
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
