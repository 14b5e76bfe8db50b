#include "core/edit/strip_timing.h"
#include "core/io/project/project_file.h"
#include "core/ops/operation.h"
#include "core/schema/strip_properties.h"
#include "tests/support/expect.h"
#include "tests/support/layered_scene.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::schema;

class StripPropertiesTest : public QObject {
    Q_OBJECT

    static Value another(const Parameter& parameter, const Value& value) {
        switch (parameter.type) {
        case Type::OnOff:
            return !std::get<bool>(value);
        case Type::Number:
            return std::get<double>(value) == 0 ? 2.0 : std::get<double>(value) / 2;
        case Type::Range:
            return FrameRange{2, 9};
        case Type::Choice:
            return parameter.words[std::get<std::string>(value) == parameter.words[1] ? 0 : 1];
        default:
            return std::string("Head");
        }
    }

private slots:
    void whatIsSetIsReadBackAfterSaving() {
        const LayeredScene scene;
        Project bridged =
            valueOf(ops::run("duplicate", scene.project, {{"strips", edit::StripIds{scene.walk}}})).project;
        const edit::StripIds both{scene.walk, bridged.characters[0]->tracks[0]->strips.at(1)->id};
        bridged = valueOf(edit::moveStrips(bridged, {both[1]}, {20}));
        bridged = valueOf(ops::run("transition", bridged, {{"strips", both}})).project;
        for (const StripProperty& property : stripProperties()) {
            const bool ofTransitions = property.holders == Holders::Transitions;
            const Project& project = ofTransitions ? bridged : scene.project;
            const auto stripOf = [&](const Project& version) -> const Strip& {
                return *version.characters[0]->tracks[0]->strips[ofTransitions ? 1 : 0];
            };
            const std::string name(property.parameter.name);
            const Value wanted = another(property.parameter, property.get(stripOf(project)));
            const Project edited = valueOf(ops::run("set-strip", project,
                                                    {{"strips", edit::StripIds{stripOf(project).id}}, {name, wanted}}))
                                       .project;
            const Project opened =
                valueOf(io::project_file::projectFromText(io::project_file::projectToText(edited), "saved"));
            const Value read = property.get(stripOf(opened));
            const auto* amount = std::get_if<double>(&read);
            QVERIFY2(amount ? std::abs(*amount - std::get<double>(wanted)) < 1e-9 : read == wanted, name.c_str());
        }
    }

    void aPropertyThatNoStripHasIsRefused() {
        const Project grouped = valueOf(ops::run("group", LayeredScene().project, {{"strips", Names{"Walk"}}})).project;
        QVERIFY(!ops::run("set-strip", grouped, {{"strips", Names{"Meta"}}, {"mirror", true}}));
        QVERIFY(ops::run("set-strip", grouped, {{"strips", Names{"Meta,Walk"}}, {"mirror", true}}));
    }
};

QTEST_GUILESS_MAIN(StripPropertiesTest)
#include "strip_properties_test.moc"
