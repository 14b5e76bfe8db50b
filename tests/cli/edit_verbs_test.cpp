#include "core/io/project/project_file.h"
#include "core/mannequin/mannequin.h"
#include "core/model/lookup.h"
#include "tests/support/expect.h"
#include "tests/support/run_cli.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace clipweave;

class EditVerbsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    Project project_;

    QString file() const { return folder_.filePath("scene.clipweave"); }
    CliRun tryEdit(const QString& line) const {
        const QStringList words = QProcess::splitCommand(line);
        return runCliProgram(QStringList{"edit", words.front(), file(), "-o", file()} + words.mid(1));
    }
    void edit(const QString& line) {
        const CliRun run = tryEdit(line);
        QVERIFY2(run.exitCode == 0, qPrintable(line + ": " + run.err));
        project_ = valueOf(io::project_file::loadProject(file().toStdU16String()));
    }
    const Character& hero() const { return *project_.characters.front(); }
    const Strip& strip(std::string_view name) const {
        const Strip* found = findStripByName(hero(), name);
        return found ? *found : throw std::runtime_error("No strip " + std::string(name));
    }

private slots:
    void init() {
        valueOf(io::project_file::saveProject(mannequin::mannequinProject(), file().toStdU16String()));
        edit("add-strip --track Base --play Walk");
        edit("add-strip --track Base --play Run --start 40");
    }

    void stripsAreTimed() {
        edit("transition --strips Walk,Run");
        QCOMPARE(strip("Transition").type, StripType::Transition);
        edit("overlap --strips Walk,Run --length 6");
        QCOMPARE(strip("Run").get<ClipStrip>().start, 26.0);
        edit("repeat --strip Walk --times 2 --ripple");
        edit("trim --strip Run --end 78");
        edit("slip --strip Run --by -2");
        edit("scale --strip Run --end 98");
        edit("reverse --strips Run");
        QCOMPARE(strip("Run").span(), (FrameRange{58, 98}));
        QCOMPARE(strip("Run").get<ClipStrip>().clipRange, (FrameRange{2, 22}));
        QVERIFY(strip("Run").get<TimedStrip>().reverse);
        edit("split --strip Walk --frame 40");
        QCOMPARE(strip("Walk 2").get<ClipStrip>().phase, 1.25);
        edit("delete --strips Walk --ripple");
        QCOMPARE(strip("Run").get<ClipStrip>().start, 18.0);
    }

    void stripsAreSetCopiedAndGrouped() {
        edit("set-strip --strips Walk,Run --blend combine --influence 0.5 --blend-in 3 --mute on --speed 2");
        QCOMPARE(strip("Run").get<ClipStrip>().blend, BlendMode::Combine);
        QCOMPARE(strip("Walk").span().last, 16.0);
        edit("set-strip --strips Run --name \"Run, fast\" --match-bone LeftFoot --turn 90");
        edit("duplicate --strips \"Run, fast\" --linked");
        QCOMPARE(strip("Run, fast 2").get<TimedStrip>().join.match.bone, std::string("LeftFoot"));
        edit("private-copy --strip \"Run, fast 2\"");
        QVERIFY(strip("Run, fast 2").get<ClipStrip>().clip != strip("Run, fast").get<ClipStrip>().clip);
        edit("copy --strips Walk --to 100");
        QCOMPARE(hero().tracks[1]->strips.front()->get<ClipStrip>().start, 100.0);
        edit("move --strips \"Walk 2\" --to 20 --track Base");
        edit("group --strips \"Walk,Walk 2\"");
        QCOMPARE(strip("Meta").span(), (FrameRange{0, 36}));
        edit("ungroup --strip Meta");
        QCOMPARE(hero().tracks[0]->strips.size(), 4U);
    }

    void tracksCharactersAndTheSceneAreEdited() {
        edit("add-track --name Arms");
        edit("set-track --track Arms --name Under --index 0 --solo on");
        QVERIFY(hero().tracks[0]->solo && hero().tracks[0]->name == "Under");
        edit("delete-track --track Under");
        edit("set-action --play Wave --blend combine --influence 0.25");
        edit("push-down");
        QCOMPARE(strip("Wave").get<TimedStrip>().influence, 0.25);
        edit("duplicate-character --name Twin");
        edit("add-character --name Extra");
        edit("rename-character --character Extra --name Third");
        edit("delete-character --character Twin");
        QCOMPARE(project_.characters.back()->name, std::string("Third"));
        edit("add-marker --frame 5 --name Go");
        edit("set-marker --marker Go --frame 7");
        edit("rename-clip --from Wave --name Hello");
        edit("delete-clip --name Hello");
        edit("range");
        edit("rate --to 60");
        QCOMPARE(project_.range, (FrameRange{0, 124}));
        QCOMPARE(project_.markers->front().frame, 14.0);
    }

    void aRefusedEditNamesTheCauseAndLeavesTheFile_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("inside") << "move --strips Run --to 5" << "inside";
        QTest::newRow("no such strip") << "split --strip Jog --frame 5" << "Jog";
        QTest::newRow("outside") << "split --strip Run --frame 5" << "not inside";
        QTest::newRow("influence") << "set-strip --strips Run --influence 2" << "influence";
        QTest::newRow("bone") << "set-strip --strips Run --match-bone Tail" << "Tail";
        QTest::newRow("too far") << "move --strips Run --by 1e15" << "limit";
        QTest::newRow("rate") << "rate --to 0" << "from 0.01 to 10000";
    }

    void aRefusedEditNamesTheCauseAndLeavesTheFile() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const CliRun run = tryEdit(line);
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        QVERIFY(io::project_file::projectToText(valueOf(io::project_file::loadProject(file().toStdU16String()))) ==
                io::project_file::projectToText(project_));
    }
};

QTEST_GUILESS_MAIN(EditVerbsTest)
#include "edit_verbs_test.moc"
