#pragma once

#include "core/decks/deck.h"
#include "core/decks/format.h"

#include <QJsonArray>

namespace everzone {

inline constexpr int locationsInDeck = 3;

enum class Rule { Size, Race, Leader, Locations, Bases, KnownCards, Copies, Banned, Sets };

/// How a deck stands with one rule.
struct RuleState {
    Rule rule = Rule::Size;
    QString id;      ///< The problem's id, such as "too-few-cards"; empty while the rule is met.
    QString message; ///< In the current language, whether the rule is met or not: "47 of 50 cards".
    DeckLines lines; ///< The lines at fault.

    bool isMet() const { return id.isEmpty(); }
};

struct Legality {
    QList<RuleState> rules; ///< Every rule of the format.

    bool isLegal() const;
    QList<RuleState> problems() const;
};

Legality checkLegality(const Deck& deck, const Catalogue& catalogue, const Format& format = {});

/// The verdict alone, without the cost of wording it.
bool isLegal(const Deck& deck, const Catalogue& catalogue, const Format& format = {});

/// The cards that count towards the format's minimum.
int deckSize(const Deck& deck, const Catalogue& catalogue, const Format& format = {});

/// Whether the card is neither banned nor of a set that the format leaves out.
bool isAllowed(const Card& card, const Format& format);

/// `[{"id", "message", "cards"}]`, as the command line prints problems.
QJsonArray problemsToJson(const Legality& legality);

} // namespace everzone
