#include "core/io/project/project_parts.h"

#include <nlohmann/json.hpp>

#include <limits>

namespace clipweave::io::project_file {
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

bool isOnStep(double place) {
    return place == std::floor(place);
}

/// The samples on the steps stand by themselves, so that a script which knows of no others still reads them rightly.
void writeSamples(JsonWriter& json, const Samples& samples, const SamplePlaces& places, const KeptFields& kept) {
    json.key("samples").beginObject().field("start", samples.start).fieldUnless("step", samples.step, 1);
    writeWord(json, "origin", samples.origin, KeyOrigin::Imported);
    json.fieldUnless("user_keys", samples.userKeys, {});
    if (!samples.places) {
        writeArray(json, "float32", std::vector<float>(samples.values.begin(), samples.values.end()));
        kept.close(json);
        return;
    }
    std::vector<float> onSteps;
    std::vector<float> between;
    for (size_t index = 0; index < samples.values.size(); ++index) {
        (isOnStep((*samples.places)[index]) ? onSteps : between).push_back(samples.values[index]);
    }
    writeArray(json, "float32", onSteps);
    json.field("places", std::ranges::find(places, samples.places) - places.begin());
    writeArray(json, "between", between);
    kept.close(json);
}

void readBetween(JsonFields& fields, const SamplePlaces& places, Samples& samples) {
    samples.places = places[static_cast<size_t>(fields.integer("places", 0, static_cast<int>(places.size()) - 1))];
    const std::vector<float> between = readArray<float>(fields, "between");
    const std::vector<float> onSteps = std::exchange(samples.values.edit(), {});
    if (samples.places->back() + 1 != static_cast<double>(onSteps.size()) ||
        samples.places->size() != onSteps.size() + between.size()) {
        fields.refuse("between", message("there should be one sample for each place"));
    }
    auto next = between.begin();
    for (const double place : *samples.places) {
        samples.values.edit().push_back(isOnStep(place) ? onSteps[static_cast<size_t>(place)] : *next++);
    }
}

SamplePlaces writePlaces(JsonWriter& json, const Clip& clip, const KeptFields& kept) {
    SamplePlaces places;
    for (const ClipCurve& entry : clip.curves) {
        for (const Curve* curve : {entry.curve.get(), entry.original.get(), entry.untweaked.get()}) {
            if (curve && curve->samples.places && std::ranges::find(places, curve->samples.places) == places.end()) {
                places.push_back(curve->samples.places);
            }
        }
    }
    if (!places.empty()) {
        writeList(json, "places", places, [&](const Shared<std::vector<double>>& list, double index) {
            writeArray(json.beginObject(), "float64", *list);
            kept.inside("places", index).close(json);
        });
    }
    return places;
}

SamplePlaces readPlaces(JsonFields& clip) {
    SamplePlaces places;
    clip.objects("places", [&](JsonFields& fields) {
        const std::vector<double>& list = *places.emplace_back(readArray<double>(fields, "float64"));
        const auto isAmiss = [](double place, double next) { return !(next > place && next <= std::floor(place) + 1); };
        if (list.empty() || list.front() != 0 || !isOnStep(list.back()) ||
            std::ranges::adjacent_find(list, isAmiss) != list.end()) {
            fields.refuse("float64", message("these should rise from 0, through every whole number up to the last"));
        }
    });
    return places;
}

void writeEarlierVersions(JsonWriter& json, const ClipCurve& entry, const SamplePlaces& places, KeyForm form) {
    const auto write = [&](std::string_view key, const Shared<Curve>& version) {
        if (version && version->keyCount() == 0) {
            json.field(key, "none");
        } else if (version) {
            finishCurve(json.key(key).beginObject(), *version, places, form);
        }
    };
    write("original", entry.original);
    if (entry.untweaked && entry.untweaked == entry.original) {
        json.field("untweaked", "original");
    } else {
        write("untweaked", entry.untweaked);
    }
}

/// A curve, or a word: "none" for one with no keys, or "original" for that version.
Shared<Curve> readEarlierVersion(JsonFields& fields, std::string_view key, const SamplePlaces& places,
                                 const Shared<Curve>& original = {}) {
    if (const nlohmann::json* value = fields.find(key); value && value->is_string()) {
        constexpr std::array<std::string_view, 2> words{"none", "original"};
        return fields.choice(key, std::span(words).first(key == "original" ? 1 : 2)) == 0 ? Shared<Curve>(Curve{})
                                                                                          : original;
    }
    Shared<Curve> curve;
    fields.object(key, [&](JsonFields& inner) { curve = readCurve(inner, places); });
    return curve;
}

Samples readSamples(JsonFields& fields, const SamplePlaces& places) {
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
        const std::vector<double> numbers = fields.numbers("values");
        samples.values.edit().reserve(numbers.size());
        for (const double value : numbers) {
            samples.values.edit().push_back(static_cast<float>(std::clamp(value, -largest, largest)));
        }
    }
    if (fields.has("between")) {
        readBetween(fields, places, samples);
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
    json.fieldUnless("keep_contact", retargeting.keepsContact, false)
        .fieldUnless("arm_spacing", retargeting.armSpacing, 0);
    writeList(json, "bones", retargeting.bones, [&](const BonePair& pair, double index) {
        json.beginObject().field("source", pair.source).field("target", pair.target);
        kept.inside("bones", index).close(json);
    });
    kept.close(json);
}

} // namespace

void finishCurve(JsonWriter& json, const Curve& curve, const SamplePlaces& places, KeyForm form) {
    const KeptFields kept(curve.unknown);
    const auto hasUnknownFields = [&](const Key& key) { return !kept.inside("keys", key.frame).isEmpty(); };
    writeWord(json, "extrapolation", curve.extrapolation, Extrapolation::Constant);
    if (curve.isSampled()) {
        writeSamples(json, curve.samples, places, kept.inside("samples"));
    } else if (form == KeyForm::Packed && curve.keys.size() > 2 && std::ranges::none_of(curve.keys, hasUnknownFields)) {
        writePackedKeys(json, curve.keys, kept.inside("packed_keys"));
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

Curve readCurve(JsonFields& fields, const SamplePlaces& places) {
    Curve curve;
    curve.extrapolation = fields.word("extrapolation", curve.extrapolation);
    fields.objects("keys", [&](JsonFields& key) { curve.keys.push_back(readKey(key)); });
    fields.object("packed_keys", [&](JsonFields& packed) {
        if (fields.has("keys")) {
            fields.refuse("keys", message("a curve has its keys either listed or packed"));
        }
        curve.keys = readPackedKeys(packed);
    });
    fields.object("samples", [&](JsonFields& samples) { curve.samples = readSamples(samples, places); });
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
    if (clip.swing) {
        finishCurve(json.key("swing").beginObject(), *clip.swing);
    }
    if (clip.retargeting) {
        writeRetargeting(json, *clip.retargeting, names, kept.inside("retargeting"));
    }
    if (const ClipId first = names.firstOfTake.at(clip.take()); first != clip.id) {
        names.clips.write(json, "copy_of", first);
    }
    writeClipLinks(json, clip, names, kept);
    const SamplePlaces places = writePlaces(json, clip, kept);
    const KeyForm form = keyFormOf(clip);
    writeList(json, "curves", clip.curves, [&](const ClipCurve& entry, double) {
        json.beginObject().field("bone", entry.channel.bone).field("property", toWord(entry.channel.property));
        writeEarlierVersions(json.field("index", entry.index), entry, places, form);
        finishCurve(json, *entry.curve, places, form);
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
    fields.object("swing", [&](JsonFields& curve) { clip.swing = readCurve(curve); });
    fields.object("retargeting", [&](JsonFields& map) {
        Retargeting& retargeting = clip.retargeting.emplace();
        if (map.has("source")) {
            retargeting.source = names.clips.idOf(map.text("source"));
        }
        retargeting.keepsContact = map.flag("keep_contact");
        retargeting.armSpacing = map.number("arm_spacing", 0);
        map.objects("bones",
                    [&](JsonFields& pair) { retargeting.bones.push_back({pair.text("source"), pair.text("target")}); });
    });
    clip.copyOf = names.clips.idOf(fields.text("copy_of", ""));
    readClipLinks(fields, clip, names);
    const SamplePlaces places = readPlaces(fields);
    fields.objects("curves", [&](JsonFields& curve) {
        ClipCurve& entry = clip.curves.emplace_back();
        entry.channel.bone = curve.text("bone");
        entry.channel.property = curve.word<Property>("property");
        entry.index = curve.integer("index", 0, componentCount(entry.channel.property) - 1);
        entry.original = readEarlierVersion(curve, "original", places);
        entry.untweaked = readEarlierVersion(curve, "untweaked", places, entry.original);
        entry.curve = readCurve(curve, places);
    });
    clip.unknown = fields.takeUnknown();
    return clip;
}

} // namespace clipweave::io::project_file
