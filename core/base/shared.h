#pragma once

#include <atomic>
#include <utility>
#include <variant>

namespace clipweave {

/// What a Shared<T> holds. For a base class, a variant of the classes derived from it.
template <class T>
struct StoredAs {
    using Type = T;
};

/// A value that versions of a project share until one of them edits it. It may be empty.
/// It is one pointer wide, half a std::shared_ptr, which halves the undo step of a long track.
/// Equality is identity: equal handles mean that nothing inside has changed.
template <class T>
class Shared {
    using Stored = typename StoredAs<T>::Type;
    static constexpr bool isBase = !std::is_same_v<Stored, T>;

public:
    Shared() = default;
    Shared(std::conditional_t<isBase, std::nullptr_t, T> value)
        requires(!isBase)
        : node_(new Node{std::move(value)}) {}
    template <class Derived>
        requires(isBase && std::is_convertible_v<Derived*, T*>)
    Shared(Derived value) : node_(new Node{std::move(value)}) {}
    Shared(const Shared& other) noexcept : node_(other.node_) {
        if (node_) {
            node_->owners.fetch_add(1, std::memory_order_relaxed);
        }
    }
    Shared(Shared&& other) noexcept : node_(std::exchange(other.node_, nullptr)) {}
    Shared& operator=(Shared other) noexcept {
        std::swap(node_, other.node_);
        return *this;
    }
    ~Shared() {
        if (node_ && node_->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            destroy(node_);
        }
    }

    explicit operator bool() const { return node_ != nullptr; }
    const T& operator*() const { return node_->value(); }
    const T* operator->() const { return &node_->value(); }
    const T* get() const { return node_ ? &node_->value() : nullptr; }
    bool operator==(const Shared& other) const { return node_ == other.node_; }

    /// The value for writing, copied first if anyone else holds it. An empty handle gets a default value.
    /// Finish with the reference before the handle, or anything that contains it, is copied.
    T& edit() {
        if (!node_ || node_->owners.load(std::memory_order_acquire) != 1) {
            Shared own;
            own.node_ = node_ ? new Node{node_->stored} : new Node{};
            std::swap(node_, own.node_);
        }
        return node_->value();
    }

private:
    struct Node {
        Stored stored{};
        std::atomic<unsigned> owners{1};

        T& value() {
            if constexpr (isBase) {
#if defined(__GNUC__)
                // Nothing assigns to the variant. Knowing that, the compiler gives the address without reading the
                // node, which in a long row is a cache miss for each strip.
                if (stored.valueless_by_exception()) {
                    __builtin_unreachable();
                }
#endif
                return std::visit([](T& derived) -> T& { return derived; }, stored);
            } else {
                return stored;
            }
        }
    };

    [[gnu::noinline]] static void destroy(Node* node) { delete node; }

    Node* node_ = nullptr;
};

} // namespace clipweave
