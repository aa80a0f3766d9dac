#include "core/exchange/deck_lists/deck_list_words.h"

#include "core/cards/folding.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace everzone {
namespace {

QSet<QString> setOf(const QString& commaSeparated)
{
    const QStringList words = commaSeparated.split(u',');
    return {words.begin(), words.end()};
}

QStringList wordsOf(const QString& line)
{
    static const QRegularExpression notLetters(R"(\PL+)");
    return fold(line).split(notLetters, Qt::SkipEmptyParts);
}

bool hasAny(const QStringList& words, const QSet<QString>& wanted)
{
    return std::ranges::any_of(words, [&](const QString& word) { return wanted.contains(word); });
}

} // namespace

std::optional<ListPart> headingIn(const QString& line)
{
    static const QSet<QString> subjects =
        setOf("leader,leaders,commander,comandante,unit,units,unita,troops,truppe,support,supports,supporto,supporti,"
              "location,locations,luogo,luoghi,base,bases,basi,deck,decklist,mazzo,list,lista,main,maindeck,mainboard,"
              "principale,army,esercito,armata,battle,battles,battaglia,battaglie,card,cards,carta,carte,total,totals,"
              "totale,totali,tot,subtotal,subtotale,unknown,sconosciuta,sconosciute,count,quantity,qty,quantita,qta,"
              "copies,copie,name,nome,code,codice,kind,type,tipo,set,espansione,number,numero,resource,resources,"
              "risorsa,risorse,numan,slurr,uthron,neutral,neutrali,other,altro,altre");
    static const QSet<QString> maybes = setOf("maybe,maybeboard,considering,forse,valutare,candidate,candidates");
    static const QSet<QString> sideboards = setOf("sideboard,side,sb,riserva,riserve");
    static const QSet<QString> terrains = setOf("land,sea,space,terra,mare,spazio,terrestri,marine,navali,spaziali");
    static const QSet<QString> joiners = setOf("and,of,in,the,my,e,di,del,delle,da,nel,il,mio,x,n,basic,plus,piu");
    static const QRegularExpression leadingCount(R"(^\W*\d)");
    static const QRegularExpression code(R"(\bsb[-_]?\d)", QRegularExpression::CaseInsensitiveOption);

    if (line.contains(code))
        return std::nullopt;
    const QStringList words = wordsOf(line);
    // "Base Land" and "2 Sea units" may well be cards, which must be reported if the catalogue lacks them.
    if (hasAny(words, terrains) && (words.contains("base") || line.contains(leadingCount)))
        return std::nullopt;
    bool hasSubject = false;
    for (const QString& word : words) {
        if (subjects.contains(word) || maybes.contains(word) || sideboards.contains(word) || terrains.contains(word))
            hasSubject = true;
        else if (!joiners.contains(word))
            return std::nullopt;
    }
    if (!hasSubject)
        return std::nullopt;
    if (hasAny(words, maybes))
        return ListPart::Maybe;
    return hasAny(words, sideboards) ? ListPart::Sideboard : ListPart::Main;
}

std::optional<ListPart> markIn(const QString& words)
{
    static const QSet<QString> maybes =
        setOf("maybe,maybeboard,maybe board,considering,forse,in forse,da valutare,nodeck,no deck,not in deck,"
              "fuori dal mazzo,fuori mazzo");
    static const QSet<QString> sideboards =
        setOf("sideboard,side board,side,side deck,sb,in side,in sideboard,riserva,riserve,di riserva,in riserva");
    const QString key = fold(words);
    if (maybes.contains(key))
        return ListPart::Maybe;
    return sideboards.contains(key) ? std::optional(ListPart::Sideboard) : std::nullopt;
}

bool mayHoldMark(const QString& line)
{
    static const QRegularExpression stem("maybe|consider|fors|valutar|deck|mazzo|side|sb|riserv",
                                         QRegularExpression::CaseInsensitiveOption);
    return line.contains(stem);
}

bool hasNoteWord(const QString& words)
{
    // Participles and the like say how a copy is, where a name would say who it is.
    static const QRegularExpression noteWord(QRegularExpression::anchoredPattern(
        R"(\w{3,}(?:at[aeio]|ut[aeio]|it[aeio]|ant[ei]|[ai]bil[ei]|al[ei]|are|ere|ire|ed|ing|able)|prestit.|prox\w+|foil|holo|)"
        R"(promo|manca\w*|nuov.|doppi.?|rar.|comun.|ita?|eng?|italian.?|ingles.|english|opzional.|important.?|ok|no|)"
        R"(si|mi[aeo]|miei|prova|test|fort.|ottim.|buon.|bell.|util.|chiave|buy|need|have|want|loan|lent|new|mine|rare|)"
        R"(common|uncommon|optional|key|core|good|spare|extra|todo|trade|scambio|nm|mint)"));
    return std::ranges::any_of(wordsOf(words), [](const QString& word) { return word.contains(noteWord); });
}

ListLabel labelIn(const QString& words)
{
    static const QSet<QString> names =
        setOf("deck,mazzo,name,nome,deck name,nome mazzo,nome del mazzo,title,titolo,decklist,deck list,lista");
    static const QSet<QString> remarks =
        setOf("player,giocatore,giocatrice,author,autore,autrice,by,date,data,event,evento,tournament,torneo,format,"
              "formato,race,razza,faction,fazione,note,notes,comment,commento,description,descrizione,tag,tags,"
              "etichette,fingerprint,impronta,deck code,codice mazzo,codice del mazzo,version,versione,game,gioco,"
              "total,totale,total cards,totale carte,carte totali,from,da,to,cc,subject,oggetto,sent,inviato");
    const QString key = wordsOf(words).join(u' ');
    if (names.contains(key))
        return ListLabel::DeckName;
    return remarks.contains(key) ? ListLabel::Remark : ListLabel::None;
}

} // namespace everzone
