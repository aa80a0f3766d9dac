#pragma once

#include "app/gui/cards/browser/card_browser.h"
#include "tests/support/window_driver.h"

#include <QLabel>
#include <QUndoStack>

namespace everzone::test {

/// The window, open at the Cards page.
class CardsDriver : public WindowDriver {
public:
    explicit CardsDriver(Seed seed = Seed::TestCards) : WindowDriver(seed) { showPage("cards"); }

    CardBrowser& browser() const { return *window()->findChild<CardBrowser*>(); }
    QString label(const QString& name) const { return find<QLabel>(window(), name)->text(); }
    void undo() const { workspace().undoStack().undo(); }

    /// As the library file holds it; a card with no code if there is none.
    Card stored(const QString& code) const
    {
        const Catalogue catalogue = *workspace().library().catalogue();
        return catalogue.find(code) ? *catalogue.find(code) : Card();
    }

    QString shownCodes() const
    {
        QStringList codes;
        for (const Card* card : browser().shownCards())
            codes << card->code;
        return codes.join(u' ');
    }

    void search(const QString& text) const
    {
        trigger("findCards");
        type(text);
    }
};

} // namespace everzone::test
