#include "app/termination.h"

#include "widgets/document/typing.h"

#include <QGuiApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace clipweave::app {
namespace {

/// Qt calls exit() when the display goes. That destroys the thread's own objects first, while statics still work.
thread_local struct RescueAtExit {
    const std::function<void()>* rescue = nullptr;

    ~RescueAtExit() {
        if (rescue) {
            (*rescue)();
        }
    }
} rescueAtExit;

#ifdef Q_OS_UNIX
/// A handler may do little more than write, so it passes the signal's number to the event loop.
std::array<int, 2> signalPipe{};

extern "C" void passSignalOn(int number) {
    const auto byte = static_cast<char>(number);
    std::ignore = ::write(signalPipe[1], &byte, 1);
}
#endif

} // namespace

TerminationWatch::TerminationWatch(std::function<void()> rescue) : rescue_(std::move(rescue)) {
    rescueAtExit.rescue = &rescue_;
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [this] {
        widgets::finishTyping();
        rescue_();
    });
    watchSignals();
}

TerminationWatch::~TerminationWatch() {
    rescueAtExit.rescue = nullptr;
}

void TerminationWatch::watchSignals() {
#ifdef Q_OS_UNIX
    if (pipe(signalPipe.data()) != 0) {
        return;
    }
    for (const int end : signalPipe) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    connect(new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this), &QSocketNotifier::activated, this, [this] {
        char number = 0;
        std::ignore = ::read(signalPipe[0], &number, 1);
        widgets::finishTyping();
        rescue_();
        QCoreApplication::exit(128 + number);
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        if (std::signal(number, passSignalOn) == SIG_IGN) {
            std::signal(number, SIG_IGN); // As nohup asks.
        }
    }
#endif
}

} // namespace clipweave::app
