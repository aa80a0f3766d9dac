#include "core/cards/picture_matching.h"

#include "core/base/fill.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/card_words.h"
#include "core/cards/starter_set.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace everzone {
namespace {

using Cards = QList<const Card*>;
using CardsByKey = QHash<QString, Cards>;

void enter(CardsByKey& cards, const QString& key, const Card* card)
{
    if (!key.isEmpty() && !cards[key].endsWith(card))
        cards[key] << card;
}

/// Letters and digits make separate words, as in "004Fante".
QStringList wordsOfFileName(const QString& stem)
{
    static const QRegularExpression turn(R"((?<=\pL)(?=\d)|(?<=\d)(?=\pL))");
    const bool isFromTheWeb = stem.contains("%20");
    QString text = isFromTheWeb ? QUrl::fromPercentEncoding(stem.toUtf8()) : stem;
    return wordsOf(text.replace(turn, " "));
}

/// What cameras, scanners, file managers and their users put around a card's name.
bool isFiller(const QString& word)
{
    static const QRegularExpression filler(QRegularExpression::anchoredPattern(
        "\\d+|[nvx]|nr|no|copy|copia|of|di|img|image|immagine|dsc|pxl|wa|foto|photo|scan|scansione|card|carta|everzone|"
        "front|fronte|art|final|finale|new|nuova|edit|edited|modificata|crop|cropped|hd|hq|dpi|px|it|ita|en|eng|jpe?g|"
        "png|webp|heic"));
    return word.contains(filler);
}

/// The cards of the longest run of words that is a key, and the words around it.
struct Run {
    Cards cards;
    QStringList rest;
};

Run longestRun(const QStringList& words, const CardsByKey& cards)
{
    for (qsizetype length = words.size(); length > 0; --length) {
        for (qsizetype first = 0; first + length <= words.size(); ++first) {
            if (const Cards found = cards.value(words.mid(first, length).join(QString())); !found.isEmpty())
                return {found, words.first(first) + words.sliced(first + length)};
        }
    }
    return {};
}

class PictureMatching {
    Q_DECLARE_TR_FUNCTIONS(PictureMatching)

public:
    explicit PictureMatching(const Catalogue& catalogue) : m_catalogue(catalogue)
    {
        static const QRegularExpression number(R"(\D0*(\d+)$)");
        for (const Card* card : catalogue.cards()) {
            enter(m_byCode, wordsOf(card->code).join(QString()), card);
            if (catalogue.isHidden(*card))
                continue;
            enter(m_byName, wordsOf(card->name.it).join(QString()), card);
            enter(m_byName, wordsOf(card->name.en).join(QString()), card);
            enter(m_byNumber, number.match(card->code).captured(1), card);
        }
    }

    void add(const QString& path)
    {
        const QFileInfo file(path);
        const QStringList words = wordsOfFileName(file.completeBaseName());
        const Card* coded = m_catalogue.find(file.completeBaseName());
        const Finding found = coded ? Finding{{coded}, true} : findingFor(words);
        const Card* card = found.cards.size() == 1 ? found.cards.first() : nullptr;
        if (card && found.isSure && !m_files.contains(card)) {
            m_matches.matched.append({path, card});
            m_files.insert(card, file.fileName());
            return;
        }
        Error why{"unknown-card", tr("No card has this code or name."), file.fileName()};
        if (card && found.isSure)
            why = {"second-picture", fill(tr("Its card already gets %1."), m_files[card]), why.place};
        else if (found.isSure)
            why = {"several-cards", tr("Several cards fit this name."), why.place};
        QStringList name = found.isSure ? QStringList() : words;
        name.removeIf([](const QString& word) { return isFiller(word) && word != "di" && word != "of"; });
        m_matches.unmatched << why;
        m_matches.unpaired.append({path, name.join(u' '), card});
    }

    PictureMatches matches() const
    {
        PictureMatches all = m_matches;
        for (UnpairedPicture& file : all.unpaired)
            file.likely = m_files.contains(file.likely) ? nullptr : file.likely;
        return all;
    }

private:
    struct Finding {
        Cards cards;
        bool isSure = false;
    };

    Finding findingFor(const QStringList& words) const
    {
        const Run code = longestRun(words, m_byCode);
        if (!code.cards.isEmpty() && code.rest.isEmpty())
            return {code.cards, true};
        // A code that is only a number or a word could as well be the file's number, or part of a name.
        static const QRegularExpression unlikeOthers(R"(\pL.*\d|\d.*\pL|\pL[-_.]\pL)");
        const bool isPlainlyCode = !code.cards.isEmpty() && code.cards.first()->code.contains(unlikeOthers);
        Run name = longestRun(words, m_byName);
        const bool isNameAlone =
            std::ranges::any_of(name.cards, [&](const Card* card) { return onlyDescribe(name.rest, *card); });
        if (!isNameAlone && isPlainlyCode)
            return {code.cards, true};
        if (!isNameAlone && !code.cards.isEmpty() && code.rest == words.last(code.rest.size()) && name.cards.isEmpty())
            return {code.cards, true};

        const Cards numbered = cardsNumberedIn(name.cards.isEmpty() ? words : name.rest);
        narrow(name.cards, [&](const Card* card) { return code.cards.contains(card); });
        narrow(name.cards, [&](const Card* card) { return onlyDescribe(name.rest, *card); });
        narrow(name.cards, [](const Card* card) { return !isUnofficialSet(card->set); });
        narrow(name.cards, [&](const Card* card) { return numbered.contains(card); });
        if (!name.cards.isEmpty())
            return {name.cards, isNameAlone || code.cards == name.cards};
        return {words.size() == 1 ? numbered : Cards(), false};
    }

    /// Those whose code ends in the first number among the words.
    Cards cardsNumberedIn(const QStringList& words) const
    {
        const auto number = std::ranges::find_if(words, [](const QString& word) { return word.toInt() > 0; });
        return number == words.end() ? Cards() : m_byNumber.value(QString::number(number->toInt()));
    }

    /// Whether the words are only fillers and the card's own set, race, kind and other name.
    static bool onlyDescribe(const QStringList& words, const Card& card)
    {
        QStringList own = wordsOfFileName(QStringList{card.set, card.name.it, card.name.en}.join(u' '));
        for (const Language language : {Language::Italian, Language::English}) {
            const LanguageScope scope(language);
            own << wordsOf(nameOf(card.race) + u' ' + nameOf(card.kind));
        }
        return std::ranges::all_of(words, [&](const QString& word) { return isFiller(word) || own.contains(word); });
    }

    /// Keeps those that pass, if any does.
    template <typename Test>
    static void narrow(Cards& cards, Test passes)
    {
        if (std::ranges::any_of(cards, passes))
            cards.removeIf([&](const Card* card) { return !passes(card); });
    }

    const Catalogue& m_catalogue;
    CardsByKey m_byCode;
    CardsByKey m_byName;
    CardsByKey m_byNumber;
    QHash<const Card*, QString> m_files;
    PictureMatches m_matches;
};

} // namespace

PictureMatches matchPictures(const Catalogue& catalogue, const QStringList& paths)
{
    PictureMatching matching(catalogue);
    for (const QString& path : paths)
        matching.add(path);
    return matching.matches();
}

} // namespace everzone
