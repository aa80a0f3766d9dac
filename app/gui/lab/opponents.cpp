#include "app/gui/lab/opponents.h"

#include "app/gui/lab/form_fields.h"
#include "app/gui/lab/opposition.h"
#include "app/gui/workspace/records.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "database/lab_settings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace everzone {
namespace {

constexpr int weightRole = Qt::UserRole + 1;

/// The right end of a row.
QRect weightBoxIn(const QRect& row)
{
    constexpr int width = 46;
    return row.adjusted(row.width() - width, 0, 0, 0);
}

class WeightDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem name = option;
        name.rect.setRight(weightBoxIn(option.rect).left());
        QStyledItemDelegate::paint(painter, name, index);
        if (index.data(Qt::CheckStateRole).toInt() != Qt::Checked)
            return;
        const QRect box = weightBoxIn(option.rect).adjusted(3, 3, -3, -3);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(colours().border);
        painter->setBrush(colours().raised);
        painter->drawRoundedRect(box, 5, 5);
        painter->setPen(colours().text);
        painter->drawText(box, Qt::AlignCenter, fill("×%1", index.data(weightRole).toInt()));
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        // As wide as the list, however long the name.
        return {0, QStyledItemDelegate::sizeHint(option, index).height()};
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override
    {
        auto* editor = new QSpinBox(parent);
        editor->setObjectName("opponentWeight");
        editor->setAccessibleName(OpponentList::tr("Weight"));
        editor->setRange(1, settings::highestWeight);
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        editor->setProperty("value", index.data(weightRole));
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override
    {
        model->setData(index, editor->property("value"), weightRole);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(weightBoxIn(option.rect).adjusted(-12, 0, 0, 0));
    }
};

} // namespace

QList<Deck> opponentsOf(Workspace& workspace, qint64 deckId)
{
    lab::Study study;
    study.deck.id = deckId;
    Opposition(workspace).enterInto(study);
    return study.opponents;
}

void chooseOpponent(Workspace& workspace, qint64 opponentId, bool chosen)
{
    Opposition(workspace).setWeight(opponentId, chosen ? 1 : 0);
}

QIcon deckIcon(const Deck& deck, const Catalogue& catalogue)
{
    const Race race = raceOf(deck, catalogue);
    return icon(race == Race::None ? "neutral" : idOf(race), colourOf(race));
}

OpponentList::OpponentList(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("opponents");
    setAccessibleName(tr("Opponents"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new WeightDelegate(this));
    setEditTriggers(EditKeyPressed);
    connect(this, &QListWidget::itemChanged, this, &OpponentList::store);
}

void OpponentList::setDeck(qint64 deckId)
{
    QList<Opposition::Entry> entries = Opposition(m_workspace).entries();
    std::ranges::stable_partition(entries, [](const Opposition::Entry& entry) { return entry.weight > 0; });
    const int row = currentRow();
    const int scrolled = verticalScrollBar()->value();
    clear();
    for (const auto& [deck, weight] : std::as_const(entries)) {
        if (deck.id == deckId)
            continue;
        auto* item = new QListWidgetItem(deckIcon(deck, m_workspace.catalogue()), deck.name);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(Qt::UserRole, deck.id);
        item->setData(weightRole, std::max(1, weight));
        item->setCheckState(weight > 0 ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(deck.name + '\n' + tr("A deck of weight ×2 is met twice as often. Click it, or press F2."));
        addItem(item);
    }
    setCurrentRow(row, QItemSelectionModel::NoUpdate);
    verticalScrollBar()->setValue(scrolled);
}

void OpponentList::mouseReleaseEvent(QMouseEvent* event)
{
    QListWidget::mouseReleaseEvent(event);
    QListWidgetItem* item = itemAt(event->pos());
    if (item && item->checkState() == Qt::Checked && weightBoxIn(visualItemRect(item)).contains(event->pos()))
        editItem(item);
}

void OpponentList::store(QListWidgetItem* item)
{
    const int weight = item->checkState() == Qt::Checked ? item->data(weightRole).toInt() : 0;
    Opposition(m_workspace).setWeight(item->data(Qt::UserRole).toLongLong(), weight);
    emit choiceChanged();
}

OpponentPicker::OpponentPicker(Workspace& workspace)
    : m_workspace(workspace), m_source(makeChoice("opponentSource")), m_list(new OpponentList(workspace))
{
    m_source->setAccessibleName(tr("Where the opponents come from"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_source);
    layout->addWidget(m_list, 1);

    connect(m_source, &QComboBox::activated, this, [this] {
        Opposition(m_workspace).setSource(chosen(m_source));
        m_list->setDeck(m_deckId);
        m_list->scrollToTop();
        emit choiceChanged();
    });
    connect(m_list, &OpponentList::choiceChanged, this, [this] {
        listSources();
        emit choiceChanged();
    });
}

void OpponentPicker::setDeck(qint64 deckId)
{
    m_deckId = deckId;
    listSources();
    m_list->setDeck(deckId);
}

void OpponentPicker::listSources()
{
    const Opposition opposition(m_workspace);
    m_source->clear();
    m_source->addItem(icon("decks"), opposition.hasMetagame() ? tr("The saved metagame") : tr("The usual decks"),
                      Opposition::usual);
    if (opposition.hasOwnChoice())
        m_source->addItem(icon("edit"), tr("My own choice"), Opposition::ownChoice);
    const auto events = m_workspace.records().tournaments();
    for (const Tournament& event : events ? *events : QList<Tournament>())
        m_source->addItem(icon("tournament"), event.name, event.id);
    choose(m_source, opposition.source());
}

} // namespace everzone
