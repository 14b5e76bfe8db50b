#include "core/io/fbx/keys.h"

#include "core/io/refusal.h"

#include <bit>
#include <cmath>

namespace clipweave::io::fbx {
namespace {

[[noreturn]] void refuseFbxKeys(const FbxScene& scene) {
    throw Refusal(badInput("%1: a curve's keys are incomplete, or one is not a number.", scene.source().fileName));
}

float fbxKeyDatum(double number) {
    return std::abs(number) < 1e30 ? static_cast<float>(number) : 0;
}

std::vector<FbxKey> keysOfFbx7(const FbxScene& scene, const FbxRecord& record) {
    const auto array = [&](std::string_view name) { return scene.arrays().unpack(record.child(name)); };
    const std::vector<double> ticks = array("KeyTime");
    const std::vector<double> values = array("KeyValueFloat");
    const std::vector<double> flags = array("KeyAttrFlags");
    const std::vector<double> data = array("KeyAttrDataFloat");
    const std::vector<double> runs = array("KeyAttrRefCount");
    if (values.size() != ticks.size()) {
        refuseFbxKeys(scene);
    }
    scene.arrays().spend(ticks.size() * sizeof(FbxKey) / sizeof(double));
    const auto bitsOf = [](double number) {
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::abs(number) < 1e10 ? number : 0));
    };
    // Text files give these floats' bits as integers.
    const FbxValue& written = record.child("KeyAttrDataFloat").value(0);
    const bool holdsBits = written.arrayType == 'a' && written.bytes.find('.') == std::string_view::npos;

    std::vector<FbxKey> keys(ticks.size());
    size_t run = 0;
    double leftInRun = runs.empty() ? 0 : runs[0];
    for (size_t index = 0; index < ticks.size(); ++index, --leftInRun) {
        while (leftInRun < 1 && run + 1 < runs.size()) {
            leftInRun = runs[++run];
        }
        FbxKey& key = keys[index];
        key.seconds = ticks[index] / scene.ticksPerSecond();
        key.value = values[index];
        key.flags = run < flags.size() ? bitsOf(flags[run]) : 0;
        for (size_t part = 0; part < 4 && 4 * run + part < data.size(); ++part) {
            const double number = data[4 * run + part];
            key.data[part] = fbxKeyDatum(holdsBits ? std::bit_cast<float>(bitsOf(number)) : number);
        }
    }
    return keys;
}

/// Version 6 has one list for all keys. Each is a time, a value, and then letters, each followed by its own numbers.
class Fbx6KeyReader {
public:
    Fbx6KeyReader(const FbxScene& scene, const FbxRecord& list) : scene_(scene), list_(list) {}

    std::vector<FbxKey> read() {
        scene_.arrays().spend(list_.values.size() * 4);
        std::vector<FbxKey> keys;
        while (at_ < list_.values.size()) {
            FbxKey& key = keys.emplace_back();
            key.seconds = number() / scene_.ticksPerSecond();
            key.value = number();
            const char interpolation = letter();
            if (interpolation == 'U') {
                readTangents(key);
            } else if (interpolation == 'C') {
                key.flags = FbxKey::HoldsValue | (letter() == 'n' ? FbxKey::HoldsNextValue : 0U);
            } else if (interpolation != 'L') {
                refuseFbxKeys(scene_);
            }
        }
        return keys;
    }

private:
    double number() {
        if (at_ == list_.values.size() || list_.values[at_].letter != 0) {
            refuseFbxKeys(scene_);
        }
        return list_.values[at_++].number;
    }

    /// 0 if no letter is next.
    char letter() { return list_.value(at_).letter != 0 ? list_.values[at_++].letter : '\0'; }

    /// The user's slopes are `s` or `b`, and a tension spline is `t`. The others are kinds of automatic tangent.
    void readTangents(FbxKey& key) {
        const char kind = letter();
        for (size_t part = 0; part < 3 && numbersAfter(kind) > part; ++part) {
            key.data[part] = fbxKeyDatum(number());
        }
        if (kind == 's' || kind == 'b') {
            key.flags = FbxKey::IsCubic | FbxKey::HasUserSlopes;
        } else if (kind == 't') {
            key.flags = FbxKey::IsCubic | FbxKey::HasTension;
        } else {
            key.flags = FbxKey::IsCubic | FbxKey::IgnoresSpacing | FbxKey::NeverOvershoots;
            key.data = {};
        }
        readWeights(key);
    }

    static size_t numbersAfter(char kind) {
        if (kind == 'a') {
            return 0;
        }
        return kind == 'd' ? 1 : (kind == 't' ? 3 : 2);
    }

    /// `r` weights the handle out, `l` the next key's handle in, and `a` both. A second letter does so for velocities,
    /// which do not change the curve.
    void readWeights(FbxKey& key) {
        const auto tenThousandths = [&] {
            return static_cast<std::uint32_t>(std::lround(std::clamp(fbxKeyDatum(number()), 0.0F, 1.0F) * 1e4));
        };
        bool isFirst = true;
        while (const char sides = letter()) {
            const std::uint32_t out = sides == 'a' || sides == 'r' ? tenThousandths() : 0;
            const std::uint32_t nextIn = sides == 'a' || sides == 'l' ? tenThousandths() : 0;
            if (std::exchange(isFirst, false) && !key.has(FbxKey::HasTension)) {
                key.flags |= (out > 0 ? FbxKey::HasOutWeight : 0U) | (nextIn > 0 ? FbxKey::HasNextInWeight : 0U);
                key.data[2] = std::bit_cast<float>(out | nextIn << 16U);
            }
        }
    }

    const FbxScene& scene_;
    const FbxRecord& list_;
    size_t at_ = 0;
};

} // namespace

std::vector<FbxKey> readFbxKeys(const FbxScene& scene, const FbxRecord& curve) {
    const FbxRecord& list = curve.child("Key");
    std::vector<FbxKey> keys = list.name.empty() ? keysOfFbx7(scene, curve) : Fbx6KeyReader(scene, list).read();
    size_t kept = 0;
    for (const FbxKey& key : keys) {
        if (!(std::abs(key.seconds) < 1e19 && std::abs(key.value) < 1e30)) {
            refuseFbxKeys(scene);
        }
        if (kept == 0 || key.seconds > keys[kept - 1].seconds) {
            keys[kept++] = key;
        }
    }
    keys.resize(kept);
    return keys;
}

} // namespace clipweave::io::fbx
