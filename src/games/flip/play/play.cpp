#include "games/flip/play/play.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/begin_game.hpp"
#include "games/flip/engine.hpp"
#include "games/flip/play/board_page.hpp"
#include "games/flip/play/play_log.hpp"
#include "games/program_host.hpp"
#include "io/json.hpp"

namespace cardlab::flip {
namespace {

// Shows a person the table, and takes their flips to the engine.
class Dealer {
public:
    Dealer(const games::Setup& setup, games::TerminalSession& session)
        : config_(setup.config),
          deck_(*setup.deck),
          session_(session),
          grid_(Grid::of(config_)),
          labels_(session.notation ? in_notation(deck_.labels(), *session.notation)
                                   : deck_.labels()) {
        std::ranges::transform(labels_, labels_.begin(), printable);
        cell_width_ = cell_width_for(grid_, labels_, session.columns);
        if (!session.log_path) return;
        log_.emplace(*session.log_path, deck_.size() / 2, grid_.width);
        if (!deck_.is_all(2))
            session.warn(
                "fit reads only games with two cards of each label, and this deck has more");
    }

    void begin_game(std::uint64_t index) {
        index_ = index;
        seating_ = games::seating_of(config_, index);
        on_table_.assign(deck_.size(), true);
        scores_.clear();
        for (const games::PlayerConfig& player : config_.players)
            scores_.push_back(player.options.small_count("head_start"));
        news_.clear();
        if (log_) log_->begin_game();
    }

    unsigned choose(const Situation& situation) {
        std::vector<FaceUp> face_up;
        if (situation.first) face_up.push_back(face_of(situation.first->place));
        for (std::string complaint; true;) {
            const std::string first = face_up.empty() ? news_ : describe(face_up[0]) + ".";
            show(situation.turn, face_up,
                 fmt::format("{}{}{}", first, first.empty() || complaint.empty() ? "" : "\n",
                             complaint));
            const std::string typed = session_.ask(
                face_up.empty() ? "First card (as b1, or q to stop): " : "Second card: ");
            const std::optional<RowAndColumn> cell = read_cell_name(typed);
            const unsigned place = cell ? cell->row * grid_.width + cell->column : grid_.places;
            if (place >= grid_.places || cell->column >= grid_.width) {
                complaint =
                    fmt::format("{} is no place. Type a letter and a number, from a1 to {}.",
                                printable(in_quotes(typed)), cell_name(grid_, grid_.places - 1));
            } else if (!on_table_[place]) {
                complaint =
                    fmt::format("The card at {} is gone. Try another.", cell_name(grid_, place));
            } else if (!face_up.empty() && place == face_up[0].place) {
                complaint =
                    fmt::format("{} is already face up. Try another.", cell_name(grid_, place));
            } else {
                return place;
            }
        }
    }

    void operator()(const Dealt& dealt) { board_ = dealt.board; }

    void operator()(const Moved& move) {
        const unsigned player = seating_[move.seat];
        write_to_log(move, config_.players[player].name);
        const std::vector<FaceUp> both = {face_of(move.first), face_of(move.second)};
        if (move.matched) {
            on_table_[move.first] = on_table_[move.second] = false;
            ++scores_[player];
        }
        const std::string told =
            fmt::format("{}: {}, and {}. {}", name_of(player), describe(both[0]), describe(both[1]),
                        move.matched ? "A pair!" : "No pair.");
        // The person's own match needs no pause. Any other move waits for Enter and is then erased,
        // so that missed cards do not stay on the screen.
        news_ = move.matched && player == 0 ? told : "";
        if (!news_.empty()) return;
        show(move.turn, both, told);
        session_.ask("Press Enter to go on. ");
    }

    void end_game(const games::Outcome& outcome) {
        std::vector<std::string> winners;
        for (unsigned seat = 0; seat < config_.seats(); ++seat) {
            if (outcome.share_of(seat) > 0) winners.push_back(name_of(seating_[seat]));
        }
        const std::string ending =
            config_.seats() == 1 || winners.empty()
                ? ""
                : fmt::format(" {}: {}.", winners.size() == 1 ? "Winner" : "A draw",
                              joined(winners, " and "));
        const std::string line = fmt::format("Game {} took {}. Pairs: {}.{}", index_ + 1,
                                             counted(outcome.turns, "turn"), standings(), ending);
        session_.summary += line + "\n";
        if (index_ + 1 == config_.games) return;
        show(static_cast<memory::Turn>(outcome.turns), {}, line);
        session_.ask("Press Enter for the next game, or q to stop. ");
    }

private:
    std::string name_of(unsigned player) const { return printable(config_.players[player].name); }
    FaceUp face_of(unsigned place) const { return {place, labels_[deck_.label_of(board_[place])]}; }
    std::string describe(const FaceUp& card) const {
        return fmt::format("{} is {}", cell_name(grid_, card.place), card.label);
    }

    std::string standings() const {
        std::vector<std::string> parts;
        for (unsigned player = 0; player < scores_.size(); ++player)
            parts.push_back(fmt::format("{} {}", name_of(player), scores_[player]));
        return joined(parts);
    }

    void show(memory::Turn turn, std::span<const FaceUp> face_up,
              const std::string& message) const {
        const std::string game = config_.games > 1
                                     ? fmt::format("Game {} of {}, turn", index_ + 1, config_.games)
                                     : "Turn";
        session_.show_page(fmt::format("{} {}. Pairs: {}\n\n{}\n{}\n", game, turn, standings(),
                                       board_page(grid_, on_table_, face_up, cell_width_),
                                       message));
    }

    void write_to_log(const Moved& move, const std::string& player) {
        if (!log_) return;
        log_->add_turn(static_cast<unsigned>(move.turn), player,
                       {cell_name(grid_, move.first), deck_.name_of(board_[move.first])},
                       {cell_name(grid_, move.second), deck_.name_of(board_[move.second])});
        if (deck_.is_all(2))
            session_.next_command = {"fit", *session_.log_path, "--player",
                                     config_.players[0].name};
    }

    const games::Config& config_;
    const Deck& deck_;
    games::TerminalSession& session_;
    Grid grid_;
    std::vector<std::string> labels_;
    std::size_t cell_width_ = 0;
    std::optional<PlayLog> log_;

    std::uint64_t index_ = 0;
    games::Seating seating_{};
    std::vector<Card> board_;
    std::vector<bool> on_table_;
    std::vector<unsigned> scores_;  // by player
    std::string news_;
};

}  // namespace

void play_with_person(const games::Setup& setup, games::TerminalSession& session) {
    Dealer dealer(setup, session);
    games::ProgramHost host(setup);
    const games::Engine engine =
        make_engine(host.setup(), [&](const Event& event) { std::visit(dealer, event); },
                    {[&](const Situation& situation) { return dealer.choose(situation); }});
    for (std::uint64_t index = 0; index < setup.config.games; ++index) {
        dealer.begin_game(index);
        host.start_game(index);
        const games::Outcome outcome = engine(index);
        host.end_game(outcome);
        dealer.end_game(outcome);
    }
}

}  // namespace cardlab::flip
