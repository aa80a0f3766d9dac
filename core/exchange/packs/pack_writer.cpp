#include "core/exchange/packs/pack_writer.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/json.h"
#include "core/exchange/packs/pack_json.h"
#include "core/exchange/packs/zip_writer.h"

#include <QCoreApplication>
#include <QHash>

namespace everzone {
namespace {

struct PackWriting {
    Q_DECLARE_TR_FUNCTIONS(PackWriting)
};

QString endingOf(const QByteArray& image)
{
    return image.startsWith("\x89PNG") ? ".png" : image.startsWith("RIFF") ? ".webp" : ".jpg";
}

Error tooLargeToWrite()
{
    return {"file-too-large",
            fill(PackWriting::tr("A pack holds at most %1 cards, %2 decks and %3 MB. Make one for each set."),
                 limits::packCards, limits::packDecks, limits::packBytes / limits::mebibyte)};
}

Status checkContents(const Pack& pack)
{
    if (pack.name.trimmed().isEmpty() || pack.name.size() > limits::nameLength)
        return Error{"bad-pack",
                     fill(PackWriting::tr("A pack needs a name of at most %1 characters."), limits::nameLength)};
    if (pack.cards.isEmpty())
        return Error{"no-cards", PackWriting::tr("There are no cards to put in the pack.")};
    if (pack.cards.size() > limits::packCards || std::max(pack.decks.size(), pack.formats.size()) > limits::packDecks)
        return tooLargeToWrite();
    return {};
}

} // namespace

Status writePack(const QString& path, Pack pack, const PictureSource& pictureOf, Progress& progress)
{
    RETURN_IF_ERROR(checkContents(pack));
    // Each picture is fetched twice: the zip needs its name and size before any is written.
    progress.total = 2 * pack.cards.size();
    const auto fetch = [&](const QString& key) -> Result<QByteArray> {
        ++progress.done;
        return progress.cancelled ? Error{"cancelled"} : pictureOf(key);
    };
    QList<ZipEntry> entries;
    QHash<QString, QString> names{{QString(), QString()}};
    qint64 size = 0;
    for (Card& card : pack.cards) {
        const QString key = card.picture;
        if (!names.contains(key)) {
            const auto image = fetch(key);
            RETURN_IF_ERROR(image);
            names.insert(key, "pictures/" + key + endingOf(*image));
            entries.append({.name = names[key], .size = image->size(), .load = [&fetch, key] { return fetch(key); }});
            size += image->size();
        }
        card.picture = names[key];
    }
    const QByteArray json = jsonBytes(packToJson(pack));
    if (json.size() > limits::packJsonBytes || size + limits::packJsonBytes > limits::packBytes)
        return tooLargeToWrite();
    entries.prepend({.name = "pack.json",
                     .size = json.size(),
                     .load = [&] { return Result<QByteArray>(json); },
                     .isCompressed = true});
    return writeFileWith(path, [&](QIODevice& file) { return writeZip(file, entries); });
}

} // namespace everzone
