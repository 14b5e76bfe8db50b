#include "core/render/playblast.h"

#include "core/base/parallel.h"
#include "core/eval/baked_scene.h"
#include "core/model/lookup.h"
#include "core/model/staging.h"
#include "core/render/scene_camera.h"
#include "core/render/software_renderer.h"
#include "core/sound/mix.h"
#include "core/system/ffmpeg.h"
#include "core/system/files.h"
#include "core/system/scratch_folder.h"

namespace clipweave::render {
namespace {

using PlayblastFiles = std::vector<std::filesystem::path>;

constexpr size_t mostPlayblastFrames = 200'000;
constexpr Rgb playblastBoneColour = 0x6fd3ff;

size_t wholeFramesIn(FrameRange frames) {
    return static_cast<size_t>(frames.length() + frameEpsilon) + 1;
}

/// Renders any frame of a project through one camera path.
class Film {
public:
    Film(const Project& project, const PlayblastOptions& options, FrameRange frames)
        : project_(project), options_(options), scene_(project),
          baked_(scene_.evaluators(), project.fps,
                 {{frames.first, frames.first + static_cast<Frame>(wholeFramesIn(frames) - 1)}, project.fps}) {
        for (const auto& character : project.characters) {
            bodies_.push_back(&cache_.bodyOf(skeletonOf(project, *character), project.clips));
        }
        if (!options.camera && (project.shots.empty() || !options.followsShots)) {
            ShotOptions shot = options.shot;
            shot.aspect = static_cast<double>(options.width) / options.height;
            path_.emplace([this](Frame frame) { return subjectsAt(frame); }, frames, project.fps, shot);
        }
    }

    size_t frameCount() const { return baked_.sampleCount(); }
    Frame frameAt(size_t index) const { return baked_.frameAt(index); }

    Image render(size_t index) const {
        const Camera camera = cameraAt(frameAt(index));
        const Lens lens(camera, options_.width, options_.height);
        const std::vector<pose::WorldPose> poses = baked_.worldPosesAt(frameAt(index));
        Scene scene{options_.colours, options_.showsGrid, {}};
        for (size_t who = 0; who < poses.size(); ++who) {
            if (baked_.skeleton(who).kind == ObjectKind::Camera) {
                continue;
            }
            const Body& body = *bodies_[who];
            if (auto figure = solidFigure(body, poses[who], figureColour(baked_.character(who), body), lens)) {
                figure->dye = teamDye(baked_.character(who), body);
                scene.figures.push_back(std::move(*figure));
                if (options_.showsSkeleton && baked_.skeleton(who).kind == ObjectKind::Figure) {
                    scene.figures.push_back(
                        {body.bones(), nullptr, &poses[who], playblastBoneColour, 1, DrawLayer::OnTop, {}});
                }
            }
        }
        return renderScene(scene, camera, options_.width, options_.height);
    }

private:
    Camera cameraAt(Frame frame) const {
        if (path_ || options_.camera) {
            return path_ ? path_->at(frame) : options_.camera.value_or(Camera{});
        }
        const eval::Evaluator& camera = *scene_.find(shotAt(project_, frame)->camera);
        return viewThrough(camera, camera.poseAt(frame), static_cast<double>(options_.width) / options_.height);
    }

    std::vector<Subject> subjectsAt(Frame frame) const {
        // The figures are the action; without any, the props are.
        ObjectKind framed = ObjectKind::Camera;
        for (const eval::Evaluator& object : scene_.evaluators()) {
            framed = std::min(framed, object.skeleton().kind);
        }
        const std::vector<pose::WorldPose> poses = baked_.worldPosesAt(frame);
        std::vector<Subject> subjects;
        for (size_t who = 0; who < poses.size(); ++who) {
            if (options_.subject ? baked_.character(who).id == options_.subject : baked_.skeleton(who).kind == framed) {
                subjects.push_back(subjectOf(baked_.skeleton(who), *bodies_[who], poses[who]));
            }
        }
        return subjects;
    }

    const Project& project_;
    const PlayblastOptions& options_;
    eval::SceneEvaluator scene_;
    eval::BakedScene baked_;
    BodyCache cache_;
    std::vector<const Body*> bodies_;
    std::optional<CameraPath> path_;
};

/// Where a file name takes a frame's number.
struct NumberField {
    size_t start = 0;
    size_t length = 0;
    size_t digits = 0;
};

std::optional<NumberField> findNumberField(const std::string& stem) {
    if (const size_t start = stem.find('#'); start != std::string::npos) {
        const size_t length = std::min(stem.find_first_not_of('#', start), stem.size()) - start;
        return NumberField{start, length, length};
    }
    for (size_t digits = 0; digits < 10; ++digits) {
        const std::string field = digits == 0 ? "%d" : "%0" + std::to_string(digits) + "d";
        if (const size_t start = stem.find(field); start != std::string::npos) {
            return NumberField{start, field.size(), digits};
        }
    }
    return std::nullopt;
}

std::string_view bytesAsText(const std::vector<std::uint8_t>& bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

Result<PlayblastFiles> writeSequence(const Film& film, const PlayblastFiles& files,
                                     const std::filesystem::path& scratch, const Progress& progress) {
    for (const auto& file : files) {
        if (std::error_code ignored; is_directory(file, ignored)) {
            return fileError("%1 could not be written: it is a folder.", system::pathText(file));
        }
    }
    // Compressing takes longer than drawing, and one core, so a few frames go at once.
    constexpr size_t batch = 4;
    for (size_t first = 0; first < files.size(); first += batch) {
        if (!progress.advance(static_cast<double>(first) / static_cast<double>(files.size()))) {
            return cancelled();
        }
        std::vector<Status> outcomes(std::min(batch, files.size() - first));
        parallelFor(outcomes.size(), 1, [&](size_t begin, size_t end) {
            for (size_t index = begin; index < end; ++index) {
                outcomes[index] = system::writeFileAtomically(scratch / files[first + index].filename(),
                                                              bytesAsText(encodePng(film.render(first + index))));
            }
        });
        for (const Status& outcome : outcomes) {
            CLIPWEAVE_TRY(outcome);
        }
    }
    for (const auto& file : files) {
        std::error_code error;
        rename(scratch / file.filename(), file, error);
        if (error) {
            return fileError("%1 could not be written: %2.", system::pathText(file), system::describe(error));
        }
    }
    return files;
}

std::vector<std::string> codecArguments(const std::string& extension) {
    if (extension == ".gif") {
        return {"-an", "-filter_complex", "[0:v]split[a][b];[a]palettegen[p];[b][p]paletteuse"};
    }
    // Players need 4:2:0 colour, which needs even sides. Without tags they guess the matrix from the size.
    std::vector<std::string> arguments{
        "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,"
               "format=yuv420p,setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv"};
    for (const char* tag : {"-colorspace", "-color_primaries", "-color_trc"}) {
        arguments.insert(arguments.end(), {tag, "bt709"});
    }
    if (extension == ".webm") {
        arguments.insert(arguments.end(), {"-crf", "28", "-b:v", "0", "-cpu-used", "5"});
    } else {
        arguments.insert(arguments.end(), {"-crf", "18", "-preset", "veryfast"});
    }
    return arguments;
}

/// Mixes the sounds over the film's frames, with silence where there is none, and gives ffmpeg's arguments for that.
Result<std::vector<std::string>> soundArguments(const Project& project, const Film& film,
                                                const std::filesystem::path& scratch) {
    const auto mix = sound::Mix::of(project);
    CLIPWEAVE_TRY(mix);
    const auto samplesIn = [&](double frames) { return std::llround(frames / project.fps * mix->bestRate()); };
    const sound::Audio cut =
        mix->render(samplesIn(film.frameAt(0)), static_cast<size_t>(samplesIn(static_cast<double>(film.frameCount()))),
                    mix->bestRate());
    CLIPWEAVE_TRY(system::writeFileAtomically(scratch / "sound.wav", bytesAsText(sound::encodeWav(cut))));
    return std::vector<std::string>{"-f", "wav", "-i", system::ffmpegFileArgument(scratch / "sound.wav")};
}

Result<PlayblastFiles> writeVideo(const Project& project, const PlayblastOptions& options, const Film& film,
                                  const std::filesystem::path& output, const std::filesystem::path& scratch,
                                  const Progress& progress) {
    // A GIF counts in hundredths of a second, and browsers show a frame of under two for ten.
    constexpr double fastestGif = 50;
    const double step = system::extensionOf(output) == ".gif" ? std::ceil(project.fps / fastestGif) : 1;
    std::vector<std::string> arguments{
        "-f",         "rawvideo",
        "-pix_fmt",   "rgb24",
        "-s",         std::to_string(options.width) + "x" + std::to_string(options.height),
        "-framerate", numberText(project.fps / step),
        "-i",         "pipe:0"};
    if (options.withSound && sound::hasAudibleSound(project)) {
        const auto sound = soundArguments(project, film, scratch);
        CLIPWEAVE_TRY(sound);
        arguments.insert(arguments.end(), sound->begin(), sound->end());
    }
    const auto codec = codecArguments(system::extensionOf(output));
    arguments.insert(arguments.end(), codec.begin(), codec.end());
    const auto draft = scratch / ("video" + system::extensionOf(output));
    arguments.push_back(system::ffmpegFileArgument(draft));

    size_t next = 0;
    CLIPWEAVE_TRY(system::runFfmpeg(arguments, scratch, [&]() -> Result<std::vector<std::uint8_t>> {
        if (!progress.advance(std::min(1.0, static_cast<double>(next) / static_cast<double>(film.frameCount())))) {
            return cancelled();
        }
        const size_t index = std::exchange(next, next + static_cast<size_t>(step));
        return index < film.frameCount() ? toRgbBytes(film.render(index)) : std::vector<std::uint8_t>{};
    }));
    const auto bytes = system::readFile(draft);
    CLIPWEAVE_TRY(bytes);
    CLIPWEAVE_TRY(system::writeFileAtomically(output, *bytes));
    return PlayblastFiles{output};
}

bool hasNumberField(const std::filesystem::path& output, const PlayblastOptions& options) {
    return options.fillsNumberField && findNumberField(system::pathText(output.stem()));
}

FrameRange framesToRender(const Project& project, const std::filesystem::path& output,
                          const PlayblastOptions& options) {
    const bool isStill = system::extensionOf(output) == ".png" && !hasNumberField(output, options);
    return options.frames.value_or(isStill ? FrameRange{project.range.first, project.range.first} : project.range);
}

Status checkPlayblast(const std::filesystem::path& output, const PlayblastOptions& options, FrameRange frames) {
    const std::string extension = system::extensionOf(output);
    const bool isVideo = std::ranges::find(videoExtensions(), extension) != videoExtensions().end();
    if (!isVideo && extension != ".png") {
        return badInput("%1: a playblast's name must end in .png, .mp4, .mov, .mkv, .webm or .gif.",
                        system::pathText(output));
    }
    if (std::min(options.width, options.height) < smallestPlayblastSide ||
        std::max(options.width, options.height) > largestPlayblastSide) {
        return badInput("A playblast's sides must be from %1 to %2 pixels.", smallestPlayblastSide,
                        largestPlayblastSide);
    }
    if (!std::isfinite(frames.length()) || frames.length() < 0) {
        return badInput("The playblast's last frame is before its first.");
    }
    if (frames.length() >= mostPlayblastFrames) {
        return badInput("%1: a playblast may have at most %2 frames.", system::pathText(output), mostPlayblastFrames);
    }
    if (isVideo && !system::isFfmpegInstalled()) {
        return fileError(
            "%1 could not be written: a video needs ffmpeg, which is not installed. A PNG sequence does not.",
            system::pathText(output));
    }
    return {};
}

} // namespace

std::span<const std::string_view> videoExtensions() {
    static constexpr std::array<std::string_view, 5> extensions{".mp4", ".mov", ".mkv", ".webm", ".gif"};
    return extensions;
}

std::filesystem::path sequenceFile(const std::filesystem::path& pattern, long long number) {
    std::string stem = system::pathText(pattern.stem());
    auto field = findNumberField(stem);
    if (!field) {
        stem += '_';
        field = NumberField{stem.size(), 0, 4};
    }
    std::string digits = std::to_string(std::abs(number));
    digits.insert(0, field->digits - std::min(field->digits, digits.size()), '0');
    stem.replace(field->start, field->length, number < 0 ? "-" + digits : digits);
    return pattern.parent_path() / system::pathFromText(stem + system::pathText(pattern.extension()));
}

Result<PlayblastFiles> playblastFiles(const Project& project, const std::filesystem::path& output,
                                      const PlayblastOptions& options) {
    const FrameRange frames = framesToRender(project, output, options);
    CLIPWEAVE_TRY(checkPlayblast(output, options, frames));
    if (system::extensionOf(output) != ".png" || (wholeFramesIn(frames) == 1 && !hasNumberField(output, options))) {
        return PlayblastFiles{output};
    }
    PlayblastFiles files;
    for (size_t index = 0; index < wholeFramesIn(frames); ++index) {
        files.push_back(sequenceFile(output, std::llround(std::floor(frames.first + static_cast<double>(index)))));
    }
    return files;
}

Result<PlayblastFiles> writePlayblast(const Project& project, const std::filesystem::path& output,
                                      const PlayblastOptions& options, const Progress& progress) {
    const auto files = playblastFiles(project, output, options);
    CLIPWEAVE_TRY(files);
    const bool isPng = system::extensionOf(output) == ".png";
    const Film film(project, options, framesToRender(project, output, options));
    if (isPng && files->front() == output) {
        CLIPWEAVE_TRY(system::writeFileAtomically(output, bytesAsText(encodePng(film.render(0)))));
        return PlayblastFiles{output};
    }
    const system::ScratchFolder scratch(output.parent_path());
    if (scratch.path().empty()) {
        return fileError("%1 could not be written: %2.", system::pathText(output), scratch.failure());
    }
    return isPng ? writeSequence(film, *files, scratch.path(), progress)
                 : writeVideo(project, options, film, output, scratch.path(), progress);
}

} // namespace clipweave::render
