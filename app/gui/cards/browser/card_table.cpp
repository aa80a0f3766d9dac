#include "app/gui/cards/browser/card_table.h"

#include "app/gui/cards/browser/card_model.h"
#include "app/gui/cards/parts/field_choices.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/icons.h"
#include "core/cards/card_words.h"
#include "core/cards/field_table.h"

#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QStyledItemDelegate>

namespace everzone {
namespace {

constexpr int terrainIconSize = 16;

/// In average characters.
double widthOf(std::optional<Field> field)
{
    if (!field || (numberMember(*field) && field != Field::Owned))
        return 5.6;
    if (specOf(*field).texts || specOf(*field).type == FieldType::Paragraph)
        return 26;
    if (field == Field::Owned || field == Field::Kind)
        return field == Field::Owned ? 11.5 : 13;
    return field == Field::Code || field == Field::Race || field == Field::Terrain ? 10.5 : 17;
}

class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(CardModel& model, Workspace& workspace, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model), m_workspace(workspace)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->save();
            painter->setPen(colours().accent);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
        if (m_model.fieldAt(index.column()) != Field::Terrain)
            return;
        QRectF place(option.rect.left() + 6, option.rect.center().y() + 1 - terrainIconSize / 2.0, terrainIconSize,
                     terrainIconSize);
        for (const Terrain terrain : allTerrains) {
            if (m_model.cardAt(index.row())->terrain.testFlag(terrain))
                paintIcon(*painter, place, idOf(terrain), colourOf(terrain));
            place.translate(terrainIconSize + 3, 0);
        }
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Field field = *m_model.fieldAt(index.column());
        if (hasChoices(field))
            return makeChoiceBox(field, m_workspace.catalogue(), parent);
        return QStyledItemDelegate::createEditor(parent, option, index);
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (auto* box = qobject_cast<QComboBox*>(editor))
            choose(*box, index.data(Qt::EditRole).toString());
        else
            QStyledItemDelegate::setEditorData(editor, index);
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override
    {
        if (auto* box = qobject_cast<QComboBox*>(editor))
            model->setData(index, chosenText(*box));
        else
            QStyledItemDelegate::setModelData(editor, model, index);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        QRect area = option.rect;
        if (qobject_cast<QComboBox*>(editor))
            area.setWidth(std::max(area.width(), editor->sizeHint().width()));
        area.moveRight(std::min(area.right(), editor->parentWidget()->rect().right()));
        editor->setGeometry(area);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (m_model.fieldAt(index.column()) == Field::Terrain)
            option->text.clear();
    }

private:
    CardModel& m_model;
    Workspace& m_workspace;
};

} // namespace

CardTable::CardTable(CardModel& model, Workspace& workspace, QWidget* parent) : QTableView(parent), m_model(model)
{
    setModel(&model);
    setItemDelegate(new CellDelegate(model, workspace, this));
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
    for (int column = 0; column < model.columnCount(); ++column)
        setColumnWidth(column, qRound(widthOf(model.fieldAt(column)) * characterWidth));
}

QList<Field> CardTable::shownFields() const
{
    QList<Field> fields;
    for (int column = 0; column < m_model.columnCount(); ++column) {
        if (m_model.fieldAt(column) && !isColumnHidden(column))
            fields << *m_model.fieldAt(column);
    }
    return fields;
}

void CardTable::showFields(const QList<Field>& fields)
{
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const std::optional<Field> field = m_model.fieldAt(column);
        setColumnHidden(column, field ? !fields.contains(*field) && field != nameField(currentLanguage())
                                      : !m_model.countsDeck());
    }
    fitColumns();
}

void CardTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void CardTable::fitColumns()
{
    constexpr int narrowestName = 150;
    const int name = m_model.columnOf(nameField(currentLanguage()));
    setColumnWidth(name,
                   std::max(narrowestName, viewport()->width() - horizontalHeader()->length() + columnWidth(name)));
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
    menu.exec(horizontalHeader()->mapToGlobal(point));
}

} // namespace everzone
