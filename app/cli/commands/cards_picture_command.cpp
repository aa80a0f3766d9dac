#include "app/cli/card_argument.h"
#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/render/card_picture.h"
#include "app/render/documents/card_pictures.h"
#include "app/render/pictures/picture_edit.h"
#include "core/base/files.h"
#include "core/base/fill.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QImageReader>
#include <QJsonObject>

namespace everzone::cli {
namespace {

struct CardsPictureCommand {
    Q_DECLARE_TR_FUNCTIONS(CardsPictureCommand)
};

Result<PictureEdit> editArguments(const Context& context)
{
    PictureEdit edit;
    if (context.has("turn")) {
        edit.quarterTurns = int(QStringList{"0", "90", "180", "270"}.indexOf(context.value("turn")));
        if (edit.quarterTurns < 0)
            return Error{"bad-option", CardsPictureCommand::tr("A picture turns by 90, 180 or 270 degrees."), "--turn"};
    }
    if (context.has("crop")) {
        QList<double> edges;
        for (const QString& edge : context.value("crop").split(u',')) {
            bool isNumber = false;
            const double fraction = edge.toDouble(&isNumber);
            edges << (isNumber && fraction >= 0 && fraction <= 1 ? fraction : -1);
        }
        if (edges.size() != 4 || edges.contains(-1) || edges[0] >= edges[2] || edges[1] >= edges[3])
            return Error{"bad-option",
                         CardsPictureCommand::tr("Give the left, top, right and bottom of the part to keep, as "
                                                 "fractions of the picture: 0.1,0.1,0.9,0.8."),
                         "--crop"};
        edit.kept = {QPointF(edges[0], edges[1]), QPointF(edges[2], edges[3])};
    }
    const bool edits = context.arguments().size() > 1 || edit != PictureEdit() || context.has("output");
    if (int(context.has("whole")) + int(context.has("art")) + int(context.has("remove")) > 1 ||
        (context.has("remove") && edits))
        return Error{"bad-option", CardsPictureCommand::tr("--whole and --art exclude each other, and --remove goes "
                                                           "with nothing else.")};
    return edit;
}

/// The card with the picture that the arguments ask for, and that picture's file; empty for none.
Result<std::pair<Card, QByteArray>> wantedPicture(Context& context, Card card, const PictureEdit& edit)
{
    if (context.has("remove")) {
        card.picture.clear();
        card.wholePicture = false;
        return std::pair(card, QByteArray());
    }
    const QString path = context.arguments().value(1);
    const bool isNew = context.arguments().size() > 1;
    Result<QByteArray> file = QByteArray();
    if (!isNew && !card.picture.isEmpty())
        file = (*context.library())->picture(card.picture);
    RETURN_IF_ERROR(file);
    if (!isNew && file->isEmpty()) {
        if (edit == PictureEdit() && !context.has("output") && !context.has("whole") && !context.has("art"))
            return std::pair(card, QByteArray());
        return Error{"no-picture", CardsPictureCommand::tr("This card has no picture."), card.name.shown()};
    }
    if (isNew || edit != PictureEdit()) {
        const Result<QImage> original = isNew ? readPictureFile(path) : QImage::fromData(*file);
        RETURN_IF_ERROR(original);
        const QImage image = edited(*original, edit);
        file = pictureFromImage(image);
        RETURN_IF_ERROR(file);
        card.picture = pictureKey(*file);
        card.wholePicture = isNew ? looksLikeWholeCard(image.size()) : card.wholePicture;
    }
    card.wholePicture = context.has("whole") || (card.wholePicture && !context.has("art"));
    return std::pair(card, *file);
}

/// The stored bytes themselves, unless the name's ending asks for another format.
Status writePicture(const QString& path, QByteArray file)
{
    static const QMap<QString, QByteArray> formats{{"png", "PNG"}, {"jpg", "JPEG"}, {"jpeg", "JPEG"}, {"webp", "WEBP"}};
    QBuffer stored(&file);
    const QByteArray storedFormat = QImageReader(&stored).format().toUpper();
    const QByteArray format = formats.value(QFileInfo(path).suffix().toLower(), storedFormat);
    return writeFile(path, format == storedFormat ? file : imageBytes(QImage::fromData(file), format.constData()));
}

void reportPicture(Context& context, const Card& card, QSize size)
{
    if (context.wantsJson()) {
        const QJsonObject picture{{"width", size.width()}, {"height", size.height()}, {"whole", card.wholePicture}};
        context.printJson(QJsonObject{{"code", card.code}, {"picture", size.isEmpty() ? QJsonValue() : picture}});
    } else if (context.has("output")) {
        context.print(fill(CardsPictureCommand::tr("Saved %1."), QDir::toNativeSeparators(context.value("output"))));
    } else if (size.isEmpty()) {
        context.print(fill(CardsPictureCommand::tr("%1 has no picture."), card.name.shown()));
    } else {
        context.print(fill(card.wholePicture
                               ? CardsPictureCommand::tr("%1 has a picture of %2×%3 pixels, shown as the whole card.")
                               : CardsPictureCommand::tr("%1 has a picture of %2×%3 pixels, shown as its art."),
                           card.name.shown(), size.width(), size.height()));
    }
}

Result<Outcome> runCardsPicture(Context& context)
{
    const auto edit = editArguments(context);
    RETURN_IF_ERROR(edit);
    const auto catalogue = context.catalogue();
    RETURN_IF_ERROR(catalogue);
    const auto before = cardArgument(context.arguments().first(), *catalogue);
    RETURN_IF_ERROR(before);
    const auto wanted = wantedPicture(context, **before, *edit);
    RETURN_IF_ERROR(wanted);
    const auto& [card, file] = *wanted;

    // The file first: a refusal must leave the library as it was.
    if (context.has("output"))
        RETURN_IF_ERROR(writePicture(context.value("output"), file));
    if (card != **before) {
        Change change{.cards = {{**before, card}}};
        if (!file.isEmpty())
            change.pictures.insert(card.picture, file);
        RETURN_IF_ERROR((*context.library())->apply(change));
    }
    reportPicture(context, card, QImage::fromData(file).size());
    return Outcome::Done;
}

} // namespace

Command cardsPictureCommand()
{
    return {
        .name = "cards picture",
        .arguments = CardsPictureCommand::tr("CARD [FILE]"),
        .minArguments = 1,
        .maxArguments = 2,
        .summary = CardsPictureCommand::tr("Set a card's picture from a file, change it, or write it out."),
        .details = CardsPictureCommand::tr(
            "CARD is a code or a name. FILE is a PNG, JPEG, WebP, TIFF or HEIC picture. One with a card's proportions "
            "is shown as the whole card, and any other as its art. Without FILE, the options change the picture that "
            "the card has."),
        .options = {{"output", "FILE", CardsPictureCommand::tr("Write the picture to a .png, .jpg or .webp file."),
                     "o"},
                    {"whole", {}, CardsPictureCommand::tr("Show the picture in place of the drawn card.")},
                    {"art", {}, CardsPictureCommand::tr("Show the picture inside the drawn card.")},
                    {"turn", "90|180|270", CardsPictureCommand::tr("Turn the picture clockwise.")},
                    {"crop", "L,T,R,B",
                     CardsPictureCommand::tr("Keep this part of the turned picture, in fractions: 0.1,0.1,0.9,0.8.")},
                    {"remove", {}, CardsPictureCommand::tr("Remove the picture.")}},
        .run = runCardsPicture};
}

} // namespace everzone::cli
