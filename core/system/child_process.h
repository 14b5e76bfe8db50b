#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace clipweave::system {

/// On the search path, less its relative folders. Empty if there is no such program.
std::filesystem::path findProgram(const std::string& name);

/// Another program, started with a list of arguments and no shell. It is stopped if it outlives this object.
class ChildProcess {
public:
    /// Its standard output and error both go to `log`.
    ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                 const std::filesystem::path& log);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    bool hasStarted() const { return running_ != nullptr; }
    /// To its standard input. False once it has stopped reading.
    bool write(std::span<const std::uint8_t> bytes);
    /// Closes its input, waits, and says whether it succeeded.
    bool finish();

private:
    struct Running;
    std::unique_ptr<Running> running_;
};

} // namespace clipweave::system
