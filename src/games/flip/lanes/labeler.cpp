#include "games/flip/lanes/labeler.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cardlab::flip::in_lanes {
namespace {

// The card's row, from 0 to 63.
Bytes row_of(Bytes card) {
    return lanes::shift_right<1>(card & 0x70) | (card & 7);
}

}  // namespace

Labeler::Labeler(const games::Setup& setup)
    : config_(setup.config), pairs_(setup.deck->size() / 2) {}

void Labeler::start(std::uint64_t block, std::optional<std::size_t> recalling_lane) {
    rng_.restart(config_.playing_seed(), block, Stream::kBlockLabels);
    labeled_.fill(0);
    groups_ = 1;
    pooled_ = pairs_;
    for (auto& labels : labels_) std::iota(labels.begin() + kPoolCell, labels.end(), 0);
    turn_ = 0;
    recalling_lane_ = recalling_lane;
    recalled_.clear();
}

[[gnu::flatten]] void Labeler::watch(const WatchedTurn& turn) {
    const TurnedCards& flip = turn.flip;
    const std::uint64_t playing =
        lanes::lanes_in_block([&](std::size_t part) { return flip.first[part] > kNoCard; });
    if (recalling_lane_ && (playing & bit_of(*recalling_lane_)) != 0)
        note_recall(turn, *recalling_lane_);

    const Rows& rows = turn.rows;
    groups_ = std::max(groups_, rows.groups);
    const auto is_new = [&](const BlockBytes& card, std::size_t part) {
        return CardBits(card[part]).is_missing_from(rows.held, part, rows.groups) &
               (card[part] > kNoCard);
    };
    const auto rowless = [&](std::size_t part) { return turn.pairs_left[part] - rows.count[part]; };
    const BlockBytes first_is_new =
        block_of([&](std::size_t part) { return all_bits(is_new(flip.first, part)); });
    const std::array ranks = rng_.below(
        std::array{block_of(rowless),
                   block_of([&](std::size_t part) { return rowless(part) + first_is_new[part]; })});

    std::array<Relabeling, 2> cards;
    BlockBytes seats = 0;
    for_each_part([&](std::size_t part) {
        // Of two twins, the mover turns the one that is not recalled first.
        const CardBits drawn(flip.first[part]);
        const Bytes first =
            flip.first[part] ^
            unless(drawn.is_missing_from(turn.recalled, part, rows.groups), kSideBit);
        const Mask matched = flip.matched(part);
        const Bytes second = select(matched, first ^ kSideBit, flip.second[part]);
        relabel(part, first, ranks[0][part], first_is_new[part] < 0, rows.held, kNoCard, cards[0]);
        relabel(part, second, ranks[1][part], is_new(flip.second, part), rows.held, first,
                cards[1]);

        const CardBits also_turned(second);
        for_each_group(rows.groups, [&](std::size_t group, Bytes first_card) {
            Bytes& labeled = labeled_[group][part];
            const Bytes turned = when(drawn.group == first_card, drawn.row()) |
                                 when(also_turned.group == first_card, also_turned.row());
            labeled = without(labeled | turned, when(matched, turned));
        });
        for (unsigned seat = 1; seat < config_.seats(); ++seat)
            seats[part] |= when(turn.seating[seat][part] == turn.mover[part], seat);
    });
    note_cards(cards, seats, playing);
}

// The rank is among the labels in the pool, and then those on forgotten rows. The row of the card
// `just_turned` is not forgotten any more.
void Labeler::relabel(std::size_t part, Bytes card, Bytes rank, Mask is_new, const RowSet& held,
                      Bytes just_turned, Relabeling& cells) {
    const CardBits own(card);
    const Bytes pooled = pooled_[part];
    const Mask is_bare = is_new & own.is_missing_from(labeled_, part, groups_);
    Bytes source = rank + kPoolCell;
    if (const Mask is_forgotten = without(is_new, rank < pooled); any(is_forgotten)) {
        const CardBits turned(just_turned);
        const auto forgotten_in = [&](std::size_t group) {
            return without(
                labeled_[group][part],
                held[group][part] | when(turned.group == kCardsPerGroup * group, turned.row()));
        };
        lanes::MemberFinder finder(rank - pooled, forgotten_in(0));
        for (std::size_t group = 1; group < groups_; ++group) finder.offer(forgotten_in(group));
        const Bytes place = finder.place();
        const Bytes left_bare = when(is_forgotten & is_bare, bit_at(place));
        for_each_group(groups_, [&](std::size_t group, Bytes first_card) {
            labeled_[group][part] ^=
                when(lanes::shift_left<4>(finder.byte()) == first_card, left_bare);
        });
        source = select(is_forgotten, lanes::shift_left<3>(finder.byte()) | place, source);
    }
    pooled_[part] = minus_one(is_bare & (rank < pooled), pooled);
    cells.own[part] = row_of(card);
    cells.source[part] = select(is_new, source, row_of(card));
    cells.filler[part] = select(is_bare, pooled + (kPoolCell - 1), row_of(card));
    cells.side[part] = lanes::shift_right<3>(card) & 1;
}

void Labeler::note_cards(const std::array<Relabeling, 2>& cards, const BlockBytes& seats,
                         std::uint64_t lanes) {
    if (turn_ == room_) make_room();
    PublicTurn* const turns = &turns_[turn_++];
    const std::size_t room = room_;
    lanes::for_each_lane(lanes, [&](std::size_t lane) {
        std::uint8_t* const labels = labels_[lane].data();
        const auto deck_card = [&](const Relabeling& cells) {
            const std::uint8_t label =
                std::exchange(labels[cells.source.lane(lane)], labels[cells.filler.lane(lane)]);
            labels[cells.own.lane(lane)] = label;
            return static_cast<Card>(2 * label + cells.side.lane(lane));
        };
        PublicTurn& flips = turns[lane * room];
        flips.first = deck_card(cards[0]);
        flips.second = deck_card(cards[1]);
        flips.seat = seats.lane(lane);
    });
}

void Labeler::note_recall(const WatchedTurn& turn, std::size_t lane) {
    Bits<2>& cards = recalled_.emplace_back();
    cards_in(turn.recalled, turn.rows.groups, lane).for_each([&](unsigned card) {
        const unsigned row = card / 16 * kRowsPerGroup + card % kRowsPerGroup;
        cards.add(2U * labels_[lane][row] + card / kSideBit % 2);
    });
}

[[gnu::noinline]] void Labeler::make_room() {
    const std::size_t room = 2 * room_ + 100;
    std::vector<PublicTurn> turns(room * kBlockLanes);
    for (std::size_t lane = 0; lane < kBlockLanes; ++lane)
        std::copy_n(turns_.data() + lane * room_, room_, &turns[lane * room]);
    turns_ = std::move(turns);
    room_ = room;
}

}  // namespace cardlab::flip::in_lanes
