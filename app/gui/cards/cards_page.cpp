#include "app/gui/cards/cards_page.h"

#include "app/gui/cards/browser/card_browser.h"
#include "app/gui/cards/card_actions.h"
#include "app/gui/cards/card_preview.h"
#include "app/gui/cards/collection_view.h"
#include "app/gui/cards/editing/card_removal.h"
#include "app/gui/cards/scan/scan_dialog.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/starter_set.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace everzone {

CardsPage::CardsPage(Workspace& workspace)
    : m_workspace(workspace),
      m_browser(new CardBrowser(workspace, CardBrowser::Layout::Full)),
      m_actions(new CardActions(*m_browser, workspace)),
      m_collection(new CollectionView(workspace)),
      m_preview(new CardPreview(workspace)),
      m_tabs(new QTabBar),
      m_starterNote(makeParagraph(tr("The starter cards are unofficial: they are not those of the printed game."),
                                  TextRole::Muted)),
      m_owned(makeLabel({}, TextRole::Heading)),
      m_decks(makeParagraph({}, TextRole::Muted))
{
    setAcceptDrops(true);
    m_setsMenu = new QMenu(tr("Sets"), this);
    m_setsMenu->addActions(m_collection->setActions());
    m_scan = makeAction(this, "scanCards", tr("Scan cards…"), "picture", Qt::CTRL | Qt::SHIFT | Qt::Key_I,
                        [this] { scanPhotos({}); });
    auto* stack = new QStackedWidget;
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(14, 10, 14, 12);
    rows->setSpacing(10);
    rows->addLayout(makeHeader());
    rows->addWidget(stack, 1);
    stack->addWidget(makeCatalogueTab());
    stack->addWidget(m_collection);
    m_browser->setEmptyState(makeEmptyCatalogue());
    m_switchTab = makeAction(this, "switchCardsTab", tr("Switch between cards and sets"), "tag", Qt::CTRL | Qt::Key_Tab,
                             [this] { m_tabs->setCurrentIndex(1 - m_tabs->currentIndex()); });

    connect(m_tabs, &QTabBar::currentChanged, this, [this, stack](int tab) {
        stack->setCurrentIndex(tab);
        m_actions->setBrowserInView(tab == CatalogueTab);
    });
    connect(m_browser, &CardBrowser::currentCardChanged, this, &CardsPage::showCard);
    workspace.onChange(Subject::Decks, this, [this] { showCard(); });
    connect(m_collection, &CollectionView::setOpened, this, [this](const QString& name) {
        m_browser->showOnlySet(name);
        m_tabs->setCurrentIndex(CatalogueTab);
    });
    showCard();
}

QLayout* CardsPage::makeHeader()
{
    m_tabs->setObjectName("cardsTabs");
    m_tabs->setAccessibleName(tr("Cards or sets"));
    m_tabs->setUsesScrollButtons(false);
    m_tabs->addTab(tr("Cards"));
    m_tabs->addTab(tr("Sets and collection"));
    m_starterNote->setObjectName("starterNote");
    m_starterNote->setAlignment(Qt::AlignCenter);
    QSizePolicy keepsPlace = m_starterNote->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    m_starterNote->setSizePolicy(keepsPlace);

    const auto menuButton = [this](const QString& name, const QString& text, const QString& iconName,
                                   const QStringList& actions) {
        QPushButton* button = makeButton(name, text + u' ', iconName);
        button->setMenu(new QMenu(button));
        for (const QString& action : actions)
            button->menu()->addAction(m_actions->action(action));
        return button;
    };
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_tabs);
    row->addWidget(m_starterNote, 1);
    m_scanButton = triggering(m_scan, makeButton("scanButton", {}, "picture"));
    showScanState();
    row->addWidget(m_scanButton);
    row->addWidget(menuButton("importMenu", tr("Import"), "import",
                              {"importCards", "importPack", "pasteRows", "matchPictures", "saveTemplate"}));
    row->addWidget(menuButton("exportMenu", tr("Export"), "export",
                              {"exportPack", "exportCards", "exportShown", "exportForSharing", "copyRows"}));
    row->addWidget(triggering(m_actions->action("newCard"), makePrimaryButton("newCardButton", tr("New card"), "add")));
    return row;
}

QWidget* CardsPage::makeCatalogueTab()
{
    auto* tab = new QWidget;
    auto* columns = new QHBoxLayout(tab);
    columns->setContentsMargins({});
    columns->setSpacing(12);
    columns->addWidget(m_browser, 1);
    columns->addWidget(makeSidePanel());
    return tab;
}

QWidget* CardsPage::makeSidePanel()
{
    m_owned->setObjectName("ownedCount");
    m_owned->setAlignment(Qt::AlignCenter);
    m_decks->setObjectName("cardDecks");
    m_decks->setAlignment(Qt::AlignCenter);
    auto* owned = new QHBoxLayout;
    owned->addWidget(makeToolButton(m_actions->action("ownFewer")));
    owned->addWidget(m_owned, 1);
    owned->addWidget(makeToolButton(m_actions->action("ownMore")));
    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    tools->addWidget(triggering(m_actions->action("editCard"), makeButton("editCardButton", tr("Edit"), "edit")), 1);
    tools->addSpacing(4);
    for (const char* name : {"duplicateCard", "cardPicture", "adjustPicture", "bulkEdit", "deleteCards"})
        tools->addWidget(makeToolButton(m_actions->action(name)));

    QFrame* panel = makePanel();
    panel->setFixedWidth(296);
    auto* rows = new QVBoxLayout(panel);
    rows->setContentsMargins(12, 12, 12, 12);
    rows->setSpacing(6);
    rows->addWidget(m_preview, 1);
    rows->addWidget(m_decks);
    rows->addLayout(owned);
    rows->addLayout(tools);
    return panel;
}

QWidget* CardsPage::makeEmptyCatalogue()
{
    return makeEmptyState(
        "cards", tr("No cards yet"),
        tr("Type your cards in one by one, or import a spreadsheet. Cards of hidden sets come back under Sets and "
           "collection."),
        {triggering(m_actions->action("newCard"), makePrimaryButton("firstCard", tr("New card"), "add")),
         triggering(m_scan, makeButton("firstScan", tr("Scan"), "picture")),
         triggering(m_actions->action("importCards"), makeButton("firstImport", tr("Import"), "import")),
         triggering(m_actions->action("saveTemplate"), makeButton("firstTemplate", tr("Blank template"), "save"))});
}

void CardsPage::scanPhotos(const QStringList& photos)
{
    ScanDialog(m_workspace, photos, this).exec();
    showScanState();
}

void CardsPage::showScanState()
{
    m_scanButton->setText(scan::Session(m_workspace.library().path()).isSaved() ? tr("Resume scan") : tr("Scan"));
}

void CardsPage::showCard()
{
    const Card* card = m_browser->currentCard();
    m_preview->setCard(card);
    m_owned->setText(!card              ? QString()
                     : card->owned == 0 ? tr("Not owned")
                                        : tr("%n copy(ies) owned", nullptr, card->owned));
    const QStringList decks = card ? decksHolding(m_workspace, {card->code}) : QStringList();
    const QString names = fontMetrics().elidedText(decks.join(", "), Qt::ElideRight, 380);
    m_decks->setText(fill(tr("In %n deck(s): %1", nullptr, int(decks.size())), names));
    m_decks->setToolTip(decks.join(u'\n'));
    m_decks->setVisible(!decks.isEmpty());
    m_starterNote->setVisible(!hidingOfStarterSet(m_workspace.catalogue()).isEmpty());
}

QVariantMap CardsPage::saveState() const
{
    return {{"tab", m_tabs->currentIndex()}, {"browser", m_browser->saveState()}};
}

void CardsPage::restoreState(const QVariantMap& state)
{
    m_browser->restoreState(state["browser"].toMap());
    m_tabs->setCurrentIndex(state["tab"].toInt());
}

void CardsPage::arrive(const Destination& destination)
{
    m_tabs->setCurrentIndex(CatalogueTab);
    if (destination.place == Destination::Place::NewCard)
        m_actions->action("newCard")->trigger();
    else if (destination.place == Destination::Place::ScanCards)
        scanPhotos(destination.text.split(u'\n', Qt::SkipEmptyParts));
    else if (destination.place == Destination::Place::ImportCards)
        m_actions->importFile(destination.text);
    else if (!destination.text.isEmpty() && !m_browser->selectCard(destination.text))
        m_workspace.notify(fill(tr("The card %1 is in a hidden set, or is gone."), destination.text));
}

QList<QAction*> CardsPage::menuActions() const
{
    QList<QAction*> actions = m_actions->all();
    actions.insert(actions.indexOf(m_actions->action("importCards")), m_scan);
    return actions << m_switchTab << m_setsMenu->menuAction();
}

void CardsPage::showEvent(QShowEvent* event)
{
    if (!event->spontaneous() && m_browser->isVisible())
        m_browser->focusCards();
}

void CardsPage::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(PictureActions::areIn(*event->mimeData()));
}

void CardsPage::dropEvent(QDropEvent* event)
{
    const QPoint point = mapToGlobal(event->position().toPoint());
    const bool isOnPreview = m_preview->isVisible() && m_preview->rect().contains(m_preview->mapFromGlobal(point));
    PictureActions(this, m_workspace)
        .receive(*event->mimeData(), isOnPreview ? m_browser->currentCard() : m_browser->cardAt(point));
}

} // namespace everzone
