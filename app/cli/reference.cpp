#include "app/cli/command.h"
#include "core/schema/help.h"

#include <iostream>

namespace clipweave::cli {
namespace {

std::string joined(const Names& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(text.empty() ? "" : separator).append(part);
    }
    return text;
}

std::string cell(std::string_view text) {
    return joined(splitText(text, '|'), "\\|");
}

std::string describeItem(const ops::MenuItem& item) {
    constexpr std::array menus{"Search", "File",  "Edit",  "Track", "Strip", "Motion", "Pose",
                               "Key",    "Scene", "Crowd", "Play",  "View",  "Window", "Help"};
    static_assert(menus.size() == static_cast<size_t>(ops::Menu::Help) + 1);
    std::string text = std::string("**") + menus[static_cast<size_t>(item.place.menu)] + " › ";
    if (item.place.submenu) {
        text.append(item.place.submenu.english).append(" › ");
    }
    text.append(item.title.english).append("**");
    return item.keys.empty() ? text : text + " (" + joined(splitText(item.keys, '|'), "; in Maya's keymap ") + ")";
}

void printOperation(const ops::Operation& operation) {
    std::cout << "\n## " << (operation.isCommand ? "" : "edit ") << operation.name << "\n\n"
              << operation.help.english << ".\n";
    for (const ops::MenuItem& item : operation.items) {
        std::cout << (&item == &operation.items.front() ? "\n- " : "- ") << describeItem(item) << '\n';
    }
    const char* heading = "\n| Parameter | Meaning |\n| --- | --- |\n";
    for (const Parameter& parameter : operation.parameters) {
        if (parameter.name != "character" && parameter.type != Type::Object) {
            const std::string value = parameter.isPositional() ? "" : placeholderOf(parameter);
            std::cout << std::exchange(heading, "") << "| `" << parameter.flag() << (value.empty() ? "" : " ")
                      << cell(value) << "` | " << (parameter.isRequired ? "Required. " : "") << describe(parameter)
                      << " |\n";
        }
    }
}

Status printReference(const Arguments&) {
    std::cout << "# Operations\n\n"
                 "Every edit, with its place in the editor and its parameters on [the command line](command-line.md). "
                 "All take\n"
                 "`-o OUT`, and those on a character `--character NAME`. One with no menu entry here has a panel of "
                 "its own.\n"
                 "`clipweave-cli reference` prints this page.\n";
    std::vector<const ops::Operation*> sorted;
    for (const ops::Operation& operation : ops::operations()) {
        sorted.push_back(&operation);
    }
    std::ranges::sort(
        sorted, {}, [](const ops::Operation* operation) { return std::pair(!operation->isCommand, operation->name); });
    for (const ops::Operation* operation : sorted) {
        printOperation(*operation);
    }
    return {};
}

} // namespace

std::string placeholderOf(const Parameter& parameter) {
    // In the order of Type, up to the things of a project.
    constexpr std::array names{"",     "on|off", "NUMBER", "INTEGER", "A:B",  "X,Y,Z", "",    "TEXT",
                               "FILE", "NAME",   "",       "TEXT",    "FILE", "A,B",   "A,B", "A,B"};
    const auto index = static_cast<size_t>(parameter.type);
    return parameter.type == Type::Choice ? joined(parameter.words, "|") : index < names.size() ? names[index] : "NAME";
}

std::string describe(const Parameter& parameter) {
    return helpOf(parameter, parameter.type == Type::Strings ? "may be given many times" : "");
}

Command referenceCommand() {
    return {"reference", "Print every operation and its parameters, as Markdown"_tr, 100, {}, printReference};
}

} // namespace clipweave::cli
