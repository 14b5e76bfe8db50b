#include "core/ops/operation.h"
#include "core/travel/path_edits.h"
#include "tests/support/chain_edits.h"

namespace clipweave {

std::optional<ChainEdit> ChainEditor::editPath(const Project& project, RandomEditor& random) {
    std::vector<const Meta*> paths;
    for (const Shared<Character>& character : project.characters) {
        forEachStrip(*character, [&](const Strip& strip) {
            if (travel::pathOf(&strip)) {
                paths.push_back(strip.as<Meta>());
            }
        });
    }
    if (paths.empty() || random.between(0, 2) > 0) {
        return std::nullopt;
    }
    // Keys on the steps that are solved again go to other clips, or go with those steps.
    const auto run = [&](const char* verb, schema::Values values) {
        return ChainEdit{verb,
                         ops::edited(verb, project, std::move(values)),
                         {Promise::Changes::OneCharacter, Promise::Keys::MayGo}};
    };
    const Meta& meta = *random.anyOf(paths);
    const auto point = static_cast<std::uint64_t>(random.between(1, static_cast<int>(meta.path->points.size())));
    const Vec3 place{random.between(-30, 30) * 0.1, 0, random.between(0, 50) * 0.1};
    const std::string path = message("0,0 %1,%2", place.x, place.z).text;
    switch (random.between(0, 7)) {
    case 0:
        return run("add-path", {{"character", random.anyOf(project.characters)->id}, {"path", path}});
    case 1:
        return run("bend", {{"strip", random.anyStrip(project)}, {"path", path}});
    case 2:
        return run("add-path-point", {{"strip", meta.id}, {"at", place}, {"before", point}});
    case 3:
        return run("delete-path-point", {{"strip", meta.id}, {"point", point}});
    case 4:
        return run("solve-path", {{"strip", meta.id}});
    case 5:
        return run("set-path-point", {{"strip", meta.id},
                                      {"point", point},
                                      {"time", meta.span().first + random.between(20, 200)},
                                      {"wait", random.between(0, 1) * 20.0},
                                      {"face", random.between(-4, 4) * 45.0}});
    default:
        return run("set-path-point", {{"strip", meta.id}, {"point", point}, {"at", place}});
    }
}

} // namespace clipweave
