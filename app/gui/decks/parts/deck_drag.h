#pragma once

#include "app/gui/decks/parts/open_deck.h"

#include <QMimeData>

namespace everzone {

/// Lines being dragged out of the deck: to its other list, or back to the pool.
class DeckDrag : public QMimeData {
    Q_OBJECT

public:
    DeckDrag(DeckLines lines, DeckPart part) : m_lines(std::move(lines)), m_part(part)
    {
        setData("application/x-everzone-deck-lines", {});
    }

    const DeckLines& lines() const { return m_lines; }
    DeckPart part() const { return m_part; }

private:
    DeckLines m_lines;
    DeckPart m_part;
};

} // namespace everzone
