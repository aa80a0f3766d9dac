#include "app/render/documents/proxy_sheets.h"

#include "app/render/card_face.h"
#include "app/render/colours.h"
#include "app/render/documents/stationery.h"

#include <QCoreApplication>
#include <QPainter>

namespace everzone {
namespace {

using namespace stationery;

struct ProxySheets {
    Q_DECLARE_TR_FUNCTIONS(ProxySheets)
};

constexpr int across = 3;
constexpr std::size_t cardsOnPage = across * across;
constexpr QSizeF cardSize = cardSizeMm * mm;
constexpr int pixelsAt300Dpi = 744;

void addCutMarks(Block& page, const QRectF& grid)
{
    constexpr double clearance = 0.8 * mm;
    constexpr double reach = 5 * mm;
    const auto addMark = [&](QPointF from, QPointF direction) {
        page.addRule({from + direction * clearance, from + direction * reach}, Qt::black, hairline);
    };
    for (int cut = 0; cut <= across; ++cut) {
        const double x = grid.left() + cut * cardSize.width();
        const double y = grid.top() + cut * cardSize.height();
        addMark({x, grid.top()}, {0, -1});
        addMark({x, grid.bottom()}, {0, 1});
        addMark({grid.left(), y}, {-1, 0});
        addMark({grid.right(), y}, {1, 0});
    }
}

/// Each caption keeps between two cut marks, close to the cards: Letter paper leaves little margin.
void addCaptions(Block& page, const QRectF& grid, const Handout& handout, const QString& number)
{
    const QRectF first(grid.left() + 2 * mm, grid.bottom() + 0.6 * mm, cardSize.width() - 4 * mm, 3 * mm);
    page.addLine(first, handout.deck.name, muted(6.5));
    page.addLine(first.translated(cardSize.width(), 0), ProxySheets::tr("Print at 100%: a card is 63 × 88 mm"),
                 muted(6.5).aligned(Qt::AlignHCenter));
    const QRectF last = first.translated(2 * cardSize.width(), 0);
    page.addLine(last, number, muted(6.5).aligned(Qt::AlignRight));
    if (!handout.isLegal())
        page.addLine(last, notLegal(), strong(6.5).coloured(lightColours().bad));
}

/// Copies lie together, so each face is drawn once a page, and a PDF holds it once.
void paintCards(QPainter& painter, const QRectF& grid, const std::vector<const Card*>& cards,
                const CardPictures& pictures, FaceStyle style)
{
    QImage face;
    for (int slot = 0; slot < std::ssize(cards); ++slot) {
        if (slot == 0 || cards[slot] != cards[slot - 1])
            face = uprightFace(*cards[slot], pictures, pixelsAt300Dpi, Qt::white, style);
        const int row = slot / across;
        const QPointF corner(slot % across * cardSize.width(), row * cardSize.height());
        painter.drawImage(QRectF(grid.topLeft() + corner, cardSize), face);
    }
}

} // namespace

int proxyCopies(const Card& card, int copiesInDeck, ProxyChoice choice)
{
    return std::max(0, copiesInDeck - (choice == ProxyChoice::NotOwned ? card.owned : 0));
}

std::vector<const Card*> proxyCards(const Handout& handout, ProxyChoice choice)
{
    std::vector<const Card*> cards;
    for (const DeckLine& line : handout.deck.lines) {
        if (const Card* card = handout.catalogue.find(line.code))
            cards.insert(cards.end(), proxyCopies(*card, line.count, choice), card);
    }
    return cards;
}

Document proxySheets(const Handout& handout, ProxyChoice choice, const CardPictures& pictures, Paper paper,
                     FaceStyle style)
{
    Document document{.title = ProxySheets::tr("Proxies") + " · " + handout.deck.name, .paper = paper};
    QRectF grid({}, cardSize * across);
    grid.moveCenter(QRectF({}, sizeOf(paper)).center());

    const std::vector<const Card*> cards = proxyCards(handout, choice);
    const std::size_t pageCount = (cards.size() + cardsOnPage - 1) / cardsOnPage;
    for (auto first = cards.begin(); first != cards.end();) {
        const auto last = first + std::min<qsizetype>(cards.end() - first, cardsOnPage);
        Block page;
        // The catalogue goes along to keep the cards alive.
        page.addDrawing(grid.bottom(),
                        [grid, pictures, style, catalogue = handout.catalogue, onPage = std::vector(first, last)](
                            QPainter& painter) { paintCards(painter, grid, onPage, pictures, style); });
        addCutMarks(page, grid);
        addCaptions(page, grid, handout, pageNumber(document.pages.size(), pageCount));
        document.pages.push_back(std::move(page));
        first = last;
    }
    return document;
}

} // namespace everzone
