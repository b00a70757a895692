#include "games/flip/narration.hpp"

#include "base/text.hpp"
#include "base/text_table.hpp"
#include "games/audience.hpp"
#include "games/flip/grid.hpp"
#include "games/transcript.hpp"

namespace cardlab::flip {
namespace {

// `board` has the name of the card at each place.
Json board_json(const std::vector<std::string>& board) {
    return {{"event", "board"}, {"cards", board}};
}

Json move_json(const Moved& move, const std::string& player,
               const std::vector<std::string>& board) {
    return {{"event", "move"},
            {"turn", move.turn},
            {"seat", move.seat + 1},
            {"player", player},
            {"recalled", move.recalled},
            {"places", {move.first, move.second}},
            {"cards", Json::array({board[move.first], board[move.second]})},
            {"match", move.matched}};
}

class Narrator {
public:
    Narrator(const games::Transcript& transcript, unsigned width)
        : transcript_(transcript), width_(width) {}

    void operator()(const Dealt& dealt) {
        board_ = transcript_.cards(dealt.board);
        std::vector<std::string> cells;
        const std::size_t digits = std::to_string(board_.size() - 1).size();
        for (unsigned place = 0; place < board_.size(); ++place) {
            cells.push_back(fmt::format("{:>{}}:{}", place, digits, board_[place]));
        }
        transcript_.write(board_json(board_), fmt::format("\n{}", board_text(cells, width_)));
    }

    void operator()(const Moved& move) const {
        std::vector<std::string> recalled;
        for (const unsigned place : move.recalled) recalled.push_back(at(place));
        transcript_.write(
            move_json(move, transcript_.player(move.seat), board_),
            fmt::format("Turn {}: {} recalls {}\n    turns {} and {}{}", move.turn,
                        transcript_.player(move.seat),
                        recalled.empty() ? "nothing" : joined(recalled), at(move.first),
                        at(move.second), move.matched ? ", and takes the pair" : ""));
    }

private:
    std::string at(unsigned place) const { return fmt::format("{}:{}", place, board_[place]); }

    const games::Transcript& transcript_;
    unsigned width_;
    std::vector<std::string> board_;
};

}  // namespace

Watcher narrator(const games::Setup& setup, const games::Transcript& transcript) {
    // Slips go to neighboring places, so a game with slips is shown at its real width.
    const unsigned width =
        has_slips(setup.config) ? Grid::of(setup.config).width : transcript.options().width;
    return [narrator = Narrator(transcript, width)](const Event& event) mutable {
        std::visit(narrator, event);
    };
}

Watcher move_logger(const games::Setup& setup, games::MoveLog& log) {
    return [&log, &deck = *setup.deck, board = std::vector<Card>()](const Event& event) mutable {
        if (const auto* const dealt = std::get_if<Dealt>(&event)) {
            board = dealt->board;
            return;
        }
        const auto& move = std::get<Moved>(event);
        for (const unsigned place : {move.first, move.second})
            log.add(move.turn, log.player_in(move.seat), place, deck.name_of(board[place]));
    };
}

Watcher announcer(const games::Setup& setup) {
    return [&audience = *setup.audience, &deck = *setup.deck,
            board = std::vector<std::string>()](const Event& event) mutable {
        if (const auto* const dealt = std::get_if<Dealt>(&event)) {
            board = deck.names_of(dealt->board);
            audience.tell_face_down(board_json(board), std::nullopt);
            return;
        }
        const auto& move = std::get<Moved>(event);
        Json json = move_json(move, audience.name_in(move.seat), board);
        json.erase("recalled");
        audience.tell(json);
    };
}

}  // namespace cardlab::flip
