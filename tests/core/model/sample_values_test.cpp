#include "core/eval/clip_table.h"
#include "core/mannequin/mannequin.h"
#include "core/model/interleaving.h"
#include "tests/support/expect.h"
#include "tests/support/random_stacks.h"

#include <QTest>

#include <random>

using namespace clipweave;

class SampleValuesTest : public QObject {
    Q_OBJECT

    /// Samples on most channels, in any order, beside curves of other timings and of keys.
    static Clip scatteredClip(const Skeleton& skeleton, unsigned seed) {
        stacks::Dice dice(seed);
        const pose::ChannelLayout layout(skeleton);
        Clip clip;
        for (const pose::Slot slot : layout.all()) {
            for (int index = 0; index < componentCount(slot.property); ++index) {
                const double kind = dice.between(0, 1);
                std::vector<float> values(kind < 0.1 ? 7 : 135);
                std::ranges::generate(values, [&] { return static_cast<float>(dice.between(0.1, 1)); });
                Curve curve = sampledCurve(0, 0.5, values);
                if (kind > 0.9) {
                    convertToKeys(curve);
                }
                if (kind < 0.7 || kind > 0.8) {
                    clip.curves.push_back({layout.channelOf(slot), index, curve});
                }
            }
        }
        if (seed % 2 == 1) {
            std::ranges::shuffle(clip.curves, std::mt19937(seed));
        }
        return clip;
    }

private slots:
    void aClipPlaysItsCurvesToTheBitHoweverTheyAreStored() {
        const Shared<Skeleton> skeleton = mannequin::mannequinSkeleton();
        for (unsigned seed = 0; seed < 8; ++seed) {
            const Clip apart = scatteredClip(*skeleton, seed);
            Clip together = apart;
            interleaveSamples(together);
            Clip edited = together;
            edited.curves[0].curve = apart.curves[0].curve;
            stacks::Dice dice(seed);
            for (const Clip& clip : {apart, together, edited}) {
                const auto rig = eval::BoundSkeleton::of(skeleton);
                const eval::ClipTable table(clip, rig);
                for (int use = 0; use < 60; ++use) {
                    const Frame frame = use % 3 == 0 ? dice.between(-2, 70) : use / 3.0;
                    pose::Pose played = rig->layout.rest();
                    pose::Pose wanted = played;
                    table.sample(frame, played);
                    for (const ClipCurve& entry : apart.curves) {
                        wanted.at(rig->layout.find(entry.channel).value(), entry.index) =
                            static_cast<float>(entry.curve->valueAt(frame));
                    }
                    QVERIFY(played == wanted);
                }
            }
        }
    }

    void anEditOfOneColumnLeavesTheOthersAndEarlierVersions() {
        Clip clip;
        clip.editCurve({"a", Property::Location}, 0) = sampledCurve(0, 1, {1, 2, 3});
        clip.editCurve({"a", Property::Location}, 1) = sampledCurve(0, 1, {4, 5, 6});
        interleaveSamples(clip);
        const auto valuesOf = [](const Clip& version, size_t curve) {
            return version.curves[curve].curve->samples.values;
        };
        QVERIFY(valuesOf(clip, 0).block() && valuesOf(clip, 0).block() == valuesOf(clip, 1).block());
        Clip edited = clip;
        setKey(edited.curves[1].curve.edit(), 1, 9);
        QVERIFY(valuesOf(edited, 1) == SampleValues({4, 9, 6}) && valuesOf(edited, 0) == SampleValues({1, 2, 3}));
        QVERIFY(valuesOf(clip, 1) == SampleValues({4, 5, 6}));
    }

    void separatingSomeChannelsChangesNoValue() {
        const Clip apart = scatteredClip(mannequin::mannequinSkeleton(), 1);
        Clip clip = apart;
        interleaveSamples(clip);
        std::vector<Channel> channels;
        for (size_t place = clip.curves.size(); place > 5; place -= 5) {
            channels.push_back(clip.curves[place - 1].channel);
        }
        separateSamples(clip, channels);
        for (size_t place = 0; place < clip.curves.size(); ++place) {
            const ClipCurve& entry = clip.curves[place];
            QVERIFY(*entry.curve == *apart.curves[place].curve);
            const bool isShared =
                entry.curve->samples.values.size() > 7 && std::ranges::count(channels, entry.channel) == 0;
            QCOMPARE(entry.curve->samples.values.block() != nullptr, isShared);
        }
    }

    void anyHintGivesTheSameValue() {
        Curve curve;
        for (const Frame frame : {0.0, 1.0, 1.5, 4.0, 9.0}) {
            setKey(curve, frame, std::sin(frame));
        }
        for (std::uint32_t first = 0; first < 8; ++first) {
            for (int step = -4; step < 44; ++step) {
                std::uint32_t hint = first;
                QVERIFY(curve.valueAt(step / 4.0, hint) == curve.valueAt(step / 4.0));
            }
        }
    }
};

QTEST_GUILESS_MAIN(SampleValuesTest)
#include "sample_values_test.moc"
