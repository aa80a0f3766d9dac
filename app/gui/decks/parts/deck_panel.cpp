#include "app/gui/decks/parts/deck_panel.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace everzone {
namespace {

bool holdsFigures(const QTreeWidget* table, int column)
{
    return table->header()->sectionResizeMode(column) == QHeaderView::Fixed;
}

Qt::Alignment alignmentOf(const QTreeWidget* table, int column)
{
    return Qt::AlignVCenter | (holdsFigures(table, column) ? Qt::AlignRight : Qt::AlignLeft);
}

/// ResizeToContents would put every cell through the style sheet again, and repaint them all, when one changes.
void fitColumn(QTreeWidget* table, int column, const QList<QStringList>& rows)
{
    constexpr int padding = 20;
    const QFontMetrics metrics = table->fontMetrics();
    int width = table->header()->sectionSizeHint(column);
    for (const QStringList& row : rows)
        width = std::max(width, metrics.horizontalAdvance(row.value(column)) + padding);
    table->setColumnWidth(column, width);
}

} // namespace

DeckPanel::DeckPanel(OpenDeck& deck) : m_deck(deck)
{
    connect(&deck, &OpenDeck::changed, this, &DeckPanel::invalidate);
}

void DeckPanel::invalidate()
{
    m_isStale = !isVisible();
    if (!m_isStale)
        refresh();
}

void DeckPanel::showEvent(QShowEvent* event)
{
    if (std::exchange(m_isStale, false))
        refresh();
    QWidget::showEvent(event);
}

QTreeWidget* makeFigureTable(const QString& name, const QString& accessibleName, const QStringList& headings)
{
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setStyleSheet("QTreeView::item { padding: 0 4px }");
    table->header()->setStretchLastSection(false);
    table->header()->setSectionsMovable(false);
    table->header()->setSectionResizeMode(QHeaderView::Fixed);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return table;
}

void setRows(QTreeWidget* table, const QList<QStringList>& rows)
{
    constexpr int rowHeight = 26;
    while (table->topLevelItemCount() > rows.size())
        delete table->takeTopLevelItem(table->topLevelItemCount() - 1);
    for (int column = 0; column < table->columnCount(); ++column) {
        table->headerItem()->setData(column, Qt::TextAlignmentRole, alignmentOf(table, column).toInt());
        if (holdsFigures(table, column))
            fitColumn(table, column, rows);
    }
    for (int row = 0; row < rows.size(); ++row) {
        QTreeWidgetItem* item =
            row < table->topLevelItemCount() ? table->topLevelItem(row) : new QTreeWidgetItem(table);
        for (int column = 0; column < rows[row].size(); ++column) {
            const QString& text = rows[row][column];
            const Qt::Alignment alignment = alignmentOf(table, column);
            item->setText(column, text);
            item->setToolTip(column, alignment.testFlag(Qt::AlignLeft) ? text : QString());
            item->setData(column, Qt::TextAlignmentRole, alignment.toInt());
            if (alignment.testFlag(Qt::AlignLeft))
                item->setSizeHint(column, QSize(0, rowHeight));
        }
    }
}

} // namespace everzone
