#pragma once

#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "core/io/project/project_file.h"
#include "core/model/lookup.h"
#include "tests/support/expect.h"
#include "tests/support/furthest_apart.h"

#include <QTemporaryDir>
#include <QTest>

namespace clipweave::io_checks {

inline std::filesystem::path dataPath(std::string_view relative) {
    return std::filesystem::path(CLIPWEAVE_SOURCE_DIR) / "tests/data" / relative;
}

inline std::string dataText(std::string_view relative) {
    return valueOf(system::readFile(dataPath(relative)));
}

/// From Debian's assimp-testmodels.
inline std::filesystem::path modelPath(std::string_view relative) {
    return std::filesystem::path("/usr/share/assimp/models") / relative;
}

class Scratch {
public:
    std::filesystem::path operator/(std::string_view name) const {
        return system::pathFromText(folder_.path().toStdString()) / system::pathFromText(name);
    }

    std::filesystem::path write(std::string_view name, std::string_view bytes) const {
        std::filesystem::create_directories((*this / name).parent_path());
        valueOf(system::writeFileAtomically(*this / name, bytes));
        return *this / name;
    }

private:
    QTemporaryDir folder_;
};

/// Throws if `from` is not there, so that no test passes on an unchanged file.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    size_t at = text.find(from);
    if (at == std::string::npos) {
        throw std::runtime_error("not in the text: " + std::string(from));
    }
    for (; at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

inline std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int count = 0; count < times; ++count) {
        all += text;
    }
    return all;
}

inline Project opened(const std::filesystem::path& path, const io::ImportOptions& options = {}) {
    return valueOf(io::openAsProject(path, options)).project;
}

inline Project projectOf(std::string bytes, const char* name, const io::ImportOptions& options = {}) {
    return valueOf(
        io::projectFromMotion(valueOf(io::importMotionBytes(std::move(bytes), name, options)), options.clip));
}

inline Vec3 placeOf(const Project& project, std::string_view bone, Frame frame, size_t character = 0) {
    const eval::Evaluator player(project, project.characters.at(character));
    if (player.skeleton().findBone(bone) == noBone) {
        throw std::runtime_error("no bone " + std::string(bone));
    }
    return player.worldAt(frame).position(player.skeleton().findBone(bone));
}

/// The furthest that a bone of `source` is from its namesake in `copy`, which starts at the first of `frames`.
inline double furthestApart(const Project& source, const Project& copy, FrameRange frames, double copyUnit = 1) {
    const eval::Evaluator before(source, source.characters[0]);
    const eval::Evaluator after(copy, copy.characters[0]);
    double furthest = 0;
    for (int step = 0; step <= frames.length(); ++step) {
        furthest = std::max(furthest, clipweave::furthestApart(before, frames.first + step, after,
                                                               step * copy.fps / source.fps, copyUnit));
    }
    return furthest;
}

inline bool mentions(const std::vector<Message>& messages, std::string_view words) {
    return std::ranges::any_of(messages,
                               [&](const Message& each) { return each.text.find(words) != std::string::npos; });
}

/// The message of a result that should have failed.
template <class Outcome>
QString refusalOf(const Outcome& outcome) {
    return outcome ? QStringLiteral("(accepted)") : QString::fromStdString(outcome.error().message.text);
}

} // namespace clipweave::io_checks

#define VERIFY_BELOW(value, bound)                                                                                     \
    do {                                                                                                               \
        const double measured = (value);                                                                               \
        QVERIFY2(measured < (bound), qPrintable(QString::number(measured)));                                           \
    } while (false)

#define VERIFY_REFUSED(outcome, words)                                                                                 \
    do {                                                                                                               \
        const QString said = clipweave::io_checks::refusalOf(outcome);                                                 \
        QVERIFY2(said.contains(words), qPrintable(said));                                                              \
    } while (false)
