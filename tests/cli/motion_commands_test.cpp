#include "core/eval/timing.h"
#include "core/io/bone_map_file.h"
#include "core/io/project/project_file.h"
#include "core/motion/masks.h"
#include "core/motion/retarget.h"
#include "tests/support/bridge_scenes.h"
#include "tests/support/expect.h"
#include "tests/support/motion_scenes.h"
#include "tests/support/run_cli.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <fstream>

using namespace clipweave;
using namespace clipweave::scenes;

class MotionCommandsTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return folder_.filePath(name); }

    /// Files are in the scratch folder.
    CliRun run(const QString& line) const {
        QStringList words = line.split(' ');
        for (QString& word : words) {
            word = word == "takes" || word.endsWith(".bvh") || word.endsWith(".clipweave") || word.endsWith(".json")
                       ? path(word)
                       : word;
        }
        return runCliProgram(words);
    }

    Project make(const QString& line) const {
        const CliRun ran = run(line + " -o out.clipweave");
        if (ran.exitCode != 0) {
            throw std::runtime_error(ran.err.toStdString());
        }
        return valueOf(io::openAsProject(path("out.clipweave").toStdU16String())).project;
    }

    QJsonValue firstJoin() const {
        return QJsonDocument::fromJson(run("joins out.clipweave").out)["strips"][1]["join"];
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        const auto write = [&](const QString& name, const io::ImportedMotion& motion) {
            valueOf(io::exportMotion(sequenced({motion}, 0), path(name).toStdU16String()));
        };
        write("a.bvh", mannequinMotion(mannequin::MannequinClip::Walk, 2.875));
        write("b.bvh", otherPerformer(mannequinMotion(mannequin::MannequinClip::Walk, 3, {{2, 0, 2}, 1}), 0.9));
        QVERIFY(QFile::copy("/usr/share/assimp/models/BVH/Boxing_Toes.bvh", path("boxer.bvh")));
    }

    void sequenceTakesItsFlags() {
        Project project = make("sequence a.bvh b.bvh --overlap 12");
        QCOMPARE(project.fps, 30);
        QCOMPARE(stripNumber(project, 1).start, 80);
        QCOMPARE(firstJoin()["grade"].toString(), "poor");
        make("sequence a.bvh b.bvh --overlap 12 --foot-lock");
        QCOMPARE_LE(firstJoin()["slip_cm"].toDouble(99), 1);
        make("sequence a.bvh b.bvh --overlap 12 --best-join");
        QCOMPARE_LE(firstJoin()["slip_cm"].toDouble(99), 3);
        project = make("sequence a.bvh b.bvh --no-match --best-join --fps 60");
        QCOMPARE(project.fps, 60);
        QCOMPARE(stripNumber(project, 1).join.match.to, MatchTo::Nothing);
        project = make("sequence a.bvh --onto boxer.bvh");
        QCOMPARE(playerOf(project).skeleton().name, "boxer");
    }

    void aFailedSequenceWritesNothing() {
        QCOMPARE(run("sequence a.bvh missing.bvh -o never.clipweave").exitCode, 1);
        QCOMPARE(run("sequence a.bvh b.bvh --overlap=-3 -o never.clipweave").exitCode, 2);
        QVERIFY(!QFile::exists(path("never.clipweave")));
    }

    void joinsAndLoopsAreScripted() {
        make("sequence a.bvh b.bvh --overlap 12");
        const double offered =
            QJsonDocument::fromJson(run("joins out.clipweave").out)["strips"][1]["offers"][1]["earlier_length"]
                .toDouble();
        Project project = make("edit join out.clipweave --strips b --pick 2");
        QCOMPARE(stripNumber(project, 0).span().length(), offered);
        QVERIFY(stripNumber(project, 1).join.footLock);
        QVERIFY(!stripNumber(make("edit foot-lock out.clipweave --strips b --off"), 1).join.footLock);
        project = make("edit find-loop b.bvh --strip b --repeat 10");
        QCOMPARE(stripNumber(project, 0).span().length(), 320);
        project = make("edit contact a.bvh --strip a --foot left --source 0:92 --planted off");
        const std::vector<Contact> contacts = project.clips.front()->contacts.value_or(std::vector<Contact>{});
        QVERIFY(!contacts.empty() && contacts.front().foot == Side::Right);
        QCOMPARE(run("edit find-loop a.bvh --strip a --pick 9 -o never.clipweave").exitCode, 2);
    }

    void bridgesAreScripted() {
        std::ofstream(std::filesystem::path(path("fall.clipweave").toStdU16String()))
            << io::project_file::projectToText(fallThenRun());
        writeBackwards(mannequin::MannequinClip::DeathBackward, path("takes/get_up.bvh").toStdU16String());
        const QString library = " --library takes";
        const QJsonValue bridge =
            QJsonDocument::fromJson(run("joins fall.clipweave" + library).out)["strips"][1]["bridges"][0];
        QCOMPARE(bridge["clip"].toString(), "get_up");
        QVERIFY(bridge["file"].toString().endsWith("get_up.bvh"));
        QCOMPARE(stripNumber(make("edit bridge fall.clipweave --strip Run --pick 1" + library), 1).name, "get_up");
        QCOMPARE(run("edit bridge fall.clipweave --strip Run -o never.clipweave").exitCode, 2);
    }

    void layersAreScripted() {
        const Mask mask = *stripNumber(make("edit mask a.bvh --strips a --preset right_arm --bones Neck=0.5"), 0).mask;
        QCOMPARE(mask.weights.at("RightHand"), 1);
        QCOMPARE(mask.weights.at("Head"), 0.5);
        QVERIFY(run("edit mask a.bvh --strips a --bones Tail -o never.clipweave").err.contains("Tail"));
        QVERIFY(stripNumber(make("edit additive a.bvh --strip a --frame 5"), 0).additiveReference);
        const Project held = make("edit warp a.bvh --strip a --frame 20 --hold 10");
        QVERIFY(std::abs(eval::clipTimeAt(stripNumber(held, 0), 28).frame - 20) < 1e-3);
        QCOMPARE_GT(stripNumber(make("edit warp a.bvh --strip a --frames 10:40 --speed 0.5"), 0).span().last, 115);
    }

    void rigsAreScripted() {
        make("sequence a.bvh --onto boxer.bvh");
        make("edit bone-map out.clipweave --strip a --set LeftToes= --set RightWrist=LeftHand");
        const QJsonDocument rig = QJsonDocument::fromJson(run("rig out.clipweave").out);
        QCOMPARE(rig["roles"]["left_thigh"].toString(), "LeftHip");
        QCOMPARE(rig["retargeted"][0]["bones"]["RightWrist"].toString(), "LeftHand");
        QVERIFY(rig["retargeted"][0]["unbound"].toArray().contains("LeftToeBase"));

        valueOf(io::saveBoneMap({{"Hips", "Hips"}, {"Head", "Head"}}, path("map.json").toStdU16String()));
        const Project mapped = make("sequence a.bvh --onto boxer.bvh --map map.json");
        QCOMPARE(valueOf(motion::originOf(mapped, stripNumber(mapped, 0).clip)).map.size(), 2U);
        QCOMPARE(make("edit roles a.bvh --set left_toe=").skeletons.front()->roles[Role::LeftToe], noBone);
        QCOMPARE(run("edit roles a.bvh --set wing=Hips -o never.clipweave").exitCode, 2);
    }
};

QTEST_GUILESS_MAIN(MotionCommandsTest)
#include "motion_commands_test.moc"
