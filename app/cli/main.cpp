#include "app/cli/command.h"
#include "core/system/files.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <cstdio>

namespace clipweave::cli {
namespace {

constexpr int badUsage = static_cast<int>(ErrorKind::BadInput);

CLI::Option* declareFlag(CLI::App& parser, const Flag& flag) {
    if (flag.kind == Flag::Kind::Switch) {
        return parser.add_flag(flag.name)->description(flag.help);
    }
    CLI::Option* option = parser.add_option(flag.name)->description(flag.help)->required(flag.isRequired);
    constexpr std::array typeNames{"", "TEXT", "TEXT", "NUMBER", "INTEGER", "A:B"};
    option->type_name(typeNames[static_cast<size_t>(flag.kind)]);
    if (flag.kind == Flag::Kind::Texts) {
        option->take_all();
        if (!flag.name.starts_with('-')) {
            option->expected(1, -1)->allow_extra_args();
        }
    }
    if (!flag.choices.empty()) {
        option->check(CLI::IsMember(flag.choices));
    }
    return option;
}

std::string keyOf(const Flag& flag) {
    return flag.name.substr(flag.name.rfind(',') + 1);
}

Status checkKind(const Flag& flag, const Arguments& arguments) {
    const std::string key = keyOf(flag);
    if (!arguments.has(key)) {
        return {};
    }
    if (flag.kind == Flag::Kind::Number && !arguments.number(key)) {
        return badInput("%1: \"%2\" is not a number", key, arguments.text(key));
    }
    if (flag.kind == Flag::Kind::Integer && !arguments.integer(key)) {
        return badInput("%1: \"%2\" is not a whole number from 0 up", key, arguments.text(key));
    }
    if (flag.kind == Flag::Kind::Range) {
        if (const Result<FrameRange> range = parseRange(arguments.text(key)); !range) {
            return badInput("%1: %2", key, range.error().message);
        }
    }
    return flag.check ? flag.check(arguments) : Status();
}

struct DeclaredCommand {
    Command command;
    CLI::App* parser = nullptr;
    std::vector<CLI::Option*> options; ///< One for each flag.
};

Status runDeclared(const DeclaredCommand& declared) {
    const Flags& flags = declared.command.flags;
    std::map<std::string, std::vector<std::string>> values;
    for (size_t index = 0; index < flags.size(); ++index) {
        if (declared.options[index]->count() > 0) {
            values[keyOf(flags[index])] = declared.options[index]->results();
        }
    }
    for (const Flag& flag : flags) {
        CLIPWEAVE_TRY(checkKind(flag, Arguments(values)));
    }
    protectInputs();
    CLIPWEAVE_TRY(declared.command.run(Arguments(std::move(values))));
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        return fileError("Standard output could not be written");
    }
    return {};
}

/// Joins "--frames" and "-3,0" with "=", or the parser would take the value for a flag. Last word first.
std::vector<std::string> wordsToParse(int count, char** given) {
    std::vector<std::string> words;
    for (int index = 1; index < count; ++index) {
        const std::string word = given[index];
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

int runProgram(int count, char** given) {
    CLI::App program("Sequences, keys, merges and exports motion clips, with no display.", "clipweave-cli");
    program.set_version_flag("--version", "clipweave-cli " CLIPWEAVE_VERSION);
    program.require_subcommand(0, 1);
    CLI::App* edit = program.add_subcommand("edit", "Make one of the editor's edits to a project");
    edit->require_subcommand(1);

    std::vector<DeclaredCommand> commands;
    for (Command& command : registeredCommands()) {
        const size_t blank = command.name.find(' ');
        CLI::App& parent = blank == std::string::npos ? program : *edit;
        DeclaredCommand declared{{}, parent.add_subcommand(command.name.substr(blank + 1), command.summary), {}};
        // Declaring flags is most of the start-up time, so only the commands that are named get theirs.
        if (std::find(given + 1, given + count, declared.parser->get_name()) != given + count) {
            for (const Flag& flag : command.flags) {
                declared.options.push_back(declareFlag(*declared.parser, flag));
            }
        }
        declared.command = std::move(command);
        commands.push_back(std::move(declared));
    }
    try {
        program.parse(wordsToParse(count, given));
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? 0 : badUsage;
    }

    const auto chosen = std::ranges::find_if(commands, [](const auto& declared) { return declared.parser->parsed(); });
    if (chosen == commands.end()) {
        std::fputs(program.help().c_str(), stderr);
        return badUsage;
    }
    const Status status = runDeclared(*chosen);
    if (!status) {
        std::fprintf(stderr, "error: %s\n", status.error().message.text.c_str());
    }
    return status ? 0 : static_cast<int>(status.error().kind);
}

} // namespace
} // namespace clipweave::cli

int main(int count, char** given) {
#ifdef SIGXFSZ
    // A write past the limit on file size should fail with a message, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        return clipweave::cli::runProgram(count, given);
    } catch (const std::bad_alloc&) {
        std::fputs("error: The input needs more memory than there is\n", stderr);
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "error: %s\n", failure.what());
    }
    return clipweave::cli::badUsage;
}
