#pragma once

#include "app/scan/scanner.h"
#include "core/cards/card_entry.h"

#include <QDir>

namespace everzone::scan {

struct SessionCard {
    Page page;
    Quad corners;
    QString picture; ///< Its file in the session's folder. A new cut has a new name.
    CardEntry entry; ///< Empty until the user has typed on it or confirmed it.
    bool isConfirmed = false;
    bool isThrownOut = false;

    bool isWaiting() const { return !isConfirmed && !isThrownOut; }
    bool isLandscape() const { return sizeOf(corners).width() > sizeOf(corners).height(); }
};

/// What a further copy of a known card does.
enum class Copies : quint8 { Unasked, Counted, Skipped };

/// Scanned cards on their way into a library. They wait in a folder beside it, so that a review outlives the program.
class Session {
public:
    explicit Session(const QString& libraryPath) : m_folder(libraryPath + ".scan") {}

    QList<Page> pages;
    QList<SessionCard> cards; ///< Page by page.
    int current = 0;          ///< The card in view.
    bool isReviewing = false;
    Language printedIn = Language::Italian;
    Copies copies = Copies::Unasked;

    bool isSaved() const;
    /// With no saved session, this one stays empty.
    Status load();
    /// Also drops the pictures that no card has any more; an empty session leaves no folder.
    Status save() const;

    /// Cuts out the cards of the pages that it doesn't have yet, and gives what went wrong with each of the others.
    QList<Error> addPages(const QList<Page>& added, Progress& progress);
    /// A card that was not found, in the middle of the photo, whose corners are then dragged. It becomes the current.
    Status addCard(const Page& page, const QImage& photo);
    Status recut(int card, const QImage& photo, const Quad& corners);
    Status turn(int card);
    /// Leaves the cards that still wait, and their pages.
    void dropFinished();

    QString picturePath(int card) const { return m_folder.filePath(cards[card].picture); }
    QList<int> cardsOn(const Page& page) const;
    /// The first card from that one on, going round, that still waits; -1 if none does.
    int nextWaiting(int from) const;
    /// Kind, race, terrain and set, from the nearest card before this one that is confirmed and lies the same way.
    CardEntry carriedTo(int card) const;

private:
    Status setPicture(SessionCard& card, const QImage& cut) const;

    QDir m_folder;
};

} // namespace everzone::scan
