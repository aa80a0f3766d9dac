#pragma once

#include "core/decks/deck_sections.h"
#include "core/decks/format.h"

namespace everzone {

/// The leader is a secret in this game, so what is shown to the public leaves it out.
enum class Audience { Judge, Public };

/// A deck as every export shows it, worded in the current language. For the public, no part of it names the leader,
/// but the verdict and the size are still those of the whole deck.
struct Handout {
    Deck deck;           ///< Its lines are in the order of the sections.
    Catalogue catalogue; ///< Keeps the sections' cards alive.
    QList<DeckSection> sections;
    Audience audience = Audience::Judge;
    int hiddenLeaders = 0;
    Race race = Race::None;
    int size = 0;
    Format format;
    QStringList problems;
    QString fingerprint;
    QString code;

    bool isLegal() const { return problems.isEmpty(); }
    /// Such as "Numan · 51 cards · Standard".
    QString summary() const;
    /// "Not legal: " and every problem; empty for a legal deck.
    QString warning() const;
};

Handout handoutOf(const Deck& deck, const Catalogue& catalogue, const Format& format = {},
                  Audience audience = Audience::Judge);

/// Whether the deck's name holds a word of its leader's, which would give the secret away.
bool nameRevealsLeader(const Deck& deck, const Catalogue& catalogue);

} // namespace everzone
