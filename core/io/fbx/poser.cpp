#include "core/io/fbx/poser.h"

namespace clipweave::io::fbx {
namespace {

bool scalesEvenly(const Vec3& scale) {
    return distance(scale, Vec3{1, 1, 1} * scale.x) < 1e-4 * std::abs(scale.x);
}

bool isSameShape(const Matrix& a, const Matrix& b) {
    return std::ranges::all_of(std::array<size_t, 3>{0, 1, 2}, [&](size_t axis) {
        return distance(a.column(axis), b.column(axis)) <= 2e-3 * length(b.column(axis));
    });
}

} // namespace

void FbxPoser::convert(std::vector<Transform>& locals) {
    for (size_t index = 0; index < nodes_.size(); ++index) {
        const FbxNode& node = nodes_[index];
        const State& parent = states_[node.parent + 1];
        State& state = states_[index + 1];
        Transform& local = locals[index];
        state = placeBelow(parent, local, node.inheritance);
        const bool inheritsPlainly =
            node.inheritance == FbxInheritance::Plain ||
            (scalesEvenly(parent.scale) && distance(state.inherited, parent.scale) < 1e-6 * length(parent.scale));
        if (!inheritsPlainly || parent.isSkewed) {
            const Matrix wanted = inverse(parent.asBone) * state.world;
            local = toTransform(wanted);
            state.isSkewed = !isSameShape(toMatrix(local), wanted);
        }
        if (parent.isSkewed) {
            skewedParents_.insert(node.parent);
        }
        state.asBone = parent.asBone * toMatrix(local);
    }
}

FbxPoser::State FbxPoser::placeBelow(const State& parent, const Transform& local, FbxInheritance inheritance) {
    State state;
    if (inheritance == FbxInheritance::Plain) {
        state.unscaled = parent.world * toMatrix({local.translation, local.rotation});
    } else {
        state.unscaled = parent.unscaled * toMatrix({scaled(parent.scale, local.translation), local.rotation});
        state.inherited = inheritance == FbxInheritance::IgnoreParentScale ? parent.inherited : parent.scale;
    }
    state.scale = scaled(state.inherited, local.scale);
    state.world = state.unscaled * toMatrix({{}, {}, state.scale});
    return state;
}

} // namespace clipweave::io::fbx
