#include "app/gui/packs/card_comparison.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/face_cache.h"
#include "app/render/card_face.h"
#include "core/cards/card_field.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QTreeWidget>

namespace everzone {

class CardComparison::Face : public QWidget {
public:
    explicit Face(FaceCache& faces) : m_faces(faces)
    {
        setMinimumSize(120, 150);
        connect(&faces, &FaceCache::pictureArrived, this, qOverload<>(&QWidget::update));
    }

    void setCard(const Card& card, const QImage& picture)
    {
        m_card = card;
        m_picture = picture;
        setAccessibleName(card.name.shown());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintCardFace(painter, rect(), m_card, m_picture.isNull() ? m_faces.picture(m_card) : m_picture);
    }

private:
    FaceCache& m_faces;
    Card m_card;
    QImage m_picture;
};

CardComparison::CardComparison(FaceCache& faces)
    : m_stored(new Face(faces)), m_given(new Face(faces)), m_differences(new QTreeWidget)
{
    m_differences->setObjectName("packDifferences");
    m_differences->setAccessibleName(tr("Differences"));
    m_differences->setHeaderLabels({tr("Field"), tr("In your library"), tr("In the pack")});
    m_differences->setRootIsDecorated(false);
    m_differences->setSelectionMode(QAbstractItemView::NoSelection);
    m_differences->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_differences->setFixedHeight(6 * fontMetrics().lineSpacing() + 16);

    auto* faceRow = new QHBoxLayout;
    for (const auto& [title, face] : {std::pair{makeLabel(tr("In your library"), TextRole::Muted), m_stored},
                                      {makeLabel(tr("In the pack"), TextRole::Muted), m_given}}) {
        title->setAlignment(Qt::AlignCenter);
        auto* side = new QWidget;
        auto* column = new QVBoxLayout(side);
        column->setContentsMargins({});
        column->addWidget(title);
        column->addWidget(face, 1);
        faceRow->addWidget(side, 1);
    }
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addLayout(faceRow, 1);
    rows->addWidget(m_differences);
}

void CardComparison::showCards(const Card* stored, const Card& given, const QImage& givenPicture)
{
    m_given->setCard(given, givenPicture);
    m_differences->clear();
    const auto addRow = [this](const QStringList& cells) {
        auto* item = new QTreeWidgetItem(m_differences);
        for (int column = 0; column < cells.size(); ++column) {
            item->setText(column, cells[column].isEmpty() ? QString(u'—') : cells[column].simplified());
            item->setToolTip(column, cells[column]);
        }
    };
    if (stored) {
        m_stored->setCard(*stored, {});
        for (const Field field : cardFields) {
            if (storedText(*stored, field) != storedText(given, field))
                addRow({nameOf(field), shownText(*stored, field), shownText(given, field)});
        }
        if (stored->picture != given.picture || stored->wholePicture != given.wholePicture)
            addRow({nameOf(Field::Picture), stored->picture.isEmpty() ? QString() : tr("as on the left"),
                    tr("as on the right")});
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{m_stored->parentWidget(), m_differences})
        widget->setVisible(m_differences->topLevelItemCount() > 0);
}

} // namespace everzone
