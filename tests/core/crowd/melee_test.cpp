#include "core/crowd/battle.h"
#include "core/crowd/battle_strips.h"
#include "core/crowd/cast.h"
#include "core/crowd/directing.h"
#include "core/crowd/recipe_file.h"
#include "core/edit/characters.h"
#include "core/io/formats.h"
#include "core/io/project/project_file.h"
#include "core/mannequin/mannequin.h"
#include "core/model/lookup.h"
#include "core/render/image.h"
#include "core/render/scene.h"
#include "tests/support/battle_measures.h"
#include "tests/support/expect.h"
#include "tests/support/travel_scenes.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace clipweave;

namespace {

Recipe recipeOf(std::uint64_t fighters, std::uint64_t seed, Recipe recipe = crowd::defaultRecipe()) {
    valueOf(crowd::setFighterCount(recipe, fighters));
    recipe.seed = seed;
    return recipe;
}

Project reopened(const Project& project) {
    return valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "battle"));
}

std::vector<int> survivorsByTeam(const Project& project) {
    std::vector<int> counts(project.battle->recipe.teams.size());
    for (const crowd::FighterPlan& fighter : valueOf(crowd::replayBattle(project)).fighters) {
        counts[fighter.team] += fighter.survives ? 1 : 0;
    }
    return counts;
}

Move attackOf(const Project& project, const Recipe& recipe, const char* name) {
    return *valueOf(crowd::generateBattle(project, recipe)).battle->moves.findAction(name, Footing::Stand);
}

/// The mannequin with a rod in its right hand, which carries on the line of the arm.
Project withRod(double metres) {
    Project project = mannequin::mannequinProject();
    Skeleton& skeleton = project.skeletons.front().edit();
    MeshPart rod{"Rod", std::vector<Vertex>(3), std::vector<std::uint32_t>{0, 1, 2}};
    rod.vertices.edit()[1].position = {-static_cast<float>(metres), 0, 0};
    skeleton.mesh = Mesh{{{skeleton.roles[Role::RightHand], {}}}, {rod}};
    return project;
}

} // namespace

class MeleeTest : public QObject {
    Q_OBJECT

private slots:
    void blowsComeSoonAndLand_data() {
        QTest::addColumn<QString>("character");
        QTest::newRow("mannequin") << "";
        QTest::newRow("knight") << "gltf/Knight.glb";
    }

    void blowsComeSoonAndLand() {
        QFETCH(QString, character);
        Project library;
        Recipe recipe = crowd::defaultRecipe();
        if (!character.isEmpty()) {
            const auto path = samplePath(character.toStdString());
            if (path.empty()) {
                QSKIP("Knight.glb is not here");
            }
            library = valueOf(io::openAsProject(path)).project;
            recipe = crowd::suggestRecipe(library, library.skeletons.front()->id);
        }
        BattleMeasures all;
        const int seeds = std::max(3, qEnvironmentVariableIntValue("CLIPWEAVE_BATTLE_SEEDS"));
        for (int seed = 1; seed <= seeds; ++seed) {
            all.add(valueOf(crowd::generateBattle(library, recipeOf(20, seed, recipe))));
        }
        const double percent = 100.0 / all.frames;
        qInfo("%zu blows, %d assists; first after %.2f s, at most %.2f; 95%% within %.3f m, all within %.3f; "
              "lag %g; idle %.2f%%, clashing %.2f%%, trampling %.2f%%",
              all.misses.size(), all.assists, quantile(all.waits, 0.5), quantile(all.waits, 1),
              quantile(all.misses, 0.95), quantile(all.misses, 1), quantile(all.lags, 1), all.idleFrames * percent,
              all.clashFrames * percent, all.trampleFrames * percent);
        QVERIFY(quantile(all.waits, 0.5) <= 1.3 && quantile(all.waits, 1) <= 3);
        QVERIFY(quantile(all.misses, 1) < 0.15 && quantile(all.lags, 1) <= 2);
        QVERIFY(all.assists > 0 && all.idleFrames * percent < 1);
        QCOMPARE(all.clashFrames, 0);
        QVERIFY(all.trampleFrames * percent < 0.1);
    }

    void aWeaponAddsItsLengthToTheRange() {
        const double bare = attackOf({}, recipeOf(2, 1), "Punch").range;
        const double armed = attackOf(withRod(0.6), recipeOf(2, 1), "Punch").range;
        QVERIFY2(armed > bare + 0.4 && armed < bare + 0.6, numberText(armed - bare).c_str());
    }

    void aSkinnedFighterIsDyedInItsTeamsColour() {
        const Project project = valueOf(crowd::generateBattle(withRod(0.6), recipeOf(2, 1)));
        const render::Body body(*project.skeletons.front());
        render::Figure figure{body.shape({})};
        figure.dye = render::teamDye(*project.characters.back(), body);
        std::vector<render::BoneTint> tints;
        render::jointTints(figure, tints);
        QVERIFY(tints.at(0).colour == defaultTeam(1).colour && tints[0].strength > 0.3);
        QCOMPARE(render::teamDye(Character{.colour = 0xff0000}, body).strength, 0.0F);
    }

    void exportsHaveTheTint_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isTextured");
        QTest::newRow("glTF") << "fight.glb" << false;
        QTest::newRow("FBX") << "fight.fbx" << false;
        QTest::newRow("glTF with a dark texture") << "fight.glb" << true;
        QTest::newRow("FBX with a dark texture") << "fight.fbx" << true;
    }

    void exportsHaveTheTint() {
        QFETCH(QString, name);
        QFETCH(bool, isTextured);
        Project project = withRod(0.6);
        if (isTextured) {
            render::Image grey(1, 1);
            grey.pixels = {0xff404040};
            Mesh& mesh = project.skeletons.front().edit().mesh.edit();
            mesh.textures = {Texture{"grey.png", "image/png", render::encodePng(grey)}};
            mesh.materials.emplace_back().colourTexture.texture = mesh.parts[0].material = 0;
        }
        project = valueOf(crowd::generateBattle(project, recipeOf(4, 1)));
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath(name).toStdU16String();
        valueOf(io::exportMotion(project, path));
        const Shared<Mesh> mesh = valueOf(io::importMotion(path)).skeleton->mesh;
        const render::Body body(*project.skeletons.front());
        std::multiset<long> exported;
        std::multiset<long> shown;
        for (size_t index = 0; index < project.characters.size(); ++index) {
            const Material& material = mesh->materials.at(static_cast<size_t>(mesh->parts.at(index).material));
            const auto image = isTextured
                                   ? render::decodeImage(mesh->textures.at(material.colourTexture.texture)->bytes, 1)
                                   : std::nullopt;
            exported.insert(
                std::lround(std::pow(material.colour[2], 1 / 2.2) * (image ? image->pixels[0] & 0xffU : 255)));
            const render::BoneTint dye = render::teamDye(*project.characters[index], body);
            const double stained =
                (render::figureColour(*project.characters[index], body) & 0xffU) * (isTextured ? 0x40 / 255.0 : 1);
            shown.insert(std::lround(std::lerp(stained, dye.colour & 0xffU, dye.strength)));
        }
        QVERIFY(std::ranges::equal(exported, shown, [](long a, long b) { return std::abs(a - b) <= 1; }));
    }

    void theDeadAreLeaptOverInACrowd() {
        const Project project = valueOf(crowd::generateBattle({}, recipeOf(100, 1)));
        BattleMeasures all;
        all.add(project);
        QCOMPARE(std::ranges::count(survivorsByTeam(project), 0), 1);
        QVERIFY2(all.clashFrames == 0 && all.trampleFrames < all.frames / 1000,
                 std::to_string(all.trampleFrames).c_str());
    }

    void anEventSaysWhenTheBlowLands() {
        Project project = valueOf(crowd::generateBattle({}, recipeOf(2, 1)));
        const Move found = *project.battle->moves.findAction("Kick", Footing::Stand);
        QCOMPARE(found.first + found.impact, 19.0);
        editById(project.clips, found.clip)->events = {{"Whoosh", 10}, {"Hit", 17}};
        const Move marked = attackOf(project, recipeOf(2, 1), "Kick");
        QCOMPARE(marked.first + marked.impact, 17.0);
        QVERIFY(marked.range < found.range);
    }

    void theChosenTeamWinsWithLosses() {
        Project project = valueOf(crowd::generateBattle({}, recipeOf(2, 1)));
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            Recipe recipe = recipeOf(4 + seed, seed);
            if (seed % 3 == 0) {
                recipe.teams.push_back(defaultTeam(2));
                recipe.teams.back().size = 3;
            }
            const size_t winner = seed % 5 % recipe.teams.size();
            recipe.winningTeam = recipe.teams[winner].name;
            project = valueOf(crowd::generateBattle({}, recipe));
            project = seed % 4 == 0 ? valueOf(crowd::rerollBattle(reopened(project), 150)) : project;
            const std::vector<int> counts = survivorsByTeam(project);
            QVERIFY(counts[winner] > 0 && counts[winner] < recipe.teams[winner].size);
            QCOMPARE(std::ranges::count(counts, 0), std::ssize(counts) - 1);
        }
    }

    void aWalkIsEnough() {
        Recipe recipe = recipeOf(8, 1);
        recipe.run.clear();
        const Project project = valueOf(crowd::generateBattle({}, recipe));
        QCOMPARE(std::ranges::count(survivorsByTeam(project), 0), 1);
    }

    void aDeletedFighterStaysAwayUntilItsTeamChangesSize() {
        Project project = valueOf(crowd::generateBattle({}, recipeOf(6, 1)));
        project = valueOf(edit::deleteCharacter(project, findByName(project.characters, "Red 2")->id));
        for (const std::uint64_t seed : {2, 3}) {
            project = valueOf(crowd::generateBattle(reopened(project), recipeOf(6, seed)));
            project = valueOf(crowd::rerollBattle(reopened(project), 100));
            QCOMPARE(project.characters.size(), 5U);
            QVERIFY(!findByName(project.characters, "Red 2"));
            QVERIFY(valueOf(crowd::battleLog(project)).find("Red 2") == std::string::npos);
        }
        QCOMPARE(valueOf(crowd::generateBattle(project, recipeOf(8, 1))).characters.size(), 8U);
    }

    void theSourceCharacterLeavesTheField() {
        QCOMPARE(valueOf(crowd::generateBattle(mannequin::mannequinProject(), recipeOf(4, 1))).characters.size(), 4U);
        Warnings warnings;
        const Project animated = mannequin::demoProject();
        const Project project = valueOf(crowd::generateBattle(animated, recipeOf(4, 1), {}, &warnings));
        QVERIFY(project.characters.front()->tracks == animated.characters.front()->tracks);
        QVERIFY(project.characters.front()->place.move.z > 3);
        QCOMPARE(warnings.size(), 1U);

        const Project walking = scenes::withPath(mannequin::mannequinProject(), "0,0 0,-9");
        const Project beside = valueOf(crowd::generateBattle(walking, recipeOf(4, 1)));
        QCOMPARE_GT(eval::Evaluator(beside, beside.characters[0]).worldAt(walking.range.last).position(0).z, 3.0);
    }

    void aBattleWithNoEndIsRefusedBeforeItIsPlayed() {
        Recipe recipe = recipeOf(10'000, 1);
        std::erase_if(recipe.outcomes, [](const Outcome& outcome) { return outcome.fatal; });
        const auto result = crowd::generateBattle({}, recipe, {{}, [] { return true; }});
        QVERIFY(!result && result.error().message.text.find("more strips") != std::string::npos);
    }

    void aRecipeOfTheFirstReleaseIsFoughtToTheEnd() {
        const std::filesystem::path folder = CLIPWEAVE_SOURCE_DIR "/tests/data/recipe";
        const crowd::CastRecipe cast = valueOf(crowd::loadRecipe(folder / "release-1.0.json", {}));
        QCOMPARE(std::ranges::count(survivorsByTeam(reopened(valueOf(crowd::generateBattle({}, cast.recipe)))), 0), 1);
    }

    void stridesAreJoinedNaturally() {
        const Project project = valueOf(crowd::generateBattle({}, recipeOf(6, 1)));
        int joins = 0;
        forEachClipStrip(*project.characters.front(), [&](const ClipStrip& strip) {
            if (strip.name.starts_with("Run") || strip.name.starts_with("Halt")) {
                QCOMPARE(strip.join.fade, FadeShape::Natural);
                ++joins;
            }
        });
        QVERIFY(joins > 0);
    }
};

QTEST_GUILESS_MAIN(MeleeTest)
#include "melee_test.moc"
