#include "core/io/formats.h"
#include "core/io/project_file.h"
#include "core/mannequin/mannequin.h"
#include "core/solve/merge.h"
#include "core/solve/simplify.h"
#include "tests/support/expect.h"
#include "tests/support/random_stacks.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::stacks;

namespace {

Project reopened(const Project& project) {
    return valueOf(projectFromText(projectToText(project), "saved"));
}

MergeOptions allOf(const Project& project) {
    MergeOptions options;
    for (const Shared<Track>& track : project.characters[0]->tracks) {
        std::ranges::transform(track->strips, std::back_inserter(options.strips), &Strip::id);
    }
    return options;
}

MergeOptions randomOptions(const Project& project, Dice& dice) {
    MergeOptions options;
    for (int count = 1 + dice.upTo(3); count > 0; --count) {
        options.strips.push_back(dice.among(stripsOfFirst(project))->id);
    }
    options.blend = static_cast<BlendMode>(dice.chance(0.7) ? dice.upTo(1) : dice.upTo(4));
    options.influence = dice.chance(0.6) ? 1 : dice.between(0.3, 1);
    options.place = dice.chance(0.7) ? MergePlace::Above : MergePlace::Below;
    options.track = dice.chance(0.2) ? dice.among(project.characters[0]->tracks)->id : TrackId{};
    for (int count = dice.chance(0.2) ? 3 : 0; count > 0; --count) {
        options.bones.push_back(dice.among(project.skeletons[0]->bones).name);
    }
    return options;
}

/// Empty if both give the same on every frame of the scene.
QString firstChange(const Project& before, const Project& after) {
    const Evaluator was = playerOfFirst(before);
    const Evaluator now = playerOfFirst(after);
    const FrameRange scene = stripSpan(before).value().united(before.range);
    for (int frame = static_cast<int>(scene.first); frame <= scene.last; ++frame) {
        if (const std::string channel = firstDifference(was.skeleton(), now.poseAt(frame), was.poseAt(frame));
            !channel.empty()) {
            return QString("frame %1, %2").arg(frame).arg(channel.c_str());
        }
    }
    return {};
}

double worstError(const Project& a, const Project& b, Frame offset) {
    return measureError(playerOfFirst(a), playerOfFirst(b), {a.range.first + offset, a.range.last}).worst.metres;
}

const Clip& clipOfMerge(const Merged& merged) {
    return *findById(merged.project.clips,
                     stripAt(merged.project, findStrip(merged.project, merged.strip).value()).clip);
}

} // namespace

class MergingTest : public QObject {
    Q_OBJECT

    static void mergeAtRandom(int count, Project (*makeStack)(Dice&)) {
        int kept = 0;
        for (int seed = 0; seed < count; ++seed) {
            Dice dice(seed);
            const Project project = makeStack(dice);
            const std::string text = projectToText(project);
            const MergeOptions options = randomOptions(project, dice);
            const QString where = QString("seed %1: ").arg(seed);
            MergeRefusal refusal;
            const Result<Merged> merged = mergeStrips(project, options, {}, &refusal);
            QCOMPARE(projectToText(project), text);
            if (merged) {
                ++kept;
                QCOMPARE(where + firstChange(project, reopened(merged->project)), where);
                QCOMPARE(projectToText(valueOf(unmergeStrip(merged->project, merged->strip))), text);
                continue;
            }
            QCOMPARE(merged.error().kind, ErrorKind::Unreachable);
            if (merged.error().message.text.find("no curves") == std::string::npos) {
                QVERIFY2(!refusal.frames.empty() && !refusal.obstacles.empty() && refusal.suggestion,
                         qPrintable(where + merged.error().message.text.c_str()));
                QCOMPARE(where +
                             firstChange(project, valueOf(mergeStrips(project, refusal.suggestion.value())).project),
                         where);
            }
        }
        qInfo("%d of %d merges were possible", kept, count);
        QVERIFY(kept > count / 3);
    }

private slots:
    void keepsEveryFrameOrRefuses() {
        mergeAtRandom(200, [](Dice& dice) { return randomStack(dice); });
    }

    void keepsEveryFrameWithMatchingMasksAndFootLock() { mergeAtRandom(80, randomMotionStack); }

    void holdsTheToleranceOnRandomStacks() {
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            const Project project = seed % 2 == 0 ? randomStack(dice) : randomMotionStack(dice);
            MergeOptions options = allOf(project);
            const Merged exact = valueOf(mergeStrips(project, options));
            options.tolerance = 0.002;
            const Merged reduced = valueOf(mergeStrips(project, options));
            QVERIFY(reduced.error.worst.metres <= options.tolerance);
            QVERIFY2(reduced.keyCount < exact.keyCount, qPrintable(QString::number(seed)));
        }
    }

    void bakesMotionCaptureToFewKeys_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<double>("tolerance");
        QTest::addColumn<int>("mostKeys");
        const QString punches = QString::fromStdString(samplePath("bvh/cmu/02_05.bvh").string());
        QTest::newRow("02_05, 1 mm") << punches << 0.001 << 15000;
        QTest::newRow("02_05, 5 mm") << punches << 0.005 << 8000;
        QTest::newRow("01_01, 5 mm") << "/usr/share/assimp/models/BVH/01_01.bvh" << 0.005 << 12000;
    }
    void bakesMotionCaptureToFewKeys() {
        QFETCH(const QString, path);
        QFETCH(const double, tolerance);
        QFETCH(const int, mostKeys);
        if (!QFile::exists(path)) {
            QSKIP("This motion file is not installed");
        }
        const Project project = valueOf(openAsProject(path.toStdString(), {.fps = 30})).project;
        MergeOptions options = allOf(project);
        const Project exact = valueOf(mergeStrips(project, options)).project;
        options.tolerance = tolerance;
        const Merged merged = valueOf(mergeStrips(project, options));
        const Project saved = reopened(merged.project);
        qInfo("%zu keys; whole frames %.3f mm; half frames %.3f mm, against %.3f mm when exact", merged.keyCount,
              worstError(project, saved, 0) * 1000, worstError(project, saved, 0.5) * 1000,
              worstError(project, exact, 0.5) * 1000);
        QVERIFY(merged.keyCount <= static_cast<size_t>(mostKeys));
        QVERIFY(worstError(project, saved, 0) <= tolerance);
        QVERIFY(worstError(project, saved, 0.5) <= worstError(project, exact, 0.5) + tolerance);
        for (const ClipCurve& entry : saved.clips.back()->curves) {
            QVERIFY(
                std::ranges::all_of(entry.curve->keys, [](const Key& key) { return key.origin == KeyOrigin::Baked; }));
        }
    }

    void keepsUserKeysStepsAndConstants_data() {
        QTest::addColumn<double>("tolerance");
        QTest::newRow("exact") << 0.0;
        QTest::newRow("reduced") << 0.005;
    }
    void keepsUserKeysStepsAndConstants() {
        QFETCH(const double, tolerance);
        Project project = mannequinProject();
        Clip clip{ClipId::fresh(), "Blocking"};
        const Channel hips{"Hips", Property::Location};
        clip.editCurve(hips, 0).keys = {
            {0, 0, Interpolation::Constant}, {8, 1, Interpolation::Constant}, {20, 0.5, Interpolation::Constant}};
        clip.editCurve(hips, 1).keys = {{0, 0.25}, {20, 0.25}};
        clip.editCurve(hips, 2).keys = {{0, 0}, {7, 0.7}, {20, 2}};
        Strip strip{StripId::fresh(), "Blocking"};
        strip.clip = project.clips.emplace_back(clip)->id;
        strip.clipRange = {0, 20};
        strip.scale = 1.5;
        project.characters[0].edit().tracks[0].edit().strips = {strip};
        project.range = {0, 30};
        MergeOptions options = allOf(project);
        options.tolerance = tolerance;
        const Merged merged = valueOf(mergeStrips(project, options));
        const Clip& result = clipOfMerge(merged);

        QCOMPARE(result.curves.size(), 3U);
        QCOMPARE(result.findCurve(hips, 0)->keyCount(), 3U);
        QCOMPARE(result.findCurve(hips, 0)->valueAt(11.9), 0.0);
        QCOMPARE(result.findCurve(hips, 0)->valueAt(29.9), 1.0);
        QCOMPARE(result.findCurve(hips, 1)->keyCount(), 1U);
        const Curve& line = *result.findCurve(hips, 2);
        QCOMPARE(line.keyAt(line.firstKeyFrom(10.5)).frame, 10.5);
        QCOMPARE(line.keyAt(line.firstKeyFrom(10.5)).origin, KeyOrigin::User);
        QVERIFY(tolerance == 0 || line.keyCount() == 3);
    }

    void mergesSomeBonesAndLeavesTheRestPlaying() {
        const Project project = demoProject();
        MergeOptions options = allOf(project);
        options.bones = {"RightArm"};
        options.properties = {Property::Rotation};
        const Merged merged = valueOf(mergeStrips(project, options));
        QCOMPARE(clipOfMerge(merged).curves.size(), 4U);
        QVERIFY(std::ranges::none_of(stripsOfFirst(merged.project), &Strip::mute));
        QCOMPARE(firstChange(project, merged.project), QString());
    }

    void refusesWithFramesAndASuggestion() {
        const Project project = demoProject();
        MergeOptions options = allOf(project);
        options.blend = BlendMode::Multiply;
        MergeRefusal refusal;
        const Result<Merged> merged = mergeStrips(project, options, {}, &refusal);
        QVERIFY(!merged);
        const QString text = QString::fromStdString(merged.error().message.text);
        QVERIFY2(text.contains("frames 0:") && text.contains("Hips.location") && text.contains("blend combine"),
                 qPrintable(text));
        options = allOf(project);
        options.influence = 0;
        QCOMPARE(mergeStrips(project, options).error().kind, ErrorKind::Unreachable);
    }

    void stopsWhenAsked() {
        const Project project = demoProject();
        QCOMPARE(mergeStrips(project, allOf(project), {{}, [] { return true; }}).error().kind, ErrorKind::Cancelled);
    }

    void simplifyKeepsWhatTheUserKeyed() {
        const Shared<Skeleton> skeleton = mannequinSkeleton();
        Clip clip = mannequinClip(MannequinClip::Wave);
        const Channel hips{"Hips", Property::Location};
        setKey(clip.editCurve(hips, 1), 13.3, -0.05);
        Curve& authored = clip.editCurve({"Head", Property::Scale}, 0);
        for (const Frame frame : {0, 10, 20}) {
            setKey(authored, frame, 1 + frame / 1000);
        }
        const Simplified simplified = valueOf(simplifyClip(skeleton, clip, 0.002));
        QVERIFY(simplified.clip.keyCount() < clip.keyCount() / 3);
        QVERIFY(simplified.error.worst.metres <= 0.002);
        const Curve& height = *simplified.clip.findCurve(hips, 1);
        QCOMPARE(height.valueAt(13.3), -0.05);
        QCOMPARE(height.keyAt(height.firstKeyFrom(13.3)).origin, KeyOrigin::User);
        QVERIFY(*simplified.clip.findCurve({"Head", Property::Scale}, 0) ==
                *clip.findCurve({"Head", Property::Scale}, 0));
    }
};

QTEST_GUILESS_MAIN(MergingTest)
#include "merging_test.moc"
