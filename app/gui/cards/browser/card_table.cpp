#include "app/gui/cards/browser/card_table.h"

#include "app/gui/cards/browser/card_model.h"
#include "app/gui/cards/browser/cell_delegate.h"
#include "app/gui/widgets/controls.h"
#include "core/cards/collector/own_fields.h"
#include "core/cards/field_table.h"

#include <QHeaderView>
#include <QMenu>

namespace everzone {
namespace {

/// In average characters.
double widthOf(std::optional<Field> field)
{
    if (!field || (numberMember(*field) && field != Field::Owned))
        return 5.6;
    if (specOf(*field).texts || specOf(*field).type == FieldType::Paragraph || field == Field::Abilities)
        return 26;
    if (field == Field::Owned || field == Field::Kind || field == Field::Rarity || field == Field::Extra)
        return field == Field::Owned ? 11.5 : 13;
    return field == Field::Code || field == Field::Race || field == Field::Terrain ? 10.5 : 17;
}

} // namespace

CardTable::CardTable(CardModel& model, Workspace& workspace, QWidget* parent) : QTableView(parent), m_model(model)
{
    setModel(&model);
    setItemDelegate(makeCellDelegate(model, workspace, this));
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setShowGrid(false);
    setWordWrap(false);
    // Codes and sets of one family differ at their end.
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 13);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicatorShown(true);
    horizontalHeader()->setMinimumSectionSize(24);
    horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(horizontalHeader(), &QWidget::customContextMenuRequested, this, &CardTable::offerColumns);
    const double characterWidth = fontMetrics().horizontalAdvance("Everzone 2") / 10.0;
    horizontalHeader()->setDefaultSectionSize(qRound(widthOf(Field::Extra) * characterWidth));
    for (int column = 0; column < model.columnCount(); ++column)
        setColumnWidth(column, qRound(widthOf(model.fieldAt(column)) * characterWidth));
    connect(&model, &CardModel::modelReset, this, [this] { showFields(shownFields()); });
}

QList<Field> CardTable::shownFields() const
{
    QList<Field> fields;
    for (int column = 0; column < m_model.columnCount(); ++column) {
        if (m_model.fieldAt(column) && m_model.fieldAt(column) != Field::Extra && !isColumnHidden(column))
            fields << *m_model.fieldAt(column);
    }
    return fields;
}

void CardTable::showFields(const QList<Field>& fields)
{
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const std::optional<Field> field = m_model.fieldAt(column);
        if (field == Field::Extra)
            setColumnHidden(column, !m_shownOwnFields.contains(m_model.ownNameAt(column)));
        else
            setColumnHidden(column, field ? !fields.contains(*field) && field != nameField(currentLanguage())
                                          : !m_model.countsDeck());
    }
    fitColumns();
}

void CardTable::showNewFields()
{
    connect(&m_model, &CardModel::modelReset, this, &CardTable::addColumnsInUse);
    connect(&m_model, &CardModel::dataChanged, this, &CardTable::addColumnsInUse);
}

void CardTable::addColumnsInUse()
{
    const Catalogue& catalogue = m_model.catalogue();
    if (std::exchange(m_examined, catalogue).isSameSnapshot(catalogue))
        return;
    QList<Field> fields = shownFields();
    const auto addIfUsed = [&](Field field, auto isUsed) {
        if (!m_added.contains(idOf(field)) && std::ranges::any_of(catalogue.cards(), isUsed)) {
            m_added << idOf(field);
            fields << field;
        }
    };
    addIfUsed(Field::Types, [](const Card* card) { return !card->types.isEmpty(); });
    addIfUsed(Field::Rarity, [](const Card* card) { return !card->rarity.isEmpty(); });
    for (const QString& name : catalogue.ownFieldNames()) {
        if (const QString id = ownFieldPrefix.toString() + name; !m_added.contains(id)) {
            m_added << id;
            m_shownOwnFields << name;
        }
    }
    showFields(fields);
}

QVariantMap CardTable::saveState() const
{
    QStringList columns;
    for (const Field field : shownFields())
        columns << (field == nameField(currentLanguage()) ? QString() : idOf(field));
    return {{"columns", columns}, {"ownColumns", m_shownOwnFields}, {"addedColumns", m_added}};
}

void CardTable::restoreState(const QVariantMap& state)
{
    QList<Field> columns;
    for (const QString& id : state["columns"].toStringList())
        columns << fieldFromId(id).value_or(nameField(currentLanguage()));
    m_shownOwnFields = state["ownColumns"].toStringList();
    m_added = state["addedColumns"].toStringList();
    m_examined = {};
    showFields(columns);
}

void CardTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void CardTable::fitColumns()
{
    constexpr int narrowestName = 150;
    constexpr int comfortableName = 210;
    const int name = m_model.columnOf(nameField(currentLanguage()));
    const int left = viewport()->width() - horizontalHeader()->length() + columnWidth(name);
    // Where whole columns lie out of sight anyway, squeezing the names gains nothing.
    setColumnWidth(name, left < 0 ? comfortableName : std::max(narrowestName, left));
}

void CardTable::offerColumns(const QPoint& point)
{
    QMenu menu(this);
    for (const Field field : cardFields) {
        QAction* action = menu.addAction(nameOf(field), this, [this, field] {
            QList<Field> fields = shownFields();
            if (!fields.removeOne(field))
                fields << field;
            showFields(fields);
        });
        action->setCheckable(true);
        action->setChecked(shownFields().contains(field));
        action->setEnabled(field != nameField(currentLanguage()));
    }
    menu.addSeparator();
    for (const QString& name : m_model.catalogue().ownFieldNames()) {
        QAction* action = menu.addAction(withoutMnemonics(name), this, [this, name] {
            if (m_shownOwnFields.removeAll(name) == 0)
                m_shownOwnFields << name;
            showFields(shownFields());
        });
        action->setCheckable(true);
        action->setChecked(m_shownOwnFields.contains(name));
    }
    menu.exec(horizontalHeader()->mapToGlobal(point));
}

} // namespace everzone
