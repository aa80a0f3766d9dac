#include "app/render/documents/online_kits.h"

#include "app/render/card_face.h"
#include "core/base/fill.h"
#include "core/exchange/programs/cockatrice.h"
#include "core/exchange/programs/tabletop.h"

#include <QCryptographicHash>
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
    // Cockatrice keeps the first card that it loads under a name, so each export replaces the one card file.
    QList<BundledFile> files{
        {{fileName}, cockatriceDeck(handout.deck, handout.catalogue, descriptionOf(handout))},
        {{"customsets", "everzone.xml"}, cockatriceCardFile(handout.catalogue.cards(), handout.catalogue)}};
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
    const auto deckWith = [&](const QHash<QString, QString>& renamed) {
        return tabletopDeck(handout.deck, handout.catalogue, descriptionOf(handout), baseUrl, "sheet", renamed);
    };
    QList<BundledFile> files;
    QHash<QString, QString> renamed;
    // The simulator keeps a picture under its address for good, so the name must change whenever the picture does.
    const auto addPicture = [&](const QString& draftName, const QImage& image) {
        constexpr int hashBytes = 8;
        const QByteArray jpeg = imageBytes(image, "JPEG");
        const QByteArray hash = QCryptographicHash::hash(jpeg, QCryptographicHash::Sha256).left(hashBytes);
        renamed[draftName] = fill("everzone-%1.jpg", QString::fromLatin1(hash.toHex()));
        files.append({{renamed[draftName]}, jpeg});
    };
    const TabletopDeck draft = deckWith({});
    progress.total = handout.deck.lines.size();
    for (const TabletopSheet& sheet : draft.sheets) {
        if (!progress.cancelled)
            addPicture(sheet.fileName, sheetImage(sheet, pictures, progress));
    }
    addPicture(draft.backFileName, backImage());
    files.prepend({{fileName}, deckWith(renamed).savedObject});
    return files;
}

} // namespace everzone
