#include "app/gui/lab/advice_limits.h"

#include "app/gui/lab/opponents.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_sections.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QSpinBox>

namespace everzone {
namespace {

QString settingKey(qint64 deckId)
{
    return fill("lab/advice/%1", deckId);
}

} // namespace

AdviceLimits::AdviceLimits(Workspace& workspace, qint64 deckId)
    : m_workspace(workspace),
      m_deckId(deckId),
      m_cards(new QListWidget),
      m_ownedOnly(new QCheckBox(tr("Only cards that I own"))),
      m_copies(new QSpinBox)
{
    const QJsonObject saved = QJsonDocument::fromJson(workspace.setting(settingKey(deckId)).toUtf8()).object();
    const Format format = workspace.formatOf(*workspace.deck(deckId));
    m_locked = saved["locked"].toVariant().toStringList();

    auto* opponents = new OpponentList(workspace);
    opponents->setDeck(deckId);
    m_cards->setObjectName("lockedCards");
    m_cards->setAccessibleName(tr("Cards to keep"));
    m_cards->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_cards->setIconSize({18, 18});
    m_ownedOnly->setObjectName("ownedOnly");
    m_ownedOnly->setChecked(saved["ownedOnly"].toBool());
    m_copies->setObjectName("copyLimit");
    m_copies->setAccessibleName(tr("Most copies of a card"));
    m_copies->setRange(1, format.copyLimit > 0 ? format.copyLimit : limits::copiesInDeck);
    m_copies->setValue(lab::copyLimitOf({{}, false, saved["copies"].toInt()}, format));
    m_copies->setKeyboardTracking(false);
    showCards();

    auto* copies = new QHBoxLayout;
    copies->addWidget(makeLabel(m_copies->accessibleName()), 1);
    copies->addWidget(m_copies);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeLabel(opponents->accessibleName(), TextRole::Muted));
    layout->addWidget(opponents, 2);
    layout->addWidget(makeLabel(m_cards->accessibleName(), TextRole::Muted));
    layout->addWidget(m_cards, 3);
    layout->addWidget(m_ownedOnly);
    layout->addLayout(copies);

    connect(opponents, &OpponentList::choiceChanged, this, &AdviceLimits::changed);
    connect(m_ownedOnly, &QCheckBox::toggled, this, &AdviceLimits::store);
    connect(m_copies, &QSpinBox::valueChanged, this, &AdviceLimits::store);
    connect(m_cards, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const QString code = item->data(Qt::UserRole).toString();
        m_locked.removeAll(code);
        if (item->checkState() == Qt::Checked)
            m_locked << code;
        store();
    });
}

lab::SwapLimits AdviceLimits::limits() const
{
    return {m_locked, m_ownedOnly->isChecked(), m_copies->value()};
}

void AdviceLimits::showCards()
{
    m_cards->clear();
    for (const DeckSection& section : deckSections(m_workspace.deck(m_deckId)->lines, m_workspace.catalogue())) {
        if (!section.kind || section.kind == Kind::BaseLocation)
            continue;
        for (const DeckEntry& entry : section.entries) {
            auto* item = new QListWidgetItem(icon(idOf(entry.card->kind), colourOf(entry.card->race)),
                                             fill("%1 × %2", entry.line.count, entry.name));
            item->setData(Qt::UserRole, entry.card->code);
            item->setCheckState(m_locked.contains(entry.card->code) ? Qt::Checked : Qt::Unchecked);
            m_cards->addItem(item);
        }
    }
}

void AdviceLimits::store()
{
    const QJsonObject json{{"locked", QJsonArray::fromStringList(m_locked)},
                           {"ownedOnly", m_ownedOnly->isChecked()},
                           {"copies", m_copies->value()}};
    const QString text = QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
    m_workspace.setSetting(settingKey(m_deckId), text);
    emit changed();
}

} // namespace everzone
