#include "app/gui/lab/deck_limits.h"

#include "app/gui/lab/form_fields.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_sections.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QWidgetAction>

#include <set>

namespace everzone {
namespace {

QString limitsKey(qint64 deckId)
{
    return fill("lab/advice/%1", deckId);
}

} // namespace

DeckLimits::DeckLimits(Workspace& workspace, KeptCards keptCards)
    : m_workspace(workspace),
      m_cards(new QListWidget),
      m_ownedOnly(new QCheckBox(tr("Only cards that I own"))),
      m_copies(makeChoice("copyLimit"))
{
    m_cards->setObjectName("lockedCards");
    m_cards->setAccessibleName(tr("Cards to keep"));
    m_cards->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_cards->setIconSize({18, 18});
    m_ownedOnly->setObjectName("ownedOnly");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    if (keptCards == KeptCards::Listed) {
        layout->addWidget(fieldOf(m_cards->accessibleName(), m_cards), 1);
    } else {
        m_cards->setFixedSize(300, 380);
        auto* menu = new QMenu(this);
        auto* holder = new QWidgetAction(menu);
        holder->setDefaultWidget(m_cards);
        menu->addAction(holder);
        menu->setActiveAction(holder);
        m_cardsButton = makeButton("keptCards", {}, "lock");
        m_cardsButton->setMenu(menu);
        layout->addWidget(m_cardsButton);
    }
    layout->addWidget(m_ownedOnly);
    layout->addWidget(fieldOf(tr("Most copies of a card"), m_copies));

    connect(m_ownedOnly, &QCheckBox::clicked, this, [this](bool checked) {
        m_limits.ownedOnly = checked;
        store();
    });
    connect(m_copies, &QComboBox::activated, this, [this] {
        m_limits.copies = m_copies->currentData().toInt();
        store();
    });
    connect(m_cards, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const QString code = item->data(Qt::UserRole).toString();
        m_limits.locked.removeAll(code);
        if (item->checkState() == Qt::Checked)
            m_limits.locked << code;
        countKeptCards();
        store();
    });
}

void DeckLimits::setDeck(qint64 deckId, const Format& format)
{
    const QJsonObject saved = QJsonDocument::fromJson(m_workspace.setting(limitsKey(deckId)).toUtf8()).object();
    m_deckId = deckId;
    m_limits = {saved["locked"].toVariant().toStringList(), saved["ownedOnly"].toBool(), saved["copies"].toInt()};
    m_ownedOnly->setChecked(m_limits.ownedOnly);
    listCards();
    listCopies(format);
}

void DeckLimits::offerKeptCards(bool offered)
{
    (m_cardsButton ? m_cardsButton : m_cards->parentWidget())->setVisible(offered);
}

void DeckLimits::listCards()
{
    const Deck* deck = m_workspace.deck(m_deckId);
    const DeckLines lines = deck ? deck->lines : DeckLines();
    m_limits.locked.removeIf([&lines](const QString& code) { return countOf(lines, code) == 0; });
    m_cards->clear();
    for (const DeckSection& section : deckSections(lines, m_workspace.catalogue())) {
        if (!section.kind || section.kind == Kind::BaseLocation)
            continue;
        for (const DeckEntry& entry : section.entries) {
            auto* item = new QListWidgetItem(icon(idOf(entry.card->kind), colourOf(entry.card->race)),
                                             fill("%1 × %2", entry.line.count, entry.name));
            item->setData(Qt::UserRole, entry.card->code);
            item->setCheckState(m_limits.locked.contains(entry.card->code) ? Qt::Checked : Qt::Unchecked);
            m_cards->addItem(item);
        }
    }
    countKeptCards();
}

void DeckLimits::listCopies(const Format& format)
{
    const int inUse = lab::copyLimitOf(m_limits, format);
    const int highest = lab::copyLimitOf({.copies = lab::SwapLimits::anyCopies}, format);
    m_copies->clear();
    for (const int copies : std::set{1, 2, 3, 4, 5, 6, 8, 10, 15, 20, inUse, highest}) {
        if (copies < highest)
            m_copies->addItem(QString::number(copies), qint64{copies});
    }
    m_copies->addItem(format.copyLimit > 0 ? fill(tr("%1, as in the format"), highest) : tr("No limit"),
                      qint64{lab::SwapLimits::anyCopies});
    choose(m_copies, inUse < highest ? inUse : lab::SwapLimits::anyCopies);
    m_copies->setToolTip(format.copyLimit > 0 ? QString() : tr("This format has no limit of its own."));
}

void DeckLimits::countKeptCards()
{
    if (m_cardsButton)
        m_cardsButton->setText(fill(tr("Cards to keep: %1"), m_limits.locked.size()));
}

void DeckLimits::store()
{
    const QJsonObject json{{"locked", QJsonArray::fromStringList(m_limits.locked)},
                           {"ownedOnly", m_limits.ownedOnly},
                           {"copies", m_limits.copies}};
    m_workspace.setSetting(limitsKey(m_deckId), QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
    emit changed();
}

} // namespace everzone
