#include "core/io/project/project_file.h"
#include "core/staging/suspects.h"
#include "tests/core/staging/stage_scenes.h"
#include "tests/support/noisy_capture.h"
#include "tests/support/rig_cases.h"

#include <QTemporaryDir>
#include <QTest>

using namespace clipweave;
using namespace clipweave::stage_scenes;
using schema::Names;

namespace {

Project cleaned(const Project& project, schema::Values values = {}) {
    values["strips"] = Names{"Take"};
    return edited("clean", project, std::move(values));
}

void changeTurns(Clip& clip, const std::string& bone, size_t first, size_t end, const Quat& by) {
    for (size_t sample = first; sample < end; ++sample) {
        Quat turn;
        for (int index = 0; index < 4; ++index) {
            turn[index] = clip.editCurve({bone, Property::Rotation}, index).samples.values.edit().at(sample);
        }
        for (int index = 0; index < 4; ++index) {
            clip.editCurve({bone, Property::Rotation}, index).samples.values[sample] =
                static_cast<float>((turn * by)[index]);
        }
    }
}

} // namespace

class CleanUpTest : public QObject {
    Q_OBJECT

private slots:
    void cleanUpTakesOutNoiseAndLeavesTheClip() {
        const Project truth = playing(mannequin::mannequinClip(mannequin::MannequinClip::Wave));
        const Project noisy = playing(scenes::withNoise(mannequin::mannequinClip(mannequin::MannequinClip::Wave), 1));
        const Project after = cleaned(noisy);
        QVERIFY(after.clips == noisy.clips);
        const double before = apart(truth, noisy, truth.range).first;
        QCOMPARE_LT(apart(truth, after, truth.range).first, 0.5 * before);
        QCOMPARE_GT(apart(truth, cleaned(noisy, {{"strength", 0.3}}), truth.range).first, 0.6 * before);
        QCOMPARE(
            apart(noisy, edited("set-strip", after, {{"strips", Names{"Take"}}, {"clean", false}}), truth.range).second,
            0.0);
        QCOMPARE_LT(apart(noisy, cleaned(noisy, {{"frames", FrameRange{20, 30}}}), {0, 19}).second, 1e-5);
        QCOMPARE(boneAt(cleaned(noisy, {{"bones", Names{"RightArm"}}}), "Mannequin", "LeftHand", 9),
                 boneAt(noisy, "Mannequin", "LeftHand", 9));
        QCOMPARE(apart(after,
                       valueOf(io::project_file::projectFromText(io::project_file::projectToText(after), "saved")),
                       truth.range)
                     .second,
                 0.0);
    }

    void cleanUpSparesAPunch() {
        const Project punch = playing(mannequin::mannequinClip(mannequin::MannequinClip::Punch));
        QCOMPARE_LT(apart(punch, cleaned(punch), punch.range).first, 1e-3);
    }

    void cleanUpCalmsABurstOfNoise() {
        const Clip idle = mannequin::mannequinClip(mannequin::MannequinClip::Idle);
        Clip bad = scenes::withNoise(idle, 0.2);
        const Clip burst = scenes::withNoise(idle, 4);
        for (ClipCurve& entry : bad.curves) {
            Samples& samples = entry.curve.edit().samples;
            for (size_t sample = 0; sample < samples.values.size(); ++sample) {
                if (FrameRange{50, 70}.contains(samples.frameOf(sample))) {
                    samples.values[sample] = burst.findCurve(entry.channel, entry.index)->samples.values[sample];
                }
            }
        }
        QCOMPARE_LT(apart(playing(idle), cleaned(playing(bad)), {50, 70}).first,
                    0.3 * apart(playing(idle), playing(bad), {50, 70}).first);
    }

    void cleanUpFindsEachKindOfFault() {
        const Clip good = scenes::withNoise(mannequin::mannequinClip(mannequin::MannequinClip::Wave), 0.1);
        Clip bad = good;
        const size_t perFrame = std::lround(1 / good.findCurve({"RightArm", Property::Rotation}, 0)->samples.step);
        changeTurns(bad, "RightArm", 10 * perFrame, 10 * perFrame + 1, fromHeading(0.5));
        changeTurns(bad, "RightForeArm", 20 * perFrame, 23 * perFrame, fromAxisAngle({1, 0, 0}, pi));
        for (ClipCurve& entry : bad.curves) {
            if (std::vector<float>& values = entry.curve.edit().samples.values; values.size() > 40 * perFrame) {
                std::fill_n(&values[30 * perFrame], 2 * perFrame + 1, values[30 * perFrame]);
            }
        }
        const Project after = cleaned(playing(bad));
        const Character& character = *after.characters[0];
        const auto suspects = staging::suspectsOf(after, character, character.tracks[0]->strips[0]->get<ClipStrip>());
        using enum cleanup::Fault;
        for (const auto& wanted : {std::pair(Spike, 10), std::pair(Flip, 21), std::pair(Frozen, 31)}) {
            QVERIFY2(std::ranges::any_of(suspects,
                                         [&](const cleanup::Suspect& found) {
                                             return found.fault == wanted.first && found.frames.contains(wanted.second);
                                         }),
                     qPrintable(QString::number(wanted.second)));
        }
        QCOMPARE_LT(apart(playing(good), after, after.range).second, 0.02);
    }

    void aWideSpikeIsFoundInEveryFormat_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<double>("degrees");
        for (const char* file : {"take.bvh", "take.glb", "take.fbx"}) {
            for (const int degrees : {10, 30, 90}) {
                QTest::addRow("%s, %d degrees", file, degrees) << file << static_cast<double>(degrees);
            }
        }
    }

    void aWideSpikeIsFoundInEveryFormat() {
        QFETCH(QString, file);
        QFETCH(double, degrees);
        const QTemporaryDir folder;
        const auto delivered = [&](const Clip& clip) {
            const std::filesystem::path path = folder.filePath(file).toStdU16String();
            valueOf(io::exportMotion(playing(clip), path));
            return valueOf(io::importMotion(path));
        };
        const Clip good = scenes::withNoise(mannequin::mannequinClip(mannequin::MannequinClip::Wave), 0.1);
        Clip bad = good;
        const size_t perFrame = std::lround(1 / good.findCurve({"RightArm", Property::Rotation}, 0)->samples.step);
        changeTurns(bad, "RightArm", 10 * perFrame, 10 * perFrame + 1, fromHeading(toRadians(degrees)));
        const std::array takes{delivered(good), delivered(bad)};
        Skeleton other = mannequin::mannequinSkeleton();
        for (Bone& bone : other.bones) {
            bone.rest.translation = bone.rest.translation * 0.8;
        }
        for (const Shared<Skeleton>& rig : {takes[0].skeleton, Shared<Skeleton>(other)}) {
            const Project truth = scenes::playedOn(takes[0], rig);
            const Project spiked = scenes::playedOn(takes[1], rig);
            const Project after =
                edited("clean", spiked, {{"strips", edit::StripIds{scenes::stripNumber(spiked, 0).id}}});
            QCOMPARE_GT(apart(truth, spiked, {5, 15}).second, 0.03);
            QCOMPARE_LT(apart(truth, after, {5, 15}).second, 0.01);
        }
    }

    void aClosedCycleStaysClosed() {
        Clip cycle = scenes::withNoise(mannequin::mannequinClip(mannequin::MannequinClip::Wave), 0.5);
        const size_t count = cycle.findCurve({"RightArm", Property::Rotation}, 0)->keyCount();
        changeTurns(cycle, "RightArm", 0, 1, fromHeading(0.3));
        for (ClipCurve& entry : cycle.curves) {
            std::vector<float>& values = entry.curve.edit().samples.values;
            values.back() = values.size() == count ? values.front() : values.back();
        }
        const Project after = cleaned(playing(cycle));
        QCOMPARE_LT(distance(boneAt(after, "Mannequin", "RightHand", after.range.first).translation,
                             boneAt(after, "Mannequin", "RightHand", after.range.last).translation),
                    1e-4);
    }

    void footLockGoesByTheCleanedFeet() {
        Clip walk = scenes::withNoise(mannequin::mannequinClip(mannequin::MannequinClip::Walk), 1.5);
        walk.contacts.reset();
        const Project noisy = playing(walk);
        const auto locked = [](const Project& project) {
            return edited("set-strip", project, {{"strips", Names{"Take"}}, {"foot-lock", true}});
        };
        const auto plantedFrames = [](const Project& project) {
            double sum = 0;
            for (const Contact& contact : project.clips.back()->contacts.value()) {
                sum += contact.frames.length();
            }
            return sum;
        };
        QCOMPARE_GT(plantedFrames(locked(cleaned(noisy))), plantedFrames(locked(noisy)) + 2);
        QVERIFY(cleaned(locked(noisy)).clips.back()->contacts == locked(cleaned(noisy)).clips.back()->contacts);

        Project corrected = locked(noisy);
        corrected.clips.back().edit().contacts = {{Side::Left, {2, 9}}};
        QVERIFY(cleaned(corrected).clips == corrected.clips);
    }

    void aKeyLandsOnACleanedStripAndStaysLocal() {
        const Project before =
            cleaned(playing(scenes::withNoise(mannequin::mannequinClip(mannequin::MannequinClip::Wave), 1)));
        const int arm = before.skeletons[0]->findBone("LeftArm");
        const Quat turn = fromHeading(-0.7);
        for (const Frame frame : {20.0, 20.3}) {
            const Project after = valueOf(solve::keyThroughStack(
                before, {{before.characters[0]->id, before.characters[0]->tracks[0]->strips[0]->id},
                         frame,
                         {{{arm, Property::Rotation}, pose::asValue(turn)}},
                         4}));
            QCOMPARE_LT(
                angleBetween(
                    eval::Evaluator(after, after.characters[0]).poseAt(frame).rotation(*after.skeletons[0], arm), turn),
                1e-3);
            QCOMPARE_LT(apart(before, after, {0, 15}).second, 1e-5);
        }
    }

    void cleanUpLevelsTheFloorAndPlantsTheFeet() {
        Clip clip = mannequin::mannequinClip(mannequin::MannequinClip::Idle);
        for (const int axis : {0, 1}) {
            std::vector<float>& values = clip.editCurve({"Hips", Property::Location}, axis).samples.values;
            for (size_t sample = 0; sample < values.size(); ++sample) {
                values[sample] += 0.06F * static_cast<float>(sample) / static_cast<float>(values.size());
            }
        }
        const Project after = cleaned(playing(clip), {{"level-floor", true}, {"plant-feet", true}});
        const Vec3 first = boneAt(after, "Mannequin", "LeftFoot", 0).translation;
        QCOMPARE_LT(distance(first, boneAt(after, "Mannequin", "LeftFoot", after.range.last).translation), 0.004);
        QCOMPARE_LT(std::abs(first.y - boneAt(standing(), "Mannequin", "LeftFoot", 0).translation.y), 0.012);
    }
};

QTEST_GUILESS_MAIN(CleanUpTest)
#include "clean_up_test.moc"
