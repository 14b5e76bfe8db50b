#include "core/edit/copies.h"
#include "core/edit/coverage.h"
#include "core/edit/scene.h"
#include "core/edit/split.h"
#include "core/io/formats.h"
#include "core/io/project/project_file.h"
#include "core/mannequin/mannequin.h"
#include "core/motion/masks.h"
#include "core/ops/operation.h"
#include "core/solve/merge.h"
#include "core/solve/simplify.h"
#include "tests/support/expect.h"
#include "tests/support/layered_scene.h"
#include "tests/support/random_stacks.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::stacks;

namespace {

Project reopened(const Project& project) {
    return valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "saved"));
}

solve::MergeOptions allOf(const Project& project) {
    solve::MergeOptions options;
    for (const Shared<Track>& track : project.characters[0]->tracks) {
        std::ranges::transform(track->strips, std::back_inserter(options.strips), &Strip::id);
    }
    return options;
}

solve::MergeOptions randomOptions(const Project& project, Dice& dice) {
    solve::MergeOptions options;
    for (int count = 1 + dice.upTo(3); count > 0; --count) {
        options.strips.push_back(dice.among(stripsOfFirst(project))->id);
    }
    options.blend = static_cast<BlendMode>(dice.chance(0.7) ? dice.upTo(1) : dice.upTo(4));
    options.influence = dice.chance(0.6) ? 1 : dice.between(0.3, 1);
    options.place = dice.chance(0.7) ? solve::MergePlace::Above : solve::MergePlace::Below;
    options.track = dice.chance(0.2) ? dice.among(project.characters[0]->tracks)->id : TrackId{};
    for (int count = dice.chance(0.2) ? 3 : 0; count > 0; --count) {
        options.bones.push_back(dice.among(project.skeletons[0]->bones).name);
    }
    return options;
}

/// Empty if both give the same on every frame of the scene.
QString firstChange(const Project& before, const Project& after) {
    const eval::Evaluator was = playerOfFirst(before);
    const eval::Evaluator now = playerOfFirst(after);
    const FrameRange scene = stripSpan(before).value().united(before.range);
    for (int frame = static_cast<int>(scene.first); frame <= scene.last; ++frame) {
        if (const std::string channel = firstDifference(was.skeleton(), now.poseAt(frame), was.poseAt(frame));
            !channel.empty()) {
            return QString("frame %1, %2").arg(frame).arg(channel.c_str());
        }
    }
    return {};
}

/// At times of its own, so that it does not rest on what the merge measures.
double worstError(const Project& a, const Project& b, Frame step = 0.0625) {
    std::vector<Frame> times;
    for (int index = 0; a.range.first + index * step <= a.range.last; ++index) {
        times.push_back(a.range.first + index * step);
    }
    return std::ranges::max(solve::errorsAt(playerOfFirst(a), playerOfFirst(b), times), {}, &solve::PoseError::metres)
        .metres;
}

const Clip& clipOfMerge(const solve::Merged& merged) {
    return *findById(merged.project.clips,
                     stripAt(merged.project, findStrip(merged.project, merged.strip).value()).get<ClipStrip>().clip);
}

} // namespace

class MergingTest : public QObject {
    Q_OBJECT

    static void mergeAtRandom(int count, Project (*makeStack)(Dice&)) {
        int kept = 0;
        for (int seed = 0; seed < count; ++seed) {
            Dice dice(seed);
            const Project project = makeStack(dice);
            const std::string text = io::project_file::projectToText(project);
            const solve::MergeOptions options = randomOptions(project, dice);
            const QString where = QString("seed %1: ").arg(seed);
            solve::MergeRefusal refusal;
            const Result<solve::Merged> merged = solve::mergeStrips(project, options, {}, &refusal);
            QCOMPARE(io::project_file::projectToText(project), text);
            if (merged) {
                ++kept;
                QCOMPARE(where + firstChange(project, reopened(merged->project)), where);
                QCOMPARE(io::project_file::projectToText(valueOf(solve::unmergeStrip(merged->project, merged->strip))),
                         text);
                continue;
            }
            QCOMPARE(merged.error().kind, ErrorKind::Unreachable);
            if (merged.error().message.text.find("no curves") == std::string::npos) {
                QVERIFY2(!refusal.frames.empty() && !refusal.obstacles.empty() && refusal.suggestion,
                         qPrintable(where + merged.error().message.text.c_str()));
                QCOMPARE(where + firstChange(project,
                                             valueOf(solve::mergeStrips(project, refusal.suggestion.value())).project),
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

    void keepsEveryFrameOfMorphWeights() { mergeAtRandom(60, randomMorphStack); }

    void keepsEveryFrameWithMatchingMasksAndFootLock() { mergeAtRandom(80, randomMotionStack); }

    void isExactBetweenFramesAndSaysHowExact() {
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            const Project project = seed % 2 == 0 ? randomStack(dice) : randomMotionStack(dice);
            const solve::Merged merged = valueOf(solve::mergeStrips(project, allOf(project)));
            const double error = std::max(worstError(project, reopened(merged.project), 0.125),
                                          worstError(project, merged.project, 0.0731));
            const QByteArray said =
                QString("seed %1: %2 m, reported as %3").arg(seed).arg(error).arg(merged.error.worst.metres).toUtf8();
            QVERIFY2(error <= 1e-3 && error <= 1.5 * merged.error.worst.metres + 2e-5, said);
        }
    }

    void keepsALoopsRestartAsAStep() {
        LayeredScene scene;
        scene.project = valueOf(edit::changeStripsOf<ClipStrip>(scene.project, {scene.walk}, [](ClipStrip& strip) {
            strip.loop = LoopMode::Restart;
            strip.scale = 0.93;
        }));
        const Frame seam = stripsOfFirst(scene.project)[0]->span().last / 2;
        for (const double tolerance : {0.0, 0.002}) {
            const Project merged =
                valueOf(solve::mergeStrips(scene.project, {.strips = {scene.walk}, .tolerance = tolerance})).project;
            for (const solve::PoseError& error : solve::errorsAt(playerOfFirst(scene.project), playerOfFirst(merged),
                                                                 std::array{seam - 1e-4, seam, seam + 1e-4})) {
                QVERIFY(error.metres <= std::max(tolerance, 1e-4));
            }
        }
    }

    void sourcesPlayWhereverAPartialMergeDoesNot_data() {
        QTest::addColumn<int>("blend");
        QTest::newRow("replace") << static_cast<int>(BlendMode::Replace);
        QTest::newRow("combine") << static_cast<int>(BlendMode::Combine);
    }
    void sourcesPlayWhereverAPartialMergeDoesNot() {
        QFETCH(const int, blend);
        const LayeredScene scene;
        const solve::Merged merged = valueOf(solve::mergeStrips(
            scene.project,
            {.strips = {scene.walk}, .blend = static_cast<BlendMode>(blend), .properties = {Property::Rotation}}));
        StripId later;
        const Project split = valueOf(edit::splitStrip(merged.project, merged.strip, 20, &later));
        const Project cut = valueOf(edit::deleteStrips(merged.project, {merged.strip}));
        for (const Project& edited : {split, valueOf(edit::deleteStrips(split, {later})),
                                      valueOf(edit::muteStrips(split, {merged.strip}, true)), cut,
                                      valueOf(edit::pasteStrips(cut, edit::copyStrips(merged.project, {merged.strip}),
                                                                scene.character, {}, 0))}) {
            QVERIFY(worstError(scene.project, edited) <= 1e-3);
        }
        const std::vector<edit::StandIn> shown =
            edit::standInsOf(*valueOf(edit::deleteStrips(split, {later})).characters[0]);
        QCOMPARE(shown.size(), 1U);
        QCOMPARE(shown[0].frames, (FrameRange{0, 20}));
    }

    void unmergeKeepsKeysThatAMaskHides() {
        const LayeredScene scene;
        const solve::Merged merged = valueOf(solve::mergeStrips(scene.project, {{scene.walk}}));
        const Project keyed = valueOf(solve::keyThroughStack(
            merged.project,
            {{scene.character, merged.strip}, 23, {{{scene.arm, Property::Rotation}, {1, 0, 0, 0}}}, 6}));
        const Project masked =
            valueOf(motion::setMaskPreset(keyed, std::array{merged.strip}, motion::MaskPreset::LowerBody));
        std::vector<StripId> restored;
        const Project unmerged = valueOf(solve::unmergeStrip(masked, merged.strip, &restored));
        QVERIFY(worstError(scene.project, unmerged) <= 1e-3);
        QVERIFY(worstError(keyed, valueOf(motion::setMaskPreset(unmerged, std::array{restored.back()},
                                                                std::nullopt))) <= 1e-3);
    }

    void aMergeOfTheHipsIsCountedOnceByAnUpperBodyLayer() {
        LayeredScene scene;
        const StripId upper = scene.stack("Run", BlendMode::Replace, 1);
        const Project masked =
            valueOf(motion::setMaskPreset(scene.project, std::array{upper}, motion::MaskPreset::UpperBody));
        solve::MergeOptions hips{.strips = {scene.walk}, .blend = BlendMode::Combine, .bones = {"Hips"}};
        for (const solve::MergePlace place : {solve::MergePlace::Above, solve::MergePlace::Below}) {
            hips.place = place;
            QVERIFY(worstError(masked, valueOf(solve::mergeStrips(masked, hips)).project) <= 1e-3);
        }
    }

    void unmergeKeepsAKeyAsFarAsTheSamplesBesideIt() {
        const LayeredScene scene;
        const solve::Merged merged = valueOf(solve::mergeStrips(scene.project, {{scene.walk}}));
        Project keyed = valueOf(solve::keyThroughStack(
            merged.project, {{scene.character, merged.strip}, 23, {{{scene.arm, Property::Rotation}, {1, 0, 0, 0}}}}));
        keyed = valueOf(edit::setProjectRate(keyed, 2 * keyed.fps));
        const Project unmerged = valueOf(solve::unmergeStrip(keyed, merged.strip));
        const auto turnAt = [&](const Project& project, Frame frame) {
            return pose::asQuat(playedPose(project, frame).get({scene.arm, Property::Rotation}));
        };
        for (const Frame frame : {44.5, 46.0, 47.5}) {
            QVERIFY(angleBetween(turnAt(keyed, frame), turnAt(unmerged, frame)) < 2e-3);
        }
    }

    void unmergeTakesEveryPartAndKeepsItsKeys() {
        const LayeredScene scene;
        const solve::Merged merged = valueOf(solve::mergeStrips(scene.project, {{scene.walk}}));
        StripId later;
        Project keyed = valueOf(
            edit::splitStrip(valueOf(edit::splitStrip(merged.project, scene.walk, 40)), merged.strip, 20, &later));
        keyed = valueOf(solve::keyThroughStack(
            keyed, {{scene.character, later}, 23, {{{scene.arm, Property::Rotation}, {1, 0, 0, 0}}}, 6}));
        std::vector<StripId> restored;
        const Project unmerged = valueOf(solve::unmergeStrip(keyed, later, &restored));
        QVERIFY(worstError(keyed, unmerged) <= 1e-3);
        QCOMPARE(restored.size(), 3U);
        const Strip& layer = stripAt(unmerged, findStrip(unmerged, restored.back()).value());
        QCOMPARE(layer.get<ClipStrip>().blend, BlendMode::Combine);
        QVERIFY(layer.span().first >= 16 && layer.span().last <= 30);
        const Clip& keys = *findById(unmerged.clips, layer.get<ClipStrip>().clip);
        QCOMPARE(keys.curves.size(), 4U);
        QCOMPARE(keys.curves[0].curve->keyAt(keys.curves[0].curve->firstKeyFrom(23)).origin, KeyOrigin::User);
        QVERIFY(worstError(scene.project, valueOf(edit::deleteStrips(unmerged, {layer.id}))) <= 1e-5);
    }

    void holdsTheToleranceOnRandomStacks() {
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            const Project project = seed % 2 == 0 ? randomStack(dice) : randomMotionStack(dice);
            solve::MergeOptions options = allOf(project);
            const solve::Merged exact = valueOf(solve::mergeStrips(project, options));
            options.tolerance = 0.002;
            const solve::Merged reduced = valueOf(solve::mergeStrips(project, options));
            QVERIFY(reduced.error.worst.metres <= options.tolerance);
            QVERIFY2(reduced.keyCount < exact.keyCount, qPrintable(QString::number(seed)));
        }
    }

    /// Many limbs stray at once, and each is mended at times of its own.
    void holdsTheToleranceOnManyLimbsAtAnyTime() {
        Dice dice(1);
        Project project;
        Skeleton& skeleton = project.skeletons.emplace_back().edit();
        Clip& clip = project.clips.emplace_back().edit();
        for (int bone = 0; bone < 81; ++bone) {
            const std::string name = std::to_string(bone);
            skeleton.bones.push_back({name, bone % 8 == 1 ? 0 : bone - 1, {Vec3{0.05, 0.1, 0}}});
            for (int index = 0; index < 4; ++index) {
                const double pace = dice.between(0.02, 0.2);
                std::vector<float> values;
                for (int frame = 0; frame <= 150; ++frame) {
                    values.push_back(
                        static_cast<float>(index == 0 ? 1 : 0.2 * std::sin(pace * frame) + dice.between(0, 2e-4)));
                }
                clip.editCurve({name, Property::Rotation}, index) = sampledCurve(0, 1, values);
            }
        }
        project = valueOf(io::projectFromMotion({.skeleton = project.skeletons[0], .clips = project.clips}));
        solve::MergeOptions options = allOf(project);
        options.tolerance = 0.001;
        const solve::Merged merged = valueOf(solve::mergeStrips(project, options));
        QVERIFY(merged.keyCount < project.clips[0]->keyCount() / 3);
        std::vector<Frame> times(5000);
        std::ranges::generate(times, [&] { return dice.between(0, 150); });
        for (const solve::PoseError& error :
             solve::errorsAt(playerOfFirst(project), playerOfFirst(merged.project), times)) {
            QVERIFY(error.metres <= options.tolerance);
        }
    }

    void keepsTheTipOfALongPropThatIsCarried_data() { keepsUserKeysStepsAndConstants_data(); }
    void keepsTheTipOfALongPropThatIsCarried() {
        QFETCH(const double, tolerance);
        Project project = mannequin::demoProject();
        const CharacterId figure = project.characters[0]->id;
        project = valueOf(ops::edited("add-prop", project,
                                      {{"file", std::string(CLIPWEAVE_SOURCE_DIR "/tests/data/gltf/arm.gltf")}}));
        const CharacterId prop = project.characters.back()->id;
        project = valueOf(ops::edited("place-character", project, {{"character", prop}, {"size", 3.0}}));
        project = valueOf(ops::edited("attach", project,
                                      {{"character", prop},
                                       {"to-character", figure},
                                       {"to-bone", std::string("right_hand")},
                                       {"frames", FrameRange{20.4, 150.7}}}));
        solve::MergeOptions options = allOf(project);
        options.tolerance = tolerance;
        const solve::Merged merged = valueOf(solve::mergeStrips(project, options));
        const double error = solve::measureError({project, project.characters.back()},
                                                 {merged.project, merged.project.characters.back()}, project.range)
                                 .worst.metres;
        QVERIFY2(error <= std::max(tolerance, 1e-3), qPrintable(QString::number(error)));
        QVERIFY(tolerance == 0 || merged.keyCount < valueOf(solve::mergeStrips(project, allOf(project))).keyCount / 2);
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
        Project project = valueOf(io::openAsProject(path.toStdU16String(), {.fps = 30})).project;
        solve::MergeOptions options = allOf(project);
        options.tolerance = tolerance;
        const solve::Merged fast = valueOf(solve::mergeStrips(project, options));
        qInfo("at 120 Hz, %zu keys; %.3f mm", fast.keyCount, worstError(project, fast.project) * 1000);
        QVERIFY(worstError(project, fast.project) <= tolerance && fast.keyCount < project.clips[0]->keyCount() / 5);

        // The bounds on the keys are for capture of 30 samples a second.
        for (ClipCurve& entry : project.clips[0].edit().curves) {
            std::vector<float> values;
            for (int frame = 0; frame <= project.range.last; ++frame) {
                values.push_back(static_cast<float>(entry.curve->valueAt(frame)));
            }
            entry.curve = sampledCurve(0, 1, std::move(values));
        }
        const solve::Merged merged = valueOf(solve::mergeStrips(project, options));
        const Project saved = reopened(merged.project);
        qInfo("%zu keys; %.3f mm", merged.keyCount, worstError(project, saved) * 1000);
        QVERIFY(merged.keyCount <= static_cast<size_t>(mostKeys));
        QVERIFY(worstError(project, saved) <= tolerance);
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
        Project project = mannequin::mannequinProject();
        Clip clip{ClipId::fresh(), "Blocking"};
        const Channel hips{"Hips", Property::Location};
        clip.editCurve(hips, 0).keys = {
            {0, 0, Interpolation::Constant}, {8, 1, Interpolation::Constant}, {20, 0.5, Interpolation::Constant}};
        clip.editCurve(hips, 1).keys = {{0, 0.25}, {20, 0.25}};
        clip.editCurve(hips, 2).keys = {{0, 0}, {7, 0.7}, {20, 2}};
        ClipStrip strip;
        strip.name = "Blocking";
        strip.clip = project.clips.emplace_back(clip)->id;
        strip.clipRange = {0, 20};
        strip.scale = 1.5;
        project.characters[0].edit().tracks[0].edit().strips = {strip};
        project.range = {0, 30};
        solve::MergeOptions options = allOf(project);
        options.tolerance = tolerance;
        const solve::Merged merged = valueOf(solve::mergeStrips(project, options));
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
        const Project project = mannequin::demoProject();
        solve::MergeOptions options = allOf(project);
        options.bones = {"RightArm"};
        options.properties = {Property::Rotation};
        const solve::Merged merged = valueOf(solve::mergeStrips(project, options));
        QCOMPARE(clipOfMerge(merged).curves.size(), 4U);
        QVERIFY(std::ranges::none_of(stripsOfFirst(merged.project), &Strip::mute));
        QCOMPARE(firstChange(project, merged.project), QString());
    }

    void refusesWithFramesAndASuggestion() {
        const Project project = mannequin::demoProject();
        solve::MergeOptions options = allOf(project);
        options.blend = BlendMode::Multiply;
        solve::MergeRefusal refusal;
        const Result<solve::Merged> merged = solve::mergeStrips(project, options, {}, &refusal);
        QVERIFY(!merged);
        const QString text = QString::fromStdString(merged.error().message.text);
        QVERIFY2(text.contains("frames 0:") && text.contains("Hips.location") && text.contains("blend combine"),
                 qPrintable(text));
        options = allOf(project);
        options.influence = 0;
        QCOMPARE(solve::mergeStrips(project, options).error().kind, ErrorKind::Unreachable);
    }

    void stopsWhenAsked() {
        const Project project = mannequin::demoProject();
        QCOMPARE(solve::mergeStrips(project, allOf(project), {{}, [] { return true; }}).error().kind,
                 ErrorKind::Cancelled);
    }

    void simplifyKeepsWhatTheUserKeyed() {
        const Shared<Skeleton> skeleton = mannequin::mannequinSkeleton();
        Clip clip = mannequin::mannequinClip(mannequin::MannequinClip::Wave);
        const Channel hips{"Hips", Property::Location};
        setKey(clip.editCurve(hips, 1), 13.3, -0.05);
        Curve& authored = clip.editCurve({"Head", Property::Scale}, 0);
        for (const Frame frame : {0, 10, 20}) {
            setKey(authored, frame, 1 + frame / 1000);
        }
        const solve::Simplified simplified = valueOf(solve::simplifyClip(skeleton, clip, 0.002));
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
