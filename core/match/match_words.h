#pragma once

#include "core/match/match.h"

namespace everzone {

/// Why the state refuses the move, naming the card and the figures at fault; nothing for a legal move.
Status explainMove(const Match& match, const engine::State& state, const engine::Move& move);

/// Ids are those of match files; names are for people, in the current language.
QString idOf(engine::Action action);
std::optional<engine::Action> actionFromId(QStringView id);
QString nameOf(engine::Step step);
QString nameOf(bots::BotKind kind);

/// The player's name; "Goldfish" or "Player 2" for one that has none.
QString playerName(const Match& match, int seat);

/// "Lancer ×2, Wall". Copies must stand together.
QString cardNames(const Match& match, std::span<const engine::Card> cards);

/// One sentence that names the cards whose text is not played in full; empty if there are none.
QString ignoredTextNotice(const Match& match);

/// How much of each deck is played, for a table: it names no card, since a deck list is secret.
struct PlayedNotice {
    QStringList lines; ///< Empty where no card has text or abilities.
    bool isWhole = true;
};
PlayedNotice playedNotice(const Match& match);

/// "move 7", as the place of an error. Moves count from 1.
QString placeOfMove(qsizetype number);

} // namespace everzone
