#include "core/search/ability_terms.h"

#include "core/base/fill.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/folding.h"
#include "core/cards/sentences/played.h"

#include <QCoreApplication>

#include <span>

namespace everzone {
namespace {

using engine::Effect;

struct AbilityTerms {
    Q_DECLARE_TR_FUNCTIONS(AbilityTerms)
};

template <typename Value>
constexpr unsigned bit(Value value)
{
    return 1U << static_cast<unsigned>(value);
}

/// A move to the fallen, which players think of as an effect of its own.
constexpr unsigned destroys = 1U << 31U;

struct Word {
    unsigned bits;
    const char* spellings; ///< Folded, with nothing between a value's words.
};

constexpr std::array deedWords{Word{bit(Effect::Modify), "modify|boost|bonus|modifica|potenzia"},
                               Word{bit(Effect::Shield), "shield|scudo"},
                               Word{bit(Effect::Resources), "resources|risorse"},
                               Word{bit(Effect::Cost), "cost|costo"},
                               Word{bit(Effect::AnyTerrain), "anyterrain|terrain|terreno"},
                               Word{bit(Effect::Points), "points|punti"},
                               Word{bit(Effect::Draw), "draw|draws|pesca|pescare"},
                               Word{bit(Effect::Move), "move|moves|sposta|spostare"},
                               Word{destroys, "destroy|destroys|distruggi|distrugge|distruggere"},
                               Word{bit(Effect::Protect), "protect|protects|protegge|proteggi|proteggere"},
                               Word{bit(Effect::Endure), "endure|endures|resiste|resistere"},
                               Word{bit(Effect::Forbid), "forbid|forbids|vieta|vietare"},
                               Word{bit(Effect::Silence), "silence|silences|annulla|annullare|silenzio"},
                               Word{bit(Effect::Look), "look|looks|guarda|guardare"},
                               Word{~0U, "anything|something|qualcosa"}};

constexpr std::array playedWords{
    Word{bit(Played::Fully), "played|giocata|giocate"},
    Word{bit(Played::Partly), "partly|partlyplayed|partial|inparte|giocatainparte|parziale"},
    Word{bit(Played::Not), "unplayed|notplayed|nongiocata|nongiocate"}};

bool isDoesKey(QStringView key)
{
    return fold(key) == u"does" || fold(key) == u"fa";
}

unsigned bitsOf(std::span<const Word> words, const QString& value, bool unfinished)
{
    const QString typed = wordsOf(value).join(QString());
    unsigned bits = 0;
    for (const Word& word : words) {
        for (const QString& spelling : QString(word.spellings).split(u'|')) {
            if (spelling == typed)
                return word.bits;
            bits |= unfinished && spelling.startsWith(typed) ? word.bits : 0;
        }
    }
    return bits;
}

} // namespace

bool isAbilityKey(QStringView key)
{
    return isDoesKey(key) || fold(key) == u"is" || fold(key) == u"e";
}

Result<Query> abilityTerm(QStringView key, const QString& values, bool unfinished)
{
    const bool asksDeed = isDoesKey(key);
    Query query{.test = asksDeed ? Query::Test::Does : Query::Test::Is};
    for (const QString& value : values.split(u',', Qt::SkipEmptyParts)) {
        const unsigned bits = asksDeed ? bitsOf(deedWords, value, unfinished) : bitsOf(playedWords, value, unfinished);
        if (bits == 0)
            return Error{"bad-query",
                         fill(AbilityTerms::tr("“%1” is not known here. Use %2."), value,
                              asksDeed
                                  ? AbilityTerms::tr("draw, destroy, move, modify, shield, resources, cost, terrain, "
                                                     "points, protect, endure, forbid, silence, look or anything")
                                  : AbilityTerms::tr("played, partly or unplayed"))};
        query.choices |= bits;
    }
    return query;
}

unsigned deedsOf(const Card& card)
{
    unsigned bits = 0;
    for (const Ability& ability : card.abilities)
        bits |=
            bit(ability.effect) | (ability.effect == Effect::Move && ability.to == engine::Zone::Fallen ? destroys : 0);
    return bits;
}

unsigned playedBitOf(const Card& card)
{
    return bit(playedOf(card));
}

} // namespace everzone
