#include "core/io/project/project_file.h"
#include "core/keys/curve_set.h"
#include "tests/support/expect.h"
#include "tests/support/layered_scene.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace clipweave;

class KeyVerbsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString errors_;

    QString file() const { return folder_.filePath("scene.clipweave"); }
    Project saved() const { return valueOf(io::project_file::loadProject(file().toStdU16String())); }

    /// Edits the project in place, and gives the exit code.
    int edit(const QString& words) {
        QStringList arguments = words.split(' ');
        arguments.insert(1, file());
        QProcess process;
        process.start(QString::fromStdString(cliPath().string()),
                      QStringList{"edit"} + arguments + QStringList{"-o", file()});
        process.waitForFinished();
        errors_ = QString::fromUtf8(process.readAllStandardError());
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    Curve influence() const {
        return *findStripByName(*saved().characters[0], "Walk")->get<TimedStrip>().influenceCurve;
    }

private slots:
    void init() {
        LayeredScene scene;
        scene.stack("Wave", BlendMode::Replace, 1);
        valueOf(io::project_file::saveProject(scene.project, file().toStdU16String()));
    }

    void anActionsKeysLeaveTheStripsOfItsClip() {
        Project before = saved();
        const Shared<Clip> walk = findByName(before.clips, "Walk");
        before.characters[0].edit().action = {.clip = walk->id};
        valueOf(io::project_file::saveProject(before, file().toStdU16String()));
        QCOMPARE(edit("set-keys --curves Hips.location.y --frames 4:8 --value 0.25 --interpolation constant"), 0);
        const Project after = saved();
        const auto heightIn = [](const Shared<Clip>& clip) {
            return clip->findCurve({"Hips", Property::Location}, 1)->valueAt(6);
        };
        QCOMPARE(heightIn(findById(after.clips, after.characters[0]->action.value().clip)), 0.25);
        QCOMPARE(heightIn(findByName(after.clips, "Walk")), heightIn(walk));
        QCOMPARE(after.clips.size(), before.clips.size() + 1);
    }

    void keysAreEditedByName() {
        for (const QString words :
             {"insert-keys --frame 10 --value 0.5", "insert-keys --frame 20 --value 1",
              "move-keys --frames 20:20 --by 5 --value-by -0.25", "scale-keys --by 2",
              "copy-keys --frames 10:10 --to 50", "set-keys --frames 40:40 --interpolation constant",
              "move-handles --frames 10:10 --side right --reach 4 --rise 0.25"}) {
            QVERIFY2(edit(words + " --strip Walk --curves influence") == 0, qPrintable(errors_));
        }
        const Curve curve = influence();
        QCOMPARE(curve.keyCount(), 3U);
        QCOMPARE(curve.keys[0].right, (CurvePoint{14, 0.75}));
        QCOMPARE(curve.valueAt(49), 0.75);
        QCOMPARE(curve.valueAt(50), 0.5);

        QCOMPARE(edit("delete-keys --of-clip Walk --curves RightArm,Hips.location.y"), 0);
        const Clip walk = *findByName(saved().clips, "Walk");
        QVERIFY(!walk.findCurve({"RightArm", Property::Rotation}, 0) &&
                !walk.findCurve({"Hips", Property::Location}, 1));
        QVERIFY(walk.findCurve({"Hips", Property::Location}, 2));
    }

    void mistakesAreNamed() {
        QCOMPARE(edit("delete-keys --strip Walk --curves Tail"), 2);
        QVERIFY(errors_.contains("Tail"));
        QCOMPARE(edit("delete-keys --strip Walk --frames 900:901"), 2);
        QCOMPARE(edit("set-keys --strip Walk"), 2);
        QCOMPARE(edit("add-layer --frames 5:5"), 2);
        QCOMPARE(edit("key-pose --frame 5 --strip Walk --falloff -3"), 2);
    }

    void aSavedPoseIsKeyedOnALayer() {
        const int arm = LayeredScene().arm;
        const auto armAt = [&](Frame frame) {
            return pose::asQuat(playedPose(saved(), frame).get(arm, Property::Rotation));
        };
        const Quat raised = armAt(32);
        QVERIFY(angleBetween(armAt(2), raised) > 0.1);
        QCOMPARE(edit("save-pose --frame 32 --bones RightArm --name Raised"), 0);
        QCOMPARE(edit("key-pose --frame 2 --pose Raised --strip Walk"), 3);
        QVERIFY(errors_.contains("Wave"));
        QCOMPARE(edit("key-pose --frame 2 --pose Raised --new-layer"), 0);
        QCOMPARE(edit("add-layer --frames 50:64 --name Fix"), 0);
        QCOMPARE(edit("key-pose --frame 62 --pose Raised --strip Fix --keying-set rotation"), 0);
        QVERIFY(angleBetween(armAt(2), raised) < 1e-3);
        QVERIFY(angleBetween(armAt(62), raised) < 1e-3);
    }
};

QTEST_GUILESS_MAIN(KeyVerbsTest)
#include "key_verbs_test.moc"
