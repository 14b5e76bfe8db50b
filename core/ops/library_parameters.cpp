#include "core/ops/library_parameters.h"

#include "core/system/files.h"

namespace clipweave::ops {

schema::Parameter libraryParameter() {
    return {"library", schema::Type::Files,
            "A folder of motion files to search for bridges, besides the project's clips"_tr};
}

std::vector<std::filesystem::path> libraryFolders(const schema::Arguments& arguments) {
    std::vector<std::filesystem::path> folders;
    for (const std::string& name : arguments.find<schema::Names>("library").value_or(schema::Names())) {
        folders.push_back(system::pathFromText(name));
    }
    return folders;
}

} // namespace clipweave::ops
