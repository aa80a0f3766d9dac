#pragma once

#include "app/gui/workspace/page.h"

class QMenu;
class QStackedLayout;

namespace everzone {

class DeckActions;
class DeckShelf;
class DeckWorkshop;
class Workspace;

/// The shelf of decks, or the workshop of the one that is open.
class DecksPage : public Page {
    Q_OBJECT

public:
    explicit DecksPage(Workspace& workspace);

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap& state) override;
    void arrive(const Destination& destination) override;
    QList<QAction*> menuActions() const override;

private:
    /// Built on first use: the shelf has no need of the pool's index.
    DeckWorkshop& workshop();
    bool isBuilding() const;
    void open(qint64 id);
    void showShelf();
    void updateActions();

    Workspace& m_workspace;
    DeckActions* m_actions;
    QAction* m_back;
    QAction* m_search;
    QMenu* m_buildMenu;
    QStackedLayout* m_views;
    DeckShelf* m_shelf;
    DeckWorkshop* m_workshop = nullptr;
    QVariantMap m_workshopState;
};

} // namespace everzone
