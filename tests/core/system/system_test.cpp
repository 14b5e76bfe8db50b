#include "core/system/child_process.h"
#include "core/system/files.h"
#include "core/system/text.h"
#include "tests/support/expect.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>
#endif

using namespace clipweave;

class SystemTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::filesystem::path path(const QString& name) const { return folder_.filePath(name).toStdU16String(); }

private slots:
    void oneAccentIsReadRightInEveryEncoding() {
        // Prose is what makes a guess by letter frequency sure of itself.
        const QString prose =
            QString("and then the man in the hall said that it is the end of the story ").repeated(20);
        for (const QString& around : {QString("Hips "), prose, QString("0.25 ").repeated(300)}) {
            for (char16_t accent = 0xA1; accent <= 0xFF; ++accent) {
                for (const QString& text :
                     {QString(around + QChar(accent)), QString(around + QChar(accent) + around)}) {
                    for (const auto encoding :
                         {QStringEncoder::Utf8, QStringEncoder::Latin1, QStringEncoder::Utf16LE,
                          QStringEncoder::Utf16BE, QStringEncoder::Utf32LE, QStringEncoder::Utf32BE}) {
                        const QByteArray bytes = QStringEncoder(encoding)(text);
                        QVERIFY(system::decodeText(bytes.toStdString()) == text.toStdString());
                    }
                }
            }
        }
        QCOMPARE(system::decodeText("\x93Tom\x92s\x94"), "“Tom’s”");
        const std::string late = std::string(100'000, '1') + "é" + QString("腰").repeated(30'000).toStdString();
        QVERIFY(system::decodeText(late) == late);
        QCOMPARE(system::decodeText("腰"), "腰");
        QCOMPARE(system::validUtf8("é\xFF"), "é\uFFFD");
    }

    void base64ComesBackAndSkipsWhiteSpace() {
        for (std::string bytes; bytes.size() < 9; bytes += static_cast<char>(250 - 31 * bytes.size())) {
            QCOMPARE(system::toBase64(bytes), QByteArray::fromStdString(bytes).toBase64().toStdString());
            QVERIFY(system::fromBase64(system::toBase64(bytes)) == bytes);
        }
        QVERIFY(system::fromBase64(" aG\r\nk") == "hi");
        QVERIFY(!system::fromBase64("aG!k") && !system::fromBase64("aGk=aGk=") && !system::fromBase64("aGlpa") &&
                !system::fromBase64("\xFF\xFF"));
    }

#ifdef Q_OS_WIN
    void aChildGetsItsArgumentsInUnicode() {
        const std::filesystem::path made = path("歩く take").make_preferred();
        system::ChildProcess shell(system::findProgram("cmd"), {"/c", "mkdir", system::pathText(made)}, path("log"));
        QVERIFY(shell.hasStarted() && shell.finish());
        QVERIFY(std::filesystem::is_directory(made));
    }
#endif

#ifdef Q_OS_LINUX
    void aChildIsFedAndItsEndIsNoticed() {
        const std::vector<std::uint8_t> bytes(1 << 20, 'a');
        system::ChildProcess counter(system::findProgram("wc"), {"-c"}, path("count"));
        {
            const system::ChildProcess later(system::findProgram("sleep"), {"1000"}, path("sleep"));
            QVERIFY(counter.write(bytes) && counter.finish());
        }
        QCOMPARE(valueOf(system::readFile(path("count"))), "1048576\n");
        system::ChildProcess deaf(system::findProgram("false"), {}, path("deaf"));
        QVERIFY(!deaf.write(bytes) && !deaf.finish());
        system::ChildProcess echo(system::findProgram("printf"), {"[%s]", "a b", "", "\"$c\""}, path("echo"));
        QVERIFY(echo.finish());
        QCOMPARE(valueOf(system::readFile(path("echo"))), "[a b][][\"$c\"]");
        QVERIFY(system::findProgram("no such program").empty());
        QVERIFY(!system::ChildProcess(path("missing"), {}, path("log")).hasStarted());
    }

    void savingKeepsOwnerGroupAndMode() {
        const auto file = path("owned");
        valueOf(system::writeFileAtomically(file, "old"));
        const uid_t owner = geteuid() == 0 ? 1234 : geteuid();
        const gid_t group = geteuid() == 0 ? 5678 : getegid();
        QVERIFY(chown(file.c_str(), owner, group) == 0 && chmod(file.c_str(), 0640) == 0);
        valueOf(system::writeFileAtomically(file, "new", system::Backup::Keep));
        struct stat saved{};
        QCOMPARE(stat(file.c_str(), &saved), 0);
        QVERIFY(saved.st_uid == owner && saved.st_gid == group && (saved.st_mode & 07777U) == 0640);
    }

    void savingKeepsExtendedAttributes() {
        const auto file = path("tagged");
        valueOf(system::writeFileAtomically(file, "old"));
        if (setxattr(file.c_str(), "user.shot", "0\0z", 3, 0) != 0 ||
            setxattr(file.c_str(), "user.done", "", 0, 0) != 0) {
            QSKIP("The temporary folder has no extended attributes");
        }
        valueOf(system::writeFilesAtomically({{file, "new"}}));
        std::string value(3, ' ');
        QCOMPARE(getxattr(file.c_str(), "user.shot", value.data(), value.size()), 3);
        QCOMPARE(value, std::string("0\0z", 3));
        QCOMPARE(getxattr(file.c_str(), "user.done", nullptr, 0), 0);
    }
#endif
};

QTEST_GUILESS_MAIN(SystemTest)
#include "system_test.moc"
