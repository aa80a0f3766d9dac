#pragma once

#include "app/gui/workspace/page.h"

class QLabel;
class QMenu;
class QPushButton;
class QTabBar;

namespace everzone {

struct Card;
class CardActions;
class CardBrowser;
class CardPreview;
class CollectionView;
class Workspace;

/// The catalogue with a large preview, and on a second tab the sets and the collection. It takes dropped pictures.
class CardsPage : public Page {
    Q_OBJECT

public:
    explicit CardsPage(Workspace& workspace);

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap& state) override;
    void arrive(const Destination& destination) override;
    QList<QAction*> menuActions() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Tab { CatalogueTab, CollectionTab };

    QLayout* makeHeader();
    QWidget* makeCatalogueTab();
    QWidget* makeSidePanel();
    QWidget* makeEmptyCatalogue();
    void scanPhotos(const QStringList& photos);
    void showScanState();
    void showCard();

    Workspace& m_workspace;
    CardBrowser* m_browser;
    CardActions* m_actions;
    CollectionView* m_collection;
    CardPreview* m_preview;
    QTabBar* m_tabs;
    QLabel* m_starterNote;
    QLabel* m_owned;
    QLabel* m_decks;
    QAction* m_switchTab = nullptr;
    QAction* m_scan = nullptr;
    QMenu* m_setsMenu = nullptr;
    QPushButton* m_scanButton = nullptr;
};

} // namespace everzone
