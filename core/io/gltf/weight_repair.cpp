#include "core/io/gltf/weight_repair.h"

#include "core/io/gltf/accessors.h"

#include <set>

namespace clipweave::io::gltf {
namespace {

void normaliseSets(Document& document, AccessorReader& reader, const std::vector<int>& accessors) {
    constexpr double noise = 1e-6;
    std::vector<std::vector<double>> sets;
    std::vector<double> sums;
    for (const int accessor : accessors) {
        const std::vector<double>& weights = sets.emplace_back(reader.numbers(accessor, 4));
        sums.resize(std::max(sums.size(), weights.size() / 4));
        for (size_t at = 0; at < weights.size(); ++at) {
            sums[at / 4] += weights[at];
        }
    }
    if (std::ranges::all_of(sums, [](double sum) { return sum <= 0 || std::abs(sum - 1) < noise; })) {
        return;
    }
    for (size_t set = 0; set < sets.size(); ++set) {
        std::vector<float> shares;
        for (const double weight : sets[set]) {
            const double sum = sums[shares.size() / 4];
            shares.push_back(toFloat(sum > 0 ? weight / sum : weight));
        }
        replaceAccessor(document, accessors[set], storeFloats(document, shares, 4, ofVertices));
    }
}

} // namespace

void normaliseWeights(Document& document) {
    std::set<std::vector<int>> uses;
    forEachAt(document.root, "meshes/*/primitives/*/attributes", [&](const Json& attributes, const Place&) {
        std::vector<int> accessors;
        for (std::string name = "WEIGHTS_0"; attributes.contains(name);
             name = "WEIGHTS_" + std::to_string(accessors.size())) {
            accessors.push_back(indexAt(attributes, name));
        }
        uses.insert(std::move(accessors));
        return 0;
    });
    AccessorReader reader(document);
    for (const std::vector<int>& accessors : uses) {
        normaliseSets(document, reader, accessors);
    }
}

} // namespace clipweave::io::gltf
