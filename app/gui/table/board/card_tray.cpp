#include "app/gui/table/board/card_tray.h"

#include "app/gui/table/board/card_button.h"
#include "app/gui/table/board/table_paint.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/render/card_face.h"
#include "core/base/fill.h"

#include <QLabel>
#include <QPainter>
#include <QScrollArea>

namespace everzone {
namespace {

constexpr int titleHeight = 22;
constexpr int scrollBarRoom = 16;
constexpr QSize tileSize(132, 52);

} // namespace

CardTray::CardTray(FaceCache& faces, QWidget* table)
    : QWidget(table), m_faces(faces), m_title(makeLabel({}, TextRole::Heading)), m_scroll(new QScrollArea(this))
{
    setObjectName("tray");
    m_title->setParent(this);
    m_title->setObjectName("trayTitle");
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setAlignment(Qt::AlignHCenter);
    m_scroll->setWidget(new QWidget);
    m_scroll->widget()->setAutoFillBackground(false);
    m_scroll->viewport()->setAutoFillBackground(false);
    hide();
}

CardButton* CardTray::addCard()
{
    auto* button = new CardButton(m_faces, m_scroll->widget());
    connect(button, &CardButton::clicked, this, [this, button] { emit cardClicked(button->card().slot); });
    connect(button, &CardButton::pointedAt, this, [this, button](bool pointed) {
        if (pointed && button->hasFocus())
            m_scroll->ensureWidgetVisible(button, 0, 0);
        emit cardPointedAt(pointed ? &*button->card().card : nullptr);
    });
    button->show();
    return button;
}

void CardTray::present(const SceneTray& tray)
{
    while (m_cards.size() > std::ssize(tray.cards)) {
        // It may be in the middle of its own click.
        m_cards.last()->hide();
        m_cards.takeLast()->deleteLater();
        emit cardPointedAt(nullptr);
    }
    for (int at = 0; at < std::ssize(tray.cards); ++at) {
        if (at == m_cards.size())
            m_cards << addCard();
        m_cards[at]->setObjectName(fill("offer.%1", tray.cards[at].slot - firstPileSlot));
        m_cards[at]->setCard(tray.cards[at]);
    }
    m_title->setText(tray.title);
    setVisible(!m_cards.isEmpty());
    arrange();
}

QWidgetList CardTray::cards() const
{
    return {m_cards.begin(), m_cards.end()};
}

/// One row of faces if they fit, or else lines of tiles.
void CardTray::arrange()
{
    m_title->setGeometry(12, 3, width() - 24, titleHeight);
    m_scroll->setGeometry(rect().adjusted(6, titleHeight, -6, -3));
    const int count = static_cast<int>(m_cards.size());
    const int faceHeight = m_scroll->height() - CardButton::surround.top() - CardButton::surround.bottom();
    QSize cell = cardSizeMm.scaled(faceHeight, faceHeight, Qt::KeepAspectRatio).toSize().grownBy(CardButton::surround);
    if (cell.width() * count > m_scroll->width())
        cell = tileSize.grownBy(CardButton::surround);
    const int columns = std::clamp(
        (m_scroll->width() - (cell.height() < faceHeight ? scrollBarRoom : 0)) / cell.width(), 1, std::max(count, 1));
    m_scroll->widget()->resize(columns * cell.width(), (count + columns - 1) / columns * cell.height());
    for (int at = 0; at < count; ++at)
        m_cards[at]->setGeometry({QPoint(at % columns * cell.width(), at / columns * cell.height()), cell});
}

void CardTray::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void CardTray::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintRounded(painter, QRectF(rect()).adjusted(1, 1, -1, -1), 10, colours().panel, QPen(abilityInk(), 1.5));
}

} // namespace everzone
