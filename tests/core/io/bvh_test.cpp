#include "core/base/errors.h"
#include "core/mannequin/mannequin.h"
#include "tests/core/io/io_checks.h"

using namespace clipweave;
using namespace clipweave::io_checks;

class BvhTest : public QObject {
    Q_OBJECT

    static io::ImportedMotion read(const std::string& text, const io::ImportOptions& options = {}) {
        return valueOf(io::importMotionBytes(text, "a.bvh", options));
    }

    std::string exported(const Project& project, const io::ExportOptions& options) const {
        valueOf(io::exportMotion(project, scratch_ / "made.bvh", options));
        return valueOf(system::readFile(scratch_ / "made.bvh"));
    }

    Scratch scratch_;
    std::string figure_ = dataText("bvh/figure.bvh");

private slots:
    void positionsReplaceOffsetsAndRotationsMultiplyAsListed() {
        const Project project =
            projectOf("HIERARCHY ROOT a { OFFSET 5 5 5 CHANNELS 4 Xrotation Zrotation Yposition Xposition\n"
                      "JOINT b { OFFSET 1 0 0 CHANNELS 0 JOINT b { OFFSET 0 0 7 CHANNELS 1 Zposition\n"
                      "End Site { OFFSET 0 2 0 } } } } ROOT c { OFFSET 0 0 3 }\n"
                      "MOTION Frames: 1 Frame Time: 1\n90 450 2 1e0 +3",
                      "a.bvh", [] {
                          io::ImportOptions raw;
                          raw.raw = true;
                          return raw;
                      }());
        VERIFY_BELOW(distance(placeOf(project, "a", 0), {1, 2, 5}), 1e-5);
        VERIFY_BELOW(distance(placeOf(project, "b", 0), {1, 2, 6}), 1e-5);
        VERIFY_BELOW(distance(placeOf(project, "b_2", 0), {1, -1, 6}), 1e-5);
        VERIFY_BELOW(distance(placeOf(project, "c", 0), {0, 0, 3}), 1e-5);
        QVERIFY(project.skeletons[0]->bones[2].tip == Vec3(0, 2, 0));
    }

    void everyWayOfSavingGivesTheSameMotion() {
        const std::string wanted = io::project_file::projectToText(projectOf(figure_, "a.bvh"));
        const QString wide = QChar(0xFEFF) + QString::fromStdString(figure_);
        for (const std::string& text :
             {"\xEF\xBB\xBF" + figure_, replaced(figure_, "\n", "\r\n"), replaced(figure_, "\n", "\r"),
              replaced(figure_, "\n", " \t\n\n"), replaced(figure_, " ", "\t"), replaced(figure_, ".", ","),
              replaced(figure_, ": ", ":"), replaced(figure_, "Hips\n{", "Hips{"),
              replaced(replaced(figure_, "End Site", "end site"), "rotation", "ROTATION"),
              replaced(figure_, "0.0083333", "8.3333e-3"),
              replaced(figure_, " 0 0 0 0 0 0 0 0 0 0", "\n0 0 0 0 0 0 0 0 0 0"), figure_.substr(0, figure_.size() - 1),
              figure_ + "\x1A", std::string(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size())}) {
            QVERIFY(io::project_file::projectToText(projectOf(text, "a.BVH")) == wanted);
        }
    }

    void namesMayHoldAlmostAnything() {
        for (const auto& [written, name] :
             {std::pair{"rig:Left end Foot ", "rig:Left end Foot"}, {"Fu\xDF\xE9", "Fußé"}, {"End", "End"}}) {
            QVERIFY(read(replaced(figure_, "LeftFoot", written)).skeleton->findBone(name) != noBone);
        }
    }

    void roundedRatesAreRestoredAndOddOnesKept() {
        for (const auto& [written, rate] : {std::pair{".0083333", 120.0},
                                            {"0.008342", 119.88},
                                            {"0.033", 30.0},
                                            {"0.033367", 29.97},
                                            {"0.041667", 24.0},
                                            {"0.008", 125.0},
                                            {"0.04", 25.0},
                                            {"0.041708", 23.976},
                                            {"0.4", 2.5}}) {
            QCOMPARE(read(replaced(figure_, "0.0083333", written)).report.sourceRate, rate);
        }
    }

    void missingRowsWarnAndACutRowIsRefused() {
        QVERIFY(read(figure_).report.warnings.empty());
        QVERIFY(
            mentions(read(replaced(figure_, "Frames: 6", "Frames: 9")).report.warnings, "9 frames, but there are 6"));
        QCOMPARE(read(replaced(figure_, "Frames: 6", "Frames: 2")).clips[0]->span().last, 4.0);
        VERIFY_REFUSED(io::importMotionBytes(figure_.substr(0, figure_.size() - 30), "a.bvh"), "cut off in a row");
        for (size_t size = 10; size < figure_.find("0 96 0"); size += 7) {
            QVERIFY(!io::importMotionBytes(figure_.substr(0, size), "a.bvh"));
        }
        VERIFY_REFUSED(io::importMotionBytes(replaced(figure_, "0.25 95.5", "0.25"), "a.bvh"),
                       "47 numbers, but the joints have 48");
        VERIFY_REFUSED(io::importMotionBytes(replaced(figure_, "OFFSET 9 -6", "OFFSET 9 six"), "a.bvh"),
                       "a.bvh, line 8: \"six\"");
    }

    void unitAndUpAxisAreFoundHoweverTheFileWasWritten() {
        const Project walk = mannequin::demoProject();
        for (const io::LengthUnit& unit : io::lengthUnits) {
            for (const UpAxis up : {UpAxis::Y, UpAxis::Z, UpAxis::X}) {
                io::ExportOptions options;
                options.metresPerUnit = unit.metres;
                options.up = up;
                options.frames = {0, 20};
                const Project back = projectOf(exported(walk, options), "a.bvh");
                QVERIFY2(back.skeletons[0]->source == SourceSpace(unit.metres, up), unit.word.data());
                VERIFY_BELOW(furthestApart(walk, back, {0, 20}), 1e-4);
            }
        }
    }

    void secondLifeGetsItsJointsAndAReferenceFrame() {
        const Project walk = mannequin::demoProject();
        const std::string text = exported(walk, {.frames = FrameRange{0, 20}, .preset = io::ExportPreset::SecondLife});
        QVERIFY(text.starts_with("HIERARCHY\nROOT hip\n") && text.find("Frames: 22\n") != std::string::npos);
        const Project raw = projectOf(text, "a.bvh", {.raw = true});
        QCOMPARE(raw.skeletons[0]->boneCount(), 19);
        const Vec3 arm = normalised(placeOf(raw, "lHand", 0) - placeOf(raw, "lShldr", 0));
        VERIFY_BELOW(distance(arm, {1, 0, 0}), 1e-3);
        // Another program's file has no signature.
        const std::string foreign = replaced(text, "0.03333333330771025400043", "0.033333");
        for (const std::string& file : {text, foreign}) {
            const Project back = projectOf(file, "a.bvh");
            QCOMPARE(back.range.last, 20.0);
            VERIFY_BELOW(distance(placeOf(back, "lFoot", 12), placeOf(walk, "LeftFoot", 12)), 1e-3);
            const Vec3 ours = placeOf(walk, "RightHand", 12) - placeOf(walk, "RightArm", 12);
            VERIFY_BELOW(distance(placeOf(back, "rHand", 12) - placeOf(back, "rShldr", 12), ours), 1e-3);
        }
        const Project shifted =
            projectOf(replaced(foreign, "0.033333\n0 ", "0.033333\n10 "), "a.bvh", {.secondLife = true});
        VERIFY_BELOW(distance(placeOf(shifted, "hip", 5), placeOf(walk, "Hips", 5) - Vec3{0.254, 0, 0}), 1e-3);
    }

    void aFigureThatLiesDownAllThroughIsNotStoodUp() {
        io::ImportedMotion death;
        death.skeleton = mannequin::mannequinSkeleton();
        death.clips = {mannequin::mannequinClip(mannequin::MannequinClip::DeathBackward, death.skeleton->id)};
        const Project project = valueOf(io::projectFromMotion(death));
        io::ExportOptions options;
        options.frames = {project.range.last - 3, project.range.last};
        QCOMPARE(read(exported(project, options)).report.space.up, UpAxis::Y);
    }

    void theTPoseIsDroppedUnlessTheUserKeepsIt() {
        QVERIFY(read(figure_).report.droppedFirstFrame);
        VERIFY_BELOW(distance(placeOf(projectOf(figure_, "a.bvh"), "Hips", 1), {0.0025, 0.955, 0.015}), 1e-6);
        io::ImportOptions options;
        options.dropFirstFrame = false;
        options.metresPerUnit = 0.02;
        options.sourceRate = 60;
        options.fps = 30;
        const Project project = projectOf(figure_, "a.bvh", options);
        QCOMPARE(project.range.last, 2.5);
        VERIFY_BELOW(distance(placeOf(project, "Hips", 0), {0, 1.92, 0}), 1e-6);
        QVERIFY(mentions(read(figure_, options).report.notes, "0.02 m, as asked"));
    }

    void aFigureOffTheFloorIsPutOnIt() {
        for (const char* height : {" 0 ", " 150 "}) {
            const std::string text = replaced(figure_, " 95.5 ", height);
            const Project project = projectOf(text, "a.bvh");
            const double ankle = std::min(placeOf(project, "LeftFoot", 0).y, placeOf(project, "RightFoot", 0).y);
            QVERIFY(ankle > 0 && ankle < 0.09);
            io::ImportOptions options;
            options.keepHeight = true;
            VERIFY_BELOW(std::abs(placeOf(projectOf(text, "a.bvh", options), "Hips", 0).y - std::stod(height) / 100),
                         1e-6);
        }
        QVERIFY(read(figure_).skeleton->bones[0].rest.translation == Vec3(0, 0.96, 0));
    }

    void captureAt120LastsAsLongAtAnyRateAndKeepsEverySample() {
        for (const double fps : {24.0, 30.0, 120.0}) {
            io::ImportOptions options;
            options.fps = fps;
            const Project project = opened(modelPath("BVH/01_01.bvh"), options);
            VERIFY_BELOW(std::abs(project.range.length() / fps - 22.9), 0.02);
            QCOMPARE(project.clips[0]->curves[0].curve->keyCount(), 2751U);
            VERIFY_BELOW(std::abs(project.skeletons[0]->source.metresPerUnit - 0.0564), 1e-4);
            QCOMPARE(project.skeletons[0]->bones[project.skeletons[0]->roles[Role::LeftFoot]].name, "LeftFoot");
        }
    }

    void realFilesAreUnderstood_data() {
        QTest::addColumn<double>("unit");
        QTest::addColumn<bool>("isZUp");
        QTest::addColumn<bool>("hasTPose");
        QTest::newRow("cmu/140_07") << 0.0564 << false << true;
        QTest::newRow("cmu/141_16") << 0.0564 << false << false;
        QTest::newRow("exporters/10_03") << 0.01 << false << true;
        QTest::newRow("exporters/131_03") << 0.0564 << false << false;
        QTest::newRow("exporters/bvh_example") << 0.0254 << true << false;
        QTest::newRow("exporters/jesse_dance") << 0.01 << false << false;
        QTest::newRow("exporters/tpose") << 0.1 << true << false;
        QTest::newRow("exporters/wave_hello") << 0.039 << true << false;
    }

    void realFilesAreUnderstood() {
        QFETCH(double, unit);
        const std::filesystem::path path = samplePath("bvh/" + std::string(QTest::currentDataTag()) + ".bvh");
        if (path.empty()) {
            QSKIP("The sample files are not here");
        }
        const io::ImportReport report = valueOf(io::importMotion(path)).report;
        VERIFY_BELOW(std::abs(report.space.metresPerUnit / unit - 1), 0.01);
        QTEST(report.space.up == UpAxis::Z, "isZUp");
        QTEST(report.droppedFirstFrame, "hasTPose");
    }

    void anImportCanBeCancelled() {
        const Result<io::ImportedMotion> motion =
            io::importMotion(modelPath("BVH/01_01.bvh"), {}, {{}, [] { return true; }});
        QVERIFY(!motion && motion.error().kind == ErrorKind::Cancelled);
    }
};

QTEST_GUILESS_MAIN(BvhTest)
#include "bvh_test.moc"
