#include "core/io/bvh/file.h"

#include "core/base/limits.h"
#include "core/base/unique_names.h"
#include "core/io/bvh/scanner.h"
#include "core/system/text.h"

namespace clipweave::io::bvh {
namespace {

/// 0.0083333 means 120 frames a second, but 0.008342 does not. `written` is the frame time's text.
double rateOfFrameTime(double seconds, std::string_view written) {
    const size_t point = written.find_first_of(".,");
    const bool isPlain = point != std::string_view::npos && written.find_first_of("eE") == std::string_view::npos;
    const auto decimals = isPlain ? static_cast<double>(written.find_last_not_of('0') - point) : 9;
    const double slack = std::clamp(std::pow(10.0, -decimals), seconds * 1e-5, seconds * 0.021);
    for (const double rate :
         {12.0, 15.0, 24.0, 25.0, 30.0, 48.0, 50.0, 60.0, 90.0, 100.0, 120.0, 240.0, 23.976, 29.97, 59.94, 119.88}) {
        if (std::abs(seconds - 1 / rate) < slack) {
            return rate;
        }
    }
    const double whole = std::round(1 / seconds);
    return std::abs(whole * seconds - 1) < 2e-4 ? whole : 1 / seconds;
}

class BvhParser {
public:
    BvhParser(const std::string& text, const ImportSource& source) : scanner_(text, source.fileName), source_(source) {}

    BvhFile parse() {
        if (!scanner_.accept("HIERARCHY")) {
            scanner_.refuse(message("this is not a BVH file, which starts with HIERARCHY, but \"%1\"",
                                    system::excerpt(scanner_.peek())));
        }
        scanner_.expect("ROOT");
        readJoint(noBone, 1);
        while (scanner_.accept("ROOT")) {
            readJoint(noBone, 1);
        }
        scanner_.expect("MOTION");
        const size_t stated = readFrameCount();
        readFrameTime();
        readRows(stated);
        return std::move(file_);
    }

private:
    Vec3 readOffset() { return Vec3{scanner_.number(), scanner_.number(), scanner_.number()}; }

    void readJoint(int parent, int depth) {
        if (depth > limits::boneDepth) {
            scanner_.refuse(message("joints are nested deeper than the limit of %1", limits::boneDepth));
        }
        const auto index = static_cast<int>(file_.joints.size());
        if (index == limits::bones) {
            scanner_.refuse(message("there are more bones than the limit of %1", limits::bones));
        }
        const std::string name(scanner_.name());
        file_.joints.emplace_back().name = names_.claim(name.empty() ? "node" + std::to_string(index) : name);
        file_.joints.back().parent = parent;
        scanner_.expect("{");
        while (!scanner_.accept("}")) {
            BvhJoint& joint = file_.joints[index];
            if (scanner_.accept("OFFSET")) {
                joint.offset = readOffset();
            } else if (joint.channels.empty() && scanner_.accept("CHANNELS")) {
                readChannels(joint);
            } else if (scanner_.accept("JOINT")) {
                readJoint(index, depth + 1);
            } else if (scanner_.accept("End") || scanner_.accept("EndSite")) {
                scanner_.name();
                scanner_.expect("{");
                joint.endSite = scanner_.accept("OFFSET") ? readOffset() : Vec3();
                scanner_.expect("}");
            } else {
                scanner_.refuseWord("OFFSET, CHANNELS, JOINT, End Site, }");
            }
        }
    }

    void readChannels(BvhJoint& joint) {
        static constexpr std::array words{"Xposition", "Yposition", "Zposition", "Xrotation", "Yrotation", "Zrotation"};
        const double count = scanner_.number();
        if (count < 0 || count > 6 || count != std::floor(count)) {
            scanner_.refuse(message("a joint has 0 to 6 channels, not %1", count));
        }
        joint.firstColumn = file_.columns;
        while (joint.channels.size() < static_cast<size_t>(count)) {
            const auto found = std::ranges::find_if(words, [&](const char* word) { return scanner_.accept(word); });
            if (found == words.end()) {
                scanner_.refuseWord("Xposition ... Zrotation");
            }
            const auto index = static_cast<int>(found - words.begin());
            joint.channels.push_back({index >= 3, index % 3});
        }
        file_.columns += joint.channels.size();
    }

    size_t readFrameCount() {
        scanner_.expect("Frames");
        scanner_.accept(":");
        const double count = scanner_.number();
        if (count < 0 || count > limits::frames) {
            scanner_.refuse(message("the stated number of frames, %1, is not from 0 to the limit of %2",
                                    static_cast<long long>(count), static_cast<long>(limits::frames)));
        }
        return static_cast<size_t>(count);
    }

    void readFrameTime() {
        if (!scanner_.accept("FrameTime")) {
            scanner_.expect("Frame");
            scanner_.expect("Time");
        }
        scanner_.accept(":");
        const std::string_view written = scanner_.peek();
        file_.signature = signatureInFrameTime(written);
        const double seconds = scanner_.number();
        if (source_.options.sourceRate) {
            file_.rate = *source_.options.sourceRate;
        } else if (seconds >= 1 / limits::maxRate && seconds <= 1 / limits::minRate) {
            file_.rate = rateOfFrameTime(seconds, written);
        } else {
            scanner_.refuse(message("the frame time %1 gives no rate within the limits of %2 and %3 frames a second",
                                    system::excerpt(written), limits::minRate, limits::maxRate));
        }
    }

    /// Some exporters wrap long rows. That is believed only if the numbers then come out just as stated.
    bool readWrappedRows(size_t stated) {
        while (!scanner_.atEnd() && file_.values.size() <= stated * file_.columns) {
            scanner_.appendNumbersOfLine(file_.values);
        }
        file_.rows = stated;
        return file_.values.size() == stated * file_.columns;
    }

    /// Lines are counted much sooner than their numbers are read.
    void checkRowsAhead() const {
        const auto mostRows = static_cast<size_t>(limits::frames);
        if (scanner_.remaining() / std::max<size_t>(file_.columns, 1) < mostRows) {
            return;
        }
        BvhScanner ahead = scanner_;
        for (size_t rows = file_.rows; !ahead.atEnd(); ahead.skipLine()) {
            if (++rows > mostRows) {
                ahead.refuse(message("there are more rows than the limit of %1 frames", mostRows));
            }
        }
    }

    void readRows(size_t stated) {
        const size_t size = scanner_.remaining();
        file_.values.reserve(std::min(stated * file_.columns, size / 2));
        while (!scanner_.atEnd()) {
            const size_t count = scanner_.appendNumbersOfLine(file_.values);
            if (count != file_.columns) {
                BvhScanner place = scanner_;
                if (file_.rows == 0 && readWrappedRows(stated)) {
                    return;
                }
                if (count < file_.columns && BvhScanner(place).atEnd()) {
                    place.refuse(
                        message("the file is cut off in a row, after %1 of its %2 numbers", count, file_.columns));
                }
                place.refuse(message("this row has %1 numbers, but the joints have %2 channels", count, file_.columns));
            }
            if (++file_.rows == 1) {
                checkRowsAhead();
            }
            if (file_.rows % 1024 == 0) {
                source_.advance(0.7 * static_cast<double>(size - scanner_.remaining()) / static_cast<double>(size));
            }
        }
        if (file_.rows == 0 && stated > 0 && file_.columns > 0) {
            scanner_.refuse(message("the file is cut off before its first row of motion"));
        }
        if (file_.rows != stated && file_.columns > 0) {
            file_.warnings.push_back(message("%1: the header says %2 frames, but there are %3 rows. Those were read.",
                                             source_.fileName, stated, file_.rows));
        }
    }

    BvhScanner scanner_;
    const ImportSource& source_;
    BvhFile file_;
    UniqueNames names_;
};

} // namespace

Vec3 BvhJoint::positionIn(const float* row) const {
    Vec3 position = offset;
    for (size_t index = 0; index < channels.size(); ++index) {
        if (!channels[index].isRotation) {
            position[channels[index].axis] = row[firstColumn + index];
        }
    }
    return position;
}

Quat BvhJoint::rotationIn(const float* row) const {
    Quat q;
    for (size_t index = 0; index < channels.size(); ++index) {
        const float degrees = row[firstColumn + index];
        if (!channels[index].isRotation || degrees == 0) {
            continue;
        }
        const float half =
            (std::abs(degrees) > 720 ? std::fmod(degrees, 720.0F) : degrees) * static_cast<float>(pi / 360);
        const double c = std::cos(half);
        const double s = std::sin(half);
        // The product with a turn about one axis, without the terms that are zero.
        if (channels[index].axis == 0) {
            q = {q.w * c - q.x * s, q.x * c + q.w * s, q.y * c + q.z * s, q.z * c - q.y * s};
        } else if (channels[index].axis == 1) {
            q = {q.w * c - q.y * s, q.x * c - q.z * s, q.y * c + q.w * s, q.z * c + q.x * s};
        } else {
            q = {q.w * c - q.z * s, q.x * c + q.y * s, q.y * c - q.x * s, q.z * c + q.w * s};
        }
    }
    return q;
}

BvhFile parseBvh(ImportSource& source) {
    std::string text = system::decodeText(std::move(source.bytes));
    text.erase(text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
    return BvhParser(text, source).parse();
}

} // namespace clipweave::io::bvh
