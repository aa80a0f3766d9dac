#pragma once

#include "core/base/language.h"

#include <QHash>
#include <QStringList>

#include <bitset>
#include <map>
#include <vector>

/// One grammar for each language serves writing, reading and completion. resources/grammar/README.md has the notation.
namespace everzone::grammar {

/// What a token can be taken as: one of these, or a word of the vocabulary, which are numbered after them.
enum Symbol { NumberSymbol, TypeSymbol, PauseSymbol, FirstWordSymbol };
using Symbols = std::bitset<1024>;

/// One way to spell a word.
struct Spelling {
    QString text;
    std::vector<int> symbols;
    QString number; ///< "one" or "many", if the spelling tells.
    bool isSynonym = false;
};

struct Node {
    enum class Sort : quint8 {
        Sequence,
        Choice,
        Optional,
        Repeat,
        Rule,
        Word,
        Pause,
        Number,
        Type,
        Fact,
        Test,
        AllSaid
    };
    /// Which of a word's forms is written.
    enum class Inflection : quint8 { None, ByNoun, ByNumber, ByMood };

    Sort sort = Sort::Sequence;
    /// The notation's own mark for a variety of the sort, such as '+' for a Number with its sign.
    QChar mark;
    bool isRead = true;
    bool isWritten = true;
    std::vector<Node> children;

    QString key;   ///< Of a fact; for a Rule, of the scope that it opens.
    QString value; ///< For a Rule, its name; for a Pause, its text.
    const Node* rule = nullptr;

    Inflection inflection = Inflection::None;
    QStringList forms;
    std::vector<Spelling> spellings;

    Symbols first; ///< What it can begin with, when read.
    bool canBeEmpty = false;
    bool isLinked = false;
};

class Grammar {
public:
    static const Grammar& of(Language language);
    Q_DISABLE_COPY_MOVE(Grammar)
    ~Grammar() = default;

    Language language() const { return m_language; }
    const Node& rule(const QString& name) const { return m_rules.at(name); }

    /// -1 for a folded word that the grammar doesn't have.
    int symbolOf(const QString& word) const { return m_symbols.value(word, -1); }
    QStringList vocabulary() const { return m_symbols.keys(); }
    /// Of a word such as "three", or "third"; else -1.
    int numberOf(int symbol, bool isOrdinal) const { return (isOrdinal ? m_ordinals : m_numbers).value(symbol, -1); }

private:
    explicit Grammar(Language language);
    void link(Node& node);
    QHash<int, int> countedWords(const QString& name) const;

    Language m_language;
    std::map<QString, Node> m_rules;
    QHash<QString, int> m_symbols;
    QHash<int, int> m_numbers;
    QHash<int, int> m_ordinals;
};

/// The lines of a file in resources/grammar, without comments and blank lines.
QStringList linesOfResource(const QString& name);

} // namespace everzone::grammar
