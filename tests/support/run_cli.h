#pragma once

#include <QStringList>

namespace clipweave {

struct CliRun {
    int exitCode = -1; ///< -1 after a crash.
    QByteArray out;
    QString err;
};

CliRun runCliProgram(const QStringList& words);

} // namespace clipweave
