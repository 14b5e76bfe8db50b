#include "core/edit/fades.h"

#include "core/edit/matching.h"
#include "core/edit/rows.h"

namespace clipweave::edit {
namespace {

bool hasOpenGapAfter(const StripRow& row, size_t index) {
    return index + 1 < row.size() && row[index]->type != StripType::Transition &&
           row[index + 1]->type != StripType::Transition &&
           row[index + 1]->span().first > row[index]->span().last + frameEpsilon;
}

struct ChainLink {
    Shared<Strip> strip;
    bool isGiven = false;
    bool isVisitor = false; ///< It came from another track.
};

/// Slots a strip from another track in after the last given one that starts no later.
void addVisitor(std::vector<ChainLink>& chain, const Shared<Strip>& strip) {
    const auto host = std::find_if(chain.rbegin(), chain.rend(), [&](const ChainLink& link) {
        return link.isGiven && link.strip->span().first <= strip->span().first;
    });
    chain.insert(host.base(), {strip, true, true});
}

/// Returns how many fades it made.
int layOutChain(const std::vector<ChainLink>& chain, Frame length, StripRow& row) {
    row.clear();
    int fades = 0;
    Frame residentEnd = 0;
    Frame carry = 0;
    std::optional<FrameRange> lastGiven;
    for (const ChainLink& link : chain) {
        row.push_back(link.strip);
        if (link.strip->type == StripType::Transition) {
            continue;
        }
        const FrameRange span = link.strip->span();
        Frame shift = carry;
        if (link.isGiven && lastGiven) {
            shift = lastGiven->last - std::min({length, span.length() / 2, lastGiven->length() / 2}) - span.first;
            if (row[row.size() - 2]->type == StripType::Transition) {
                row.erase(row.end() - 2);
            }
            matchByDefault(row, row.size() - 1);
            ++fades;
        }
        shiftRow(row, shift, row.size() - 1);
        residentEnd = link.isVisitor ? residentEnd : span.last;
        carry = span.last + shift - residentEnd;
        lastGiven = link.isGiven ? std::optional(row.back()->span()) : std::nullopt;
    }
    return fades;
}

/// `picks` are rows of one character, or one row inside a meta.
int blendRows(Project& project, std::vector<RowPick> picks, Frame length) {
    std::ranges::stable_sort(picks, {}, [&](const RowPick& pick) {
        return spanInRow(rowAt(project, pick.path), pick.indices.front()).first;
    });
    const RowPick& home = picks.front();
    std::vector<ChainLink> chain;
    for (const Shared<Strip>& strip : rowAt(project, home.path)) {
        const bool given = std::ranges::binary_search(home.indices, chain.size());
        chain.push_back({strip, given && strip->type != StripType::Transition});
    }
    for (size_t other = 1; other < picks.size(); ++other) {
        StripRow& row = editRowAt(project, picks[other].path);
        for (const size_t index : picks[other].indices) {
            if (row[index]->type != StripType::Transition) {
                addVisitor(chain, std::exchange(row[index], {}));
            }
        }
    }
    return layOutChain(chain, length, editRowAt(project, home.path));
}

} // namespace

Result<Project> addTransitions(const Project& project, const StripIds& strips, StripIds* added) {
    const auto picks = pickEditableRows(project, strips);
    CLIPWEAVE_TRY(picks);
    Project result = project;
    StripIds made;
    for (const RowPick& pick : *picks) {
        UniqueNames names = stripNamesOf(characterAt(result, pick.path));
        const StripRow& old = rowAt(project, pick.path);
        std::ptrdiff_t inserted = 0;
        for (const size_t index : pick.indices) {
            const bool wanted = strips.size() == 1 || std::ranges::binary_search(pick.indices, index + 1);
            if (wanted && hasOpenGapAfter(old, index)) {
                Transition transition;
                transition.name = names.claim("Transition");
                made.push_back(transition.id);
                StripRow& row = editRowAt(result, pick.path);
                row.insert(row.begin() + static_cast<std::ptrdiff_t>(index) + ++inserted, std::move(transition));
            }
        }
    }
    if (made.empty()) {
        return badInput("A transition needs two neighbouring strips with a gap between them.");
    }
    if (added) {
        *added = made;
    }
    return settle(project, std::move(result));
}

Result<Project> blendOverlapping(const Project& project, const StripIds& strips, Frame length) {
    auto picks = pickEditableRows(project, strips);
    CLIPWEAVE_TRY(picks);
    CLIPWEAVE_TRY(checkFrame(length));
    if (length < 0) {
        return badInput("An overlap cannot be %1 frames long.", length);
    }
    Project result = project;
    int fades = 0;
    std::map<size_t, std::vector<RowPick>> byCharacter;
    for (RowPick& pick : *picks) {
        const StripRow& row = rowAt(project, pick.path);
        std::erase_if(pick.indices, [&](size_t index) { return row[index]->type == StripType::Transition; });
        if (pick.indices.empty()) {
            continue;
        }
        if (pick.path.rows.size() > 1) {
            fades += blendRows(result, {pick}, length);
        } else {
            byCharacter[pick.path.character].push_back(pick);
        }
    }
    for (auto& [character, rows] : byCharacter) {
        fades += blendRows(result, std::move(rows), length);
    }
    if (fades == 0) {
        return badInput("Select two or more neighbouring strips to blend.");
    }
    return settle(project, std::move(result));
}

} // namespace clipweave::edit
