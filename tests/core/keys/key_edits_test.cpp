#include "core/eval/evaluator.h"
#include "core/keys/key_edits.h"
#include "core/mannequin/mannequin.h"
#include "core/model/validate.h"
#include "tests/support/expect.h"

#include <QTest>

#include <numeric>
#include <random>

using namespace clipweave;

namespace {

const keys::CurveRef height{keys::CurveKind::Clip, {"Hips", Property::Location}, 1};
const keys::CurveRef influence{keys::CurveKind::Influence, {}, 0};
const keys::CurveRef warp{keys::CurveKind::Time, {}, 0};

keys::CurveRef turn(int index) {
    return {keys::CurveKind::Clip, {"Hips", Property::Rotation}, index};
}

/// One strip of a clip with the one curve `height`.
struct OneStrip {
    Project project = mannequin::mannequinProject();
    keys::CurveOwner owner;

    explicit OneStrip(Curve curve, const std::function<void(ClipStrip&)>& shape = {}) {
        Clip clip;
        clip.name = "Test";
        clip.editCurve(height.channel, height.index) = std::move(curve);
        ClipStrip strip;
        strip.name = "test";
        strip.clip = clip.id;
        strip.clipRange = {0, 20};
        if (shape) {
            shape(strip);
        }
        owner.strip = strip.id;
        project.clips.emplace_back(std::move(clip));
        row().emplace_back(std::move(strip));
    }

    StripRow& row() { return project.characters[0].edit().tracks[0].edit().strips; }
    keys::CurveSet curves() const { return {project, owner}; }
    Curve curve(const keys::CurveRef& ref = height) const { return *curves().find(ref); }
    keys::KeySelection at(Frame first, Frame last) const { return curves().select({height}, FrameRange{first, last}); }
    pose::Pose poseAt(Frame frame) const { return eval::Evaluator(project, project.characters[0]).poseAt(frame); }
    double playedAt(Frame frame) const { return poseAt(frame).location(hips()).y; }
    int hips() const { return project.skeletons[0]->findBone("Hips"); }

    keys::KeySelection take(Result<keys::KeyEdit> result) {
        keys::KeyEdit edit = valueOf(std::move(result));
        project = edit.project;
        valueOf(validateProject(project));
        return edit.selection;
    }
};

Curve hill(Interpolation interpolation = Interpolation::Linear) {
    Curve curve;
    for (const CurvePoint point : {CurvePoint{0, 0}, {6, 1}, {12, 3}, {20, 2}}) {
        curve.keys.push_back({point.frame, point.value, interpolation, KeyOrigin::User, HandleType::Auto});
    }
    updateAutoHandles(curve);
    return curve;
}

Curve ramp() {
    std::vector<float> values(81);
    std::iota(values.begin(), values.end(), 0.0F);
    return sampledCurve(0, 0.25, values);
}

keys::KeyTransform shiftBy(Frame frames, double value = 0) {
    return {{frames, value}, 1, 1, {}};
}

bool isClose(double a, double b) {
    return std::abs(a - b) < 1e-4;
}

double slopeTo(const Key& key, const CurvePoint& handle) {
    return (handle.value - key.value) / (handle.frame - key.frame);
}

} // namespace

class KeyEditsTest : public QObject {
    Q_OBJECT

private slots:
    void keysAreShownWhereTheyPlay() {
        for (unsigned seed = 0; seed < 64; ++seed) {
            OneStrip scene(hill(), [&](ClipStrip& strip) {
                strip.start = 7;
                strip.scale = seed & 1 ? 2.5 : 1;
                strip.reverse = (seed & 2) != 0;
                strip.repeat = seed & 4 ? 3 : 1;
                if (seed & 8) {
                    Curve time;
                    const FrameRange span = strip.span();
                    time.keys = {{span.first, strip.reverse ? 20.0 : 0.0},
                                 {span.first + 4, 9},
                                 {span.last, strip.reverse ? 0.0 : 20.0}};
                    strip.timeCurve = time;
                }
            });
            for (const unsigned bit : {16U, 32U}) {
                Meta meta;
                meta.name = "meta " + std::to_string(bit);
                meta.reverse = (seed & bit) != 0;
                meta.strips = scene.row();
                scene.row() = {meta};
            }
            const keys::CurveSet curves = scene.curves();
            const std::vector<keys::Showing> showings = curves.showings(height, curves.span());
            QCOMPARE(showings.size(), (seed & 12) == 4 ? 3U : 1U);
            for (const keys::Showing& showing : showings) {
                const Frame shown = curves.timeOf(height).toScene(12) + showing.offset;
                QVERIFY2(isClose(scene.playedAt(shown), 3), qPrintable(QString::number(seed)));
                QCOMPARE(scene.at(shown - 0.1, shown + 0.1).at(height), std::vector<Frame>{12});
            }
        }
    }

    void movingCountsSceneFrames() {
        OneStrip scene(hill(), [](ClipStrip& strip) {
            strip.scale = 2;
            strip.reverse = true;
        });
        const keys::KeySelection moved =
            scene.take(keys::transformKeys(scene.project, scene.owner, scene.at(16, 16), shiftBy(4, 1)));
        QCOMPARE(moved.at(height), std::vector<Frame>{10});
        QVERIFY(isClose(scene.playedAt(20), 4));
    }

    void aMovedKeyReplacesTheOneItLandsOn() {
        OneStrip scene(hill());
        scene.take(keys::transformKeys(scene.project, scene.owner, scene.at(6, 6), shiftBy(6)));
        QCOMPARE(scene.curve().keyCount(), 3U);
        QCOMPARE(scene.curve().valueAt(12), 1.0);
    }

    void aNegativeScalePlaysTheCurveBackwards() {
        OneStrip scene(hill(Interpolation::Bezier));
        scene.take(keys::setInterpolation(scene.project, scene.owner, scene.at(6, 6), Interpolation::Linear));
        const Curve before = scene.curve();
        scene.take(keys::transformKeys(scene.project, scene.owner, scene.at(0, 20), {{}, -1, 1, {10, 0}}));
        for (int frame = 0; frame <= 20; ++frame) {
            QVERIFY(isClose(scene.curve().valueAt(frame), before.valueAt(20 - frame)));
        }
    }

    void samplesBecomeKeysOnlyWhenTheyMust() {
        OneStrip scene(ramp());
        scene.take(keys::transformKeys(scene.project, scene.owner, scene.at(5, 5), shiftBy(0, 2)));
        QCOMPARE(scene.curve().samples.userKeys, std::vector<int>{20});
        scene.take(keys::transformKeys(scene.project, scene.owner, scene.at(0, 20), {{3, 0}, 2, 1, {}}));
        QCOMPARE(scene.curve().valueAt(13), 22.0);
        scene.take(keys::setKeyValues(scene.project, scene.owner, scene.at(8, 9), -1));
        scene.take(keys::deleteKeys(scene.project, scene.owner, scene.at(0, 4)));
        scene.take(keys::pasteKeys(scene.project, scene.owner, keys::copyKeys(scene.curves(), scene.at(8, 9)), 30));
        QVERIFY(scene.curve().isSampled());
        QCOMPARE(scene.curve().valueAt(30.5), -1.0);
        QCOMPARE(scene.curve().samples.userKeys.size(), 1U);

        scene.take(keys::deleteKeys(scene.project, scene.owner, scene.at(20, 22)));
        QVERIFY(!scene.curve().isSampled());
        QCOMPARE(scene.curve().keys.front().origin, KeyOrigin::Imported);
    }

    void aMovedStretchOfSamplesCoversThoseUnderIt() {
        OneStrip scene(ramp());
        scene.take(keys::transformKeys(scene.project, scene.owner, scene.at(2, 4), shiftBy(10.1)));
        for (const Frame frame : {12.1, 12.25, 13.0, 14.1}) {
            QVERIFY(isClose(scene.curve().valueAt(frame), (frame - 10.1) * 4));
        }
    }

    void pastedQuaternionsJoinTheirNeighboursHemisphere() {
        OneStrip scene(hill());
        keys::CopiedKeys keys;
        keys::CopiedKeys opposite;
        const Quat tilt = fromAxisAngle({1, 0, 0}, 0.5);
        for (int index = 0; index < 4; ++index) {
            keys[turn(index)] = {{0, Quat{}[index]}, {20, Quat{}[index]}};
            opposite[turn(index)] = {{0, -tilt[index]}};
        }
        scene.take(keys::pasteKeys(scene.project, scene.owner, keys, 0));
        scene.take(keys::pasteKeys(scene.project, scene.owner, opposite, 10));
        const auto turned = [&](Frame frame) {
            return angleBetween(pose::asQuat(scene.poseAt(frame).get(scene.hips(), Property::Rotation)), {});
        };
        QVERIFY(std::abs(turned(10) - 0.5) < 1e-3);
        QVERIFY(std::abs(turned(4) - 0.2) < 1e-2);
        QVERIFY(turned(20) < 1e-3);
    }

    void handlesFollowTheirType() {
        OneStrip scene(hill(Interpolation::Bezier));
        const keys::KeySelection key = scene.at(6, 6);
        scene.take(keys::moveHandles(scene.project, scene.owner, key, Side::Right, {3, 1.5}));
        Key now = scene.curve().keys[1];
        QCOMPARE(now.handles, HandleType::Aligned);
        QCOMPARE(now.right, (CurvePoint{9, 2.5}));
        QCOMPARE(slopeTo(now, now.left), 0.5);

        scene.take(keys::setHandleType(scene.project, scene.owner, key, HandleType::Free));
        scene.take(keys::moveHandles(scene.project, scene.owner, key, Side::Left, {5, -1}));
        now = scene.curve().keys[1];
        QVERIFY(now.left.frame < 6);
        QCOMPARE(now.right, (CurvePoint{9, 2.5}));

        scene.take(keys::setHandleType(scene.project, scene.owner, key, HandleType::Auto));
        QCOMPARE(scene.curve(), hill(Interpolation::Bezier));
    }

    void anInsertedKeyKeepsTheShape() {
        OneStrip scene(hill(Interpolation::Bezier));
        const Curve before = scene.curve();
        scene.take(keys::insertKeys(scene.project, scene.owner, {height}, 9));
        QCOMPARE(scene.curve().keyCount(), 5U);
        for (int frame = 0; frame <= 20; ++frame) {
            QVERIFY(isClose(scene.curve().valueAt(frame), before.valueAt(frame)));
        }
    }

    void influenceAndTimeCurvesComeAndGo() {
        OneStrip scene(hill(), [](ClipStrip& strip) { strip.repeat = 2; });
        QVERIFY(!scene.curves().hasKeys(influence));
        const double plain = scene.playedAt(32);
        scene.take(keys::insertKeys(scene.project, scene.owner, {warp}, 5));
        QVERIFY(scene.curves().clipStrip()->timeCurve);
        QVERIFY(isClose(scene.playedAt(32), plain));

        scene.take(keys::insertKeys(scene.project, scene.owner, {influence}, 12, 0.5));
        scene.take(keys::insertKeys(scene.project, scene.owner, {influence}, 30, 1));
        QVERIFY(isClose(scene.playedAt(12), 1.5));
        scene.take(keys::deleteKeys(scene.project, scene.owner, scene.curves().select({influence, warp})));
        QVERIFY(!scene.curves().strip()->influenceCurve && !scene.curves().clipStrip()->timeCurve);
        QCOMPARE(scene.curves().strip()->influence, 0.5);
    }

    void badEditsAreRefused() {
        OneStrip scene(hill());
        const keys::KeySelection all = scene.at(0, 20);
        QVERIFY(!keys::transformKeys(scene.project, scene.owner, {}, shiftBy(1)));
        QVERIFY(!keys::transformKeys(scene.project, scene.owner, all, shiftBy(1e15)));
        QVERIFY(!keys::transformKeys(scene.project, scene.owner, all, {{}, 0, 1, {}}));
        QVERIFY(!keys::setKeyValues(scene.project, scene.owner, all, std::nan("")));
        QVERIFY(
            isSameVersion(valueOf(keys::transformKeys(scene.project, scene.owner, all, {})).project, scene.project));
        scene.project.characters[0].edit().tracks[0].edit().locked = true;
        QVERIFY(!keys::deleteKeys(scene.project, scene.owner, all));
    }

    void randomEditsLeaveValidCurvesInOneHemisphere() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            const auto between = [&](int low, int high) { return std::uniform_int_distribution(low, high)(random); };
            OneStrip scene(ramp(), [&](ClipStrip& strip) {
                strip.scale = between(1, 4) / 2.0;
                strip.reverse = between(0, 1) == 1;
            });
            for (int index = 0; index < 4; ++index) {
                std::vector<float> spin;
                for (int frame = 0; frame <= 20; ++frame) {
                    spin.push_back(static_cast<float>(fromHeading(frame * 0.6)[index]));
                }
                scene.project.clips.back().edit().editCurve(turn(index).channel, index) = sampledCurve(0, 1, spin);
            }
            for (int step = 0; step < 12; ++step) {
                const Frame first = between(-5, 30);
                const keys::KeySelection keys = scene.curves().select({height, turn(0), turn(1), turn(2), turn(3)},
                                                                      FrameRange{first, first + between(0, 9)});
                const auto& [project, owner] = scene;
                const std::array edits{
                    keys::transformKeys(project, owner, keys, shiftBy(between(-9, 9))),
                    keys::transformKeys(project, owner, keys, {{}, between(-4, 4) / 2.0, 1, {first, 0}}),
                    keys::pasteKeys(project, owner, keys::copyKeys(scene.curves(), keys), between(-5, 30)),
                    keys::deleteKeys(project, owner, keys),
                    keys::setInterpolation(project, owner, keys, static_cast<Interpolation>(between(0, 2))),
                };
                if (const Result<keys::KeyEdit>& edit = edits[between(0, 4)]) {
                    const keys::KeySelection edited = scene.take(edit);
                    QCOMPARE(keys::selectedKeyCount(scene.curves().existing(edited)), keys::selectedKeyCount(edited));
                }
                const keys::CurveSet curves = scene.curves();
                for (size_t key = 1; curves.find(turn(0)) && key < curves.find(turn(0))->keyCount(); ++key) {
                    double agreement = 0;
                    for (int index = 0; index < 4; ++index) {
                        agreement +=
                            curves.find(turn(index))->keyAt(key).value * curves.find(turn(index))->keyAt(key - 1).value;
                    }
                    QVERIFY2(agreement >= 0, qPrintable(QString::number(seed)));
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(KeyEditsTest)
#include "key_edits_test.moc"
