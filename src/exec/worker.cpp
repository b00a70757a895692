#include "exec/worker.hpp"

#include <utility>

#include "games/begin_game.hpp"
#include "games/move_log.hpp"
#include "games/program_host.hpp"

namespace cardlab::exec {
namespace {

PlayedGame listing_of(std::uint64_t index, const games::Outcome& outcome, std::string moves) {
    return {index,           outcome.seating, outcome.scores(),
            outcome.winners, outcome.turns,   std::move(moves)};
}

class GameWorker final : public Worker {
public:
    GameWorker(const games::Setup& setup, std::unique_ptr<games::MoveLog> log)
        : config_(setup.config),
          log_(std::move(log)),
          engine_(games::start_engine(setup, log_.get())),
          runs_programs_(setup.runs_programs()),
          pace_(setup.config.pace()),
          block_(setup.config.block_size()),
          empty_(setup.config.empty_tally()),
          tally_(empty_) {}

    unsigned batch_size() const override { return config_.block_size(); }

    Range run(Range range, const std::stop_token& stop, std::vector<PlayedGame>* games) override {
        std::uint64_t index = range.begin;
        try {
            for (; index < range.end && !stop.stop_requested(); index += block_.size())
                play_block(index, games);
        } catch (const programs::ProgramError& error) {
            failure_ = error.what();
        }
        return {range.begin, index};
    }

    results::Tally take() override { return std::exchange(tally_, empty_); }
    bool runs_programs() const override { return runs_programs_; }
    std::optional<std::string> failure() const override { return failure_; }

private:
    // A block of duplicate deals is recorded only once all of its games have been played.
    void play_block(std::uint64_t index, std::vector<PlayedGame>* games) {
        if (block_.size() == 1) return record(index, play(index), games);
        for (std::size_t at = 0; at < block_.size(); ++at) {
            block_[at] = play(index + at);
            if (block_[at].recall_tests != nullptr)
                block_[at].recall_tests = &(recall_tests_[at] = *block_[at].recall_tests);
        }
        for (std::size_t at = 0; at < block_.size(); ++at) record(index + at, block_[at], games);
    }

    games::Outcome play(std::uint64_t index) {
        if (!log_) return engine_(index);
        log_->begin_game(index, games::seating_of(config_, index));
        games::Outcome outcome = engine_(index);
        moves_[index % block_.size()] = log_->take_rows();
        return outcome;
    }

    void record(std::uint64_t index, const games::Outcome& outcome,
                std::vector<PlayedGame>* games) {
        tally_.record(outcome, pace_);
        if (games != nullptr)
            games->push_back(listing_of(index, outcome, std::move(moves_[index % block_.size()])));
    }

    const games::Config& config_;
    std::unique_ptr<games::MoveLog> log_;
    games::Engine engine_;
    bool runs_programs_;
    games::Pace pace_;
    std::vector<games::Outcome> block_;
    // The moves and recall tests of each game in the current block.
    std::array<std::string, games::kMaxSeats> moves_;
    std::array<std::vector<games::RecallTest>, games::kMaxSeats> recall_tests_;
    games::Tally empty_;
    games::Tally tally_;
    std::optional<std::string> failure_;
};

class LaneWorker final : public Worker {
public:
    LaneWorker(const games::Config& config, std::unique_ptr<games::LaneEngine> engine,
               std::unique_ptr<games::MoveLog> log)
        : config_(config), engine_(std::move(engine)), log_(std::move(log)) {}

    unsigned batch_size() const override { return engine_->batch_size(log_ != nullptr); }

    // The pool sizes a range to take a few milliseconds, so the stop token is not checked.
    Range run(Range range, const std::stop_token& /*stop*/,
              std::vector<PlayedGame>* games) override {
        if (games == nullptr) {
            engine_->tally(range, tally_);
            return range;
        }
        const games::Pace pace = config_.pace();
        engine_->play(range, log_.get(), [&](std::uint64_t index, const games::Outcome& outcome) {
            tally_.record(outcome, pace);
            games->push_back(listing_of(index, outcome, log_ ? log_->take_rows() : ""));
        });
        return range;
    }

    results::Tally take() override { return std::exchange(tally_, config_.empty_tally()); }

private:
    const games::Config& config_;
    std::unique_ptr<games::LaneEngine> engine_;
    std::unique_ptr<games::MoveLog> log_;
    games::Tally tally_ = config_.empty_tally();
};

class ShuffleWorker final : public Worker {
public:
    explicit ShuffleWorker(const bias::Setup& setup) : sampler_(setup) {}

    Range run(Range range, const std::stop_token& stop,
              std::vector<PlayedGame>* /*games*/) override {
        return sampler_.add(range, stop);
    }

    void count_repeats(std::uint64_t indexes, const std::stop_token& stop) override {
        sampler_.count_repeats(indexes, stop);
    }

    results::Tally take() override { return sampler_.take(); }

private:
    bias::Sampler sampler_;
};

}  // namespace

std::unique_ptr<Worker> make_worker(const results::Job& job, unsigned stream,
                                    const std::optional<std::string>& logged_as) {
    const auto* const setup = std::get_if<games::Setup>(&job);
    if (setup == nullptr) return std::make_unique<ShuffleWorker>(std::get<bias::Setup>(job));
    auto log = logged_as ? std::make_unique<games::MoveLog>(*logged_as) : nullptr;
    if (auto lanes = games::lane_engine_for(*setup, stream))
        return std::make_unique<LaneWorker>(setup->config, std::move(lanes), std::move(log));
    return std::make_unique<GameWorker>(*setup, std::move(log));
}

}  // namespace cardlab::exec
