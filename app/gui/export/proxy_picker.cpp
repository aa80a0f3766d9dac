#include "app/gui/export/proxy_picker.h"

#include "app/gui/widgets/controls.h"
#include "core/base/input_limits.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace everzone {
namespace {

enum Column { NameColumn, CopiesColumn };

/// Only the copies can be edited, and each step shows in the preview at once.
class CopiesDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        if (index.column() != CopiesColumn)
            return nullptr;
        auto* copies = new QSpinBox(parent);
        copies->setObjectName("proxyCopies");
        copies->setRange(1, limits::copiesInDeck);
        connect(copies, &QSpinBox::valueChanged, this,
                [copies, cell = QPersistentModelIndex(index), view = qobject_cast<QTreeWidget*>(this->parent())] {
                    view->model()->setData(cell, copies->value());
                });
        return copies;
    }
};

} // namespace

ProxyPicker::ProxyPicker() : m_cards(new QTreeWidget), m_total(makeLabel({}, TextRole::Muted))
{
    m_cards->setObjectName("proxyCards");
    m_cards->setAccessibleName(tr("Cards to print"));
    m_cards->setHeaderLabels({tr("Cards to print"), tr("Copies")});
    m_cards->setRootIsDecorated(false);
    m_cards->setUniformRowHeights(true);
    m_cards->setItemDelegate(new CopiesDelegate(m_cards));
    m_cards->setEditTriggers(QAbstractItemView::AllEditTriggers);
    m_cards->header()->setStretchLastSection(false);
    m_cards->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    m_cards->header()->resizeSection(CopiesColumn, 68);
    m_total->setObjectName("proxyTotal");

    auto* foot = new QHBoxLayout;
    foot->addWidget(m_total, 1);
    for (const Qt::CheckState state : {Qt::Checked, Qt::Unchecked}) {
        QPushButton* button =
            state == Qt::Checked ? makeButton("allProxies", tr("All")) : makeButton("noProxies", tr("None"));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, state] { tickAll(state); });
        foot->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_cards);
    layout->addLayout(foot);
    connect(m_cards, &QTreeWidget::itemChanged, this, &ProxyPicker::noteEdit);
}

void ProxyPicker::showDeck(const Handout& handout, ProxyChoice choice)
{
    const QSignalBlocker quiet(m_cards);
    m_cards->clear();
    for (const DeckLine& line : handout.deck.lines) {
        const Card* card = handout.catalogue.find(line.code);
        if (!card)
            continue;
        const int copies = proxyCopies(*card, line.count, choice);
        auto* item = new QTreeWidgetItem({card->name.shown()});
        item->setSizeHint(NameColumn, {0, 26});
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(NameColumn, Qt::UserRole, card->code);
        item->setCheckState(NameColumn, copies > 0 ? Qt::Checked : Qt::Unchecked);
        item->setData(CopiesColumn, Qt::EditRole, copies > 0 ? copies : line.count);
        m_cards->addTopLevelItem(item);
    }
    m_isEdited = false;
    showTotal();
}

std::optional<DeckLines> ProxyPicker::chosen() const
{
    return m_isEdited ? std::optional(ticked()) : std::nullopt;
}

DeckLines ProxyPicker::ticked() const
{
    DeckLines lines;
    for (QTreeWidgetItemIterator item(m_cards, QTreeWidgetItemIterator::Checked); *item; ++item)
        lines.append({(*item)->data(NameColumn, Qt::UserRole).toString(), (*item)->text(CopiesColumn).toInt()});
    return lines;
}

void ProxyPicker::tickAll(Qt::CheckState state)
{
    const QSignalBlocker quiet(m_cards);
    for (QTreeWidgetItemIterator item(m_cards); *item; ++item)
        (*item)->setCheckState(NameColumn, state);
    noteEdit();
}

void ProxyPicker::noteEdit()
{
    m_isEdited = true;
    showTotal();
    emit changed();
}

void ProxyPicker::showTotal()
{
    int copies = 0;
    for (const DeckLine& line : ticked())
        copies += line.count;
    m_total->setText(tr("%n card(s)", nullptr, copies));
}

} // namespace everzone
