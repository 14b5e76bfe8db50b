#include "app/cli/project_io.h"
#include "core/ops/render_arguments.h"
#include "core/system/files.h"

#include <iostream>

namespace clipweave::cli {
namespace {

Status runRender(const Arguments& arguments) {
    CLIPWEAVE_TRY(ops::checkRenderOutput(arguments));
    const auto project = openInput(arguments);
    CLIPWEAVE_TRY(project);
    const auto files = ops::renderAsAsked(*project, arguments, terminalProgress("Rendering"));
    CLIPWEAVE_TRY(files);
    if (files->size() > 1) {
        std::cout << "Wrote " << files->size() << " pictures, " << system::pathText(files->front()) << " to "
                  << system::pathText(files->back()) << '\n';
    }
    return {};
}

} // namespace

Command renderCommand() {
    return {"render", "Render a PNG, a numbered PNG sequence or a video, with no display"_tr, 7,
            withInput(ops::renderParameters()), runRender};
}

} // namespace clipweave::cli
