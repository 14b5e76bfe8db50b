#pragma once

#include <QAction>
#include <QPushButton>

namespace clipweave::widgets {

/// A push button that triggers an action, and is enabled with it.
inline QPushButton* pushButtonFor(QAction* action, const QString& text) {
    auto* button = new QPushButton(text);
    const auto follow = [button, action] {
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->toolTip());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace clipweave::widgets
