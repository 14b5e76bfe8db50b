#pragma once

#include <QObject>

#include <functional>

namespace clipweave::app {

/// While it lives, `rescue` is called on the interface thread when the program is about to be ended with no chance
/// to ask: by SIGTERM, SIGHUP or SIGINT, by a logout, or by the loss of the display. It must not wait for events.
/// After a signal the event loop ends, with the shell's code of 128 and the signal's number.
class TerminationWatch : public QObject {
public:
    explicit TerminationWatch(std::function<void()> rescue);
    ~TerminationWatch() override;

private:
    void watchSignals();

    std::function<void()> rescue_;
};

} // namespace clipweave::app
