#include "core/crowd/battle.h"
#include "core/crowd/cast.h"
#include "core/crowd/fill.h"
#include "core/crowd/grid.h"
#include "core/crowd/random.h"
#include "core/crowd/recipe_file.h"
#include "core/eval/evaluator.h"
#include "core/mannequin/mannequin.h"
#include "core/model/lookup.h"
#include "core/model/validate.h"
#include "core/system/files.h"
#include "tests/support/expect.h"
#include "tests/support/rig_cases.h"

#include <nlohmann/json.hpp>

#include <set>

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace clipweave;

namespace {

Result<crowd::CastRecipe> recipeFrom(const std::string& text) {
    const QTemporaryDir folder;
    const std::filesystem::path path = folder.filePath("fight.json").toStdU16String();
    valueOf(system::writeFileAtomically(path, text));
    return crowd::loadRecipe(path, {});
}

crowd::FillOptions fillOf(const Project& project) {
    crowd::FillOptions options;
    options.skeleton = project.skeletons.front()->id;
    options.clips = {{findByName(project.clips, "Walk")->id, 3},
                     {findByName(project.clips, "Run")->id, 1},
                     {findByName(project.clips, "Wave")->id, 0}};
    return options;
}

} // namespace

class RecipeTest : public QObject {
    Q_OBJECT

private slots:
    void aRecipeComesBackAsItWasWritten() {
        Recipe recipe = crowd::defaultRecipe();
        recipe.teams[0] = {"Rot \"ä\"", 3, 0x123456, StartArea{-20, 1.5, 4, 5}};
        recipe.seed = ~std::uint64_t{0};
        recipe.run.clear();
        recipe.outcomes[2].weight = 0.25;
        QVERIFY(valueOf(recipeFrom(crowd::recipeToText(recipe))).recipe == recipe);
        QVERIFY(valueOf(recipeFrom("\xEF\xBB\xBF{\r\n}\r\n")).recipe == crowd::defaultRecipe());
    }

    void aBadRecipeNamesTheField_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("field");
        const auto row = [](const char* text, const char* field) { QTest::newRow(field) << text << field; };
        row(R"({"sead": 3})", "sead");
        row(R"({"seed": -3})", "seed");
        row(R"({"seed": 3.5})", "seed");
        row(R"({"teams": [{}]})", "teams");
        row(R"({"teams": [{}, {"size": "many"}]})", "teams[1].size");
        row(R"({"teams": [{"size": 20000}, {}]})", "teams[0].size");
        row(R"({"teams": [{}, {"name": "Red"}]})", "teams[1].name");
        row(R"({"teams": [{"colour": "reddish"}, {}]})", "teams[0].colour");
        row(R"({"teams": [{"area": {"x": -9, "z": 0, "width": 1, "depth": 1}}, {}]})", "teams[0].area");
        row(R"({"teams": [{"area": {"x": 9, "z": 0, "width": 9, "depth": 9}}, {}]})", "teams[1].area");
        row(R"({"distances": {"fight": 0}})", "distances.fight");
        row(R"({"flocking": {"seek": NaN}})", "flocking.seek");
        row(R"({"overlap": 2})", "overlap");
        row(R"({"overlap": 25})", "overlap is 25");
        row(R"({"clips": {"walk": "Strut"}})", "clips.walk");
        row(R"({"clips": {"run": "Idle"}})", "clips.run");
        row(R"({"outcomes": []})", "outcomes");
        row(R"({"outcomes": [{"by": "me", "attack": "Punch", "reaction": "Cheer"}]})", "outcomes[0].by");
        row(R"({"outcomes": [{"by": "first", "attack": "Bite", "reaction": "Cheer"}]})", "outcomes[0].attack");
        row(R"({"character": "missing.glb"})", "character");
        row(R"({"hide": ["Sword"]})", "hide");
    }

    void aBadRecipeNamesTheField() {
        QFETCH(QString, text);
        QFETCH(QString, field);
        const auto cast = recipeFrom(text.toStdString());
        const Result<Project> battle = cast ? crowd::generateBattle(cast->project, cast->recipe) : cast.error();
        QVERIFY(!battle);
        QVERIFY2(battle.error().message.text.find(field.toStdString()) != std::string::npos,
                 battle.error().message.text.c_str());
    }

    void aCapturedRigFightsWithTheMannequinsClips() {
        const nlohmann::json text{
            {"character", system::pathText(std::filesystem::absolute("/usr/share/assimp/models/BVH/01_01.bvh"))},
            {"teams", {{{"size", 2}}, {{"size", 2}}}}};
        const crowd::CastRecipe cast = valueOf(recipeFrom(text.dump()));
        const Project battle = valueOf(crowd::generateBattle(cast.project, cast.recipe));
        valueOf(validateProject(battle));
        QVERIFY(!crowd::isMannequin(*skeletonOf(battle, *battle.characters.front())));
        QVERIFY(std::ranges::count(*battle.markers, "death", &Marker::event) >= 2);
    }

    void aRigWhoseFeetHangFromItsRootFights() {
        Project project;
        const Shared<Skeleton> rig = project.skeletons.emplace_back(scenes::rigCase("rig_feet_under_root").skeleton);
        Recipe recipe = crowd::suggestRecipe(project, rig->id);
        recipe.teams[0].size = recipe.teams[1].size = 1;
        const Project battle = valueOf(crowd::generateBattle(project, recipe));
        QCOMPARE(std::ranges::count(*battle.markers, "death", &Marker::event), 1);
        const eval::Evaluator player = scenes::playerOf(battle);
        const auto shin = [&](Frame frame) {
            return distance(scenes::jointAt(player, Role::LeftShin, frame),
                            scenes::jointAt(player, Role::LeftFoot, frame));
        };
        for (int frame = 0; frame < battle.range.last; ++frame) {
            QCOMPARE_LT(std::abs(shin(frame) - shin(0)), 0.02);
        }
    }

    void aBlowOnABlockIsNoReaction() {
        Project project;
        Skeleton& skeleton = project.skeletons.emplace_back(mannequin::mannequinSkeleton()).edit();
        skeleton.bones[0].name = "Pelvis";
        for (const char* name : {"Block_Hit", "Hit_A"}) {
            project.clips.emplace_back(mannequin::mannequinClip(mannequin::MannequinClip::Punch, skeleton.id))
                .edit()
                .name = name;
        }
        const Recipe recipe = crowd::suggestRecipe(project, skeleton.id);
        for (const Outcome& outcome : recipe.outcomes) {
            QVERIFY(outcome.fatal || outcome.reactions == std::vector<std::string>{"Hit_A"});
        }
    }

    void anArmedFighterUsesItsWeapon() {
        Project project;
        Skeleton& skeleton = project.skeletons.emplace_back(mannequin::mannequinSkeleton()).edit();
        skeleton.bones[0].name = "Pelvis";
        for (const char* name : {"Kick_Left", "Kick_Right", "Punch", "Sword_Slash"}) {
            project.clips.emplace_back(mannequin::mannequinClip(mannequin::MannequinClip::Punch, skeleton.id))
                .edit()
                .name = name;
        }
        const auto firstAttack = [&] { return crowd::suggestRecipe(project, skeleton.id).outcomes[0].attacks.front(); };
        QCOMPARE(firstAttack(), "Kick_Left");
        Vertex held;
        held.weights[0] = 1;
        skeleton.mesh = Mesh{{MeshJoint{skeleton.roles[Role::RightHand]}}, {MeshPart{"Sword", std::vector(3, held)}}};
        QCOMPARE(firstAttack(), "Sword_Slash");
    }

    void rolesAreSuggestedFromNames() {
        Project project;
        Skeleton& skeleton = project.skeletons.emplace_back(mannequin::mannequinSkeleton()).edit();
        skeleton.bones[0].name = "Pelvis";
        for (const char* name : {"WalkBackwards", "Sit_Idle", "2H_Attack", "SwordAttack", "walking", "Idle", "GetHit",
                                 "Dying", "Sprint", "Studied"}) {
            project.clips.emplace_back(mannequin::mannequinClip(mannequin::MannequinClip::Walk, skeleton.id))
                .edit()
                .name = name;
        }
        const Recipe recipe = crowd::suggestRecipe(project, skeleton.id);
        QCOMPARE(recipe.idle + recipe.walk + recipe.run, "IdlewalkingSprint");
        QCOMPARE(recipe.outcomes.size(), 8U);
        QCOMPARE(recipe.outcomes[0].attacks.front() + recipe.outcomes[0].reactions.front(), "SwordAttackGetHit");
        QCOMPARE(recipe.outcomes[3].reactions, std::vector<std::string>{"Dying"});
    }

    void fightersAreSharedAmongTheTeams() {
        Recipe recipe = crowd::defaultRecipe();
        recipe.teams[0] = {"Few", 10, 0, StartArea{-40, 0, 4, 4}};
        recipe.teams[1] = {"Many", 30, 0, StartArea{40, 0, 6, 6}};
        valueOf(crowd::setFighterCount(recipe, 1000));
        QCOMPARE(recipe.teams[0].size, 250);
        QCOMPARE(recipe.teams[1].size, 750);
        valueOf(crowd::validateRecipe(recipe));
        QVERIFY(!crowd::setFighterCount(recipe, 1) && !crowd::setFighterCount(recipe, 10'001));
    }

    void theGridFindsWhatASearchOfAllDoes() {
        crowd::Random random{1};
        for (size_t count = 1; count < 200; count += 7) {
            std::vector<crowd::FloorGrid::Entry> entries;
            const double depth = random.between(0, 60);
            while (entries.size() < count) {
                entries.push_back({{random.between(0, 60), 0, random.between(0, depth)}, entries.size()});
            }
            const crowd::FloorGrid grid(entries, 2);
            for (int trial = 0; trial < 20; ++trial) {
                const Vec3 point{random.between(-50, 110), 0, random.between(-50, 110)};
                const auto away = [&](const crowd::FloorGrid::Entry& entry) { return distance(entry.point, point); };
                QCOMPARE(grid.nearest(point).value_or(crowd::FloorGrid::Entry{}).item,
                         std::ranges::min(entries, {}, away).item);
                std::vector<size_t> found;
                grid.gather(point, 30, found);
                QCOMPARE(std::ssize(found),
                         std::ranges::count_if(entries, [&](const auto& entry) { return away(entry) <= 30; }));
            }
        }
    }

    void fillGivesZCharactersOfQStrips() {
        Project library = mannequin::mannequinProject();
        library.characters.clear();
        crowd::FillOptions options = fillOf(library);
        double walks = 0;
        double strips = 0;
        for (options.seed = 0; options.seed < 40; ++options.seed) {
            options.copies = 1 + options.seed * 3 % 17;
            options.clipsEach = 1 + options.seed * 5 % 11;
            const Project project = valueOf(crowd::fillCrowd(library, options));
            valueOf(validateProject(project));
            QCOMPARE(project.characters.size(), options.copies);
            QVERIFY(project.clips == library.clips);
            for (const Shared<Character>& character : project.characters) {
                const StripRow& row = character->tracks.front()->strips;
                QCOMPARE(row.size(), options.clipsEach);
                QVERIFY(std::ranges::adjacent_find(row, [](const auto& a, const auto& b) {
                            return a->span().last - b->span().first != 10;
                        }) == row.end());
            }
            QCOMPARE(countUses(project, options.clips[2].clip), 0);
            walks += countUses(project, options.clips[0].clip);
            strips += static_cast<double>(options.copies * options.clipsEach);
        }
        QVERIFY(std::abs(walks / strips - 0.75) < 0.03);
    }

    void fillAfterABattleLeavesOutItsFootworkAndStandsClearOfIt() {
        Recipe recipe = crowd::defaultRecipe();
        valueOf(crowd::setFighterCount(recipe, 4));
        const Project battle = valueOf(crowd::generateBattle({}, recipe));
        crowd::FillOptions options{.skeleton = battle.skeletons.front()->id,
                                   .clips = crowd::suggestFillWeights(battle)};
        std::set<std::string> drawn;
        for (const crowd::WeightedClip& entry : options.clips) {
            const std::string& name = findById(battle.clips, entry.clip)->name;
            if (entry.weight > 0) {
                QVERIFY2(!QString::fromStdString(name).contains(QRegularExpression("Death|Footwork|Strides")),
                         name.c_str());
                drawn.insert(name);
            }
        }
        QVERIFY(drawn.contains("Walk") && drawn.contains("Guard") && drawn.contains("Punch"));

        std::vector<pose::WorldPose> poses;
        eval::SceneEvaluator(valueOf(crowd::fillCrowd(battle, options))).evaluateWorld(0, poses);
        for (size_t copy = battle.characters.size(); copy < poses.size(); ++copy) {
            for (size_t fighter = 0; fighter < battle.characters.size(); ++fighter) {
                QVERIFY(poses[copy].position(0).x > poses[fighter].position(0).x + options.spacing - 1e-3);
            }
        }
    }

    void filledStripsAreMatched() {
        const Project library = mannequin::mannequinProject();
        const Project project = valueOf(crowd::fillCrowd(library, fillOf(library)));
        const eval::Evaluator last(project, project.characters.back());
        for (int frame = 1; frame < project.range.last; ++frame) {
            QVERIFY(distance(last.worldAt(frame).position(0), last.worldAt(frame - 1).position(0)) < 0.13);
        }
        crowd::FillOptions tooMany = fillOf(library);
        tooMany.clipsEach = 1'000'000;
        QVERIFY(!crowd::fillCrowd(library, tooMany));
    }
};

QTEST_GUILESS_MAIN(RecipeTest)
#include "recipe_test.moc"
