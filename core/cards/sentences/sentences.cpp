#include "core/cards/sentences/sentences.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/abilities/ability_rules.h"
#include "core/cards/grammar/writing.h"
#include "core/cards/sentences/ability_facts.h"
#include "core/cards/sentences/nearest_sentences.h"
#include "core/cards/sentences/sentence_reading.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {

using grammar::Token;

namespace {

struct Sentences {
    Q_DECLARE_TR_FUNCTIONS(Sentences)
};

constexpr int shownLength = 60;
/// A printed sentence can be broken over so many lines.
constexpr qsizetype mostPiecesJoined = 4;

using Tokens = std::span<const Token>;

QList<Tokens> piecesOf(const QList<Token>& tokens)
{
    QList<Tokens> pieces;
    for (auto from = tokens.begin(); from != tokens.end();) {
        from = std::find_if_not(from, tokens.end(), [](const Token& token) { return token.isPause(); });
        const auto stop =
            std::find_if(from, tokens.end(), [](const Token& token) { return token.sort == Token::Sort::Stop; });
        if (from != stop)
            pieces << Tokens(&*from, static_cast<std::size_t>(stop - from) - (std::prev(stop)->isPause() ? 1 : 0));
        from = stop;
    }
    return pieces;
}

/// As one sentence: a bare line break counts for nothing, and any other stop as a comma.
QList<Token> joined(Tokens first, Tokens last)
{
    QList<Token> tokens(first.data(), last.data() + last.size());
    tokens.removeIf([](const Token& token) { return token.isPause() && token.text.trimmed().isEmpty(); });
    for (Token& token : tokens)
        token.sort = token.sort == Token::Sort::Stop ? Token::Sort::Comma : token.sort;
    return tokens;
}

class TextReader {
public:
    TextReader(const QString& text, std::optional<Kind> kind, const QStringList& knownTypes)
        : m_text(text),
          m_kind(kind),
          m_knownTypes(knownTypes),
          m_tokens(grammar::tokensOf(text)),
          m_pieces(piecesOf(m_tokens))
    {
        for (const Tokens piece : m_pieces)
            m_readings << readOneSentence(piece, kind, knownTypes);
    }

    QList<ReadSentence> sentences() const
    {
        QList<ReadSentence> sentences;
        qsizetype abilities = 0;
        bool followsLead = false;
        for (qsizetype index = 0; index < m_pieces.size(); ++index) {
            auto [sentence, hasLead] = readingFrom(index);
            const bool isCarriedOn = std::exchange(followsLead, hasLead && isBeforeSemicolon(m_pieces[index]));
            abilities += sentence.abilities.size();
            if (!sentence.misreading && isCarriedOn && !hasLead)
                refuse(sentence, Sentences::tr("It isn't clear whether the words before the semicolon hold here too. "
                                               "Use “and”, or a full stop."));
            else if (!sentence.misreading && abilities > engine::maxAbilities)
                refuse(sentence, tooManyAbilitiesMessage());
            if (auto& misreading = sentence.misreading; misreading && misreading->message.isEmpty()) {
                misreading->message = fill(Sentences::tr("“%1” is not understood here."),
                                           m_text.mid(misreading->start, misreading->length).left(shownLength));
            }
            sentences << sentence;
        }
        return sentences;
    }

private:
    static void refuse(ReadSentence& sentence, const QString& message)
    {
        sentence.abilities.clear();
        sentence.misreading = {sentence.start, sentence.length, message};
    }

    bool isBeforeSemicolon(Tokens piece) const
    {
        const Token* after = piece.data() + piece.size();
        return after != m_tokens.constData() + m_tokens.size() && after->text.contains(u';');
    }

    /// Past a full stop only another effect can follow, never a trigger or a condition for what came before.
    bool canBeJoined(qsizetype first, qsizetype last, const QList<Ability>& whole) const
    {
        const bool hasFullStop = std::any_of(m_pieces[first].data(), m_pieces[last].data(), [](const Token& token) {
            return token.sort == Token::Sort::Stop && !token.text.trimmed().isEmpty();
        });
        const QList<Ability>& before = m_readings[first].sentence.abilities;
        return !hasFullStop || (!before.isEmpty() && (whole.first().pay || whole.mid(0, before.size()) == before));
    }

    /// Pieces that make sense only together, as "… . If you do, …" does, are one sentence; `index` moves to the last.
    SentenceReading readingFrom(qsizetype& index) const
    {
        for (qsizetype last = index + 1; last < std::min(index + mostPiecesJoined, m_pieces.size()); ++last) {
            if (!m_readings[index].sentence.misreading && !m_readings[last].sentence.misreading)
                continue;
            SentenceReading whole = readOneSentence(joined(m_pieces[index], m_pieces[last]), m_kind, m_knownTypes);
            // Joining must not put a sentence that stands alone under another's trigger or condition.
            const qsizetype standAlone =
                std::count_if(&m_readings[index], &m_readings[last] + 1,
                              [](const SentenceReading& one) { return !one.sentence.misreading; });
            if (!whole.sentence.misreading && standAlone <= 1 && canBeJoined(index, last, whole.sentence.abilities)) {
                index = last;
                return whole;
            }
        }
        return m_readings[index];
    }

    const QString& m_text;
    std::optional<Kind> m_kind;
    const QStringList& m_knownTypes;
    const QList<Token> m_tokens;
    const QList<Tokens> m_pieces;
    QList<SentenceReading> m_readings;
};

} // namespace

QString sentenceOf(const Ability& ability, Language language)
{
    return grammar::sentenceFor(factsOf(ability), grammar::Grammar::of(language));
}

QString sentencesOf(const QList<Ability>& abilities, Language language, const QString& separator)
{
    QStringList sentences;
    for (const Ability& ability : abilities)
        sentences << sentenceOf(ability, language);
    return sentences.join(separator);
}

QList<ReadSentence> readSentences(const QString& text, std::optional<Kind> kind, const QStringList& knownTypes)
{
    if (text.size() <= limits::cellLength)
        return TextReader(text, kind, knownTypes).sentences();
    const QString message = fill(Sentences::tr("The text is longer than %1 characters."), limits::cellLength);
    return {{0, text.size(), {}, Misreading{0, text.size(), message}, currentLanguage()}};
}

Result<QList<Ability>> abilitiesFromSentences(const QString& text, std::optional<Kind> kind,
                                              const QStringList& knownTypes)
{
    QList<Ability> abilities;
    int number = 0;
    for (const ReadSentence& sentence : readSentences(text, kind, knownTypes)) {
        ++number;
        abilities << sentence.abilities;
        if (!sentence.misreading)
            continue;
        QString message = sentence.misreading->message;
        if (const QStringList nearest = nearestSentences(text, sentence, kind, knownTypes); !nearest.isEmpty())
            message += u' ' + fill(Sentences::tr("The nearest that can be read: “%1”"), nearest.join("” “"));
        return Error{"bad-ability", message, fill(Sentences::tr("sentence %1"), number)};
    }
    return abilities;
}

} // namespace everzone
