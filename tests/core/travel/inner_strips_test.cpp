#include "core/edit/metas.h"
#include "core/edit/scene.h"
#include "core/edit/split.h"
#include "core/edit/strip_timing.h"
#include "core/io/project/project_file.h"
#include "core/model/validate.h"
#include "tests/core/travel/travel_checks.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;
using namespace std::string_literals;

namespace {

/// Moves the fourth point, which solves the strips on both sides of it again.
ops::Outcome dragged(const Project& edited) {
    const Project project =
        valueOf(io::project_file::projectFromText(io::project_file::projectToText(edited), "saved"));
    ops::Outcome outcome =
        valueOf(ops::run("set-path-point", project,
                         {{"strip", pathMeta(project).id}, {"point", std::uint64_t{5}}, {"at", Vec3{10.4, 0, 9.6}}}));
    valueOf(validateProject(outcome.project));
    return outcome;
}

const ClipStrip& innerAt(const Project& project, Frame frame) {
    const StripRow& row = pathMeta(project).strips;
    return (*std::ranges::find_if(row, [&](const auto& strip) { return strip->span().contains(frame); }))
        ->get<ClipStrip>();
}

} // namespace

class InnerStripsTest : public QObject {
    Q_OBJECT

    Project walked_ = withPath(mannequin::mannequinProject(), "0,0 0,4 3,7 7,7 10,10 10,14 7,17");
    Frame far_ = 60;
    Frame near_ = valueOf(travel::pathInScene(walked_, pathMeta(walked_).id)).arrivals[4] - 40;

private slots:
    void theJoinsAreLive() {
        const StripRow& row = pathMeta(walked_).strips;
        for (size_t index = 1; index < row.size(); ++index) {
            QVERIFY(joinInRow(row, index).value().kind == JoinKind::Fade);
            QVERIFY(row[index]->get<ClipStrip>().join.fade == FadeShape::Natural);
        }
        const Project cut = valueOf(edit::trimStrip(walked_, row[0]->id, edit::Edge::End, row[1]->span().first + 1));
        QCOMPARE_GT(largestMove(walked_, cut, joinInRow(row, 1).value().frames), 0.002);
    }

    void anUneditedPathLeavesNothingBehind() {
        const Project moved = valueOf(edit::moveStrips(walked_, {pathMeta(walked_).id}, {17}));
        for (const Project& project : {walked_, moved, valueOf(edit::setProjectRate(moved, 24))}) {
            const ops::Outcome outcome = dragged(project);
            QVERIFY(outcome.report.warnings.empty());
            QCOMPARE(outcome.project.characters[0]->tracks.size(), project.characters[0]->tracks.size());
        }
    }

    void settingsNamesAndEventsGoToTheNewStrip() {
        const ClipStrip& old = innerAt(walked_, near_);
        Project project = valueOf(edit::renameStrip(walked_, old.id, "Limp"));
        project = valueOf(
            edit::changeStripsOf<ClipStrip>(project, {old.id}, [](ClipStrip& strip) { strip.influence = 0.8; }));
        editById(project.clips, old.clip)->events = {{"Cough", near_ - old.start}};
        const ops::Outcome outcome = dragged(dragged(project).project);
        const ClipStrip& heir = innerAt(outcome.project, near_);
        QVERIFY(outcome.report.warnings.empty());
        QCOMPARE(heir.name, "Limp"s);
        QCOMPARE(heir.influence, 0.8);
        const ClipEvent& event = findById(outcome.project.clips, heir.clip)->events.at(0);
        QCOMPARE_LT(std::abs(heir.start + event.frame - near_), 1e-6);
    }

    void aTrimAndASplitStayWhereTheStepsDo() {
        const ClipStrip& old = innerAt(walked_, far_);
        Project project = valueOf(edit::trimStrip(walked_, old.id, edit::Edge::End, old.span().last - 3));
        project = valueOf(edit::splitStrip(project, old.id, far_));
        const ops::Outcome outcome = dragged(project);
        QVERIFY(outcome.report.warnings.empty());
        QCOMPARE(pathMeta(outcome.project).strips[2]->span(), pathMeta(project).strips[2]->span());
        QCOMPARE_LT(largestMove(project, outcome.project, {0, old.span().last}), 1e-6);
    }

    void aPathThatWasItselfSetAsideCanBeEdited() {
        const ClipStrip& old = innerAt(walked_, near_);
        Project project = valueOf(edit::trimStrip(walked_, old.id, edit::Edge::End, old.span().last - 3));
        project = valueOf(edit::moveStrips(project, {pathMeta(project).id}, {-300}));
        Track& own = project.characters[0].edit().tracks[0].edit();
        own.name = "Kept edits";
        own.mute = true;
        const Project after = dragged(project).project;
        QCOMPARE(after.characters[0]->tracks.size(), project.characters[0]->tracks.size() + 1);
        QCOMPARE(after.characters[0]->tracks[0]->strips.size(), 1U);
    }

    void whatNoLongerFitsGoesToAMutedTrack() {
        const ClipStrip& old = innerAt(walked_, near_);
        for (const Project& project :
             {valueOf(edit::trimStrip(walked_, old.id, edit::Edge::End, old.span().last - 3)),
              valueOf(edit::moveStrips(walked_, {old.id}, {2})), valueOf(edit::groupStrips(walked_, {old.id}))}) {
            const ops::Outcome outcome = dragged(project);
            QCOMPARE(outcome.report.warnings.size(), 1U);
            const Track& kept = *outcome.project.characters[0]->tracks.back();
            QVERIFY(kept.mute && kept.name == "Kept edits" && kept.strips.size() == 1);
            QVERIFY(std::ranges::any_of(pathMeta(project).strips,
                                        [&](const auto& strip) { return strip->span() == kept.strips[0]->span(); }));
            CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(outcome.project, pathMeta(outcome.project)));
        }
    }
};

QTEST_GUILESS_MAIN(InnerStripsTest)
#include "inner_strips_test.moc"
