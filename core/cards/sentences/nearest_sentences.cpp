#include "core/cards/sentences/nearest_sentences.h"

#include "core/cards/abilities/ability_rules.h"
#include "core/cards/grammar/grammar.h"
#include "core/cards/sentences/sentence_reading.h"

#include <QSet>

#include <algorithm>
#include <numeric>

namespace everzone {

using namespace grammar;

namespace {

constexpr qsizetype mostOffered = 3;
constexpr qsizetype longestRepaired = 40; ///< In tokens.
constexpr qsizetype mostDropped = 3;

/// Letters added, dropped, changed, or swapped with the next.
int editDistance(const QString& first, const QString& second)
{
    QList<QList<int>> table(first.size() + 1, QList<int>(second.size() + 1));
    std::iota(table[0].begin(), table[0].end(), 0);
    for (qsizetype row = 1; row <= first.size(); ++row) {
        table[row][0] = static_cast<int>(row);
        for (qsizetype column = 1; column <= second.size(); ++column) {
            int& cell = table[row][column];
            cell = std::min({table[row - 1][column] + 1, table[row][column - 1] + 1,
                             table[row - 1][column - 1] + (first[row - 1] == second[column - 1] ? 0 : 1)});
            if (row > 1 && column > 1 && first[row - 1] == second[column - 2] && first[row - 2] == second[column - 1])
                cell = std::min(cell, table[row - 2][column - 2] + 1);
        }
    }
    return table.last().last();
}

QStringList closestWords(const QString& word, const Grammar& grammar)
{
    int least = word.size() > 5 ? 2 : 1;
    QStringList closest;
    for (const QString& known : grammar.vocabulary()) {
        const int distance = std::abs(known.size() - word.size()) > least ? least + 1 : editDistance(word, known);
        if (distance < least)
            closest.clear();
        least = std::min(least, distance);
        if (distance == least)
            closest << known;
    }
    closest.sort();
    return closest;
}

class Repairs {
public:
    Repairs(const QString& text, const ReadSentence& sentence, std::optional<Kind> kind, const QStringList& knownTypes)
        : m_tokens(tokensOf(text.mid(sentence.start, sentence.length))),
          m_grammar(Grammar::of(sentence.language)),
          m_kind(kind),
          m_knownTypes(knownTypes)
    {
        const qsizetype start = sentence.misreading->start - sentence.start;
        m_stumble = std::ranges::count_if(m_tokens, [&](const Token& token) { return token.start < start; });
    }

    QStringList nearest()
    {
        if (!m_tokens.isEmpty() && m_tokens.size() <= longestRepaired) {
            respell();
            for (const auto repair : {&Repairs::quoteTheWord, &Repairs::addWhatIsMissing, &Repairs::dropWords}) {
                if (m_found.isEmpty())
                    (this->*repair)();
            }
        }
        if (m_found.isEmpty())
            addExamples();
        return m_found.mid(0, mostOffered);
    }

private:
    void consider(const QList<Token>& tokens)
    {
        if (tokens.isEmpty() || m_found.size() >= mostOffered)
            return;
        const QList<Ability> abilities = readOneSentence(tokens, m_kind, m_knownTypes).sentence.abilities;
        if (const QString text = sentencesOf(abilities, m_grammar.language());
            !text.isEmpty() && !m_found.contains(text))
            m_found << text;
    }

    bool isUnknown(const Token& token) const
    {
        return token.sort == Token::Sort::Word && m_grammar.symbolOf(token.folded) < 0;
    }

    void respell()
    {
        for (qsizetype choice = 0; choice < mostOffered; ++choice) {
            QList<Token> tokens = m_tokens;
            for (qsizetype index = m_stumble; index < tokens.size(); ++index) {
                Token& token = tokens[index];
                const bool mayBeAType = index > m_stumble && !token.text.isEmpty() && token.text[0].isUpper();
                if (const auto words =
                        isUnknown(token) && !mayBeAType ? closestWords(token.folded, m_grammar) : QStringList();
                    !words.isEmpty())
                    token.folded = words[choice % words.size()];
            }
            consider(tokens);
            if (choice == 0 && m_found.isEmpty() && m_stumble < tokens.size() &&
                tokens[m_stumble].folded != m_tokens[m_stumble].folded)
                addWhatIsMissingTo(tokens);
        }
    }

    /// It may be a type, or an adjective that the language lacks.
    void quoteTheWord()
    {
        if (m_stumble >= m_tokens.size() || !isUnknown(m_tokens[m_stumble]))
            return;
        QList<Token> tokens = m_tokens;
        tokens[m_stumble].sort = Token::Sort::Quoted;
        consider(tokens);
        if (!m_found.isEmpty())
            dropWords();
    }

    void addWhatIsMissing() { addWhatIsMissingTo(m_tokens); }

    void addWhatIsMissingTo(const QList<Token>& tokens)
    {
        for (const Node& words : m_grammar.rule("often-missing").children) {
            const QList<Token> missing = tokensOf(words.children.front().forms.first());
            const qsizetype before = m_found.size();
            for (qsizetype at = 0; at <= tokens.size() && m_found.size() == before; ++at)
                consider(tokens.mid(0, at) + missing + tokens.mid(at));
        }
    }

    void dropWords()
    {
        const qsizetype before = m_found.size();
        for (qsizetype count = 1; count <= mostDropped && m_found.size() == before; ++count) {
            for (qsizetype from = std::max<qsizetype>(0, m_stumble - count + 1); from <= m_stumble; ++from)
                consider(m_tokens.mid(0, from) + m_tokens.mid(from + count));
        }
        for (qsizetype kept = m_stumble; kept > 0 && kept + mostDropped >= m_stumble && m_found.size() == before;
             --kept)
            consider(m_tokens.mid(0, kept));
    }

    static QSet<QString> stemsOf(const QList<Token>& tokens)
    {
        QSet<QString> stems;
        for (const Token& token : tokens) {
            if (token.folded.size() > 3 || token.isSigned)
                stems << (token.isSigned ? QString("+") : token.folded.left(4));
        }
        return stems;
    }

    void addExamples()
    {
        const QSet<QString> typed = stemsOf(m_tokens);
        QList<std::pair<double, QString>> ranked;
        for (const Ability& ability : exampleAbilities()) {
            const QString example = sentenceOf(ability, m_grammar.language());
            const QSet<QString> stems = stemsOf(tokensOf(example));
            if (!faultOf(ability, m_kind))
                ranked.append(
                    {static_cast<double>((stems & typed).size()) / static_cast<double>((stems | typed).size()),
                     example});
        }
        for (qsizetype count = 0; count < mostOffered; ++count) {
            const auto best = std::ranges::max_element(ranked, {}, &std::pair<double, QString>::first);
            m_found << best->second;
            ranked.erase(best);
        }
    }

    const QList<Token> m_tokens;
    const Grammar& m_grammar;
    std::optional<Kind> m_kind;
    const QStringList& m_knownTypes;
    qsizetype m_stumble = 0;
    QStringList m_found;
};

} // namespace

QStringList nearestSentences(const QString& text, const ReadSentence& sentence, std::optional<Kind> kind,
                             const QStringList& knownTypes)
{
    return sentence.misreading ? Repairs(text, sentence, kind, knownTypes).nearest() : QStringList();
}

const QList<Ability>& exampleAbilities()
{
    static const QList<Ability> examples = [] {
        QList<Ability> abilities;
        for (const QString& line : linesOfResource("examples"))
            abilities << readSentences(line).first().abilities;
        return abilities;
    }();
    return examples;
}

} // namespace everzone
