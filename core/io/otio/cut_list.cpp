#include "core/io/otio/cut_list.h"

#include "core/io/json_writer.h"
#include "core/model/lookup.h"
#include "core/model/staging.h"
#include "core/sound/sound_track.h"
#include "core/system/files.h"

namespace clipweave::io::otio {
namespace {

std::string asRelativeUrl(std::string_view name) {
    std::string url;
    for (const unsigned char letter : name) {
        if ((letter < 128 && std::isalnum(letter) != 0) ||
            std::string_view("-._~").find(static_cast<char>(letter)) != std::string_view::npos) {
            url += static_cast<char>(letter);
        } else {
            url += {'%', "0123456789ABCDEF"[letter >> 4U], "0123456789ABCDEF"[letter & 15U]};
        }
    }
    return url;
}

class CutListWriter {
public:
    CutListWriter(const Project& project, FrameRange frames)
        : project_(project), film_{frames.first, frames.last + 1} {}

    std::string write(const std::string& stem) {
        begin("Timeline.1", stem).key("metadata").raw("{}");
        time("global_start_time", film_.first);
        json_.key("tracks");
        beginComposition("Stack.1", "tracks");
        beginComposition("Track.1", "Shots", "Video");
        for (size_t index = 0; index < project_.shots.size(); ++index) {
            shot(index, stem + ".mp4");
        }
        json_.end().end();
        for (const Shared<Sound>& each : project_.sounds) {
            sound(*each);
        }
        return json_.end().end().end().take();
    }

private:
    JsonWriter& begin(std::string_view schema, std::string_view name) {
        return json_.beginObject(JsonWriter::Layout::Lines).field("OTIO_SCHEMA", schema).field("name", name);
    }
    void time(std::string_view key, Frame value) {
        json_.key(key)
            .beginObject()
            .field("OTIO_SCHEMA", "RationalTime.1")
            .field("rate", project_.fps)
            .field("value", value)
            .end();
    }
    void range(std::string_view key, Frame start, Frame length) {
        json_.key(key).beginObject().field("OTIO_SCHEMA", "TimeRange.1");
        time("start_time", start);
        time("duration", length);
        json_.end();
    }
    JsonWriter& beginItem(std::string_view schema, std::string_view name, bool isEnabled = true) {
        return begin(schema, name).field("enabled", isEnabled).key("effects").raw("[]").key("markers").raw("[]");
    }
    /// Leaves its list of children open.
    void beginComposition(std::string_view schema, std::string_view name, std::string_view kind = {}) {
        beginItem(schema, name).fieldUnless("kind", kind, "").key("metadata").raw("{}").key("source_range").raw("null");
        json_.key("children").beginArray(JsonWriter::Layout::Lines);
    }

    void shot(size_t index, const std::string& video) {
        const Shot& own = *project_.shots[index];
        const Frame first = index == 0 ? film_.first : film_.clamp(own.frames.first);
        const Frame end =
            index + 1 == project_.shots.size() ? film_.last : film_.clamp(project_.shots[index + 1]->frames.first);
        if (end <= first) {
            return;
        }
        beginItem("Clip.1", own.name).key("metadata").beginObject().key("clipweave").beginObject();
        json_.field("camera", findById(project_.characters, own.camera)->name).end().end();
        range("source_range", first - film_.first, end - first);
        json_.key("media_reference");
        begin("ExternalReference.1", video).field("target_url", asRelativeUrl(video)).key("metadata").raw("{}");
        range("available_range", 0, film_.length());
        json_.end().end();
    }

    void sound(const Sound& own) {
        const FrameRange span = sound::spanOf(own, project_.fps);
        const FrameRange heard{film_.clamp(span.first), film_.clamp(span.last)};
        if (heard.length() <= 0) {
            return;
        }
        beginComposition("Track.1", own.name, "Audio");
        if (heard.first > film_.first) {
            beginItem("Gap.1", "").key("metadata").raw("{}");
            range("source_range", 0, heard.first - film_.first);
            json_.end();
        }
        beginItem("Clip.1", own.name, !own.mute).key("metadata").beginObject().key("clipweave").beginObject();
        json_.field("gain", own.gain).end().end();
        range("source_range", own.trimStart * project_.fps + heard.first - span.first, heard.length());
        // The recording is inside the project, so an editor has to link it by its name.
        json_.key("media_reference");
        begin("MissingReference.1", own.name).key("metadata").raw("{}");
        range("available_range", 0, sound::secondsOf(own) * project_.fps);
        json_.end().end().end().end();
    }

    const Project& project_;
    FrameRange film_; ///< From cut to cut.
    JsonWriter json_;
};

} // namespace

Status exportCutList(const Project& project, FrameRange frames, const std::filesystem::path& path) {
    if (project.shots.empty()) {
        return badInput("%1: the project has no shots.", system::pathText(path));
    }
    return system::writeFileAtomically(path, CutListWriter(project, frames).write(system::pathText(path.stem())));
}

} // namespace clipweave::io::otio
