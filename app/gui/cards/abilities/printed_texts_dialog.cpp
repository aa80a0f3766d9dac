#include "app/gui/cards/abilities/printed_texts_dialog.h"

#include "app/gui/cards/parts/field_choices.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/background.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/card_field.h"
#include "core/cards/sentences/sentences.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace everzone {
namespace {

enum Column { CardColumn, TextColumn, AbilitiesColumn, PlayedColumn };

constexpr qsizetype charactersInALine = 46;
constexpr qsizetype mostPrintedLines = 8;

QTreeWidgetItem* rowFor(const PrintedReading& reading, const QFontMetrics& metrics)
{
    const Card& card = reading.after;
    const bool isRead = card.abilities != reading.before.abilities;
    auto* row = new QTreeWidgetItem({card.name.shown(), card.text.shown().simplified(),
                                     isRead ? sentencesOf(card.abilities) : PrintedTextsDialog::tr("Can't be read"),
                                     nameOf(reading.played)});
    row->setCheckState(CardColumn, isRead ? Qt::Checked : Qt::Unchecked);
    if (!isRead) {
        row->setFlags(row->flags() & ~Qt::ItemIsUserCheckable);
        row->setForeground(AbilitiesColumn, colours().mutedText);
    }
    // A tree wraps its texts but makes no room for them, and laying out every row of a large set would be slow.
    const qsizetype longest = std::max(row->text(TextColumn).size(), row->text(AbilitiesColumn).size());
    const int lines = static_cast<int>(std::min(1 + longest / charactersInALine, mostPrintedLines));
    row->setSizeHint(TextColumn, {0, lines * metrics.lineSpacing() + 14});
    row->setForeground(PlayedColumn, reading.played == Played::Fully ? colours().good : colours().warning);
    for (const Column column : {CardColumn, TextColumn, AbilitiesColumn})
        row->setToolTip(column, row->text(column));
    return row;
}

} // namespace

PrintedTextsDialog::PrintedTextsDialog(Workspace& workspace, const QString& set, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_catalogue(workspace.catalogue()),
      m_set(new QComboBox),
      m_summary(makeParagraph({}, TextRole::Muted)),
      m_list(new QTreeWidget),
      m_apply(makePrimaryButton("applyPrintedTexts", {}))
{
    setObjectName("printedTextsDialog");
    setWindowTitle(tr("Abilities from the printed text"));
    m_set->setObjectName("printedTextsSet");
    m_set->setAccessibleName(nameOf(Field::Set));
    m_set->addItem(tr("All sets"));
    for (const CardSet& known : m_catalogue.sets())
        m_set->addItem(labelOfSet(known.name), known.name);
    const bool hasTextsToRead = std::ranges::any_of(m_catalogue.cards(), [&](const Card* card) {
        return card->set == set && !card->text.isEmpty() && card->abilities.isEmpty();
    });
    m_set->setCurrentIndex(hasTextsToRead ? std::max(0, m_set->findData(set)) : 0);
    m_summary->setObjectName("printedTextsSummary");
    m_list->setObjectName("printedTexts");
    m_list->setRootIsDecorated(false);
    m_list->setWordWrap(true);
    m_list->setHeaderLabels({tr("Card"), tr("Printed text"), nameOf(Field::Abilities), tr("Afterwards")});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(TextColumn, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(AbilitiesColumn, QHeaderView::Stretch);
    m_list->setColumnWidth(CardColumn, 190);
    m_list->setColumnWidth(PlayedColumn, 150);

    QPushButton* cancel = makeButton("cancelPrintedTexts", tr("Cancel"));
    m_apply->setDefault(true);
    auto* top = new QHBoxLayout;
    top->addWidget(m_set);
    top->addWidget(m_summary, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_apply);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(18, 16, 18, 14);
    rows->addLayout(top);
    rows->addWidget(m_list, 1);
    rows->addLayout(buttons);
    resize(1100, 600);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_apply, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_set, &QComboBox::currentIndexChanged, this, &PrintedTextsDialog::readSet);
    connect(m_list, &QTreeWidget::itemChanged, this, &PrintedTextsDialog::showCount);
    readSet();
}

void PrintedTextsDialog::readSet()
{
    const auto set = m_set->currentIndex() == 0 ? std::nullopt : std::optional(m_set->currentData().toString());
    QList<PrintedReading> readings;
    const bool isRead = runWithProgress(isVisible() ? this : parentWidget(), windowTitle(), [&](Progress& progress) {
        readings = readPrintedTexts(m_catalogue, set, progress);
    });
    m_readings = isRead ? readings : QList<PrintedReading>();
    QList<QTreeWidgetItem*> rows;
    for (const PrintedReading& reading : std::as_const(m_readings))
        rows << rowFor(reading, m_list->fontMetrics());
    m_list->clear();
    m_list->addTopLevelItems(rows);
    const int readable = static_cast<int>(tickedEdits().size());
    m_summary->setText(!isRead ? QString()
                       : m_readings.isEmpty()
                           ? tr("No card here has printed text that isn't played yet.")
                           : fill(tr("Cards whose text isn't played yet: %1. Those that can be read, "
                                     "in full or in part: %2. Write the rest in each card's form."),
                                  m_readings.size(), readable));
    showCount();
}

CardEdits PrintedTextsDialog::tickedEdits() const
{
    CardEdits edits;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        if (m_list->topLevelItem(row)->checkState(CardColumn) == Qt::Checked)
            edits.append({m_readings[row].before, m_readings[row].after});
    }
    return edits;
}

void PrintedTextsDialog::showCount()
{
    const int count = static_cast<int>(tickedEdits().size());
    m_apply->setText(tr("Give abilities to %n card(s)", nullptr, count));
    m_apply->setEnabled(count > 0);
}

void PrintedTextsDialog::accept()
{
    const CardEdits edits = tickedEdits();
    if (!m_workspace.applyLarge(this, m_apply->text(), {.cards = edits}))
        return;
    m_workspace.notify(tr("%n card(s) changed.", nullptr, static_cast<int>(edits.size())), true);
    QDialog::accept();
}

} // namespace everzone
