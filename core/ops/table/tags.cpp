#include "core/ops/operation.h"

namespace clipweave::ops::tags_operations {
namespace {

Result<Project> tagClips(Call& call) {
    const Names added = splitText(call.text("add"), ',');
    const Names removed = splitText(call.text("remove"), ',');
    const auto isClip = [&](const std::string& name) {
        return static_cast<bool>(findByName(call.project.clips, name));
    };
    Project tagged = call.project;
    for (const std::string& name : splitNames(call.texts("clips"), isClip)) {
        const Result<Shared<Clip>> clip = clipNamed(call.project, name);
        CLIPWEAVE_TRY(clip);
        Names tags = (*clip)->tags;
        for (const std::string& tag : added) {
            if (tag.find_first_of(" \t\r\n") != std::string::npos) {
                return badInput("A tag is one word, and \"%1\" is not.", tag);
            }
            if (!tag.empty() && std::ranges::count(tags, tag) == 0) {
                tags.push_back(tag);
            }
        }
        std::erase_if(tags, [&](const std::string& tag) { return std::ranges::count(removed, tag) > 0; });
        if (tags != (*clip)->tags) {
            editById(tagged.clips, (*clip)->id)->tags = std::move(tags);
        }
    }
    return tagged;
}

} // namespace

void declare(Table& define) {
    define("tag-clips", "Tag Clips"_tr, "Give clips words that the library's search finds"_tr,
           {Parameter("clips", Type::List, "Names of clips, joined by commas"_tr).required(),
            string("add", "Tags to add, joined by commas"_tr),
            string("remove", "Tags to take off, joined by commas"_tr)},
           tagClips)
        .inPanel("library.tag");
}

} // namespace clipweave::ops::tags_operations
