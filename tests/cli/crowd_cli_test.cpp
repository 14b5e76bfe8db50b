#include "core/io/formats.h"
#include "core/io/project/project_file.h"
#include "core/model/lookup.h"
#include "core/system/files.h"
#include "tests/support/expect.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace clipweave;

class CrowdCliTest : public QObject {
    Q_OBJECT

    int run(const QString& line, const QStringList& more = {}) {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(QString::fromStdString(cliPath().string()), line.split(' ') + more);
        process.waitForFinished(120'000);
        errors_ = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }
    std::filesystem::path path(const QString& name) const { return folder_.filePath(name).toStdU16String(); }
    std::string bytes(const QString& name) const { return valueOf(system::readFile(path(name))); }
    QJsonObject json(const QString& name) const {
        return QJsonDocument::fromJson(QByteArray::fromStdString(bytes(name))).object();
    }
    QJsonObject firstDeath(const QString& log) const {
        for (const auto& event : json(log)["events"].toArray()) {
            if (event.toObject()["kind"] == "death") {
                return event.toObject();
            }
        }
        return {};
    }

    QTemporaryDir folder_;
    QByteArray errors_;

private slots:
    void aBattleRepeatsAndLogs() {
        QCOMPARE(run("battle --fighters 40 --seed 11 --log a.json --save-recipe recipe.json -o a.clipweave"), 0);
        QCOMPARE(run("battle --recipe recipe.json --threads 1 -o b.clipweave"), 0);
        QVERIFY(bytes("a.clipweave") == bytes("b.clipweave"));
        const QJsonObject log = json("a.json");
        QCOMPARE(log["teams"].toObject()["Red"].toArray().size(), 20);
        const QJsonArray events = log["events"].toArray();
        const auto deaths = std::count_if(events.begin(), events.end(),
                                          [](const auto& event) { return event.toObject()["kind"] == "death"; });
        QCOMPARE(deaths + log["survivors"].toArray().size(), 40);
    }

    void aSavedBattleCanBeDirected() {
        QCOMPARE(run("battle --fighters 6 --log c.json -o c.clipweave"), 0);
        const QJsonObject death = firstDeath("c.json");
        QCOMPARE(run("battle c.clipweave --log d.json -o d.clipweave --winner", {death["actor"].toString() + "@0"}), 0);
        QCOMPARE(firstDeath("d.json")["target"], death["actor"]);
        QCOMPARE(run("battle d.clipweave --reroll 100 --log e.json -o e.clipweave --pin", {"Red 1"}), 0);
        QVERIFY(bytes("e.json") != bytes("d.json"));
        QVERIFY(valueOf(io::project_file::loadProject(path("e.clipweave"))).characters.front()->pinned);
    }

    void aTeamCanBeGivenTheVictory() {
        QCOMPARE(run("battle --fighters 8 -o k.clipweave"), 0);
        for (const QString team : {"Red", "Blue"}) {
            QCOMPARE(run("battle k.clipweave --log l.json -o l.clipweave --winning-team " + team), 0);
            QVERIFY(json("l.json")["survivors"].toArray().first().toString().startsWith(team));
        }
        QCOMPARE(run("battle --winning-team Pink -o l.clipweave"), 2);
        QVERIFY2(errors_.contains("Pink") && errors_.contains("Red, Blue"), errors_.constData());
    }

    void aWholeSeedMayHaveDecimals() {
        valueOf(system::writeFileAtomically(path("seed.json"), R"({"seed": 3.0})"));
        QCOMPARE(run("battle --fighters 2 --seed 3 -o g.clipweave"), 0);
        for (const QString seed : {"--seed 3.0", "--recipe seed.json"}) {
            QCOMPARE(run("battle --fighters 2 -o h.clipweave " + seed), 0);
            QVERIFY(bytes("g.clipweave") == bytes("h.clipweave"));
        }
        QCOMPARE(run("battle --seed 3.5 -o h.clipweave"), 2);
    }

    void aFillFromABattleLeavesOutItsFootworkAndDeaths() {
        QCOMPARE(run("battle --fighters 2 -o i.clipweave"), 0);
        QCOMPARE(run("fill i.clipweave --copies 1 --clips 60 -o j.clipweave"), 0);
        const Project crowd = valueOf(io::project_file::loadProject(path("j.clipweave")));
        for (const Shared<Strip>& strip : crowd.characters.front()->tracks.front()->strips) {
            QVERIFY(!strip->name.starts_with("Footwork") && !strip->name.starts_with("Death"));
        }
    }

    void aFailureWritesNothing() {
        valueOf(system::writeFileAtomically(path("bad.json"), R"({"clips": {"walk": "Strut"}})"));
        QCOMPARE(run("battle --recipe bad.json --log f.json -o f.clipweave"), 2);
        QVERIFY2(errors_.contains("bad.json") && errors_.contains("clips.walk"), errors_.constData());
        QCOMPARE(run("battle --fighters 10001 -o f.clipweave"), 2);
        QCOMPARE(run("battle --fighters 2 --log no/such/f.json -o f.clipweave"), 1);
        QCOMPARE(run("battle --fighters 2 --log no/such/f.json -o f.glb"), 1);
        QVERIFY(!exists(path("f.clipweave")) && !exists(path("f.json")) && !exists(path("f.glb")));
    }

    void demoClipsFillACrowd() {
        QCOMPARE(run("demo --clip Walk -o walk.bvh"), 0);
        QCOMPARE(run("demo --clip Wave -o wave.glb"), 0);
        QCOMPARE(run("fill walk.bvh wave.glb --copies 7 --clips 4 --seed 3 --weight walk=2 -o crowd.clipweave"), 0);
        const Project crowd = valueOf(io::project_file::loadProject(path("crowd.clipweave")));
        QCOMPARE(crowd.characters.size(), 7U);
        QCOMPARE(crowd.characters.back()->tracks.front()->strips.size(), 4U);
        QCOMPARE(run("fill --weight Fly=2 -o crowd.clipweave"), 2);
        QCOMPARE(run("demo battle -o demo.clipweave"), 0);
    }
};

QTEST_GUILESS_MAIN(CrowdCliTest)
#include "crowd_cli_test.moc"
