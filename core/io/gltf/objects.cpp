#include "core/io/gltf/objects.h"

#include "core/model/staging.h"

namespace clipweave::io::gltf {

void finishObject(Document& document, const ExportJob& job, size_t who, int firstNode, int origin,
                  std::vector<ScalarTarget>& scalars) {
    Json& root = document.root;
    const std::string& name = job.scene().character(who).name;
    for (int node = firstNode; node < countAt(root, "nodes"); ++node) {
        if (textAt(root["nodes"][node], "name") == name) {
            root["nodes"][node]["name"] = name + "_model";
        }
    }
    root["nodes"][firstNode + origin]["name"] = name;
    const Skeleton& skeleton = job.scene().skeleton(who);
    if (skeleton.kind != ObjectKind::Camera) {
        return;
    }
    const double aspect = job.aspect;
    pose::Pose first;
    job.scene().poseAt(who, job.scene().frames().first, first);
    const Channel lens{skeleton.lens.name, Property::Lens};
    // A reader without KHR_animation_pointer then has the lens that the scene starts with.
    const double atStart = first.at(job.scene().layout(who).find(lens).value(), 0);
    const Json perspective{
        {"yfov", fieldOfViewOf(atStart, aspect)}, {"aspectRatio", aspect}, {"znear", 0.05}, {"zfar", 1000}};
    const int camera = append(root["cameras"], {{"name", name}, {"type", "perspective"}, {"perspective", perspective}});
    root["nodes"][firstNode + origin]["camera"] = camera;
    scalars.push_back(
        {{origin, Property::Lens},
         {lens},
         [aspect](std::span<const double> inputs) { return std::vector{fieldOfViewOf(inputs[0], aspect)}; },
         false});
}

} // namespace clipweave::io::gltf
