#pragma once

#include "core/match/match.h"

#include <QList>

#include <span>

namespace everzone {

/// Whose eyes a match is seen through. The default is an onlooker, who sees no hidden card.
struct Viewpoint {
    int seat = -1;        ///< Spoken to as "you"; -1 for nobody.
    bool seesAll = false; ///< Nothing is hidden.

    static Viewpoint nothingHidden() { return {-1, true}; }
    bool sees(int owner) const { return seesAll || owner == seat; }
    bool operator==(const Viewpoint&) const = default;
};

/// One line of a match's account: plain text, in the current language.
struct NarratedLine {
    enum class Kind {
        Battle, ///< The heading of a battle.
        Turn,   ///< The heading of a combat turn.
        Detail, ///< Draws, choices and retreats.
        Army,
        Strike,
        Loss, ///< Fallen cards and eliminated sides.
        End,
        Ability, ///< One that fires, or a move made by hand.
    };

    Kind kind = Kind::Detail;
    int battle = 0; ///< From 1.
    QString text;
    QList<int> cards;      ///< Those that it names, as places in Match::cards.
    bool isEnemys = false; ///< A loss that the viewer's enemy suffers.

    bool operator==(const NarratedLine&) const = default;
};

/// The account of all the match's moves. A player with no cards is mentioned only when struck.
Result<QList<NarratedLine>> narrate(const Match& match, Viewpoint viewpoint);

/// The account of these events of the match.
QList<NarratedLine> narrate(const Match& match, std::span<const engine::Event> events, Viewpoint viewpoint);

/// "Range 7 against 4: you strike first. Attack 12 against defence 9: army destroyed, 3 damage."
QString explainStrike(const Match& match, const engine::Struck& strike, Viewpoint viewpoint);

} // namespace everzone
