#include "widgets/scripting/script_process.h"

#include "core/io/project/project_file.h"
#include "widgets/document/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace clipweave::widgets {
namespace {

/// The folder that holds the package which was built or installed with this program. Empty if there is none.
QString ownPackages() {
    const QDir prefix(QCoreApplication::applicationDirPath() + "/..");
    QStringList folders{"python"};
    for (const QString& python : QDir(prefix.filePath("lib")).entryList({"python3*"}, QDir::Dirs)) {
        folders << "lib/" + python + "/dist-packages" << "lib/" + python + "/site-packages";
    }
    const auto found = std::ranges::find_if(
        folders, [&](const QString& folder) { return prefix.exists(folder + "/clipweave/_run_script.py"); });
    return found != folders.end() ? prefix.absoluteFilePath(*found) : QString();
}

/// The module is for one version of Python, which its file's name tells: "_native.cpython-311-...".
QString pythonFor(const QString& packages) {
    const QString module = QDir(packages + "/clipweave").entryList({"_native.cpython-3*"}).value(0);
    const QString name = module.isEmpty() ? QStringLiteral("python3") : "python3." + module.section(u'-', 1, 1).mid(1);
    const QString beside = QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath(), "/usr/bin"});
    return beside.isEmpty() ? name : beside;
}

void setUpPython(QProcess& python) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONIOENCODING", "utf-8");
    environment.insert("PYTHONUNBUFFERED", "1");
    QString program = environment.value("CLIPWEAVE_PYTHON");
    if (program.isEmpty()) {
        const QString packages = ownPackages();
        QStringList path{packages, environment.value("PYTHONPATH")};
        path.removeAll(QString());
        environment.insert("PYTHONPATH", path.join(QDir::listSeparator()));
        program = pythonFor(packages);
    }
    python.setProgram(program);
    python.setProcessEnvironment(environment);
    python.setProcessChannelMode(QProcess::MergedChannels);
    python.setStandardInputFile(QProcess::nullDevice());
}

} // namespace

Result<Project> runScript(const QString& script, const Project& project, const Progress& progress, QString& printed) {
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        return fileError("Cannot write %1: %2.", toCore(QDir::tempPath()), toCore(scratch.errorString()));
    }
    const QString input = scratch.filePath("scene.clipweave");
    const QString output = scratch.filePath("result.clipweave");
    CLIPWEAVE_TRY(io::project_file::saveProject(project, toPath(input)));

    QProcess python;
    setUpPython(python);
    const QFileInfo file(script);
    python.setArguments({"-m", "clipweave._run_script", file.absoluteFilePath(), input, output});
    python.setWorkingDirectory(file.absolutePath());
    python.start();
    if (!python.waitForStarted()) {
        return fileError("%1 could not be started. Set CLIPWEAVE_PYTHON to a Python that has the module clipweave.",
                         toCore(python.program()));
    }
    constexpr qsizetype mostBytes = 2000;
    constexpr qsizetype mostLines = 12;
    QByteArray tail;
    while (python.state() != QProcess::NotRunning) {
        if (!progress.advance(0)) {
            python.kill();
            python.waitForFinished();
            return cancelled();
        }
        python.waitForFinished(50);
        tail = (tail + python.readAll()).right(mostBytes);
    }
    const QStringList lines = QString::fromUtf8(tail).trimmed().split(u'\n');
    printed = lines.last(std::min(lines.size(), mostLines)).join(u'\n');
    if (python.exitStatus() != QProcess::NormalExit || python.exitCode() != 0) {
        return badInput("%1 failed, and the project is unchanged. %2", toCore(file.fileName()),
                        toCore(u'\n' + printed));
    }
    return QFile::exists(output) ? io::project_file::loadProject(toPath(output)) : project;
}

} // namespace clipweave::widgets
