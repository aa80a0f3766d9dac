#pragma once

#include "core/decks/deck.h"
#include "core/decks/format.h"

namespace everzone {

/// The library setting that names the base locations of new decks: three codes, one a line.
inline constexpr QStringView defaultBasesSetting = u"default-bases";

/// One base location for each terrain that has one: that of the setting, else the first that is visible and allowed,
/// the user's own before a starter card. One of the setting that is hidden gives way to any of those.
std::vector<const Card*> defaultBases(const Catalogue& catalogue, const QString& setting, const Format& format = {});

/// The visible leaders of that race that the format allows.
std::vector<const Card*> leadersFor(Race race, const Catalogue& catalogue, const Format& format);

/// A deck of that race, with the leader (if any) and the base locations.
Deck newDeck(const QString& name, Race race, const Card* leader, const std::vector<const Card*>& bases);

/// Whether both stand for the same card, or the same unknown name.
bool isSameCard(const DeckLine& left, const DeckLine& right);

/// Like addCopies(), for unknown lines too.
void changeCopies(DeckLines& lines, const DeckLine& line, int copies);

/// Adds copies as a builder should: a leader takes the leader's place, and a base location that of its terrain.
void putInDeck(Deck& deck, const Card& card, int copies, const Catalogue& catalogue);

/// Moves the line's copies.
void moveCopies(DeckLines& from, DeckLines& to, const DeckLine& line);

/// The lines whose cards are of that kind.
DeckLines linesOfKind(const DeckLines& lines, Kind kind, const Catalogue& catalogue);

int copiesIn(const DeckLines& lines);

/// Tags from "control, tournament": tidied, and each only once.
QStringList tagsFrom(const QString& text);

} // namespace everzone
