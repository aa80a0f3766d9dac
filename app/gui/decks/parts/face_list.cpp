#include "app/gui/decks/parts/face_list.h"

#include "app/gui/decks/parts/tile_painting.h"
#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/theme.h"
#include "app/render/card_face.h"

#include <QPainter>

namespace everzone {
namespace {

constexpr int gap = 5;

} // namespace

class FaceList::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(FaceList& list) : QAbstractItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return m_list.gridSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRectF room = option.rect.adjusted(gap, gap, -gap, -gap);
        QRectF face(QPointF(), cardSizeMm.scaled(room.size(), Qt::KeepAspectRatio));
        face.moveCenter(room.center());
        m_list.m_faces.paint(*painter, face, m_list.m_cards[index.row()]);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            strokeRounded(*painter, face.adjusted(-gap, -gap, gap, gap), 11, QPen(colours().accent, 3));
            painter->restore();
        }
    }

private:
    FaceList& m_list;
};

FaceList::FaceList(const QString& name, const QString& accessibleName, FaceCache& faces, int columns, int rows)
    : m_faces(faces), m_columns(columns), m_rows(rows)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setUniformItemSizes(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setStyleSheet("QListWidget { background: transparent; border: none; padding: 0 }");
    connect(&faces, &FaceCache::pictureArrived, viewport(), qOverload<>(&QWidget::update));
}

void FaceList::setCards(const std::vector<const Card*>& cards)
{
    clear();
    m_cards.clear();
    for (const Card* card : cards) {
        m_cards.push_back(*card);
        addItem(card->name.shown());
        item(count() - 1)->setToolTip(card->name.shown());
    }
}

const Card* FaceList::currentCard() const
{
    return currentRow() < 0 ? nullptr : &m_cards[currentRow()];
}

void FaceList::resizeEvent(QResizeEvent* event)
{
    const int width =
        (contentsRect().width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent, nullptr, this) - 2) / m_columns;
    const int tallest = qRound((width - 2 * gap) * cardSizeMm.height() / cardSizeMm.width()) + 2 * gap;
    setGridSize({width, std::min(tallest, contentsRect().height() / m_rows)});
    QListWidget::resizeEvent(event);
}

} // namespace everzone
