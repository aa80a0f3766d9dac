#pragma once

#include "app/gui/cards/editing/card_dialog.h"
#include "app/gui/cards/pictures/picture_actions.h"
#include "app/gui/cards/transfer/card_transfer.h"

#include <QObject>

class QAction;

namespace everzone {

/// All that the user can do to the cards of a browser, as actions whose shortcuts work while it is shown.
class CardActions : public QObject {
    Q_OBJECT

public:
    CardActions(CardBrowser& browser, Workspace& workspace);

    /// By its object name.
    QAction* action(const QString& name) const;
    /// In the order of the menu, with null for a separator.
    const QList<QAction*>& all() const { return m_all; }

    /// While the browser is out of view, nothing acts on its selected cards.
    void setBrowserInView(bool isInView);
    void importFile(const QString& path) const { m_transfer.importFile(path); }

private:
    enum class Needs { Nothing, Cards };

    void add(Needs needs, const QString& name, const QString& text, const QString& iconName,
             const QKeySequence& shortcut, const std::function<void()>& triggered);
    /// Makes a submenu of that action and those added since.
    void gatherFrom(const QString& firstName, const QString& title);
    void addEditing();
    void addTransfers();
    void addViewing();
    void updateEnabled();
    void showMenu(const QPoint& point) const;

    void openForm(CardDialog::Purpose purpose, const Card& card, const QString& otherKind = {});
    void enterNewCards();
    void editCell(const QString& code, Field field, const QString& text);
    void editOwnCell(const QString& code, const QString& name, const QString& text);
    void changeOwned(int copies);
    void removeCards();

    CardBrowser& m_browser;
    Workspace& m_workspace;
    CardTransfer m_transfer;
    PictureActions m_pictures;
    QList<QAction*> m_all;
    QList<QAction*> m_needingCards;
    bool m_isBrowserInView = true;
};

} // namespace everzone
