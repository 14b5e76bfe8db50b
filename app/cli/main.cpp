#include "app/cli/command.h"
#include "core/ops/import_parameters.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace clipweave::cli {
namespace {

constexpr int badUsage = static_cast<int>(ErrorKind::BadInput);

std::vector<Command> allCommands() {
    // The entry for `edit` only keeps its place in the help.
    std::vector<Command> commands{{"edit", "Make one of the editor's edits to a project"_tr, 3}};
    for (const auto make : {benchCommand, demoCommand, evalCommand, exportAgainCommand, exportCommand, infoCommand,
                            joinsCommand, libraryCommand, referenceCommand, renderCommand, rigCommand}) {
        commands.push_back(make());
    }
    std::ranges::transform(ops::operations(), std::back_inserter(commands), commandFor);
    std::ranges::sort(commands, {},
                      [](const Command& command) { return std::tuple(command.isVerb, command.rank, command.name); });
    return commands;
}

void declareFlag(CLI::App& parser, const Parameter& parameter) {
    const std::string alias = parameter.name == "output" ? "-o," : parameter.type == Type::Strips ? "--strip," : "";
    CLI::Option* option = parameter.type == Type::Switch ? parser.add_flag(parameter.flag())
                                                         : parser.add_option(alias + parameter.flag());
    option->description(describe(parameter))->required(parameter.isRequired)->type_name(placeholderOf(parameter));
    if (parameter.takesMany()) {
        option->take_all();
        if (parameter.isPositional()) {
            option->expected(1, -1)->allow_extra_args();
        }
    }
    const auto isThis = [&](const Parameter& other) { return other.help.english == parameter.help.english; };
    if (std::ranges::any_of(ops::importParameters(), isThis)) {
        option->group("Reading motion files");
    }
}

Status runCommand(const Command& command, const CLI::App& parser) {
    Values values;
    for (const Parameter& parameter : command.parameters) {
        if (const CLI::Option* option = parser.get_option(parameter.flag()); option->count() > 0) {
            const Result<Value> value = parseValue(parameter, option->results());
            CLIPWEAVE_TRY(value);
            CLIPWEAVE_TRY(checkValue(parameter, *value));
            values.emplace(parameter.name, *value);
        }
    }
    system::protectInputs();
    CLIPWEAVE_TRY(command.run(Arguments(command.parameters, std::move(values))));
    if (!std::cout.flush() || std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        return fileError("Standard output could not be written");
    }
    return {};
}

/// Joins "--frames" and "-3,0" with "=", or the parser would take the value for a flag. Last word first.
std::vector<std::string> wordsToParse(const Names& given) {
    std::vector<std::string> words;
    for (const std::string& word : given) {
        const bool negative = word.size() > 1 && word[0] == '-' && word.find_first_of("0123456789.") == 1;
        if (negative && !words.empty() && words.back().starts_with("--") && words.back().size() > 2 &&
            words.back().find('=') == std::string::npos) {
            words.back() += '=' + word;
        } else {
            words.push_back(word);
        }
    }
    std::ranges::reverse(words);
    return words;
}

int runProgram(const Names& given) {
    CLI::App program("Sequences, keys, merges and exports motion clips, with no display.", "clipweave-cli");
    program.set_version_flag("--version", "clipweave-cli " CLIPWEAVE_VERSION);
    program.allow_windows_style_options(false); // On Windows too, /takes/walk.bvh is a file.
    program.require_subcommand(0, 1);
    const std::vector<Command> commands = allCommands();
    std::vector<CLI::App*> parsers;
    for (const Command& command : commands) {
        CLI::App* parent = command.isVerb ? program.get_subcommand("edit")->require_subcommand(1) : &program;
        parsers.push_back(parent->add_subcommand(std::string(command.name), std::string(command.summary.english)));
        // Declaring flags is most of the start-up time, so only the commands that are named get theirs.
        if (std::ranges::find(given, command.name) != given.end()) {
            for (const Parameter& parameter : command.parameters) {
                declareFlag(*parsers.back(), parameter);
            }
        }
    }
    try {
        program.parse(wordsToParse(given));
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? 0 : badUsage;
    }

    for (size_t index = 0; index < commands.size(); ++index) {
        if (commands[index].run && parsers[index]->parsed()) {
            const Status status = runCommand(commands[index], *parsers[index]);
            if (!status) {
                std::fprintf(stderr, "error: %s\n", status.error().message.text.c_str());
            }
            return status ? 0 : static_cast<int>(status.error().kind);
        }
    }
    std::fputs(program.help().c_str(), stderr);
    return badUsage;
}

int runOrReport(const Names& given) {
#ifdef SIGXFSZ
    // A write past the limit on file size should fail with a message, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        return runProgram(given);
    } catch (const std::bad_alloc&) {
        std::fputs("error: The input needs more memory than there is\n", stderr);
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "error: %s\n", failure.what());
    }
    return badUsage;
}

} // namespace
} // namespace clipweave::cli

#ifdef _WIN32
// The arguments of main() would be in the system's code page, which lacks most letters.
extern "C" int wmain(int count, wchar_t** given) {
    clipweave::schema::Names words;
    std::transform(given + 1, given + count, std::back_inserter(words), clipweave::system::pathText);
    // The same bytes as on other systems.
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = clipweave::cli::runOrReport(words);
    SetConsoleOutputCP(codePage);
    return status;
}
#else
int main(int count, char** given) {
    return clipweave::cli::runOrReport({given + 1, given + count});
}
#endif
