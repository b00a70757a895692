#include "exec/worker_pool.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <utility>

namespace cardlab::exec {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

// A batch's target time: long enough that claiming a batch costs nothing, short enough that threads
// finish together.
constexpr auto kBatchTime = 500us;
constexpr auto kShortestDeliveryInterval = 200ms;

}  // namespace

class WorkerPool::Shared {
public:
    Shared(results::Jobs jobs, const std::vector<Piece>& pieces, bool keep_games,
           std::vector<CachedWorker> idle)
        : jobs_(std::move(jobs)),
          pieces_(pieces),
          claimed_(pieces.size()),
          keep_games_(keep_games),
          idle_(std::move(idle)) {}

    void work() {
        std::exception_ptr failure;
        try {
            CachedWorker cached = take_idle_worker();
            for (std::size_t at = 0; (at = next_piece_++) < pieces_.size();) work_on(at, cached);
            for (std::size_t at = 0; at < pieces_.size(); ++at) {
                if (!pieces_[at].repeats) work_on(at, cached);
            }
            cache_if_reusable(std::move(cached));
        } catch (...) {
            failure = std::current_exception();
            stop.request_stop();
        }
        const std::scoped_lock lock(mutex_);
        if (failure) failure_ = failure;
        ++finished_;
        changed_.notify_all();
    }

    bool wait_for(std::size_t threads, std::chrono::milliseconds longest) {
        std::unique_lock lock(mutex_);
        return changed_.wait_for(lock, longest, [&] { return finished_ == threads; });
    }

    std::vector<Delivery> collect() {
        const std::scoped_lock lock(mutex_);
        if (failure_) std::rethrow_exception(failure_);
        return std::exchange(deliveries_, {});
    }

    std::optional<ProgramFailure> program_failure() {
        const std::scoped_lock lock(mutex_);
        return program_failure_;
    }

    std::vector<CachedWorker> take_idle_workers() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(idle_, {});
    }

    std::stop_source stop;

private:
    CachedWorker take_idle_worker() {
        const std::scoped_lock lock(mutex_);
        if (idle_.empty()) return {};
        CachedWorker cached = std::move(idle_.back());
        idle_.pop_back();
        return cached;
    }

    void cache_if_reusable(CachedWorker cached) {
        if (!cached.worker || !cached.worker->runs_programs() || stop.stop_requested()) return;
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(cached));
    }

    // Returns null if the job's programs cannot be started.
    Worker* worker_for(const Piece& piece, CachedWorker& cached) {
        if (cached.job == jobs_[piece.result]) return cached.worker.get();
        cached.worker.reset();
        cached.job = jobs_[piece.result];
        try {
            cached.worker = make_worker(*cached.job, piece.stream, piece.logged_as);
        } catch (const programs::ProgramError& error) {
            fail(piece.result, error.what());
        }
        return cached.worker.get();
    }

    // Records the first failure only. After a stop, programs fail because they are being killed.
    void fail(std::size_t result, const std::string& message) {
        const std::scoped_lock lock(mutex_);
        if (stop.request_stop()) program_failure_ = {result, message};
    }

    void work_on(std::size_t at, CachedWorker& cached) {
        const Piece& piece = pieces_[at];
        const std::stop_token token = stop.get_token();
        if (token.stop_requested() || claimed_[at] >= piece.range.size()) return;
        Worker* const worker = worker_for(piece, cached);
        if (worker == nullptr) return;
        Delivery delivery = {piece.result, {}};
        if (piece.repeats) {
            worker->count_repeats(piece.range.size(), token);
            deliver(delivery, *worker);
            return;
        }
        std::uint64_t batch = 1;
        Clock::time_point now = Clock::now();
        Clock::time_point due = now + kShortestDeliveryInterval;
        for (Range range; !token.stop_requested() &&
                          (range = claim(at, batch, worker->batch_size())).size() > 0;) {
            // Where games are listed, a batch is played to its end, so that a stop leaves no gaps.
            delivery.work.done.add(keep_games_ ? worker->run(range, {}, &delivery.games)
                                               : worker->run(range, token, nullptr));
            if (const auto failure = worker->failure()) fail(piece.result, *failure);

            const Clock::time_point before = std::exchange(now, Clock::now());
            batch = now - before < kBatchTime ? 2 * batch : (batch + 1) / 2;
            if (now < due) continue;
            deliver(delivery, *worker);
            // Large tallies take a while to deliver, and so are delivered less often.
            const Clock::time_point handed = Clock::now();
            due =
                handed + std::max<Clock::duration>(kShortestDeliveryInterval, 100 * (handed - now));
            now = handed;
        }
        if (!delivery.work.done.empty()) deliver(delivery, *worker);
    }

    // The next indexes of a piece, up to a multiple of `size`. Empty if none is left.
    Range claim(std::size_t at, std::uint64_t batches, std::uint64_t size) {
        const Range all = pieces_[at].range;
        std::uint64_t claimed = claimed_[at];
        Range range;
        do {
            range.begin = all.begin + claimed;
            range.end = std::min((range.begin / size + batches) * size, all.end);
        } while (!claimed_[at].compare_exchange_weak(claimed, range.end - all.begin));
        return range;
    }

    void deliver(Delivery& delivery, Worker& worker) {
        delivery.work.tally = worker.take();
        const std::scoped_lock lock(mutex_);
        deliveries_.push_back(std::exchange(delivery, {delivery.result, {}}));
    }

    const results::Jobs jobs_;
    const std::vector<Piece> pieces_;
    std::vector<std::atomic<std::uint64_t>> claimed_;
    std::atomic<std::size_t> next_piece_ = 0;
    const bool keep_games_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Delivery> deliveries_;
    std::size_t finished_ = 0;
    std::exception_ptr failure_;
    std::optional<ProgramFailure> program_failure_;
    std::vector<CachedWorker> idle_;
};

WorkerPool::WorkerPool(results::Jobs jobs, const std::vector<Piece>& pieces, unsigned threads,
                       bool keep_games, std::vector<CachedWorker> idle)
    : shared_(std::make_shared<Shared>(std::move(jobs), pieces, keep_games, std::move(idle))) {
    try {
        while (threads_.size() < threads) {
            threads_.emplace_back([shared = shared_] { shared->work(); });
        }
    } catch (const std::system_error&) {
        // Fewer threads give the same result.
        if (threads_.empty()) throw;
    }
}

WorkerPool::~WorkerPool() {
    stop();
    if (wait(10ms)) return;
    for (std::jthread& thread : threads_) thread.detach();
}

bool WorkerPool::wait(std::chrono::milliseconds longest) {
    return shared_->wait_for(threads_.size(), longest);
}

void WorkerPool::stop() {
    shared_->stop.request_stop();
}

std::vector<Delivery> WorkerPool::collect() {
    return shared_->collect();
}

std::optional<ProgramFailure> WorkerPool::program_failure() const {
    return shared_->program_failure();
}

std::vector<CachedWorker> WorkerPool::take_idle_workers() {
    return shared_->take_idle_workers();
}

}  // namespace cardlab::exec
