#include "tests/support/run_cli.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace clipweave;

class SafeUsageTest : public QObject {
    Q_OBJECT

    /// Words are split at blanks, and one that begins with @ is a file in the test's folder.
    CliRun run(const QString& line) const {
        QStringList words = line.split(' ');
        for (QString& word : words) {
            word = word.startsWith('@') ? folder_.filePath(word.mid(1)) : word;
        }
        return runCliProgram(words);
    }

    QByteArray bytesOf(const QString& name) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(folder_.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QCOMPARE(run("demo -o @demo.clipweave").exitCode, 0);
        QCOMPARE(run("demo --clip Walk -o @walk.bvh").exitCode, 0);
        QCOMPARE(run("demo --clip Walk -o @walk.glb").exitCode, 0);
    }

    void aReplacedInputIsKept_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("backup");
        QTest::newRow("export") << "export @in.bvh --fps 12 -o @in.bvh" << "in.bvh.bak";
        QTest::newRow("another path") << "edit reverse @./in.bvh --strips in -o @in.bvh" << "in.bvh.2.bak";
#ifndef Q_OS_WIN // There QFile::link makes a shortcut, which is no link.
        QTest::newRow("a link") << "sequence @walk.bvh @in.bvh -o @link.bvh" << "link.bvh.bak";
        QTest::newRow("a flag's file") << "sequence @walk.glb --onto @link.bvh -o @in.bvh" << "in.bvh.3.bak";
#endif
        QTest::newRow("a log") << "battle --fighters 2 --log @in.bvh -o @fight.clipweave" << "in.bvh.bak";
    }
    void aReplacedInputIsKept() {
        QFETCH(const QString, line);
        QFETCH(const QString, backup);
        const QByteArray original = bytesOf("walk.bvh") + QByteArray(line.size(), '\n');
        write("in.bvh", original);
        QFile::link(folder_.filePath("in.bvh"), folder_.filePath("link.bvh"));
        QCOMPARE(run(line).exitCode, 0);
        QVERIFY(bytesOf("in.bvh") != original);
        QCOMPARE(bytesOf(backup), original);
    }

    void aBackupThatIsTheInputStays() {
        write("lost.clipweave.bak", bytesOf("demo.clipweave"));
        write("lost.clipweave", "{}");
        QCOMPARE(run("edit add-track @lost.clipweave.bak -o @lost.clipweave").exitCode, 0);
        QCOMPARE(bytesOf("lost.clipweave.bak"), bytesOf("demo.clipweave"));
    }

    void anEarlierExportIsSimplyReplaced() {
        QCOMPARE(run("export @demo.clipweave -o @again.bvh").exitCode, 0);
        QCOMPARE(run("export @demo.clipweave -o @again.bvh").exitCode, 0);
        QVERIFY(bytesOf("again.bvh.bak").isEmpty());
    }

    void whatDoesNotApplyIsRefused_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("mentions");
        const auto row = [](const char* line, const char* mentions) { QTest::newRow(line) << line << mentions; };
        row("sequence @absent.bvh -o @never.bhv", ".bvh");
        row("edit add-track @absent.bvh -o @never", ".clipweave");
        row("export @absent.bvh -o @never.obj", ".glb");
        row("export @demo.clipweave --preset unity -o @never.bvh", "for FBX");
        row("export @demo.clipweave --preset unity -o @never.glb", "--preset");
        row("render @absent.bvh -o @never.jpg", ".png");
        row("info @demo.clipweave --unit cm", "--unit");
        row("eval @walk.glb --keep-height", "--keep-height");
        row("sequence @walk.glb --first-frame drop -o @never.bvh", "--first-frame");
        row("export @demo.clipweave --tolerance 1 -o @never.bvh", "--tolerance");
        row("export @demo.clipweave --absolute-angles -o @never.glb", "--absolute-angles");
        row("export @demo.clipweave --take a=0:5 --frames 0:9 -o @never.glb", "--frames");
        row("edit contact @demo.clipweave --strip Walk --detect --foot left -o @never.bvh", "--foot");
        row("edit warp @walk.bvh --strip walk --frame 5 --hold 3 --speed 2 -o @never.bvh", "--speed");
        row("edit set-strip @demo.clipweave --strip Walk --mute on --ripple -o @never.bvh", "--ripple");
        row("battle --fighters 2 --reroll-seed 4 -o @never.bvh", "--reroll-seed");
        row("battle --fighters 2 --log @never.clipweave -o @never.clipweave", "two outputs");
        row("fill --seed 3.5 -o @never.bvh", "--seed");
    }
    void whatDoesNotApplyIsRefused() {
        QFETCH(const QString, line);
        QFETCH(const QString, mentions);
        const CliRun refused = run(line);
        QCOMPARE(refused.exitCode, 2);
        QVERIFY2(refused.err.contains(mentions), qPrintable(refused.err));
        QCOMPARE(QDir(folder_.path()).entryList({"never*"}), QStringList());
    }

    void theRateAppliesToAProject() {
        QCOMPARE(run("export @demo.clipweave --fps 60 -o @fast.bvh").exitCode, 0);
        QVERIFY(bytesOf("fast.bvh").contains("Frame Time: 0.01666"));
    }

    void aNameMayHoldAComma() {
        write("a,b.bvh", bytesOf("walk.bvh").replace("JOINT Head", "JOINT Head,top"));
        for (const QString line :
             {"merge --strips a,b --bones Hips,Head,top", "edit mask --strips a,b --bones Head,top=0.5,Hips",
              "edit save-pose --frame 1 --bones Head,top,Hips",
              "edit move-keys --strip a,b --by 1 --curves Head,top.rotation,Hips"}) {
            const CliRun done = run(line + " @a,b.bvh -o @comma.clipweave");
            QVERIFY2(done.exitCode == 0, qPrintable(done.err));
        }
    }

    void aWholeNumberMayHaveAPoint() {
        QCOMPARE(run("battle --fighters 2 --seed 3 -o @plain.clipweave").exitCode, 0);
        QCOMPARE(run("battle --fighters 2.0 --seed 3.0 -o @flag.clipweave").exitCode, 0);
        QCOMPARE(bytesOf("flag.clipweave"), bytesOf("plain.clipweave"));
        write("recipe.json", R"({"seed": 3.0})");
        QCOMPARE(run("battle --fighters 2 --recipe @recipe.json -o @recipe.clipweave").exitCode, 0);
        QCOMPARE(bytesOf("recipe.clipweave"), bytesOf("plain.clipweave"));
    }
};

QTEST_GUILESS_MAIN(SafeUsageTest)
#include "safe_usage_test.moc"
