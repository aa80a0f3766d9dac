#include "core/match/review/battle_lines.h"

#include "core/base/fill.h"
#include "core/base/language.h"
#include "core/match/abilities/by_hand.h"
#include "core/match/match_words.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct BattleLineWords {
    Q_DECLARE_TR_FUNCTIONS(BattleLineWords)
};

class BattleScribe : public engine::Listener {
public:
    void notice(const engine::Event& event, const engine::State& state) override
    {
        notePoints(state);
        if (const auto* began = std::get_if<engine::BattleBegan>(&event)) {
            if (!lines.empty())
                lines.back().isOver = true;
            const BattleLine::Points points = pointsIn(state);
            lines.push_back({began->battle, began->location.id, moveCount, 0, points, {points}});
        } else if (const auto* turn = std::get_if<engine::TurnBegan>(&event)) {
            lines.back().turns = turn->turn;
            lines.back().afterTurns.resize(static_cast<std::size_t>(turn->turn), pointsIn(state));
        } else if (const auto* surrender = std::get_if<engine::Surrendered>(&event)) {
            lines.back().surrendered.add(surrender->seat);
        } else if (const auto* elimination = std::get_if<engine::Eliminated>(&event)) {
            for (int seat = 0; seat < state.seatCount(); ++seat)
                lines.back().eliminated.addIf(state.sideOf(seat) == elimination->side, seat);
        } else if (std::holds_alternative<engine::MatchEnded>(event)) {
            lines.back().isOver = true;
        }
    }

    void notePoints(const engine::State& state)
    {
        if (!lines.empty())
            lines.back().afterTurns.back() = pointsIn(state);
    }

    std::vector<BattleLine> lines;
    int moveCount = 0; ///< With the move under way.

private:
    static BattleLine::Points pointsIn(const engine::State& state)
    {
        BattleLine::Points points{};
        for (int side = 0; side < state.sideCount(); ++side)
            points[side] = state.commandPoints(side);
        return points;
    }
};

QString namesOfSeats(const Match& match, engine::SeatSet seats)
{
    QStringList names;
    for (const int seat : seats)
        names << playerName(match, seat);
    return currentLocale().createSeparatedList(names);
}

} // namespace

Result<std::vector<BattleLine>> battleLinesOf(const Match& match)
{
    BattleScribe scribe;
    auto position = replay(match, &scribe, 0);
    RETURN_IF_ERROR(position);
    engine::State& state = position->state;
    for (const engine::Move& move : match.moves) {
        ++scribe.moveCount;
        if (state.check(move) != engine::Refusal::None)
            return explainMove(match, state, move).error().within(placeOfMove(scribe.moveCount));
        if (isConcession(state, move))
            scribe.lines.back().concededBy = move.seat;
        std::ignore = state.play(move, &scribe);
    }
    scribe.notePoints(state);
    return std::move(scribe.lines);
}

QString endingOf(const Match& match, const BattleLine& line)
{
    QStringList parts;
    engine::SeatSet beaten = line.eliminated;
    if (line.concededBy) {
        parts << fill(BattleLineWords::tr("%1 concedes"), playerName(match, *line.concededBy));
        beaten.remove(*line.concededBy);
    }
    if (!beaten.empty())
        parts << fill(BattleLineWords::tr("%1 is eliminated", nullptr, beaten.size()), namesOfSeats(match, beaten));
    if (!line.surrendered.empty())
        parts << fill(BattleLineWords::tr("%1 surrenders", nullptr, line.surrendered.size()),
                      namesOfSeats(match, line.surrendered));
    if (!line.isOver)
        parts << BattleLineWords::tr("Unfinished");
    return parts.isEmpty() ? BattleLineWords::tr("Fought to the end") : parts.join(QStringLiteral(" · "));
}

QString pointsAfter(const BattleLine& line, int side)
{
    const int points = line.after()[side];
    const int change = points - line.before[side];
    return change == 0 ? QString::number(points) : fill(change > 0 ? "%1 (+%2)" : "%1 (−%2)", points, std::abs(change));
}

QStringList sideNames(const Match& match)
{
    std::array<engine::SeatSet, engine::maxSeats> seats;
    for (int seat = 0; seat < std::ssize(match.players); ++seat)
        seats.at(match.players[seat].side).add(seat);
    QStringList names;
    for (const engine::SeatSet side : seats) {
        if (!side.empty())
            names << namesOfSeats(match, side);
    }
    return names;
}

} // namespace everzone
