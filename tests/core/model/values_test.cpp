#include "core/model/validate.h"
#include "tests/support/random_stacks.h"

#include <QTest>

using namespace clipweave;
using stacks::Dice;

namespace {

QString problemWith(const std::vector<FrameRange>& spans) {
    StripRow row;
    for (const FrameRange& span : spans) {
        ClipStrip strip;
        strip.name = std::string(1, static_cast<char>('A' + row.size()));
        strip.start = span.first;
        strip.clipRange = {0, span.length()};
        row.emplace_back(std::move(strip));
    }
    const Status status = validateRow(row);
    return status ? QString() : QString::fromStdString(status.error().message.text);
}

} // namespace

class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void anEditSharesAllThatItLeaves() {
        Dice dice(5);
        const Project before = stacks::randomStack(dice);
        Project after = before;
        QVERIFY(isSameVersion(before, after));
        editStripAt(after, {0, 0, {0}}).mute = true;
        QVERIFY(!isSameVersion(before, after));
        QVERIFY(!stripAt(before, {0, 0, {0}}).mute);
        QVERIFY(before.characters[0]->tracks[1] == after.characters[0]->tracks[1]);
        QVERIFY(before.clips == after.clips);
    }

    void splittingACurveKeepsItsShape() {
        Dice dice(1);
        for (int round = 0; round < 300; ++round) {
            Curve curve;
            for (const Frame frame : {0, 7, 20}) {
                const double value = dice.between(-1, 1);
                curve.keys.push_back({frame,
                                      value,
                                      static_cast<Interpolation>(dice.upTo(2)),
                                      KeyOrigin::User,
                                      HandleType::Free,
                                      {frame - dice.between(0, 3), value + dice.between(-1, 1)},
                                      {frame + dice.between(0, 3), value + dice.between(-1, 1)}});
            }
            Curve split = curve;
            splitAt(split, dice.between(-5, 25), KeyOrigin::Baked);
            QCOMPARE(split.keyCount(), 4U);
            for (int frame = -8; frame < 28; ++frame) {
                QVERIFY(std::abs(split.valueAt(frame + 0.3) - curve.valueAt(frame + 0.3)) < 1e-7);
            }
        }
    }

    void automaticHandlesNeverOvershoot() {
        Dice dice(2);
        Curve curve;
        for (int key = 0; key < 50; ++key) {
            const Frame frame = dice.upTo(200);
            setKey(curve, frame, dice.between(-1, 1));
        }
        for (size_t index = 0; index + 1 < curve.keys.size(); ++index) {
            const Key& from = curve.keys[index];
            const Key& to = curve.keys[index + 1];
            for (const double u : {0.1, 0.5, 0.9}) {
                const double value = curve.valueAt(std::lerp(from.frame, to.frame, u));
                QVERIFY((value - from.value) * (to.value - value) >= -1e-12);
            }
        }
    }

    void samplesStaySamplesWhenKeyedOnTheirGrid() {
        Curve curve = sampledCurve(0, 0.25, {0, 1, 2, 3, 4});
        setKey(curve, 0.5, 7);
        QVERIFY(curve.isSampled());
        QCOMPARE(curve.keyAt(2).origin, KeyOrigin::User);
        setKey(curve, 0.6, 9);
        QCOMPARE(curve.keys.size(), 6U);
        QCOMPARE(curve.valueAt(0.5), 7.0);
        QCOMPARE(curve.keys[1].origin, KeyOrigin::Imported);
    }

    void rowsAllowFadesAndNothingWorse() {
        QCOMPARE(problemWith({{0, 10}, {6, 20}, {10, 30}, {40, 50}}), QString());
        QVERIFY(problemWith({{0, 10}, {2, 8}}).contains("wholly inside"));
        QVERIFY(problemWith({{20, 30}, {0, 10}}).contains("out of order"));
        QCOMPARE(problemWith({{0, 10}, {4, 14}, {8, 18}}), "Three strips overlap: \"A\", \"B\" and \"C\"");
        QVERIFY(problemWith({{0, 1e15}}).contains("limit"));
    }

    void aNameInAMessageStaysText() { QCOMPARE(message("%1 and %2", "100%2", 2.5).text, "100%2 and 2.5"); }
};

QTEST_GUILESS_MAIN(ValuesTest)
#include "values_test.moc"
