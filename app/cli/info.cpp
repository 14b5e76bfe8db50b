#include "app/cli/project_io.h"
#include "core/model/lookup.h"
#include "core/system/text.h"

#include <iostream>
#include <unordered_map>

namespace clipweave::cli {
namespace {

using ClipNames = std::unordered_map<ClipId, std::string>;

/// A name cannot start a line of its own, or send codes to the terminal.
void printInfoLine(size_t depth, std::string line) {
    std::ranges::replace_if(line, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, '?');
    std::cout << std::string(2 * depth, ' ') << line << '\n';
}

std::string countText(size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string spanText(FrameRange span) {
    return "frames " + numberText(span.first) + " to " + numberText(span.last);
}

std::string durationText(FrameRange span, double fps) {
    std::string text = spanText(span) + ", ";
    system::appendFixed(text, span.length() / fps, 3);
    return text + " s";
}

void printSkeletonInfo(const Skeleton& skeleton, bool withBones) {
    printInfoLine(0, "Skeleton \"" + skeleton.name + "\": " + countText(skeleton.bones.size(), "bone") + ", root \"" +
                         skeleton.bones[skeleton.rootBone()].name + "\"");
    if (const Mesh* mesh = skeleton.mesh.get()) {
        size_t triangles = 0;
        for (const MeshPart& part : mesh->parts) {
            triangles += part.indices->size() / 3;
        }
        printInfoLine(1, "Mesh: " + countText(mesh->parts.size(), "part") + ", " + countText(triangles, "triangle") +
                             ", " + countText(mesh->materials.size(), "material") + ", " +
                             countText(mesh->textures.size(), "texture"));
    }
    for (const auto& [kind, scalars] : {std::pair("Morph", &skeleton.morphs), {"Visibility", &skeleton.visibilities}}) {
        for (const Scalar& scalar : withBones ? std::span(*scalars) : std::span<const Scalar>()) {
            printInfoLine(1, kind + (" \"" + scalar.name) + "\", " + numberText(scalar.rest) + " at rest");
        }
    }
    for (int bone = 0; withBones && bone < skeleton.boneCount(); ++bone) {
        std::string line = "Bone \"" + skeleton.bones[bone].name + "\"";
        if (const int parent = skeleton.bones[bone].parent; parent != noBone) {
            line += ", child of \"" + skeleton.bones[parent].name + "\"";
        }
        for (size_t role = 0; role < skeleton.roles.bones.size(); ++role) {
            if (skeleton.roles.bones[role] == bone) {
                line.append(", ").append(wordsFor(Role{})[role]);
            }
        }
        printInfoLine(1, line);
    }
}

std::string stripDetails(const Strip& strip, const ClipNames& clips) {
    std::string text;
    const auto add = [&](bool applies, std::string_view detail) {
        text.append(applies ? ", " : "").append(applies ? detail : "");
    };
    const auto* played = strip.as<ClipStrip>();
    text += played ? ", clip \"" + clips.at(played->clip) + "\" " + spanText(played->clipRange) : "";
    add(true, played ? toWord(played->blend) : toWord(strip.type));
    if (const auto* timed = strip.as<TimedStrip>()) {
        add(timed->influenceCurve || timed->influence != 1,
            "influence " + (timed->influenceCurve ? "curve" : numberText(timed->influence)));
        add(played && played->scale != 1, "scale " + numberText(played ? played->scale : 1));
        add(played && played->repeat != 1, "repeat " + numberText(played ? played->repeat : 1));
        add(timed->reverse, "reversed");
        add(played && played->mirror, "mirrored");
        add(timed->join.match.to != MatchTo::Nothing, "matched to " + std::string(toWord(timed->join.match.to)));
        add(static_cast<bool>(timed->mask), "masked");
        add(timed->join.footLock, "foot lock");
    }
    add(strip.mute, "muted");
    return text;
}

void printRowInfo(const StripRow& row, const ClipNames& clips, size_t depth) {
    for (size_t index = 0; index < row.size(); ++index) {
        const Strip& strip = *row[index];
        printInfoLine(depth,
                      "Strip \"" + strip.name + "\": " + spanText(spanInRow(row, index)) + stripDetails(strip, clips));
        printRowInfo(strip.inner(), clips, depth + 1);
    }
}

void printCharacterInfo(const Character& character, const Project& project, const ClipNames& clips) {
    printInfoLine(0, "Character \"" + character.name + "\": skeleton \"" + skeletonOf(project, character)->name + "\"" +
                         (character.team.empty() ? "" : ", team \"" + character.team + "\""));
    for (const Shared<Track>& track : character.tracks) {
        printInfoLine(1, "Track \"" + track->name + "\": " + countText(track->strips.size(), "strip") +
                             (track->mute ? ", muted" : "") + (track->solo ? ", solo" : "") +
                             (track->locked ? ", locked" : ""));
        printRowInfo(track->strips, clips, 2);
    }
    if (const std::optional<Action>& action = character.action) {
        printInfoLine(1, "Action: clip \"" + clips.at(action->clip) + "\", " + std::string(toWord(action->blend)));
    }
}

Status runInfo(const Arguments& arguments) {
    const Result<io::OpenedProject> input = openInputWithReport(arguments);
    CLIPWEAVE_TRY(input);
    const Project& project = input->project;
    printInfoLine(0, arguments.text("INPUT") + ": " + std::string(io::formatInfo(input->format).name));
    for (const Message& note : input->report.notes) {
        printInfoLine(1, note.text);
    }
    for (const Message& dropped : input->report.dropped) {
        printInfoLine(1, "Dropped: " + dropped.text);
    }
    printInfoLine(0, "Scene: " + numberText(project.fps) + " frames a second, " +
                         durationText(project.range, project.fps));
    for (const Shared<Skeleton>& skeleton : project.skeletons) {
        printSkeletonInfo(*skeleton, arguments.has("bones"));
    }
    ClipNames clips;
    for (size_t index = 0; index < project.clips.size(); ++index) {
        const Clip& clip = *project.clips[index];
        clips.emplace(clip.id, clip.name);
        printInfoLine(0, "Clip " + std::to_string(index) + " \"" + clip.name +
                             "\": " + durationText(clip.span(), project.fps) + ", " +
                             countText(clip.curves.size(), "curve") + ", " + countText(clip.keyCount(), "key"));
    }
    for (const Shared<Character>& character : project.characters) {
        printCharacterInfo(*character, project, clips);
    }
    for (const Marker& marker : *project.markers) {
        printInfoLine(0, "Marker \"" + marker.name + "\": frame " + numberText(marker.frame));
    }
    const auto framesText = [](FrameRange frames) {
        return "frames " + numberText(frames.first) + " to " + numberText(frames.last);
    };
    for (const Shared<Character>& character : project.characters) {
        for (const Constraint& constraint : character->constraints) {
            printInfoLine(0, "Constraint \"" + constraint.name + "\" of \"" + character->name +
                                 "\": " + std::string(toWord(constraint.kind)) + ", " + framesText(constraint.frames));
        }
    }
    for (const Shared<Shot>& shot : project.shots) {
        printInfoLine(0, "Shot \"" + shot->name + "\": camera \"" + findById(project.characters, shot->camera)->name +
                             "\", " + framesText(shot->frames));
    }
    for (const Shared<Sound>& sound : project.sounds) {
        printInfoLine(0, "Sound \"" + sound->name + "\": from frame " + numberText(sound->start));
    }
    return std::cout.flush() ? Status() : fileError("Cannot write to standard output.");
}

} // namespace

Command infoCommand() {
    return {"info", "List skeletons, clips, tracks and strips, and what was detected on import"_tr, 0,
            withInput({flag("bones", "List every bone, with its parent and role"_tr)}), runInfo};
}

} // namespace clipweave::cli
