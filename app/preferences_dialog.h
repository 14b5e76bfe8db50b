#pragma once

#include <QDialog>

namespace clipweave {

class Actions;

/// Theme, language, autosave, keymap and shortcuts. Each change is kept at once.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(Actions& actions, QWidget* parent);

private:
    static QWidget* makeThemeField();
    static QWidget* makeLanguageField();
    static QWidget* makeAutosaveField();
    static QWidget* makeKeymapField(Actions& actions);
};

} // namespace clipweave
