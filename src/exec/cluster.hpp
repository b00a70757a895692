#pragma once

#include <functional>
#include <string>

#include "exec/launcher.hpp"

namespace cardlab::exec {

// The processes that share a run: the ranks under an MPI launcher, and otherwise just this one.
// Every rank must make the same calls in the same order.
class Cluster {
public:
    // A cluster of just this process.
    Cluster() = default;
    // Starts MPI if a launcher started this process among others.
    static Cluster join();
    void leave() const;

    // Throws if this process was started among others that it could not join.
    void refuse_repeated_work() const;

    unsigned rank() const { return rank_; }
    unsigned size() const { return size_; }
    bool leads() const { return rank_ == 0; }

    // Returns the leader's message on every rank.
    std::string broadcast(std::string message) const;
    // The leader receives the message of each other rank.
    void gather(std::string message, const std::function<void(const std::string&)>& receive) const;

private:
    Launcher launcher_;
    unsigned rank_ = 0;
    unsigned size_ = 1;
};

}  // namespace cardlab::exec
