#pragma once

#include <map>
#include <memory>
#include <mutex>

namespace clipweave {

/// Shares derived values for as long as anyone holds them. Safe to use from many threads.
/// A key may be an address only if the value keeps that object alive.
template <class Key, class Value>
class WeakCache {
public:
    /// `make` returns a std::shared_ptr to a new value.
    template <class Make>
    std::shared_ptr<const Value> get(const Key& key, Make make) {
        const std::scoped_lock lock(mutex_);
        if (entries_.size() >= sweepAt_) {
            std::erase_if(entries_, [](const auto& entry) { return entry.second.expired(); });
            sweepAt_ = 2 * entries_.size() + 64;
        }
        std::weak_ptr<const Value>& entry = entries_[key];
        std::shared_ptr<const Value> value = entry.lock();
        if (!value) {
            value = make();
            entry = value;
        }
        return value;
    }

private:
    std::mutex mutex_;
    std::map<Key, std::weak_ptr<const Value>> entries_;
    size_t sweepAt_ = 0;
};

} // namespace clipweave
