#include "core/system/child_process.h"

#include "core/system/files.h"

#include <array>
#include <utility>

#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#else
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif
#endif

namespace clipweave {

#ifdef _WIN32

namespace {

/// Windows hands a program one line, which its runtime splits by these rules.
std::wstring quotedArgument(const std::wstring& argument) {
    std::wstring quoted = L"\"";
    size_t backslashes = 0;
    for (const wchar_t letter : argument) {
        if (letter == L'"') {
            quoted.append(backslashes + 1, L'\\');
        }
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted.append(backslashes, L'\\') + L'"';
}

} // namespace

ChildProcess::ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                           const std::filesystem::path& log) {
    std::wstring line = quotedArgument(program.wstring());
    for (const std::string& argument : arguments) {
        line += L' ' + quotedArgument(pathFromText(argument).wstring());
    }
    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    HANDLE ours = nullptr;
    if (!CreatePipe(&startup.hStdInput, &ours, &inherited, 0)) {
        return;
    }
    SetHandleInformation(ours, HANDLE_FLAG_INHERIT, 0);
    startup.hStdOutput = startup.hStdError =
        CreateFileW(log.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited, CREATE_ALWAYS, 0, nullptr);
    PROCESS_INFORMATION child{};
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr,
                       &startup, &child)) {
        CloseHandle(child.hThread);
        process_ = reinterpret_cast<std::intptr_t>(child.hProcess);
        input_ = reinterpret_cast<std::intptr_t>(ours);
    } else {
        CloseHandle(ours);
    }
    CloseHandle(startup.hStdInput);
    CloseHandle(startup.hStdOutput);
}

ChildProcess::~ChildProcess() {
    if (hasStarted()) {
        TerminateProcess(reinterpret_cast<HANDLE>(process_), 1);
        finish();
    }
}

bool ChildProcess::write(std::span<const std::uint8_t> bytes) const {
    DWORD written = 0;
    return WriteFile(reinterpret_cast<HANDLE>(input_), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                     nullptr) != 0;
}

bool ChildProcess::finish() {
    if (!hasStarted()) {
        return false;
    }
    CloseHandle(reinterpret_cast<HANDLE>(std::exchange(input_, -1)));
    const auto process = reinterpret_cast<HANDLE>(std::exchange(process_, 0));
    DWORD code = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &code);
    CloseHandle(process);
    return code == 0;
}

#else

ChildProcess::ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                           const std::filesystem::path& log) {
    // Unlike a pipe, a socket can be written without a SIGPIPE if the child dies.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
        return;
    }
    for (const int end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    std::vector<std::string> words{pathText(program)};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> argv(words.size() + 1);
    for (size_t index = 0; index < words.size(); ++index) {
        argv[index] = words[index].data();
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    if (posix_spawn(&child, program.c_str(), &actions, nullptr, argv.data(), environ) == 0) {
        process_ = child;
        input_ = ends[1];
    } else {
        close(ends[1]);
    }
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
}

ChildProcess::~ChildProcess() {
    if (hasStarted()) {
        kill(static_cast<pid_t>(process_), SIGKILL);
        finish();
    }
}

bool ChildProcess::write(std::span<const std::uint8_t> bytes) const {
    while (!bytes.empty()) {
        const ssize_t sent = send(static_cast<int>(input_), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent >= 0) {
            bytes = bytes.subspan(static_cast<size_t>(sent));
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool ChildProcess::finish() {
    if (!hasStarted()) {
        return false;
    }
    close(static_cast<int>(std::exchange(input_, -1)));
    const auto child = static_cast<pid_t>(std::exchange(process_, 0));
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) {
            return false;
        }
    }
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

#endif

} // namespace clipweave
