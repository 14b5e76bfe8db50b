// Generated stacks with known answers, run through the command line. The poses in eval.jsonl were recorded from
// Blender 3.4.1; each target in key.jsonl is the pose that some key gives; a merge must keep the stack's own poses.

#include "core/pose/pose.h"
#include "tests/support/run_cli.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace clipweave;

namespace {

void addCases(const QString& suite) {
    QTest::addColumn<QJsonObject>("spec");
    QFile file(CLIPWEAVE_SOURCE_DIR "/tests/conformance/cases/" + suite + ".jsonl");
    QVERIFY(file.open(QIODevice::ReadOnly));
    while (!file.atEnd()) {
        const QJsonObject spec = QJsonDocument::fromJson(file.readLine()).object();
        QTest::newRow(qPrintable(spec["name"].toString())) << spec;
    }
}

QString textOf(const QJsonValue& number) {
    return QString::number(number.toDouble(), 'g', 15);
}

QJsonArray posesOf(const QString& path, const QString& frames) {
    return QJsonDocument::fromJson(runCliProgram({"eval", path, "--frames", frames}).out)["frames"].toArray();
}

bool agrees(const QString& property, const QJsonArray& got, const QJsonArray& want) {
    ChannelValue a{};
    ChannelValue b{};
    bool close = got.size() == want.size();
    for (int index = 0; close && index < want.size(); ++index) {
        a[index] = got[index].toDouble();
        b[index] = want[index].toDouble();
        close = property == "rotation" || std::abs(a[index] - b[index]) <= 2e-4 * std::max(1.0, std::abs(b[index]));
    }
    return close && (property != "rotation" || toDegrees(angleBetween(pose::asQuat(a), pose::asQuat(b))) <= 0.02);
}

/// Empty if `got` has all that `want` has.
QString firstDifference(const QJsonValue& got, const QJsonValue& want) {
    for (const QString& bone : want.toObject().keys()) {
        for (const QString& property : want[bone].toObject().keys()) {
            if (!agrees(property, got[bone][property].toArray(), want[bone][property].toArray())) {
                return bone + '.' + property;
            }
        }
    }
    return {};
}

} // namespace

class ConformanceTest : public QObject {
    Q_OBJECT

    QString writeProject(const QJsonObject& spec) const {
        QFile::remove(result_);
        QFile file(folder_.filePath("in.clipweave"));
        if (!file.open(QIODevice::WriteOnly)) {
            throw std::runtime_error("The case's project cannot be written");
        }
        file.write(QJsonDocument(spec["project"].toObject()).toJson());
        return file.fileName();
    }

    static void comparePoses(const QJsonArray& got, const QJsonArray& want) {
        QVERIFY(!want.isEmpty());
        QCOMPARE(got.size(), want.size());
        for (int index = 0; index < want.size(); ++index) {
            QCOMPARE(firstDifference(got[index]["bones"], want[index]["bones"]), QString());
        }
    }

    QTemporaryDir folder_;
    QString result_ = folder_.filePath("out.clipweave");

private slots:
    void evaluates_data() { addCases("eval"); }
    void evaluates() {
        QFETCH(const QJsonObject, spec);
        const QJsonArray expected = spec["expected"].toArray();
        QStringList frames;
        for (const QJsonValue entry : expected) {
            frames << textOf(entry["frame"]);
        }
        comparePoses(posesOf(writeProject(spec), frames.join(',')), expected);
    }

    void keys_data() { addCases("key"); }
    void keys() {
        QFETCH(const QJsonObject, spec);
        QStringList words{"key",     writeProject(spec),    "--strip", spec["strip"].toString(),
                          "--frame", textOf(spec["frame"]), "-o",      result_};
        const QJsonValue target = spec["target"];
        for (const QString& bone : target.toObject().keys()) {
            for (const QString& property : target[bone].toObject().keys()) {
                QStringList numbers;
                std::ranges::transform(target[bone][property].toArray(), std::back_inserter(numbers), textOf);
                words << "--set" << bone + '.' + property + '=' + numbers.join(',');
            }
        }
        const CliRun run = runCliProgram(words);
        if (spec.contains("blocked_by")) {
            QCOMPARE(run.exitCode, 3);
            QVERIFY2(run.err.contains('"' + spec["blocked_by"].toString() + '"'), qPrintable(run.err));
            QVERIFY(!QFile::exists(result_));
            return;
        }
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QCOMPARE(firstDifference(posesOf(result_, textOf(spec["frame"])).at(0)["bones"], target), QString());
    }

    void merges_data() { addCases("merge"); }
    void merges() {
        QFETCH(const QJsonObject, spec);
        const QString source = writeProject(spec);
        QStringList sources = spec["strips"].toVariant().toStringList();
        const CliRun run = runCliProgram({"merge", source, "--strips", sources.join(','), "--blend",
                                          spec["blend"].toString(), "--influence", textOf(spec["influence"]), "--place",
                                          spec["place"].toString(), "-o", result_});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        const QString frames = textOf(spec["project"]["range"][0]) + ':' + textOf(spec["project"]["range"][1]);
        comparePoses(posesOf(result_, frames), posesOf(source, frames));

        QFile file(result_);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonArray tracks = QJsonDocument::fromJson(file.readAll())["characters"][0]["tracks"].toArray();
        QStringList muted;
        QList<int> mutedRows;
        for (int row = 0; row < tracks.size(); ++row) {
            for (const QJsonValue strip : tracks[row]["strips"].toArray()) {
                if (strip["mute"].toBool()) {
                    muted << strip["name"].toString();
                    mutedRows << row;
                }
            }
        }
        muted.sort();
        sources.sort();
        QCOMPARE(muted, sources);
        const QJsonValue added =
            tracks[spec["place"] == "above" ? mutedRows.last() + 1 : mutedRows.first() - 1]["strips"][0];
        QCOMPARE(added["name"].toString(), "Merged");
        QCOMPARE(added["blend"].toString("replace"), spec["blend"].toString());
        QCOMPARE(added["influence"].toDouble(1), spec["influence"].toDouble());
    }
};

QTEST_GUILESS_MAIN(ConformanceTest)
#include "conformance_test.moc"
