#include "core/ops/path_parameters.h"

#include "core/model/names.h"
#include "core/system/text.h"

#include <sstream>

namespace clipweave::ops {
namespace {

/// Such as "3,7" or "3,7,time=90,gait=run".
Status readPathPoint(const std::string& text, double fps, PathPoint& point) {
    std::vector<double> place;
    bool isSound = true;
    for (const std::string& part : schema::splitText(text, ',')) {
        const size_t equals = part.find('=');
        const std::string key = equals != std::string::npos ? part.substr(0, equals) : "";
        const std::string value = part.substr(equals + 1);
        const std::optional<double> number = schema::parseNumber(value);
        if (const std::optional<PathGait> gait = fromWord<PathGait>(value); gait && key == "gait") {
            point.gait = *gait;
        } else if (number && equals == std::string::npos) {
            place.push_back(*number);
        } else if (number && key == "time") {
            point.time = *number / fps;
        } else if (number && key == "wait") {
            point.wait = *number / fps;
        } else if (number && key == "face") {
            point.facing = toRadians(*number);
        } else {
            isSound = false;
        }
    }
    if (!isSound || place.size() < 2 || place.size() > 3) {
        return badInput("--path takes points such as 3,7 or 3,7,time=90,wait=30,face=180,gait=run, not \"%1\".",
                        system::excerpt(text));
    }
    point.at = {place.front(), place.size() == 3 ? place[1] : 0, place.back()};
    return {};
}

} // namespace

schema::Parameters pathParameters() {
    using namespace schema;
    return {string("path", "Points as X,Z with spaces between. Each may add time=FRAME, wait=FRAMES, face=DEGREES or "
                           "gait=run after a comma"_tr)
                .required(),
            object("points", "path"),
            number("face", Unit::Degrees, "The way to face on the last point, from +Z towards +X"_tr),
            choice<PathGait>("gait", "How to get to the points that do not say"_tr)};
}

Result<std::vector<PathPoint>> pathArgument(const schema::Arguments& arguments, double fps) {
    const auto* given = arguments.object<std::vector<PathPoint>>("points");
    std::vector<PathPoint> points = given ? *given : std::vector<PathPoint>();
    std::istringstream words(given ? "" : arguments.text("path"));
    for (std::string word; words >> word;) {
        CLIPWEAVE_TRY(readPathPoint(word, fps, points.emplace_back()));
    }
    CLIPWEAVE_TRY(validatePathPoints(points));
    for (PathPoint& point : points) {
        point.gait = point.gait == PathGait::Any ? arguments.word<PathGait>("gait").value_or(point.gait) : point.gait;
    }
    if (const std::optional<double> face = arguments.find<double>("face")) {
        points.back().facing = toRadians(*face);
    }
    return points;
}

} // namespace clipweave::ops
