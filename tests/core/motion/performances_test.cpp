// Real clips, five at a time, on skinned characters.

#include "core/edit/strips.h"
#include "core/model/lookup.h"
#include "tests/core/motion/join_scenes.h"

#include <QTest>

#include <random>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

using Motions = std::vector<io::ImportedMotion>;

Motions takesOf(const io::ImportedMotion& file, const QString& names) {
    Motions takes;
    for (const QString& name : names.split(' ')) {
        takes.emplace_back(file).clips = {findByName(file.clips, name.toStdString())};
    }
    return takes;
}

Motions fiveOf(Motions all, std::mt19937& random) {
    Motions five;
    while (five.size() < 5) {
        const auto drawn = all.begin() + static_cast<std::ptrdiff_t>(random() % all.size());
        five.push_back(*drawn);
        all.erase(drawn);
    }
    return five;
}

/// The most that a cycle has of each measure as it travels, wherever the frames fall in it.
motion::MotionMeasures ownMeasures(const io::ImportedMotion& cycle) {
    const Project once = joined({cycle});
    motion::MotionMeasures most;
    for (const Frame start : {0.0, 0.25, 0.5, 0.75}) {
        const eval::Evaluator player =
            playerOf(valueOf(edit::changeStripsOf<ClipStrip>(once, allStrips(once), [&](ClipStrip& strip) {
                strip.start = -start;
                strip.repeat = 130 / strip.clipRange.length();
                strip.loop = LoopMode::Travel;
            })));
        const motion::MotionMeasures seen = motion::measureMotion(player, {0, 120}, {0, 120}, 30);
        std::ranges::transform(most.values, seen.values, most.values.begin(), std::ranges::max);
    }
    return most;
}

} // namespace

class PerformancesTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        if (!hasSamples()) {
            QSKIP("The sample files are missing.");
        }
    }

    void aThrowWithASlidingFootIsNoGait() {
        const Motions takes = takesOf(sampleMotion("gltf/Knight.glb"), "Throw 1H_Melee_Attack_Chop");
        QCOMPARE(stripNumber(valueOf(io::sequenceMotions(takes, {})), 0).repeat, 1);
    }

    /// The Knight's own walks slide by 10 cm, on boots that are far too large for its legs.
    void skateIsSeenInBigBoots() {
        const Project project =
            valueOf(io::sequenceMotions(takesOf(sampleMotion("gltf/Knight.glb"), "Walking_C Idle"), {}));
        const motion::JoinGrading grading = gradingOf(project);
        QCOMPARE_GT(grading.limits[motion::Measure::Skate], 0.08);
        QCOMPARE_LT(grading.measures[motion::Measure::Skate], 0.115);
    }

    void gameGaitsJoinWithinTheirOwnMeasures() {
        using enum motion::Measure;
        for (const Motions& gaits : {takesOf(sampleMotion("gltf/AnimationLibrary_Godot_Standard.gltf"),
                                             "Idle_Loop Walk_Loop Jog_Fwd_Loop Sprint_Loop"),
                                     takesOf(sampleMotion("gltf/Knight.glb"), "Idle Walking_A Running_A")}) {
            std::vector<motion::MotionMeasures> own;
            std::ranges::transform(gaits, std::back_inserter(own), ownMeasures);
            for (size_t first = 0; first < gaits.size(); ++first) {
                for (size_t second = 0; second < gaits.size(); ++second) {
                    const Project project = joined({gaits[first], gaits[second]});
                    QCOMPARE(faultsOf(project), "");
                    for (const motion::Measure measure : {Skate, Head, Knee, Ankle, Hand, Air, Sink}) {
                        const double spare = measure == Air ? 0.034 : measure == Sink ? 0.01 : 0.001;
                        QCOMPARE_LE(gradingOf(project).measures[measure],
                                    1.25 * std::max(own[first][measure], own[second][measure]) + spare);
                    }
                }
            }
        }
    }

    /// Prints the figures of docs/joins.md.
    void fiveClipsAtRandom() {
        const Motions knight =
            takesOf(sampleMotion("gltf/Knight.glb"),
                    "Idle Walking_A Walking_B Walking_C Running_A Running_B Cheer Throw PickUp Interact Use_Item Hit_A "
                    "Jump_Full_Short Jump_Full_Long 1H_Melee_Attack_Chop 2H_Melee_Attack_Spin Block Dodge_Left "
                    "Dodge_Forward Spellcast_Raise Unarmed_Melee_Attack_Kick");
        const Motions library =
            takesOf(sampleMotion("gltf/AnimationLibrary_Godot_Standard.gltf"),
                    "Idle_Loop Walk_Loop Jog_Fwd_Loop Sprint_Loop Crouch_Fwd_Loop Dance_Loop Interact PickUp_Table "
                    "Punch_Cross Roll_RM Sword_Attack Hit_Chest Hit_Head Pistol_Reload Walk_Formal_Loop Push_Loop");
        Motions captures;
        for (const std::string name :
             {"accad/Male1_A1_Stand", "accad/Male1_B1_StandToWalk", "accad/Male1_B3_Walk",
              "accad/Male1_B15_WalkTurnAround", "accad/Male1_C02_RunToStand", "accad/Male1_C03_Run",
              "accad/Male1_C14_RunTurnRight90", "cmu/02_01", "cmu/02_03", "cmu/09_01", "cmu/16_01", "cmu/141_16"}) {
            captures.push_back(sampleMotion("bvh/" + name + ".bvh"));
        }
        std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same sets in every run.
        std::array<int, 3> counts{};
        for (int round = 0; round < 6; ++round) {
            const Shared<Skeleton>& character = (round % 2 == 0 ? knight : library).front().skeleton;
            for (const Motions* all : std::array<const Motions*, 3>{&knight, &library, &captures}) {
                const Project project = valueOf(io::sequenceMotions(
                    fiveOf(*all, random), {.onto = all == &captures ? character : Shared<Skeleton>()}));
                const eval::Evaluator player = playerOf(project);
                for (size_t later = 1; later < 5; ++later) {
                    const ClipStrip& strip = stripNumber(project, later);
                    const motion::JoinGrading grading = motion::gradeJoin(project, player, strip.id).value();
                    ++counts[static_cast<size_t>(grading.grade())];
                    if (grading.grade() != motion::JoinGrade::Good) {
                        qInfo("%s into %s: %s", stripNumber(project, later - 1).name.c_str(), strip.name.c_str(),
                              grading.explanation().front().text.c_str());
                    }
                }
            }
        }
        qInfo("%d good, %d fair, %d poor", counts[0], counts[1], counts[2]);
        QCOMPARE_GE(counts[0], 71);
        QCOMPARE(counts[2], 0);
    }
};

QTEST_GUILESS_MAIN(PerformancesTest)
#include "performances_test.moc"
