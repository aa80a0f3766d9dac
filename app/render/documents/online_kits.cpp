#include "app/render/documents/online_kits.h"

#include "app/render/card_face.h"
#include "core/base/fill.h"
#include "core/exchange/programs/cockatrice.h"
#include "core/exchange/programs/tabletop.h"

#include <QPainter>

namespace everzone {
namespace {

constexpr int cockatriceFaceWidth = 630;
/// Ten across and seven down stay within the simulator's 4096 pixels.
constexpr int tabletopFaceWidth = 409;

QString descriptionOf(const Handout& handout)
{
    return fill("%1\n%2\n%3", handout.summary(), handout.fingerprint, handout.warning()).trimmed();
}

QImage sheetImage(const TabletopSheet& sheet, const CardPictures& pictures, Progress& progress)
{
    const QSize cell = uprightSize(tabletopFaceWidth);
    QImage image(cell.width() * sheet.columns, cell.height() * sheet.rows, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    for (int slot = 0; slot < std::ssize(sheet.cards) && !progress.cancelled; ++slot, ++progress.done) {
        painter.drawImage(slot % sheet.columns * cell.width(), slot / sheet.columns * cell.height(),
                          uprightFace(*sheet.cards[slot], pictures, tabletopFaceWidth, Qt::black));
    }
    return image;
}

QImage backImage()
{
    QImage image(uprightSize(tabletopFaceWidth), QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing);
    paintCardBack(painter, image.rect());
    return image;
}

} // namespace

QList<BundledFile> cockatriceKit(const Handout& handout, const CardPictures& pictures, const QString& fileName,
                                 Progress& progress)
{
    std::vector<const Card*> cards;
    for (const DeckLine& line : handout.deck.lines) {
        if (const Card* card = handout.catalogue.find(line.code))
            cards.push_back(card);
    }
    QList<BundledFile> files{
        {{fileName}, cockatriceDeck(handout.deck, handout.catalogue, descriptionOf(handout))},
        {{"customsets", fill("everzone-%1.xml", handout.fingerprint)}, cockatriceCardFile(cards, handout.catalogue)}};
    const CockatriceNames names(handout.catalogue);
    progress.total = std::ssize(cards);
    for (auto card = cards.begin(); card != cards.end() && !progress.cancelled; ++card, ++progress.done) {
        files.append({{"pics", "CUSTOM", names.pictureOf(**card) + ".jpg"},
                      imageBytes(uprightFace(**card, pictures, cockatriceFaceWidth, Qt::black), "JPEG")});
    }
    return files;
}

QList<BundledFile> tabletopKit(const Handout& handout, const CardPictures& pictures, const QString& fileName,
                               const QString& baseUrl, Progress& progress)
{
    // The simulator caches a picture by its address, so another deck's sheets must have other names.
    const QString prefix = fill("everzone-%1-%2", handout.fingerprint, languageId(currentLanguage()));
    const TabletopDeck deck = tabletopDeck(handout.deck, handout.catalogue, descriptionOf(handout), baseUrl, prefix);
    QList<BundledFile> files{{{fileName}, deck.savedObject}};
    progress.total = handout.deck.lines.size();
    for (const TabletopSheet& sheet : deck.sheets) {
        if (!progress.cancelled)
            files.append({{sheet.fileName}, imageBytes(sheetImage(sheet, pictures, progress), "JPEG")});
    }
    files.append({{deck.backFileName}, imageBytes(backImage(), "JPEG")});
    return files;
}

} // namespace everzone
