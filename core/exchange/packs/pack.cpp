#include "core/exchange/packs/pack.h"

#include "core/base/fill.h"
#include "core/cards/field_table.h"
#include "core/decks/format_rules.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace everzone {
namespace {

struct Packs {
    Q_DECLARE_TR_FUNCTIONS(Packs)
};

} // namespace

bool isPackFile(const QString& path)
{
    return QFileInfo(path).suffix().compare(packEnding, Qt::CaseInsensitive) == 0;
}

Result<QVersionNumber> packVersionFrom(const QString& text)
{
    static const QRegularExpression form(R"(\A[0-9]{1,8}(\.[0-9]{1,8}){0,3}\z)");
    if (!text.trimmed().contains(form))
        return Error{"bad-pack", fill(Packs::tr("“%1” is not a version. Write one such as 2 or 1.3."), text.left(40))};
    return QVersionNumber::fromString(text.trimmed());
}

QVersionNumber versionAfter(const QVersionNumber& version)
{
    QList<int> segments = version.isNull() ? QList{0} : version.segments();
    ++segments.last();
    return QVersionNumber(segments);
}

Card withPrivateValuesOf(Card card, const Card& owner)
{
    for (const FieldSpec& spec : fieldTable) {
        if (spec.has(Private) && spec.text)
            card.*spec.text = owner.*spec.text;
        if (spec.has(Private) && spec.number)
            card.*spec.number = owner.*spec.number;
    }
    card.extra = owner.extra;
    return card;
}

Pack assemblePack(const PackContents& contents, const Catalogue& catalogue, const QList<Format>& libraryFormats)
{
    Pack pack{.layouts = QJsonDocument::fromJson(contents.layouts.toUtf8()).object()};
    QSet<const Card*> wanted(contents.cards.begin(), contents.cards.end());
    QList<Format> formats = contents.formats;
    for (const Deck& deck : contents.decks) {
        Deck shared{.name = deck.name, .lines = deck.lines, .format = deck.format};
        for (DeckLine& line : shared.lines) {
            wanted.insert(catalogue.find(line.code));
            line.name = nameOf(line, catalogue);
        }
        pack.decks << shared;
        formats << findFormat(deck.format, libraryFormats).value_or(Format());
    }
    for (const Format& format : formats) {
        if (!format.name.isEmpty() && !pack.formats.contains(format))
            pack.formats << format;
    }
    for (const Card* card : catalogue.cards()) {
        if (wanted.contains(card))
            pack.cards << withPrivateValuesOf(*card, {});
    }
    return pack;
}

QString commonSetOf(const QList<Card>& cards)
{
    const QString first = cards.value(0).set;
    return std::ranges::all_of(cards, [&](const Card& card) { return card.set == first; }) ? first : QString();
}

} // namespace everzone
