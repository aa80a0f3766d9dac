#include "tests/support/library_probe.h"

#include "core/base/json.h"
#include "core/exchange/card_lists/card_json.h"
#include "tests/support/test.h"
#include "tests/support/value_of.h"

namespace everzone::test {

std::unique_ptr<Library> openLibrary(const QString& path)
{
    return valueOf(Library::open(path, Library::Contents::Empty));
}

QString contentsOfLibrary(const QString& path)
{
    const auto library = openLibrary(path);
    const Catalogue catalogue = valueOf(library->catalogue());
    QString text;
    for (const Card* card : catalogue.cards())
        text += QString::fromUtf8(jsonBytes(cardToJson(*card))) + card->picture;
    for (const Deck& deck : valueOf(library->decks())) {
        text += QStringList{deck.name, deck.format, deck.notes, deck.tags.join(',')}.join('|') + '\n';
        for (const DeckLine& line : deck.lines + deck.maybe)
            text += QString::number(line.count) + ' ' + line.code + ' ' + line.name + '\n';
    }
    for (const Format& format : valueOf(library->formats()))
        text += format.name + '\n';
    return text;
}

void damageFile(const QString& path)
{
    QByteArray bytes = contentsOf(path);
    const qsizetype third = bytes.size() / 3;
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || file.write(bytes.replace(third, third, QByteArray(third, 'x'))) < 0)
        qFatal("%s", qPrintable(file.errorString()));
}

} // namespace everzone::test
