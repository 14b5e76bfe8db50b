#include "core/rig/bone_names.h"

#include <algorithm>
#include <array>
#include <vector>

namespace clipweave::rig {

namespace {

bool isUpperLetter(char c) {
    return c >= 'A' && c <= 'Z';
}
bool isLowerLetter(char c) {
    return c >= 'a' && c <= 'z';
}
bool isDigitCharacter(char c) {
    return c >= '0' && c <= '9';
}

/// Cuts at separators, around digits, and at the humps of camel case: "LHipJoint2" gives l, hip, joint, 2.
std::vector<std::string> wordsOfBoneName(std::string_view name) {
    std::vector<std::string> words;
    char last = ' ';
    for (size_t index = 0; index < name.size(); last = name[index++]) {
        const char c = name[index];
        if (!isUpperLetter(c) && !isLowerLetter(c) && !isDigitCharacter(c)) {
            continue;
        }
        const bool lowerFollows = index + 1 < name.size() && isLowerLetter(name[index + 1]);
        const bool continues = (isDigitCharacter(c) && isDigitCharacter(last)) ||
                               (isLowerLetter(c) && (isLowerLetter(last) || isUpperLetter(last))) ||
                               (isUpperLetter(c) && isUpperLetter(last) && !lowerFollows);
        if (!continues) {
            words.emplace_back();
        }
        words.back() += isUpperLetter(c) ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return words;
}

constexpr auto rigWords = std::to_array<std::string_view>(
    {"mixamorig", "mixamo", "character", "bip", "biped", "def",  "org",   "j",        "b",        "c",
     "cc",        "base",   "bone",      "jnt", "bn",    "bind", "valve", "skeleton", "armature", "m"});
constexpr auto helperWords =
    std::to_array<std::string_view>({"ik", "mch", "control", "ctrl", "pole", "target", "roll", "end", "nub", "tip",
                                     "slot", "handslot", "share", "tweak", "twist", "effector"});

/// Takes the side off a word that has it run on in one case: "leftarm", "lfemur".
void splitRunOnSide(BoneName& name) {
    constexpr auto parts = std::to_array<std::string_view>(
        {"femur", "tibia", "foot", "toe",  "clavicle", "humerus", "radius", "wrist", "hand",    "thumb", "fingers",
         "hip",   "thigh", "shin", "knee", "ankle",    "collar",  "sh",     "elbow", "forearm", "upleg", "upperarm"});
    for (const Side side : {Side::Left, Side::Right}) {
        const std::string_view word = side == Side::Left ? "left" : "right";
        const auto followsLetter = [&](std::string_view part) { return name.part.compare(1, part.size(), part) == 0; };
        if (name.part.starts_with(word)) {
            name.part.erase(0, word.size());
        } else if (name.part.starts_with(word[0]) && std::ranges::any_of(parts, followsLetter)) {
            name.part.erase(0, 1);
        } else {
            continue;
        }
        name.side = side;
        return;
    }
}

} // namespace

bool BoneName::mentions(std::initializer_list<std::string_view> words) const {
    return std::ranges::any_of(words, [&](std::string_view word) { return part.find(word) != std::string::npos; });
}

BoneName parseBoneName(std::string_view name) {
    name.remove_prefix(name.find_last_of(":|") + 1);
    BoneName parsed;
    for (const std::string& word : wordsOfBoneName(name)) {
        if (word == "l" || word == "left") {
            parsed.side = Side::Left;
        } else if (word == "r" || word == "right") {
            parsed.side = Side::Right;
        } else if (isDigitCharacter(word[0])) {
            // Digits before the part belong to the rig's prefix, as in "Character1_Hips".
            if (!parsed.part.empty()) {
                parsed.number += word.substr(std::min(word.find_first_not_of('0'), word.size() - 1));
            }
        } else if (std::ranges::find(rigWords, word) == rigWords.end()) {
            parsed.part += word;
            parsed.isHelper = parsed.isHelper || std::ranges::find(helperWords, word) != helperWords.end();
        }
    }
    if (!parsed.side) {
        splitRunOnSide(parsed);
    }
    return parsed;
}

} // namespace clipweave::rig
