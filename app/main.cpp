#include "app/main_window.h"
#include "app/settings.h"
#include "core/mannequin/mannequin.h"
#include "widgets/shell/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    clipweave::settings::open();
    clipweave::applyTheme(clipweave::settings::isDark());
    clipweave::Editor editor;
    clipweave::MainWindow window(editor);
    editor.document().reset(clipweave::demoProject());
    window.present();
    return QApplication::exec();
}
