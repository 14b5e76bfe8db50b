#include "core/ops/output_arguments.h"

#include "core/io/formats.h"
#include "core/system/text.h"

namespace clipweave::ops {

using namespace schema;

Parameter outputParameter(Text help) {
    return file("output", help).required();
}

Status checkOutputName(const Arguments& arguments, std::vector<std::string_view> extensions) {
    if (extensions.empty()) {
        extensions = exportExtensions();
        extensions.insert(extensions.begin(), io::formatInfo(io::Format::Project).extensions.front());
    }
    if (std::ranges::count(extensions, system::extensionOf(system::pathFromText(arguments.text("output")))) == 0) {
        return badInput("%1: the name must end in one of %2.", arguments.text("output"), system::nameList(extensions));
    }
    return {};
}

std::vector<std::string_view> exportExtensions() {
    std::vector<std::string_view> extensions;
    for (const io::FormatInfo& info : io::formatTable()) {
        if (info.canExport()) {
            extensions.insert(extensions.end(), info.extensions.begin(), info.extensions.end());
        }
    }
    return extensions;
}

Status refuseFlags(const Arguments& arguments, std::initializer_list<const char*> names, std::string_view what) {
    for (const char* name : names) {
        if (arguments.has(name)) {
            return badInput("--%1 does not apply to %2.", name, what);
        }
    }
    return {};
}

} // namespace clipweave::ops
