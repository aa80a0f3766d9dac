#include "app/gui/cards/browser/cell_delegate.h"

#include "app/gui/cards/browser/card_model.h"
#include "app/gui/cards/parts/field_choices.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/icons.h"
#include "core/cards/card_words.h"

#include <QComboBox>
#include <QStyledItemDelegate>

namespace everzone {
namespace {

constexpr int terrainIconSize = 16;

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

QAbstractItemDelegate* makeCellDelegate(CardModel& model, Workspace& workspace, QObject* parent)
{
    return new CellDelegate(model, workspace, parent);
}

} // namespace everzone
