#pragma once

#include "core/lab/search/metagame.h"
#include "core/lab/study.h"

namespace everzone {

class Workspace;

/// Whom the lab, the live line and advice play a deck against. It is one choice for the whole library, kept in its
/// settings.
class Opposition {
public:
    /// Where the opponents come from: one of these two, or the id of an event.
    static constexpr qint64 usual = 0; ///< The saved metagame, else the expansion's decks, else the first legal ones.
    static constexpr qint64 ownChoice = -1;

    struct Entry {
        Deck deck;      ///< An event's list has the id of its registration.
        int weight = 0; ///< How often it is met; 0 if it is not chosen.
    };

    explicit Opposition(Workspace& workspace) : m_workspace(workspace) {}

    qint64 source() const;
    void setSource(qint64 source);
    bool hasMetagame() const;
    bool hasOwnChoice() const;

    /// Every deck that the source offers, chosen or not.
    QList<Entry> entries() const;
    /// A change to the usual opponents makes them the user's own choice.
    void setWeight(qint64 id, int weight);

    /// Gives the study the chosen opponents, less its own deck, and their weights.
    void enterInto(lab::Study& study) const;

    /// Adds its decks to the library and makes them the opponents, weighted by share, as one undo step.
    bool saveMetagame(const lab::Metagame& metagame, const Format& format);

private:
    QList<Entry> weighedDecks(const QString& key) const;
    QList<Entry> usualEntries() const;
    QList<Entry> listsOf(qint64 eventId) const;

    Workspace& m_workspace;
};

} // namespace everzone
