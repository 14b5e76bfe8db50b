#include "tests/support/run_cli.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace clipweave;

class CommandsTest : public QObject {
    Q_OBJECT

    static QStringList commandsOf(const QStringList& parent) {
        const QString listing =
            QString::fromUtf8(runCliProgram(parent + QStringList{"--help"}).out).toLower().section("subcommands:", 1);
        QStringList names;
        for (const auto& match : QRegularExpression("\n  ([a-z-]+)").globalMatch(listing)) {
            names << match.captured(1);
        }
        return names;
    }

    QTemporaryDir folder_;
    QString demo_ = folder_.filePath("demo.clipweave");
    QString out_ = folder_.filePath("out.clipweave");

private slots:
    void initTestCase() { QCOMPARE(runCliProgram({"demo", "-o", demo_}).exitCode, 0); }

    void everyCommandHasHelp() {
        for (const QStringList& parent : {QStringList{}, QStringList{"edit"}}) {
            const QStringList names = commandsOf(parent);
            QVERIFY(names.size() >= 10);
            for (const QString& name : names) {
                const CliRun run = runCliProgram(parent + QStringList{name, "--help"});
                QVERIFY2(run.exitCode == 0 && run.out.contains(name.toUtf8() + " [OPTIONS]"),
                         qPrintable(name + ": " + run.err));
            }
        }
    }

    void everyFlagOfTheReleaseIsStillThere() {
        QFile released(CLIPWEAVE_SOURCE_DIR "/tests/data/cli/release-1.0.txt");
        QVERIFY(released.open(QIODevice::ReadOnly));
        while (!released.atEnd()) {
            const QStringList line = QString::fromUtf8(released.readLine()).trimmed().split(": ");
            const QString help = QString::fromUtf8(runCliProgram(line[0].split(' ') << "--help").out);
            for (const QString& flag : line[1].split(' ')) {
                QVERIFY2(help.contains(QRegularExpression("\n  +(\\S+, *)?" + flag + "[ ,\n]")),
                         qPrintable(line[0] + ' ' + flag));
            }
        }
    }

    void helpListsTheMostUsedFirst() {
        QCOMPARE(commandsOf({}).first(3), (QStringList{"info", "sequence", "export"}));
        const QByteArray help = runCliProgram({"edit", "split", "--help"}).out;
        QVERIFY(help.indexOf("--frame") < help.indexOf("--unit"));
    }

    void theReferencePageIsCurrent() {
        QFile page(CLIPWEAVE_SOURCE_DIR "/docs/operations.md");
        QVERIFY(page.open(QIODevice::ReadOnly));
        QVERIFY2(page.readAll() == runCliProgram({"reference"}).out,
                 "Run: clipweave-cli reference > docs/operations.md");
    }

    void badUsageExitsWithTwoAndWritesNothing_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("mentions");
        QTest::newRow("unknown flag") << "merge --all --nope" << "--nope";
        QTest::newRow("no selection") << "merge" << "--strips";
        QTest::newRow("not a number") << "merge --all --influence nan" << "--influence";
        QTest::newRow("unknown blend") << "merge --all --blend screen" << "screen";
        QTest::newRow("unknown strip") << "merge --strips Sprint" << "Sprint";
        QTest::newRow("unknown bone") << "key --strip Walk --frame 1 --set Tail.location=0,0,0" << "Tail";
        QTest::newRow("too few numbers") << "key --strip Walk --frame 1 --set Hips.rotation=1,0,0" << "4 numbers";
        QTest::newRow("endless range") << "export --frames 0:1e15" << "limit";
    }
    void badUsageExitsWithTwoAndWritesNothing() {
        QFETCH(const QString, words);
        QFETCH(const QString, mentions);
        const QString result = folder_.filePath("never.bvh");
        const CliRun run = runCliProgram(words.split(' ') << "-o" << result << "--" << demo_);
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains(mentions), qPrintable(run.err));
        QVERIFY(!QFile::exists(result));
    }

    void aMissingFileExitsWithOne() { QCOMPARE(runCliProgram({"info", folder_.filePath("absent.bvh")}).exitCode, 1); }

    void valuesMayBeNegative() {
        const CliRun spaced = runCliProgram({"eval", demo_, "--frames", "-3,1.5"});
        QCOMPARE(QJsonDocument::fromJson(spaced.out)["frames"][0]["frame"].toDouble(), -3.0);
        QCOMPARE(runCliProgram({"eval", demo_, "--frames=-3,1.5"}).out, spaced.out);
    }

    void unmergeUndoesAMerge() {
        QCOMPARE(runCliProgram({"merge", demo_, "--all", "--tolerance", "2", "-o", out_}).exitCode, 0);
        QCOMPARE(runCliProgram({"edit", "simplify", out_, "--name", "Merged", "--tolerance", "9", "-o", out_}).exitCode,
                 0);
        QCOMPARE(runCliProgram({"edit", "unmerge", out_, "--strip", "Merged", "-o", out_}).exitCode, 0);
        QCOMPARE(runCliProgram({"eval", out_}).out, runCliProgram({"eval", demo_}).out);
    }

    void benchPrintsATime() {
        const CliRun run = runCliProgram({"bench", demo_, "--threads", "2", "--order", "random"});
        QVERIFY(QJsonDocument::fromJson(run.out)["microseconds_per_pose"].toDouble() > 0);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
