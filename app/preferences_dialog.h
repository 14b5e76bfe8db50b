#pragma once

#include <QDialog>

namespace clipweave::widgets {
class Actions;
}

namespace clipweave::app {

/// Theme, language, autosave, keymap and shortcuts. Each change is kept at once.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(widgets::Actions& actions, QWidget* parent);

private:
    static QWidget* makeThemeField();
    static QWidget* makeLanguageField();
    static QWidget* makeAutosaveField();
    static QWidget* makeKeymapField(widgets::Actions& actions);
};

} // namespace clipweave::app
