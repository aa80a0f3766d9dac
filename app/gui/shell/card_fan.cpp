#include "app/gui/shell/card_fan.h"

#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/card_face.h"

#include <QPainter>

#include <algorithm>

namespace everzone {
namespace {

/// From left to right.
constexpr std::array<std::pair<Kind, Race>, 7> wanted{{{Kind::Unit, Race::Uthron},
                                                       {Kind::Unit, Race::Numan},
                                                       {Kind::Leader, Race::Slurr},
                                                       {Kind::Leader, Race::Numan},
                                                       {Kind::Leader, Race::Uthron},
                                                       {Kind::Unit, Race::Slurr},
                                                       {Kind::Support, Race::Numan}}};

const Card* firstOf(const Catalogue& catalogue, std::pair<Kind, Race> sort)
{
    const auto found = std::ranges::find_if(catalogue.cards(), [&](const Card* card) {
        return std::pair(card->kind, card->race) == sort && !catalogue.isHidden(*card);
    });
    return found == catalogue.cards().end() ? nullptr : *found;
}

} // namespace

CardFan::CardFan(Workspace& workspace) : m_workspace(workspace)
{
    workspace.onChange(Subject::Cards | Subject::Sets, this, [this] { update(); });
    connect(&workspace.faces(), &FaceCache::pictureArrived, this, qOverload<>(&QWidget::update));
}

void CardFan::paintEvent(QPaintEvent* /*event*/)
{
    const QSizeF size = cardSizeMm.scaled(width() / 6.5, height() * 0.76, Qt::KeepAspectRatio);
    const QRectF face(QPointF(-size.width() / 2, -size.height() / 2), size);
    QPainter painter(this);
    // From the outside in, so that the middle card lies on top.
    for (const int place : {-3, 3, -2, 2, -1, 1, 0}) {
        painter.resetTransform();
        painter.translate(width() / 2.0 + place * size.width() * 0.84,
                          height() / 2.0 + (place * place - 4) * size.height() * 0.016);
        painter.rotate(place * 3.2);
        if (const Card* card = firstOf(m_workspace.catalogue(), wanted[place + 3]))
            paintCardFace(painter, face, *card, m_workspace.faces().picture(*card));
        else
            paintCardBack(painter, face);
    }
}

} // namespace everzone
