#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/match_argument.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/exchange/matches/match_file.h"
#include "core/match/match_words.h"

#include <QCoreApplication>

#include <map>

namespace everzone::cli {
namespace {

struct ReplayCommand {
    Q_DECLARE_TR_FUNCTIONS(ReplayCommand)
};

QString headline(const Match& match, const engine::State& state)
{
    if (!state.isOver())
        return fill(ReplayCommand::tr("Next to move: %1 (step: %2)."), playerName(match, state.seatToMove()),
                    nameOf(state.step()));
    QStringList winners;
    for (int seat = 0; seat < state.seatCount(); ++seat) {
        if (state.sideOf(seat) == state.winner())
            winners << playerName(match, seat);
    }
    return winners.isEmpty() ? ReplayCommand::tr("The match is over: it is a draw.")
                             : fill(ReplayCommand::tr("The match is over. Won by: %1."), winners.join(", "));
}

QString namesOf(const Match& match, const engine::Cards& cards)
{
    std::map<int, int> copies;
    for (const engine::Card& card : cards)
        ++copies[card.id];
    QStringList names;
    for (const auto& [id, count] : copies)
        names << fill("%1 %2", count, match.cards[id].name.shown());
    return names.join("; ");
}

void printPlayer(Context& context, const Match& match, const engine::State& state, int seat)
{
    const engine::Player& player = state.player(seat);
    context.print({});
    context.print(fill(ReplayCommand::tr("%1, side %2. Command points: %3."), playerName(match, seat),
                       state.sideOf(seat) + 1, state.commandPoints(state.sideOf(seat))));
    const QList<std::pair<QString, engine::SlotSet>> zones{{ReplayCommand::tr("Hand"), player.hand},
                                                           {ReplayCommand::tr("Face down"), player.faceDown},
                                                           {ReplayCommand::tr("Active"), player.active},
                                                           {ReplayCommand::tr("Inactive"), player.inactive},
                                                           {ReplayCommand::tr("Supports"), player.supports}};
    QList<QStringList> rows;
    for (const auto& [zone, cards] : zones) {
        if (!cards.empty())
            rows.append({{}, zone, namesOf(match, player.cardsIn(cards))});
    }
    rows.append({{}, ReplayCommand::tr("Army deck"), QString::number(player.armyDeck().size())});
    rows.append({{}, ReplayCommand::tr("Retreat pile"), QString::number(player.retreat.size())});
    rows.append({{}, ReplayCommand::tr("Fallen pile"), QString::number(player.fallen.size())});
    context.printTable(rows);
}

void printPosition(Context& context, const Match& match, const engine::State& state)
{
    const Card& location = match.cards[state.location().id];
    context.print(fill(ReplayCommand::tr("Battle %1 of %2: %3 (%4). Turn %5 of %6."), state.battle(),
                       match.battles.size(), location.name.shown(), nameOf(location.terrain), state.turn(),
                       location.turns));
    context.print(headline(match, state));
    for (int seat = 0; seat < state.seatCount(); ++seat)
        printPlayer(context, match, state, seat);
}

Result<Outcome> runReplay(Context& context)
{
    const auto match = matchFileArgument(context);
    RETURN_IF_ERROR(match);
    const auto all = std::ssize(match->moves);
    const auto moves = context.number("moves", all, 0, all);
    RETURN_IF_ERROR(moves);
    const auto position = replay(*match, nullptr, static_cast<int>(*moves));
    RETURN_IF_ERROR(position);

    if (const QString notice = ignoredTextNotice(*match); !notice.isEmpty())
        context.tell(notice);
    if (context.wantsJson())
        context.printJson(positionToJson(position->state));
    else
        printPosition(context, *match, position->state);
    return Outcome::Done;
}

} // namespace

Command replayCommand()
{
    return {.name = "replay",
            .arguments = "FILE",
            .minArguments = 1,
            .maxArguments = 1,
            .summary = ReplayCommand::tr("Play a match file's moves and print the position."),
            .details =
                ReplayCommand::tr("A match file holds its own cards, so no library is needed. The position shows "
                                  "every player's cards, hidden ones too. An illegal move is refused with its "
                                  "number, counted from 1, and the reason."),
            .options = {{"moves", "N", ReplayCommand::tr("Stop after the first N moves.")}},
            .run = runReplay};
}

} // namespace everzone::cli
