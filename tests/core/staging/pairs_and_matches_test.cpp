#include "core/io/project/project_file.h"
#include "tests/core/staging/stage_scenes.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::stage_scenes;
using namespace std::string_literals;
using schema::Names;

class PairsAndMatchesTest : public QObject {
    Q_OBJECT

private slots:
    void pairedStripsMoveTogether() {
        const schema::Values take{{"strips", Names{"Take"}}};
        const auto with = [&](schema::Values more) {
            more.insert(take.begin(), take.end());
            return more;
        };
        Project project =
            edited("pair", twoOf(standing()), with({{"with-character", "Other"s}, {"with-strip", "Take"s}}));
        project = valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "saved"));
        const auto relative = [](const Project& of, Frame frame) {
            return (inverse(boneAt(of, "Mannequin", "Hips", frame)) * boneAt(of, "Other", "Hips", frame)) *
                   Vec3{0, 0, 1};
        };
        const Project moved =
            edited("set-strip", edited("move", project, with({{"by", 12.0}})), with({{"x", 2.0}, {"turn", 70.0}}));
        QCOMPARE(moved.characters[1]->tracks[0]->strips[0]->span().first, 12.0);
        QCOMPARE_LT(distance(relative(moved, 32), relative(project, 20)), 1e-4);
        const Project parted = edited("move", edited("pair", project, with({{"remove", true}})), with({{"by", 12.0}}));
        QCOMPARE(parted.characters[1]->tracks[0]->strips[0]->span().first, 0.0);
    }

    void aStripStartsFromWhereTheTrackBelowIs() {
        Project project = playing(mannequin::mannequinClip(mannequin::MannequinClip::Walk), 4);
        ClipStrip wave = edit::stripOfClip(*findByName(project.clips, "Wave"), 40);
        wave.extend = Extend::Nothing;
        project.characters[0].edit().tracks.emplace_back(Track{.name = "Upper", .strips = {wave}});
        const auto jumpAt = [](const Project& of, Frame frame) {
            return length(onFloor(boneAt(of, "Mannequin", "Hips", frame + 0.001).translation -
                                  boneAt(of, "Mannequin", "Hips", frame - 0.001).translation));
        };
        project = edited("set-strip", project, {{"strips", Names{"Wave"}}, {"match", "below"s}});
        QCOMPARE_LT(jumpAt(project, 40), 1e-3);
        project = edited("move", project, {{"strips", Names{"Wave"}}, {"by", 25.0}});
        QCOMPARE_LT(jumpAt(project, 65), 1e-3);
        QCOMPARE_LT(jumpAt(edited("set-strip", project, {{"strips", Names{"Take"}}, {"turn", 90.0}}), 65), 1e-3);
    }
};

QTEST_GUILESS_MAIN(PairsAndMatchesTest)
#include "pairs_and_matches_test.moc"
