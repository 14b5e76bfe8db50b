#include "tests/support/run_cli.h"

#include "tests/support/expect.h"

#include <QProcess>

namespace clipweave {

CliRun runCliProgram(const QStringList& words) {
    QProcess process;
    process.start(QString::fromStdU16String(cliPath().u16string()), words);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace clipweave
