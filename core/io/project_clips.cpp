#include "core/io/project_parts.h"

#include <limits>

namespace clipweave::project_file {
namespace {

void writeKey(JsonWriter& json, const Key& key, bool endsBezierSpan, const KeptFields& kept) {
    json.beginObject().field("frame", key.frame).field("value", key.value);
    writeWord(json, "interpolation", key.interpolation, Interpolation::Linear);
    const CurvePoint itself{key.frame, key.value};
    const bool isBezier = key.interpolation == Interpolation::Bezier;
    if (isBezier || endsBezierSpan || key.left != itself || key.right != itself) {
        json.field("left", std::array{key.left.frame, key.left.value});
        json.field("right", std::array{key.right.frame, key.right.value});
    }
    writeWord(json, "handles", key.handles, HandleType::Free);
    writeWord(json, "origin", key.origin, KeyOrigin::User);
    kept.close(json);
}

Key readKey(JsonFields& fields) {
    Key key{fields.number("frame"), fields.number("value")};
    fields.labelWith(key.frame);
    key.interpolation = fields.word("interpolation", key.interpolation);
    key.handles = fields.word("handles", key.handles);
    key.origin = fields.word("origin", key.origin);
    for (const auto& [name, handle] : {std::pair{"left", &key.left}, std::pair{"right", &key.right}}) {
        if (fields.has(name)) {
            const std::vector<double> point = fields.numbers(name, 2);
            *handle = {point[0], point[1]};
        }
    }
    return key;
}

void writeSamples(JsonWriter& json, const Samples& samples, const KeptFields& kept) {
    json.key("samples").beginObject().field("start", samples.start).fieldUnless("step", samples.step, 1);
    writeWord(json, "origin", samples.origin, KeyOrigin::Imported);
    json.fieldUnless("user_keys", samples.userKeys, {});
    writeArray(json, "float32", samples.values);
    kept.close(json);
}

Samples readSamples(JsonFields& fields) {
    Samples samples;
    samples.start = fields.number("start");
    samples.step = fields.number("step", 1);
    samples.origin = fields.word("origin", samples.origin);
    if (fields.has("float32") == fields.has("values")) {
        fields.refuse({}, message("samples need either \"values\" or \"float32\""));
    }
    if (fields.has("float32")) {
        samples.values = readArray<float>(fields, "float32");
    } else {
        constexpr double largest = std::numeric_limits<float>::max();
        for (const double value : fields.numbers("values")) {
            samples.values.push_back(static_cast<float>(std::clamp(value, -largest, largest)));
        }
    }
    for (const double index : fields.has("user_keys") ? fields.numbers("user_keys") : std::vector<double>()) {
        const int least = samples.userKeys.empty() ? 0 : samples.userKeys.back() + 1;
        if (index < least || index >= static_cast<double>(samples.values.size())) {
            fields.refuse("user_keys", message("these should be rising indices of samples"));
        }
        samples.userKeys.push_back(static_cast<int>(index));
    }
    return samples;
}

void writeRetargeting(JsonWriter& json, const Retargeting& retargeting, const Directories& names,
                      const KeptFields& kept) {
    json.key("retargeting").beginObject();
    names.clips.write(json, "source", retargeting.source);
    writeList(json, "bones", retargeting.bones, [&](const BonePair& pair, double index) {
        json.beginObject().field("source", pair.source).field("target", pair.target);
        kept.inside("bones", index).close(json);
    });
    kept.close(json);
}

} // namespace

void finishCurve(JsonWriter& json, const Curve& curve) {
    const KeptFields kept(curve.unknown);
    writeWord(json, "extrapolation", curve.extrapolation, Extrapolation::Constant);
    if (curve.isSampled()) {
        writeSamples(json, curve.samples, kept.inside("samples"));
    } else {
        json.key("keys").beginArray(curve.keys.size() > 1 ? JsonWriter::Layout::Lines : JsonWriter::Layout::Inline);
        bool endsBezierSpan = false;
        for (const Key& key : curve.keys) {
            writeKey(json, key, endsBezierSpan, kept.inside("keys", key.frame));
            endsBezierSpan = key.interpolation == Interpolation::Bezier;
        }
        json.end();
    }
    kept.close(json);
}

Curve readCurve(JsonFields& fields) {
    Curve curve;
    curve.extrapolation = fields.word("extrapolation", curve.extrapolation);
    fields.objects("keys", [&](JsonFields& key) { curve.keys.push_back(readKey(key)); });
    fields.object("samples", [&](JsonFields& samples) { curve.samples = readSamples(samples); });
    if (curve.keys.empty() != curve.isSampled()) {
        fields.refuse({}, message("a curve needs either keys or samples"));
    }
    curve.unknown = fields.takeUnknown();
    return curve;
}

void writeClip(JsonWriter& json, const Clip& clip, const Directories& names) {
    const KeptFields kept(clip.unknown);
    json.beginObject().field("name", clip.name);
    names.skeletons.write(json, "skeleton", clip.skeleton);
    json.fieldUnless("source_rate", clip.sourceRate, 0);
    writeColour(json, clip.colour);
    if (clip.contacts) {
        writeList(json, "contacts", *clip.contacts, [&](const Contact& contact, double index) {
            json.beginObject().field("foot", toWord(contact.foot));
            writeRange(json, "frames", contact.frames);
            kept.inside("contacts", index).close(json);
        });
    }
    if (clip.retargeting) {
        writeRetargeting(json, *clip.retargeting, names, kept.inside("retargeting"));
    }
    writeList(json, "curves", clip.curves, [&](const ClipCurve& entry, double) {
        json.beginObject().field("bone", entry.channel.bone).field("property", toWord(entry.channel.property));
        finishCurve(json.field("index", entry.index), *entry.curve);
    });
    kept.close(json);
}

Clip readClip(JsonFields& fields, const Directories& names) {
    Clip clip;
    clip.name = fields.text("name");
    clip.id = names.clips.idOf(clip.name);
    if (fields.has("skeleton")) {
        clip.skeleton = names.skeletons.idOf(fields.text("skeleton"));
    }
    clip.sourceRate = fields.number("source_rate", 0);
    clip.colour = readColour(fields);
    if (fields.has("contacts")) {
        std::vector<Contact>& contacts = clip.contacts.emplace();
        fields.objects("contacts", [&](JsonFields& contact) {
            contacts.push_back({contact.word<Side>("foot"), readRange(contact, "frames")});
        });
    }
    fields.object("retargeting", [&](JsonFields& map) {
        Retargeting& retargeting = clip.retargeting.emplace();
        if (map.has("source")) {
            retargeting.source = names.clips.idOf(map.text("source"));
        }
        map.objects("bones",
                    [&](JsonFields& pair) { retargeting.bones.push_back({pair.text("source"), pair.text("target")}); });
    });
    fields.objects("curves", [&](JsonFields& curve) {
        ClipCurve& entry = clip.curves.emplace_back();
        entry.channel.bone = curve.text("bone");
        entry.channel.property = curve.word<Property>("property");
        entry.index = curve.integer("index", 0, componentCount(entry.channel.property) - 1);
        entry.curve = readCurve(curve);
    });
    clip.unknown = fields.takeUnknown();
    return clip;
}

} // namespace clipweave::project_file
