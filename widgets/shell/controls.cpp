#include "widgets/shell/controls.h"

#include "widgets/document/text.h"
#include "widgets/theme/theme.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QToolButton>

namespace clipweave::widgets {

namespace {

/// The style sheet picks its rules by this property.
QLabel* labelWithRole(const QString& text, const char* role) {
    QLabel* label = plainLabel(text);
    label->setProperty("role", role);
    return label;
}

/// Keeps the wheel from changing whichever field passes under the pointer.
class FormScrollArea : public QScrollArea {
public:
    QSize minimumSizeHint() const override {
        const int content = widget() ? widget()->minimumSizeHint().width() : 0;
        return {std::min(content + verticalScrollBar()->sizeHint().width(), 340), 60};
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Enter) {
            guardFields();
        }
        return QScrollArea::event(event);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Wheel && isWheelField(watched) && !static_cast<QWidget*>(watched)->hasFocus()) {
            event->ignore();
            return true;
        }
        return QScrollArea::eventFilter(watched, event);
    }

private:
    static bool isWheelField(const QObject* object) {
        return qobject_cast<const QAbstractSpinBox*>(object) || qobject_cast<const QComboBox*>(object) ||
               qobject_cast<const QSlider*>(object);
    }

    void guardFields() {
        for (QWidget* child : findChildren<QWidget*>()) {
            if (isWheelField(child)) {
                child->setFocusPolicy(Qt::StrongFocus);
                child->installEventFilter(this);
            }
        }
    }
};

} // namespace

QToolButton* toolButton(QAction* action, bool withText) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({18, 18});
    button->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    if (action) {
        button->setDefaultAction(action);
        button->setAccessibleName(action->iconText());
        button->setAccessibleDescription(action->statusTip());
    }
    return button;
}

void makePrimary(QPushButton* button) {
    button->setProperty("role", "primary");
}

QLabel* headingLabel(const QString& text) {
    return labelWithRole(text, "heading");
}

QLabel* mutedLabel(const QString& text) {
    QLabel* label = labelWithRole(text, "muted");
    label->setWordWrap(true);
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = mutedLabel(text);
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(spacing::wide);
    return label;
}

QWidget* horizontalRule() {
    auto* rule = new QFrame;
    rule->setProperty("role", "rule");
    return rule;
}

QFormLayout* formLayout(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setHorizontalSpacing(spacing::normal);
    form->setVerticalSpacing(spacing::tight);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return form;
}

void standAside(QWidget& dialog) {
    constexpr int belowToolbar = 72;
    const QWidget* window = dialog.parentWidget()->window();
    dialog.adjustSize();
    dialog.move(
        window->mapToGlobal(QPoint(std::max(0, window->width() - dialog.width() - spacing::wide), belowToolbar)));
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new FormScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

} // namespace clipweave::widgets
