#include "app/render/documents/deck_picture.h"

#include "app/render/card_face.h"
#include "app/render/colours.h"
#include "app/render/documents/block.h"
#include "app/render/documents/name_tag.h"
#include "app/render/documents/qr_code.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace everzone {
namespace {

constexpr int pictureWidth = 2400;
constexpr double pictureMargin = 72;
constexpr double innerWidth = pictureWidth - 2 * pictureMargin;
constexpr double leaderWidth = 440;
constexpr double headingHeight = 64;

/// Lays the picture out in pixels: the leader and the deck's particulars on the left, the other cards on the right.
class Poster {
    Q_DECLARE_TR_FUNCTIONS(Poster)

public:
    Poster(const Handout& handout, const CardPictures& pictures, Progress& progress, const QString& player)
        : m_handout(handout),
          m_player(handout.audience == Audience::Judge ? player : QString()),
          m_pictures(pictures),
          m_progress(progress),
          m_colours(darkColours())
    {
    }

    Block layOut()
    {
        const double top = addHead() + 44;
        const Card* leader = leaderOf(m_handout.deck, m_handout.catalogue);
        if (leader && countOf(m_handout.deck.lines, leader->code) > 1)
            leader = nullptr;
        addSide(top, leader);

        // A deck of very many cards gets smaller faces, so that the picture stays of a size that can be sent.
        const int columns = std::max(7, static_cast<int>(std::sqrt(m_handout.deck.lines.size()) * 1.3));
        double y = top;
        QList<DeckEntry> locations;
        for (DeckSection section : m_handout.sections) {
            section.entries.removeIf([&](const DeckEntry& entry) { return leader && entry.card == leader; });
            if (section.kind == Kind::Location || section.kind == Kind::BaseLocation)
                locations += section.entries;
            else if (section.kind && !section.entries.isEmpty())
                y = addCards(y, section.title, section.entries, columns);
        }
        if (!locations.isEmpty())
            addCards(y, pluralNameOf(Kind::Location), locations, columns - 1);
        return std::move(m_block);
    }

private:
    double addHead()
    {
        constexpr int longestWarning = 600;
        double y = m_block.addText({pictureMargin, pictureMargin - 12}, innerWidth, "EVERZONE",
                                   {8, QFont::Bold, m_colours.accent});
        if (!m_handout.deck.name.isEmpty())
            y = m_block.addText({pictureMargin, y + 2}, innerWidth, m_handout.deck.name,
                                {21, QFont::Bold, m_colours.text});
        y = m_block.addText({pictureMargin, y + 6}, innerWidth, m_handout.summary(),
                            {10, QFont::Normal, m_colours.mutedText});
        if (!m_handout.isLegal()) {
            y = m_block.addText({pictureMargin, y + 14}, innerWidth, m_handout.warning().left(longestWarning),
                                {9, QFont::Bold, m_colours.bad});
        }
        return y;
    }

    void addHeading(const QRectF& area, const QString& text)
    {
        m_block.addLine(area.adjusted(0, 0, 0, -20), text, {9, QFont::Bold, m_colours.text});
    }

    void addSide(double top, const Card* leader)
    {
        double y = top;
        if (leader || m_handout.hiddenLeaders > 0) {
            addHeading({pictureMargin, top, leaderWidth, headingHeight},
                       leader ? nameOf(Kind::Leader) : tr("Secret leader"));
            const QRectF area(QPointF(pictureMargin, top + headingHeight), uprightSize(static_cast<int>(leaderWidth)));
            if (leader)
                addFace(area, *leader);
            else
                m_block.addDrawing(area.bottom(), [area](QPainter& painter) { paintCardBack(painter, area); });
            y = area.bottom() + 48;
        }
        constexpr double quietZone = 32;
        const QRectF tile(pictureMargin + 40, y, leaderWidth - 80, leaderWidth - 80);
        const auto symbol = QrSymbol::of(m_handout.code);
        if (const int module = symbol ? static_cast<int>(tile.width() - 2 * quietZone) / symbol->modulesAcross() : 0;
            module >= 2) {
            QRectF square(0, 0, module * symbol->modulesAcross(), module * symbol->modulesAcross());
            square.moveCenter(tile.center());
            square.moveTopLeft(square.topLeft().toPoint());
            m_block.addBox(tile, Qt::transparent, Qt::white, 20);
            m_block.addDrawing(tile.bottom(), [symbol, square](QPainter& painter) { symbol->paint(painter, square); });
            y = tile.bottom() + 18;
        }
        y = m_block.addText({pictureMargin, y}, leaderWidth, m_handout.fingerprint,
                            {9, QFont::Bold, m_colours.mutedText, Qt::AlignHCenter, true});
        if (!m_player.isEmpty())
            addPlayer(y + 24);
    }

    void addPlayer(double top)
    {
        constexpr double side = 200;
        const QRectF tile(pictureMargin + (leaderWidth - side) / 2, top, side, side);
        addNameTag(m_block, tile, m_player);
        m_block.addText({pictureMargin, tile.bottom() + 14}, leaderWidth, m_player,
                        {8, QFont::Bold, m_colours.text, Qt::AlignHCenter});
    }

    double addCards(double top, const QString& title, const QList<DeckEntry>& entries, int columns)
    {
        constexpr double left = pictureMargin + leaderWidth + 64;
        constexpr double width = pictureWidth - pictureMargin - left;
        const double gap = width / columns * 0.08;
        const double faceWidth = (width + gap) / columns - gap;
        const QSizeF shape = faceSize(*entries.first().card, 1);
        const QSizeF face(faceWidth, faceWidth * shape.height() / shape.width());
        const QSizeF badge = QSizeF(0.36, 0.18) * faceWidth;

        int copies = 0;
        double bottom = top;
        for (int index = 0; index < entries.size(); ++index) {
            const int row = index / columns;
            const QRectF area({left + index % columns * (faceWidth + gap),
                               top + headingHeight + row * (face.height() + badge.height() + 1.4 * gap)},
                              face);
            addFace(area, *entries[index].card);
            const QRectF pill({area.center().x() - badge.width() / 2, area.bottom() + gap * 0.4}, badge);
            m_block.addBox(pill, Qt::transparent, m_colours.raised, badge.height() / 2);
            m_block.addLine(pill.adjusted(-gap, 0, gap, 0), fill("×%1", entries[index].line.count),
                            {std::max(1.0, badge.height() / 5.4), QFont::Bold, m_colours.text, Qt::AlignHCenter});
            copies += entries[index].line.count;
            bottom = pill.bottom();
        }
        addHeading({left, top, width, headingHeight}, fill("%1 (%2)", title, copies));
        return bottom + 28;
    }

    void addFace(const QRectF& area, const Card& card)
    {
        ++m_progress.total;
        m_block.addDrawing(area.bottom(),
                           [area, &card, &pictures = m_pictures, &progress = m_progress](QPainter& painter) {
                               if (!progress.cancelled)
                                   paintCardFace(painter, area, card, pictureOf(card, pictures));
                               ++progress.done;
                           });
    }

    const Handout& m_handout;
    QString m_player;
    const CardPictures& m_pictures;
    Progress& m_progress;
    const Colours& m_colours;
    Block m_block;
};

} // namespace

QImage deckPicture(const Handout& handout, const CardPictures& pictures, Progress& progress, const QString& player)
{
    const Block poster = Poster(handout, pictures, progress, player).layOut();
    QImage image(pictureWidth, static_cast<int>(poster.height() + pictureMargin), QImage::Format_RGB32);
    image.setText("Title", handout.deck.name);
    const QColor ground = darkColours().window;
    QLinearGradient glow(0, 0, 0, 700);
    glow.setColorAt(0, mixed(ground, colourOf(handout.race), 0.25));
    glow.setColorAt(1, ground);

    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(image.rect(), glow);
    painter.fillRect(0, 0, pictureWidth, 12, colourOf(handout.race));
    poster.paint(painter);
    return image;
}

} // namespace everzone
