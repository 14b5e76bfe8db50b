#include "core/edit/strip_timing.h"
#include "core/library/bridge_search.h"
#include "core/model/validate.h"
#include "core/motion/join/bridges.h"
#include "core/ops/operation.h"
#include "tests/core/motion/join_scenes.h"
#include "tests/support/bridge_scenes.h"

#include <QTemporaryDir>
#include <QTest>

#include <fstream>

using namespace clipweave;
using namespace clipweave::scenes;
using enum mannequin::MannequinClip;

namespace {

std::vector<library::Bridge> bridgesInto(const Project& project, size_t later,
                                         const std::vector<std::filesystem::path>& folders = {},
                                         Warnings* warnings = nullptr) {
    return valueOf(library::findBridges(project, stripNumber(project, later).id, folders, {}, warnings));
}

} // namespace

class BridgesTest : public QObject {
    Q_OBJECT

    std::filesystem::path folder(const QString& name) const { return scratch_.filePath(name).toStdU16String(); }

    QTemporaryDir scratch_;

private slots:
    void distantPosturesAreOfferedAClipOfTheProject() {
        const io::ImportedMotion fall = mannequinMotion(DeathBackward);
        Project project = sequenced({mannequinMotion(Walk, 3), fall, mannequinMotion(Cheer)}, 0);
        QVERIFY(bridgesInto(project, 1).empty());
        QVERIFY(motion::areFarApart(project, stripNumber(project, 2).id) && bridgesInto(project, 2).empty());
        const StripId lying = stripNumber(project, 1).id;
        const Frame end = fall.clips.front()->span().last;
        project = valueOf(edit::setClipRange(project, lying, {end - 2, end}, edit::Ripple::On));
        project = valueOf(edit::setStripScale(project, lying, 20, edit::Ripple::On));
        const std::vector<library::Bridge> bridges = bridgesInto(project, 1);
        QCOMPARE(bridges.size(), 1U);
        QCOMPARE(bridges.front().clip, stripNumber(project, 1).clip);
        const Project bridged = valueOf(library::takeBridge(project, lying, bridges.front()));
        QCOMPARE(stripNumber(bridged, 2).id, lying);
        QVERIFY(!motion::areFarApart(bridged, lying));
        QCOMPARE(gradingOf(bridged, 2).grade(), motion::JoinGrade::Good);
    }

    void aFolderGivesABridgeOfAnotherPerformer() {
        const std::filesystem::path takes = folder("takes");
        writeBackwards(DeathBackward, takes / "floor" / "get_up.bvh");
        writeBackwards(Wave, takes / "wave.bvh");
        const Project project = fallThenRun();
        QVERIFY(bridgesInto(project, 1).empty());
        const std::vector<library::Bridge> bridges = bridgesInto(project, 1, {takes, takes / "floor"});
        QCOMPARE(bridges.size(), 1U);
        QVERIFY(bridges.front().file == takes / "floor" / "get_up.bvh");

        const Project bridged = valueOf(
            ops::edited("bridge", project,
                        {{"strip", stripNumber(project, 1).id}, {"library", schema::Names{system::pathText(takes)}}}));
        valueOf(validateProject(bridged));
        QCOMPARE(stripNumber(bridged, 1).name, "get_up");
        QCOMPARE(gradingOf(bridged, 1).grade(), motion::JoinGrade::Good);
        QCOMPARE(gradingOf(bridged, 2).grade(), motion::JoinGrade::Good);

        // The fall's last pose was held under the first join, and is not left lying there.
        QCOMPARE_GT(stripNumber(project, 0).clipRange.last, project.clips.front()->span().last + 10);
        QCOMPARE_LE(stripNumber(bridged, 1).start, project.clips.front()->span().last);

        // Once the project has the take, its file is no second offer.
        Project having = project;
        having.skeletons = bridged.skeletons;
        having.clips = bridged.clips;
        const std::vector<library::Bridge> again = bridgesInto(having, 1, {takes});
        QCOMPARE(again.size(), 1U);
        QVERIFY(again.front().clip);
    }

    void aChangedFileIsReadAgain() {
        const Project project = fallThenRun();
        writeBackwards(Wave, folder("changing") / "take.bvh");
        QVERIFY(bridgesInto(project, 1, {folder("changing")}).empty());
        writeBackwards(DeathBackward, folder("changing") / "take.bvh");
        QCOMPARE(bridgesInto(project, 1, {folder("changing")}).size(), 1U);
    }

    void whatCannotBeReadIsNamedAndLeftOut() {
        const Project project = fallThenRun();
        writeBackwards(DeathBackward, folder("mixed") / "get_up.bvh");
        std::ofstream(folder("mixed") / "broken.bvh") << "HIERARCHY\nROOT";
        Warnings warnings;
        QCOMPARE(bridgesInto(project, 1, {folder("gone"), folder("mixed")}, &warnings).size(), 1U);
        QCOMPARE(warnings.size(), 2U);
        QVERIFY(warnings[0].text.find("gone") != std::string::npos);
        QVERIFY(warnings[1].text.find("broken.bvh") != std::string::npos);
        const Result<Project> refused = ops::edited(
            "bridge", project,
            {{"strip", stripNumber(project, 1).id}, {"library", schema::Names{system::pathText(folder("gone"))}}});
        QVERIFY(!refused && refused.error().message.text.find("no such folder") != std::string::npos);
    }

    void aRunningJumpFromAStandIsOfferedARunUp() {
        Project project = valueOf(io::sequenceMotions(std::array{mannequinMotion(Idle), mannequinMotion(Jump)}, {}));
        QCOMPARE(gradingOf(project, 1).remedy, motion::JoinRemedy::Bridge);
        for (const mannequin::MannequinClip which : {Wave, Run}) {
            project.clips.emplace_back(mannequin::mannequinClip(which, project.skeletons.front()->id));
        }
        const std::vector<library::Bridge> bridges = bridgesInto(project, 1);
        QCOMPARE(bridges.size(), 1U);
        QCOMPARE(bridges.front().name, "Run");
        const Project bridged = valueOf(library::takeBridge(project, stripNumber(project, 1).id, bridges.front()));
        QCOMPARE(gradingOf(bridged, 1).grade(), motion::JoinGrade::Good);
        QCOMPARE(gradingOf(bridged, 2).grade(), motion::JoinGrade::Good);
    }
};

QTEST_GUILESS_MAIN(BridgesTest)
#include "bridges_test.moc"
