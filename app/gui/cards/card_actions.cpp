#include "app/gui/cards/card_actions.h"

#include "app/gui/cards/abilities/printed_texts_dialog.h"
#include "app/gui/cards/browser/card_browser.h"
#include "app/gui/cards/editing/bulk_edit_dialog.h"
#include "app/gui/cards/editing/card_removal.h"
#include "app/gui/packs/make_pack_dialog.h"
#include "app/gui/packs/pack_dialog.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/card_edits.h"
#include "core/cards/starter_set.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace everzone {

CardActions::CardActions(CardBrowser& browser, Workspace& workspace)
    : QObject(&browser),
      m_browser(browser),
      m_workspace(workspace),
      m_transfer(browser, workspace),
      m_pictures(&browser, workspace)
{
    addEditing();
    addTransfers();
    addViewing();
    connect(&browser, &CardBrowser::currentCardChanged, this, &CardActions::updateEnabled);
    connect(&browser, &CardBrowser::cardActivated, this,
            [this](const Card& card) { openForm(CardDialog::Purpose::Edit, card); });
    connect(&browser, &CardBrowser::copiesRequested, this, &CardActions::changeOwned);
    connect(&browser, &CardBrowser::cellEdited, this, &CardActions::editCell);
    connect(&browser, &CardBrowser::ownCellEdited, this, &CardActions::editOwnCell);
    connect(&browser, &CardBrowser::menuRequested, this, &CardActions::showMenu);
    updateEnabled();
}

void CardActions::add(Needs needs, const QString& name, const QString& text, const QString& iconName,
                      const QKeySequence& shortcut, const std::function<void()>& triggered)
{
    m_all << makeAction(&m_browser, name, text, iconName, shortcut, triggered);
    if (needs == Needs::Cards)
        m_needingCards << m_all.last();
}

void CardActions::gatherFrom(const QString& firstName, const QString& title)
{
    const qsizetype first = m_all.indexOf(action(firstName));
    auto* menu = new QMenu(title, &m_browser);
    menu->addActions(m_all.mid(first));
    m_all.resize(first);
    m_all << menu->menuAction();
}

void CardActions::addEditing()
{
    using enum CardDialog::Purpose;
    add(Needs::Nothing, "newCard", tr("New card…"), "add", QKeySequence::New, [this] { enterNewCards(); });
    add(Needs::Cards, "editCard", tr("Edit the card…"), "edit", Qt::CTRL | Qt::Key_E,
        [this] { openForm(Edit, *m_browser.currentCard()); });
    add(Needs::Cards, "duplicateCard", tr("Duplicate the card…"), "copy", Qt::CTRL | Qt::Key_D,
        [this] { openForm(Duplicate, *m_browser.currentCard()); });
    add(Needs::Cards, "bulkEdit", tr("Change the selected cards…"), "magic", Qt::CTRL | Qt::Key_B,
        [this] { BulkEditDialog(m_workspace, m_browser.selectedCards(), &m_browser).exec(); });
    add(Needs::Nothing, "readPrintedTexts", tr("Abilities from the printed text…"), "magic", {}, [this] {
        const Card* current = m_browser.currentCard();
        PrintedTextsDialog(m_workspace, current ? current->set : QString(), &m_browser).exec();
    });
    add(Needs::Cards, "ownMore", tr("One more copy owned"), "add", Qt::Key_Plus, [this] { changeOwned(1); });
    add(Needs::Cards, "ownFewer", tr("One fewer copy owned"), "remove", Qt::Key_Minus, [this] { changeOwned(-1); });
    add(Needs::Cards, "deleteCards", tr("Delete the selected cards"), "delete", QKeySequence::Delete,
        [this] { removeCards(); });
    m_all << nullptr;
    add(Needs::Cards, "cardPicture", tr("Choose a picture…"), "picture", {},
        [this] { m_pictures.chooseFor(Card(*m_browser.currentCard())); });
    add(Needs::Cards, "adjustPicture", tr("Crop and turn the picture…"), "crop", {},
        [this] { m_pictures.adjust(Card(*m_browser.currentCard())); });
    add(Needs::Cards, "wholePictures", tr("Switch between art and whole card"), {}, {},
        [this] { m_pictures.toggleWhole(m_browser.selectedCards()); });
    add(Needs::Cards, "removePictures", tr("Remove the picture"), {}, {},
        [this] { m_pictures.removeFrom(m_browser.selectedCards()); });
    add(Needs::Nothing, "matchPictures", tr("Match a folder of pictures…"), "open", {},
        [this] { m_pictures.matchFolder(); });
    gatherFrom("cardPicture", tr("Pictures"));
    m_all << nullptr;
}

void CardActions::addTransfers()
{
    add(Needs::Cards, "copyRows", tr("Copy as rows"), "copy", QKeySequence::Copy, [this] { m_transfer.copyRows(); });
    add(Needs::Nothing, "pasteRows", tr("Paste rows or a picture"), "paste", QKeySequence::Paste, [this] {
        if (const QMimeData* data = QApplication::clipboard()->mimeData())
            m_transfer.paste(*data);
    });
    add(Needs::Nothing, "importCards", tr("Import a card list…"), "import", Qt::CTRL | Qt::Key_I,
        [this] { m_transfer.importFile(); });
    add(Needs::Nothing, "importPack", tr("Open a pack…"), "open", {},
        [this] { PackDialog::openFile(&m_browser, m_workspace); });
    add(Needs::Nothing, "saveTemplate", tr("Save a blank template…"), "save", {},
        [this] { m_transfer.saveTemplate(); });
    add(Needs::Nothing, "exportPack", tr("Make a pack, with pictures…"), "cards", {},
        [this] { MakePackDialog(&m_browser, m_workspace).exec(); });
    add(Needs::Nothing, "exportCards", tr("Export all cards…"), "export", {},
        [this] { m_transfer.exportCards(m_workspace.catalogue().cards()); });
    add(Needs::Nothing, "exportShown", tr("Export the cards shown…"), "filter", {},
        [this] { m_transfer.exportCards(m_browser.shownCards()); });
    add(Needs::Nothing, "exportForSharing", tr("Export the cards shown, without quantities…"), "export", {},
        [this] { m_transfer.exportCards(m_browser.shownCards(), true); });
    gatherFrom("saveTemplate", tr("Export"));
    m_all << nullptr;
}

void CardActions::addViewing()
{
    using enum CardBrowser::View;
    add(Needs::Nothing, "findCards", tr("Search"), "search", QKeySequence::Find, [this] { m_browser.focusSearch(); });
    add(Needs::Nothing, "switchCardView", tr("Switch between grid and table"), "grid", Qt::CTRL | Qt::Key_T,
        [this] { m_browser.setView(m_browser.view() == Grid ? Table : Grid); });
    add(Needs::Nothing, "largerCards", tr("Larger cards"), {}, QKeySequence::ZoomIn, [this] { m_browser.zoom(1); });
    add(Needs::Nothing, "smallerCards", tr("Smaller cards"), {}, QKeySequence::ZoomOut, [this] { m_browser.zoom(-1); });
}

QAction* CardActions::action(const QString& name) const
{
    return m_browser.findChild<QAction*>(name, Qt::FindDirectChildrenOnly);
}

void CardActions::updateEnabled()
{
    for (QAction* needing : m_needingCards + QList{action("exportShown"), action("exportForSharing")})
        needing->setEnabled(m_isBrowserInView && m_browser.currentCard());
    for (const char* name : {"pasteRows", "findCards", "switchCardView", "largerCards", "smallerCards"})
        action(name)->setEnabled(m_isBrowserInView);
}

void CardActions::setBrowserInView(bool isInView)
{
    m_isBrowserInView = isInView;
    updateEnabled();
}

void CardActions::showMenu(const QPoint& point) const
{
    QMenu menu(&m_browser);
    menu.addActions(m_needingCards);
    menu.addAction(action("pasteRows"));
    menu.insertSeparator(action("cardPicture"));
    menu.insertSeparator(action("copyRows"));
    menu.exec(point);
}

void CardActions::openForm(CardDialog::Purpose purpose, const Card& card, const QString& otherKind)
{
    CardDialog dialog(m_workspace, purpose, card, &m_browser);
    if (!otherKind.isEmpty())
        dialog.changeKind(otherKind);
    // An edit that takes the card out of the search must not cost the user their search.
    if (purpose != CardDialog::Purpose::Edit)
        connect(&dialog, &CardDialog::saved, &m_browser, &CardBrowser::selectCard);
    dialog.exec();
    m_browser.focusCards();
}

/// Carries on from the current card, unless that is one of the starter set: the user's own cards don't belong there.
void CardActions::enterNewCards()
{
    const Card* current = m_browser.currentCard();
    Card model = current && !isUnofficialSet(current->set) ? *current : Card();
    for (const CardSet& set : m_workspace.catalogue().sets()) {
        if (model.code.isEmpty() && !set.hidden && !isUnofficialSet(set.name))
            model.set = set.name;
    }
    openForm(CardDialog::Purpose::New, model);
}

void CardActions::editCell(const QString& code, Field field, const QString& text)
{
    const Card* card = m_workspace.catalogue().find(code);
    if (!card)
        return;
    const Result<CardEdits> edits = editCells(m_workspace.catalogue(), {card}, {field}, {{text}});
    if (edits)
        m_workspace.apply(fill(tr("Edit %1"), card->name.shown()), {.cards = *edits});
    else if (field == Field::Kind)
        openForm(CardDialog::Purpose::Edit, *card, text);
    else
        m_workspace.check(edits.error());
}

void CardActions::editOwnCell(const QString& code, const QString& name, const QString& text)
{
    const Card* card = m_workspace.catalogue().find(code);
    if (!card)
        return;
    CardEntry entry;
    entry.extra.insert(name, text);
    if (const Result<CardEdits> edits = editCards(m_workspace.catalogue(), {card}, entry))
        m_workspace.apply(fill(tr("Edit %1"), card->name.shown()), {.cards = *edits});
    else
        m_workspace.check(edits.error());
}

void CardActions::changeOwned(int copies)
{
    m_workspace.apply(tr("Change the copies owned"), {.cards = addOwnedCopies(m_browser.selectedCards(), copies)},
                      "owned");
}

void CardActions::removeCards()
{
    Change change;
    for (const Card* card : m_browser.selectedCards())
        change.cards.append({*card, std::nullopt});
    const int count = int(change.cards.size());
    const QString what = count == 1 ? change.cards.first().before->name.shown() : tr("%Ln card(s)", nullptr, count);
    applyRemoval(m_workspace, fill(tr("Delete %1"), what), fill(tr("Deleted: %1."), what), change);
}

} // namespace everzone
