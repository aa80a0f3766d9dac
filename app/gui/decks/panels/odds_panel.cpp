#include "app/gui/decks/panels/odds_panel.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_stats.h"
#include "core/engine/setup.h"
#include "core/lab/chance_text.h"
#include "core/search/query_parser.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeWidget>

namespace everzone {

OddsPanel::OddsPanel(OpenDeck& deck)
    : DeckPanel(deck),
      m_query(new QLineEdit),
      m_atLeast(new QSpinBox),
      m_chance(makeLabel({}, TextRole::Title)),
      m_explanation(makeParagraph({}, TextRole::Muted)),
      m_table(makeFigureTable("odds-table", tr("Odds hand by hand"),
                              {tr("Hand"), tr("Cards"), tr("In this hand"), tr("By this hand")}))
{
    m_query->setObjectName("odds-query");
    m_query->setAccessibleName(tr("The cards to draw"));
    m_query->setPlaceholderText(tr("Search, or select cards in the deck"));
    m_query->setClearButtonEnabled(true);
    m_query->setMaxLength(limits::queryLength);
    m_atLeast->setObjectName("odds-at-least");
    m_atLeast->setAccessibleName(tr("At least"));
    m_atLeast->setRange(1, engine::handSize);
    m_chance->setObjectName("odds-chance");
    m_chance->setStyleSheet("color: " + colours().accent.name());
    m_explanation->setObjectName("odds-explanation");
    m_table->headerItem()->setToolTip(3, tr("In this hand or an earlier one, if you mulligan until you have them."));

    auto* question = new QHBoxLayout;
    question->addWidget(makeLabel(tr("At least")));
    question->addWidget(m_atLeast);
    question->addWidget(makeLabel(tr("of")));
    question->addWidget(m_query, 1);
    auto* answer = new QHBoxLayout;
    answer->setContentsMargins(0, 6, 0, 6);
    answer->setSpacing(12);
    answer->addWidget(m_chance);
    answer->addWidget(m_explanation, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(question);
    layout->addLayout(makeExamples());
    layout->addLayout(answer);
    layout->addWidget(m_table, 1);

    connect(m_query, &QLineEdit::textChanged, this, &OddsPanel::invalidate);
    connect(m_atLeast, &QSpinBox::valueChanged, this, &OddsPanel::invalidate);
}

QLayout* OddsPanel::makeExamples()
{
    auto* row = new QHBoxLayout;
    const auto addExample = [&](const QString& id, const QString& text, const QString& query) {
        QToolButton* chip = makeChip("odds-" + id, text, id);
        connect(chip, &QToolButton::clicked, this, [=, this](bool on) { m_query->setText(on ? query : QString()); });
        connect(m_query, &QLineEdit::textChanged, chip,
                [=](const QString& typed) { chip->setChecked(typed == query); });
        row->addWidget(chip);
    };
    for (const Terrain terrain : allTerrains)
        addExample(idOf(terrain), nameOf(terrain), fill(tr("kind:unit terrain:%1"), nameOf(terrain).toLower()));
    addExample("support", pluralNameOf(Kind::Support), tr("kind:support"));
    row->addStretch();
    return row;
}

void OddsPanel::setSelection(const DeckLines& lines)
{
    const auto codesOf = [](const DeckLines& selection) {
        QStringList codes;
        for (const DeckLine& line : selection)
            codes << line.code;
        return codes;
    };
    if (codesOf(std::exchange(m_selection, lines)) == codesOf(lines))
        return;
    if (isVisible() && !lines.isEmpty())
        m_query->clear();
    invalidate();
}

void OddsPanel::refresh()
{
    const ParsedQuery parsed =
        parseQuery(m_query->text(), QueryState::BeingTyped, openDeck().catalogue().ownFieldNames());
    const bool bySelection = m_query->text().trimmed().isEmpty();
    const std::vector<Copies> army = armyDeckOf(openDeck().deck(), openDeck().catalogue());
    if (parsed.fault) {
        showOdds({}, parsed.fault->message, true);
    } else if (army.empty()) {
        showOdds({}, tr("Add units and supports to the deck first."));
    } else if (bySelection && m_selection.isEmpty()) {
        showOdds({}, tr("Which cards do you want to draw? Pick a group above, type a search such as “attack>=4”, or "
                        "select cards in the deck (Ctrl+click for several)."));
    } else {
        const int wanted = copiesWhere(army, [&](const Card& card) {
            return bySelection ? countOf(m_selection, card.code) > 0 : parsed.query.matches(card);
        });
        showOdds(oddsByMulligan(copiesIn(army), wanted, m_atLeast->value()),
                 fill(tr("that the first hand holds at least %1 of these %n card(s), from a deck of %2. The leader is "
                         "already in hand and does not count.",
                         nullptr, wanted),
                      m_atLeast->value(), copiesIn(army)));
    }
}

void OddsPanel::showOdds(const std::vector<HandOdds>& hands, const QString& explanation, bool isFault)
{
    QList<QStringList> rows;
    for (const HandOdds& hand : hands) {
        rows << QStringList{rows.isEmpty() ? tr("First hand") : tr("After %n mulligan(s)", nullptr, int(rows.size())),
                            QString::number(hand.cards), chanceText(hand.chance), chanceText(hand.byNow)};
    }
    setRows(m_table, rows);
    m_table->header()->setVisible(!hands.empty());
    m_chance->setVisible(!hands.empty());
    m_chance->setText(hands.empty() ? QString() : chanceText(hands.front().chance));
    m_explanation->setText(explanation);
    setTextRole(m_explanation, isFault ? TextRole::Bad : TextRole::Muted);
}

} // namespace everzone
