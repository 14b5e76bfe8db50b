#include "app/language.h"
#include "app/main_window.h"
#include "app/settings.h"
#include "app/termination.h"
#include "core/demos/performance.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>
#include <iostream>
#include <optional>

namespace {

constexpr const char* usage = R"(Usage: clipweave [FILE...]

The Clipweave non-linear animation editor. It opens a .clipweave project, or
motion files (BVH, glTF, GLB, FBX, TaleSpire JSON) one after another on a track.
Motion files named with a project are added to it, and folders to the library.
With no file it opens a demo.

  -h, --help     Show this help
  -v, --version  Show the version

For batch work, and where there is no display, see clipweave-cli --help.
)";

/// Answered before Qt starts, since that needs a display.
std::optional<int> answerWithoutWindow(int argc, char** argv) {
    bool namesPlatform = qEnvironmentVariableIsSet("QT_QPA_PLATFORM");
    for (int index = 1; index < argc && std::string_view(argv[index]) != "--"; ++index) {
        const std::string_view argument = argv[index];
        if (argument == "-h" || argument == "--help") {
            std::cout << usage;
            return 0;
        }
        if (argument == "-v" || argument == "--version") {
            std::cout << "Clipweave " CLIPWEAVE_VERSION "\n";
            return 0;
        }
        namesPlatform = namesPlatform || argument.ends_with("-platform") || argument.ends_with("-display");
    }
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    if (!namesPlatform && qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        std::cerr << "clipweave: there is no display to open a window on. clipweave-cli works without one.\n";
        return 1;
    }
#endif
    return std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
    if (const auto exitCode = answerWithoutWindow(argc, argv)) {
        return *exitCode;
    }
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A write past the size limit then fails like any other.
#endif
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    if (!parser.parse(QApplication::arguments())) {
        std::cerr << "clipweave: " << parser.errorText().toStdString() << " See clipweave --help.\n";
        return 2;
    }
    clipweave::app::settings::open();
    clipweave::app::installLanguage(clipweave::app::settings::language());
    clipweave::widgets::applyTheme(clipweave::app::settings::isDark());
    QApplication::setDesktopFileName("clipweave");
    QApplication::setWindowIcon(QIcon(":/icons/clipweave.svg"));

    clipweave::widgets::Editor editor;
    clipweave::app::MainWindow window(editor);
    if (parser.positionalArguments().isEmpty()) {
        editor.document().reset(*clipweave::demos::performanceDemo());
    }
    const clipweave::app::TerminationWatch termination([&window] { window.writeRecoveryCopy(); });
    window.present();
    window.open(parser.positionalArguments());
    return QApplication::exec();
}
