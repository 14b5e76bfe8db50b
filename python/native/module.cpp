// clipweave._native. It knows no operation by name, and nothing of NumPy: the package beside it has both from tables
// and buffers. So one build serves NumPy 1 and 2.
#include "core/base/limits.h"
#include "core/io/motion_arrays.h"
#include "core/io/project/project_file.h"
#include "core/schema/help.h"
#include "core/scripting/python_call.h"
#include "core/system/text.h"
#include "python/native/calls.h"
#include "python/native/poses.h"

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <future>

namespace clipweave::python {
namespace {

namespace py = pybind11;

[[noreturn]] void throwAsPython(const Error& error) {
    const py::object kind =
        py::module_::import("clipweave._errors").attr("BY_EXIT_CODE")[py::int_(static_cast<int>(error.kind))];
    PyErr_SetString(kind.ptr(), system::validUtf8(error.message.text).c_str());
    throw py::error_already_set();
}

template <class T>
T orRaise(Result<T> result) {
    if (!result) {
        throwAsPython(result.error());
    }
    return *std::move(result);
}

/// Works on another thread, while this one waits without the interpreter's lock and wakes for signals and `watcher`.
/// If either raises, the work is told to stop, and the exception goes on once it has.
Status runUnlocked(const py::object& watcher, const std::function<Status(const Progress&)>& work) {
    std::atomic<double> done = 0;
    std::atomic<bool> stops = false;
    const Progress progress{[&](double share) { done = share; }, [&] { return stops.load(); }};
    std::future<Status> running = std::async(std::launch::async, [&] { return work(progress); });
    const auto hasEnded = [&] {
        const py::gil_scoped_release unlocked;
        return running.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
    };
    double shown = 0;
    try {
        do {
            if (PyErr_CheckSignals() != 0) {
                throw py::error_already_set();
            }
            if (!watcher.is_none()) {
                shown = std::clamp(done.load(), shown, 1.0);
                watcher(shown);
            }
        } while (!hasEnded());
    } catch (const py::error_already_set&) {
        stops = true;
        const py::gil_scoped_release unlocked;
        running.wait();
        throw;
    }
    Status status = running.get();
    if (status && !watcher.is_none()) {
        watcher(1.0);
    }
    return status;
}

void runOrRaise(const py::object& watcher, const std::function<Status(const Progress&)>& work) {
    if (const Status status = runUnlocked(watcher, work); !status) {
        throwAsPython(status.error());
    }
}

py::list textsOf(const std::vector<Message>& messages) {
    py::list texts;
    for (const Message& each : messages) {
        texts.append(system::validUtf8(each.text));
    }
    return texts;
}

py::object defaultOf(const schema::Parameter& parameter) {
    if (parameter.type == schema::Type::Switch) {
        return py::bool_(false);
    }
    return std::visit(
        []<class T>(const T& value) -> py::object {
            if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
                return py::cast(value);
            }
            return py::none();
        },
        parameter.byDefault);
}

py::list table() {
    // In the order of schema::Type, up to the things of a project.
    constexpr std::array kinds{"switch", "on_off", "number", "integer", "range", "point", "choice", "text",
                               "file",   "text",   "object", "pairs",   "files", "names", "names",  "names"};
    py::list rows;
    for (const Callable& callable : callables()) {
        py::list parameters;
        for (const schema::Parameter& each : callable.parameters) {
            const auto type = static_cast<size_t>(each.type);
            parameters.append(py::make_tuple(each.name, scripting::pythonName(each.name),
                                             type < kinds.size() ? kinds[type] : "text", schema::helpOf(each),
                                             defaultOf(each), each.words, each.isRequired,
                                             each.isPositional() || each.name == "output"));
        }
        rows.append(py::make_tuple(scripting::pythonName(callable.name), callable.help, parameters, callable.isMethod,
                                   callable.isFunction, callable.givesFiles));
    }
    return rows;
}

py::tuple runRow(size_t row, const Project& project, const Texts& texts, const ops::HeldProjects& held,
                 const py::object& watcher, const py::object& warn) {
    Answer answer{project};
    const Status status = runUnlocked(
        watcher, [&](const Progress& progress) { return call(callables().at(row), texts, held, progress, answer); });
    warn(textsOf(answer.warnings));
    if (!status) {
        throwAsPython(status.error());
    }
    py::list files;
    for (const std::filesystem::path& file : answer.files) {
        files.append(py::bytes(system::pathText(file)));
    }
    return py::make_tuple(std::move(answer.project), textsOf(answer.lines), files);
}

Shared<Character> characterOf(const Project& project, const std::optional<std::string>& name) {
    if (!name && project.characters.empty()) {
        throwAsPython(ops::missing(ops::character()));
    }
    return name ? orRaise(ops::characterNamed(project, *name)) : project.characters.front();
}

py::tuple sceneOf(const Project& project) {
    return py::make_tuple(project.fps, py::make_tuple(project.range.first, project.range.last),
                          ops::namesOf(schema::Type::Character, project, nullptr),
                          ops::namesOf(schema::Type::Clip, project, nullptr));
}

py::tuple stackOf(const Project& project, const std::optional<std::string>& name) {
    const Shared<Character> character = characterOf(project, name);
    py::list strips;
    for (const Shared<Track>& track : character->tracks) {
        for (size_t index = 0; index < track->strips.size(); ++index) {
            const Strip& strip = *track->strips[index];
            const FrameRange span = spanInRow(track->strips, index);
            const auto* played = strip.as<ClipStrip>();
            strips.append(py::make_tuple(strip.name, track->name, span.first, span.last,
                                         played ? py::cast(findById(project.clips, played->clip)->name) : py::none()));
        }
    }
    return py::make_tuple(ops::namesOf(schema::Type::Track, project, character.get()), strips);
}

py::tuple rigOf(const Project& project, const std::optional<std::string>& name) {
    const Skeleton& skeleton = *skeletonOf(project, *characterOf(project, name));
    py::list bones;
    for (const Bone& bone : skeleton.bones) {
        const auto& [at, turn, scale] = bone.rest;
        bones.append(py::make_tuple(bone.name, bone.parent, py::make_tuple(at.x, at.y, at.z),
                                    py::make_tuple(turn.w, turn.x, turn.y, turn.z),
                                    py::make_tuple(scale.x, scale.y, scale.z)));
    }
    py::list morphs;
    for (const Scalar& morph : skeleton.morphs) {
        morphs.append(morph.name);
    }
    return py::make_tuple(bones, morphs);
}

template <class T>
std::span<T> numbersIn(const py::buffer_info& buffer) {
    if (buffer.format != py::format_descriptor<std::remove_const_t<T>>::format() ||
        PyBuffer_IsContiguous(buffer.view(), 'C') == 0) {
        throw py::type_error("The array is of another type, or not in one piece.");
    }
    return {static_cast<T*>(buffer.ptr), static_cast<size_t>(buffer.size)};
}

void fillPoses(const Project& project, const std::optional<std::string>& name, const py::buffer& frames, int space,
               const py::buffer& positions, const py::buffer& rotations, const py::buffer& scales,
               const py::buffer& morphs, const py::object& watcher) {
    const Shared<Character> character = characterOf(project, name);
    const std::array views{frames.request(), positions.request(true), rotations.request(true), scales.request(true),
                           morphs.request(true)};
    const std::span<const Frame> times = numbersIn<const Frame>(views[0]);
    const PoseArrays arrays{numbersIn<float>(views[1]), numbersIn<float>(views[2]), numbersIn<float>(views[3]),
                            numbersIn<float>(views[4])};
    runOrRaise(watcher, [&](const Progress& progress) {
        return samplePoses(project, character, times, static_cast<Space>(space), arrays, progress);
    });
}

/// `rest` has ten numbers for each bone: its offset, rotation and scale.
py::tuple fromArrays(const std::string& name, double fps, const schema::Names& bones, const std::vector<int>& parents,
                     const py::buffer& rest, const py::buffer& rotations, const py::buffer& positions,
                     const py::object& watcher) {
    const std::array views{rest.request(), rotations.request(), positions.request()};
    io::MotionArrays arrays{name, fps, {}, numbersIn<const double>(views[1]), numbersIn<const double>(views[2])};
    const std::span<const double> all = numbersIn<const double>(views[0]);
    for (size_t bone = 0; bone < std::min(bones.size(), all.size() / 10); ++bone) {
        const std::span<const double> n = all.subspan(bone * 10);
        arrays.bones.push_back(
            {bones[bone], parents.at(bone), {{n[0], n[1], n[2]}, {n[3], n[4], n[5], n[6]}, {n[7], n[8], n[9]}}});
    }
    Answer answer;
    runOrRaise(watcher, [&](const Progress& progress) -> Status {
        const Result<io::ImportedMotion> motion = io::motionFromArrays(arrays, progress);
        Result<Project> project = motion ? io::projectFromMotion(*motion) : motion.error();
        CLIPWEAVE_TRY(project);
        answer = {*std::move(project), {}, motion->report.warnings};
        return {};
    });
    return py::make_tuple(std::move(answer.project), textsOf(answer.warnings));
}

py::bytes toText(const Project& project) {
    std::string text;
    runOrRaise(py::none(), [&](const Progress&) {
        text = io::project_file::projectToText(project);
        return Status();
    });
    return text;
}

Project fromText(const std::string& text) {
    return orRaise(io::project_file::projectFromText(text, "pickle"));
}

} // namespace
} // namespace clipweave::python

PYBIND11_MODULE(_native, module) {
    using namespace clipweave::python;
    module.attr("VERSION") = CLIPWEAVE_VERSION;
    module.attr("MOST_FRAMES") = clipweave::limits::frames;
    py::class_<clipweave::Project>(module, "Document").def(py::init());
    module.def("table", table).def("run", runRow).def("scene", sceneOf).def("stack", stackOf).def("rig", rigOf);
    module.def("fill_poses", fillPoses).def("from_arrays", fromArrays);
    module.def("to_text", toText).def("from_text", fromText);
}
