#include "core/cards/sentences/played.h"

#include "core/base/fill.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/folding.h"
#include "core/cards/sentences/sentences.h"

#include <QCache>
#include <QCoreApplication>
#include <QThreadStorage>

namespace everzone {
namespace {

struct PlayedWords {
    Q_DECLARE_TR_FUNCTIONS(PlayedWords)
};

constexpr qsizetype textsRemembered = 2000;

struct PrintedAbilities {
    QList<Ability> abilities;
    int unreadSentences = 0;
};

PrintedAbilities readText(const QString& text, Kind kind, const QStringList& knownTypes)
{
    // Searches and decks ask about the same few texts again and again.
    static QThreadStorage<QCache<QString, PrintedAbilities>*> caches;
    if (!caches.hasLocalData())
        caches.setLocalData(new QCache<QString, PrintedAbilities>(textsRemembered));
    QCache<QString, PrintedAbilities>& remembered = *caches.localData();
    const QString key = QString::number(static_cast<int>(kind)) + knownTypes.join(u',') + u'\n' + text;
    if (const PrintedAbilities* known = remembered.object(key))
        return *known;
    PrintedAbilities printed;
    for (const ReadSentence& sentence : readSentences(text, kind, knownTypes)) {
        printed.abilities << sentence.abilities;
        printed.unreadSentences += sentence.misreading ? 1 : 0;
    }
    remembered.insert(key, new PrintedAbilities(printed));
    return printed;
}

bool hasText(const Card& card)
{
    return !isBlank(card.text.it) || !isBlank(card.text.en);
}

/// Types are the same whatever their case and accents.
Ability comparable(Ability ability, QStringList* types = nullptr)
{
    QList<CardChoice*> choices{&ability.of, &ability.cards};
    for (Condition& condition : ability.conditions)
        choices << &condition.cards;
    if (ability.per)
        choices << &*ability.per;
    if (ability.pay)
        choices << &ability.pay->cards;
    for (CardChoice* choice : choices) {
        if (types && !choice->type.isEmpty())
            *types << choice->type;
        choice->type = fold(choice->type);
    }
    return ability;
}

} // namespace

Played playedOf(const Card& card)
{
    if (!hasText(card))
        return Played::Fully;
    if (card.abilities.isEmpty())
        return Played::Not;
    QStringList types;
    QList<Ability> given;
    for (const Ability& ability : card.abilities)
        given << comparable(ability, &types);
    const auto isCovered = [&](const QString& text) {
        const PrintedAbilities printed = readText(text, card.kind, types);
        QList<Ability> spare = given;
        for (const Ability& ability : printed.abilities) {
            if (!spare.removeOne(comparable(ability)))
                return false;
        }
        return !isBlank(text) && spare.size() >= printed.unreadSentences;
    };
    return isCovered(card.text.it) || isCovered(card.text.en) ? Played::Fully : Played::Partly;
}

QString idOf(Played played)
{
    return played == Played::Fully ? "played" : played == Played::Partly ? "partly-played" : "not-played";
}

QString nameOf(Played played)
{
    return played == Played::Fully    ? PlayedWords::tr("Played")
           : played == Played::Partly ? PlayedWords::tr("Partly played")
                                      : PlayedWords::tr("Not played");
}

QList<Ability> abilitiesStillToTake(const Card& card, const QStringList& knownTypes)
{
    if (playedOf(card) == Played::Fully)
        return {};
    const QList<Ability> italian = readText(card.text.it, card.kind, knownTypes).abilities;
    const QList<Ability> english = readText(card.text.en, card.kind, knownTypes).abilities;
    QList<Ability> given;
    for (const Ability& ability : card.abilities)
        given << comparable(ability);
    QList<Ability> lacking;
    for (const Ability& ability : english.size() > italian.size() ? english : italian) {
        if (!given.removeOne(comparable(ability)) && card.abilities.size() + lacking.size() < engine::maxAbilities)
            lacking << ability;
    }
    return lacking;
}

void PlayedShare::add(const Card& card, int copies)
{
    const Played how = playedOf(card);
    total += copies;
    played += how == Played::Fully ? copies : 0;
    partly += how == Played::Partly ? copies : 0;
    if (how != Played::Fully && !names.contains(card.name.shown()))
        names << card.name.shown();
}

QString PlayedShare::text() const
{
    const QString whole = fill(PlayedWords::tr("%1 of %n card(s) played in full", nullptr, total), played);
    return partly == 0 ? whole : fill(PlayedWords::tr("%1, %2 in part"), whole, partly);
}

} // namespace everzone
