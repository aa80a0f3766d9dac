#pragma once

#include "app/render/documents/document.h"
#include "core/exchange/deck_lists/handout.h"

#include <QDate>

namespace everzone {

/// What the deck can't say of itself. Whatever is empty is left as a line to write on.
struct SheetDetails {
    QString player;
    QString playerId;
    QString event;
    QDate date;
};

/// Adds the sheet's pages to the document, numbered on their own.
void addRegistrationSheet(Document& document, const Handout& handout, const SheetDetails& details);

/// One player's sheet, which readDeck() can read back from its PDF.
Document registrationSheet(const Handout& handout, const SheetDetails& details, Paper paper);

} // namespace everzone
