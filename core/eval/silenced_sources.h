#pragma once

#include "core/eval/strip_source.h"
#include "core/model/strip.h"

#include <map>
#include <mutex>

namespace clipweave::eval {

/// Sources less the channels that a merge took over, each made when it is first played. Safe to call from many threads.
class SilencedSources {
public:
    /// Both arguments must outlive this object.
    const StripSource& without(const StripSource& source, const Merge& merge) {
        const std::scoped_lock lock(mutex_);
        std::shared_ptr<const StripSource>& silenced = sources_[{&source, &merge}];
        if (!silenced) {
            StripSource::Options options = source.options();
            options.silenced.insert(options.silenced.end(), merge.channels.begin(), merge.channels.end());
            silenced = StripSource::of(options, BoundSkeleton::of(source.rig().skeleton));
        }
        return *silenced;
    }

private:
    std::mutex mutex_;
    std::map<std::pair<const StripSource*, const Merge*>, std::shared_ptr<const StripSource>> sources_;
};

} // namespace clipweave::eval
