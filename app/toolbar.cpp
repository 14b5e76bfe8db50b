#include "app/toolbar.h"

#include "widgets/document/editor.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/key_destination.h"

#include <QCoreApplication>
#include <QToolBar>
#include <QToolButton>

namespace clipweave::app {

namespace {

/// Drops its buttons' labels when they do not fit, in a narrow window or a long language. Qt would drop the buttons.
class ShrinkingToolbar : public QToolBar {
public:
    using QToolBar::QToolBar;

    void addButton(QToolButton* button) {
        addWidget(button);
        if (button->toolButtonStyle() != Qt::ToolButtonIconOnly) {
            labelled_.push_back(button);
        }
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        if (fullWidth_ == 0) {
            fullWidth_ = sizeHint().width();
        }
        for (QToolButton* button : labelled_) {
            button->setToolButtonStyle(width() >= fullWidth_ ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        }
        QToolBar::resizeEvent(event);
    }

private:
    std::vector<QToolButton*> labelled_;
    int fullWidth_ = 0;
};

} // namespace

QToolBar* buildToolbar(widgets::Editor& editor, const std::vector<QWidget*>& keyControls) {
    auto* bar = new ShrinkingToolbar(QCoreApplication::translate("Toolbar", "Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    const auto add = [&](const char* id, const QString& label = {}) {
        if (QAction* action = editor.actions().find(QLatin1String(id))) {
            if (!label.isEmpty()) {
                action->setIconText(label);
            }
            bar->addButton(widgets::toolButton(action, !label.isEmpty()));
        }
    };
    const auto addSpring = [&] {
        auto* spring = new QWidget;
        spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        bar->addWidget(spring);
    };

    add("file.import", QCoreApplication::translate("Toolbar", "Import"));
    add("file.save");
    add("edit.undo");
    add("edit.redo");
    bar->addSeparator();
    add("tweak.addLayer", QCoreApplication::translate("Toolbar", "Add Layer"));
    add("tweak.toggle", QCoreApplication::translate("Toolbar", "Tweak"));
    add("key.insert", QCoreApplication::translate("Toolbar", "Key"));
    add("key.auto");
    auto* badge = new widgets::KeyDestinationBadge(editor);
    QSizePolicy policy = badge->sizePolicy();
    policy.setHorizontalStretch(1);
    badge->setSizePolicy(policy);
    bar->addWidget(badge);
    for (QWidget* control : keyControls) {
        bar->addWidget(control);
    }
    addSpring();
    add("merge.toNewTrack", QCoreApplication::translate("Toolbar", "Merge"));
    add("crowd.show", QCoreApplication::translate("Toolbar", "Crowd"));
    add("file.export", QCoreApplication::translate("Toolbar", "Export"));
    bar->addSeparator();
    add("help.search");
    return bar;
}

} // namespace clipweave::app
