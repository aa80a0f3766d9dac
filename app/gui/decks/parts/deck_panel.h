#pragma once

#include "app/gui/decks/parts/open_deck.h"

#include <QWidget>

class QTreeWidget;

namespace everzone {

/// A view of the open deck that keeps up with it only while it can be seen, so that a hidden tab costs an edit nothing.
class DeckPanel : public QWidget {
    Q_OBJECT

public:
    explicit DeckPanel(OpenDeck& deck);

protected:
    OpenDeck& openDeck() const { return m_deck; }
    virtual void refresh() = 0;
    /// Refreshes now if the panel is visible, and else when it is next shown.
    void invalidate();
    void showEvent(QShowEvent* event) override;

private:
    OpenDeck& m_deck;
    bool m_isStale = true;
};

/// A read-only table whose first column takes the spare width; the others fit their contents.
QTreeWidget* makeFigureTable(const QString& name, const QString& accessibleName, const QStringList& headings);

/// Shows these rows. Columns left at QHeaderView::Fixed hold figures: they fit their contents, and stand to the right.
void setRows(QTreeWidget* table, const QList<QStringList>& rows);

} // namespace everzone
