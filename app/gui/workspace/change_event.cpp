#include "app/gui/workspace/change_event.h"

#include "app/gui/workspace/working_copy.h"

namespace everzone {

ChangeEvent ChangeEvent::of(const Change& change)
{
    ChangeEvent event{.touchesEveryDeck = touchesOtherDecks(change)};
    for (const auto& [before, after] : change.decks)
        event.deckIds << (after ? after->id : before->id);
    event.subjects.setFlag(Subject::Cards, !change.cards.isEmpty());
    event.subjects.setFlag(Subject::Sets, !change.sets.isEmpty());
    event.subjects.setFlag(Subject::Decks, !change.decks.isEmpty() || event.touchesEveryDeck);
    event.subjects.setFlag(Subject::Versions, event.touches(Subject::Decks));
    // A format names cards and sets, and follows their changes as decks do.
    event.subjects.setFlag(Subject::Formats, event.touchesEveryDeck);
    event.subjects.setFlag(Subject::Settings, !change.settings.isEmpty());
    event.subjects.setFlag(Subject::Tournaments, !change.tournaments.isEmpty() || !change.registrations.isEmpty() ||
                                                     !change.competitions.isEmpty());
    return event;
}

ChangeEvent ChangeEvent::ofEverything()
{
    return {.subjects = ~Subjects(), .touchesEveryDeck = true};
}

bool ChangeEvent::affectsDeck(qint64 id) const
{
    return touchesEveryDeck || deckIds.contains(id) || touches(Subject::Cards | Subject::Sets);
}

} // namespace everzone
