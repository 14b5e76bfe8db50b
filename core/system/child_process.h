#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace clipweave {

/// Another program, started with a list of arguments and no shell. It is stopped if it outlives this object.
class ChildProcess {
public:
    /// Its standard output and error both go to `log`.
    ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                 const std::filesystem::path& log);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    bool hasStarted() const { return process_ != 0; }
    /// To its standard input. False once it has stopped reading.
    bool write(std::span<const std::uint8_t> bytes) const;
    /// Closes its input, waits, and says whether it succeeded.
    bool finish();

private:
    std::intptr_t process_ = 0; ///< A process id, or a handle on Windows.
    std::intptr_t input_ = -1;
};

} // namespace clipweave
