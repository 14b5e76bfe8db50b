#include "core/system/child_process.h"

#include "core/system/files.h"

#ifdef __MINGW32__
#include <winsock2.h>
#define __kernel_entry // NOLINT: Boost 1.74 expects this annotation of Microsoft's.
#endif

#include <boost/filesystem/operations.hpp>
#if __has_include(<boost/process/v1/child.hpp>)
#define BOOST_PROCESS_VERSION 1
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/io.hpp>
#include <boost/process/v1/search_path.hpp>
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>
#endif

#ifndef _WIN32
#include <csignal>
#endif

namespace clipweave::system {
namespace {

namespace process = boost::process;

#ifndef _WIN32
/// While it lives, a write to a program that has died fails, where it would end this one.
class SigpipeBlock {
public:
    SigpipeBlock() {
        sigemptyset(&blocked_);
        sigaddset(&blocked_, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &blocked_, &before_);
    }
    ~SigpipeBlock() {
        sigset_t pending;
        if (int taken = 0; sigpending(&pending) == 0 && sigismember(&pending, SIGPIPE) == 1) {
            sigwait(&blocked_, &taken);
        }
        pthread_sigmask(SIG_SETMASK, &before_, nullptr);
    }
    SigpipeBlock(const SigpipeBlock&) = delete;
    SigpipeBlock& operator=(const SigpipeBlock&) = delete;

private:
    sigset_t blocked_{};
    sigset_t before_{};
};
#endif

} // namespace

struct ChildProcess::Running {
    process::pipe input;
    process::child child;
};

std::filesystem::path findProgram(const std::string& name) {
    auto folders = boost::this_process::path();
    std::erase_if(folders, [](const boost::filesystem::path& folder) { return folder.is_relative(); });
    return process::search_path(name, folders).native();
}

ChildProcess::ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                           const std::filesystem::path& log) {
    std::vector<std::filesystem::path::string_type> words; // UTF-16 on Windows.
    words.reserve(arguments.size());
    for (const std::string& argument : arguments) {
        words.push_back(pathFromText(argument).native());
    }
    try {
        running_ = std::make_unique<Running>();
#ifndef _WIN32
        // A later child that held this end open would keep this one waiting for the end of its input.
        fcntl(running_->input.native_sink(), F_SETFD, FD_CLOEXEC);
#endif
        running_->child =
            process::child(process::exe(program.native()), process::args(words), (process::std_in < running_->input),
                           (process::std_out & process::std_err) > boost::filesystem::path(log.native()));
    } catch (const process::process_error&) {
        running_.reset();
    }
}

ChildProcess::~ChildProcess() {
#ifndef _WIN32
    // Boost would stop it too, but without waiting until it is gone.
    if (running_) {
        kill(running_->child.id(), SIGKILL);
        std::error_code ignored;
        running_->child.wait(ignored);
    }
#endif
}

bool ChildProcess::write(std::span<const std::uint8_t> bytes) {
#ifndef _WIN32
    const SigpipeBlock block;
#endif
    try {
        while (!bytes.empty()) {
            bytes = bytes.subspan(static_cast<size_t>(
                running_->input.write(reinterpret_cast<const char*>(bytes.data()), static_cast<int>(bytes.size()))));
        }
    } catch (const process::process_error&) {
        return false;
    }
    return true;
}

bool ChildProcess::finish() {
    const std::unique_ptr<Running> ending = std::move(running_);
    ending->input.close();
    std::error_code error;
    ending->child.wait(error);
    return !error && ending->child.exit_code() == 0;
}

} // namespace clipweave::system
