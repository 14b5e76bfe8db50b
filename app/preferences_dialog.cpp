#include "app/preferences_dialog.h"

#include "app/settings.h"
#include "app/shortcut_editor.h"
#include "widgets/document/actions.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace clipweave::app {

PreferencesDialog::PreferencesDialog(widgets::Actions& actions, QWidget* parent) : QDialog(parent) {
    setObjectName("preferences");
    setWindowTitle(tr("Preferences"));
    QFormLayout* form = widgets::formLayout();
    form->addRow(tr("Theme"), makeThemeField());
    form->addRow(tr("Language"), makeLanguageField());
    form->addRow(QString(), widgets::mutedLabel(tr("A new language shows from the next start.")));
    form->addRow(tr("Autosave"), makeAutosaveField());
    form->addRow(tr("Keymap"), makeKeymapField(actions));
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(widgets::horizontalRule());
    column->addWidget(new ShortcutEditor(actions), 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::accept);
    column->addWidget(buttons);
    resize(620, 580);
}

QWidget* PreferencesDialog::makeThemeField() {
    auto* field = new QComboBox;
    field->setObjectName("theme");
    field->addItems({tr("Dark"), tr("Light")});
    field->setCurrentIndex(settings::isDark() ? 0 : 1);
    connect(field, &QComboBox::currentIndexChanged, field, [](int index) {
        settings::setDark(index == 0);
        widgets::applyTheme(index == 0);
    });
    return field;
}

QWidget* PreferencesDialog::makeLanguageField() {
    auto* field = new QComboBox;
    field->setObjectName("language");
    field->addItem(tr("As the system"), QString());
    field->addItem("English", "en");
    field->addItem(tr("%1 (machine-translated)").arg(u"Deutsch"), "de");
    field->addItem(tr("%1 (machine-translated)").arg(u"日本語"), "ja");
    field->setCurrentIndex(std::max(0, field->findData(settings::language())));
    connect(field, &QComboBox::currentIndexChanged, field,
            [field] { settings::setLanguage(field->currentData().toString()); });
    return field;
}

QWidget* PreferencesDialog::makeAutosaveField() {
    auto* field = new QSpinBox;
    field->setObjectName("autosave");
    field->setRange(0, settings::longestAutosaveSeconds);
    field->setSingleStep(10);
    field->setSuffix(tr(" s after a change"));
    field->setSpecialValueText(tr("Never"));
    field->setValue(settings::autosaveSeconds());
    connect(field, &QSpinBox::valueChanged, field, &settings::setAutosaveSeconds);
    return field;
}

QWidget* PreferencesDialog::makeKeymapField(widgets::Actions& actions) {
    auto* field = new QComboBox;
    field->setObjectName("keymap");
    field->addItems({"Blender", "Maya"});
    field->setCurrentIndex(static_cast<int>(actions.keymap()));
    connect(field, &QComboBox::currentIndexChanged, &actions,
            [&actions](int index) { actions.setKeymap(static_cast<widgets::Keymap>(index)); });
    return field;
}

} // namespace clipweave::app
