#pragma once

#include <QList>
#include <QString>

namespace everzone::grammar {

struct Token {
    enum class Sort : quint8 {
        Word,
        Number,
        Quoted,
        Comma, ///< Or a bracket, a dash or a bullet.
        Colon,
        Stop, ///< A full stop, a semicolon or the end of a line.
    };

    Sort sort = Sort::Word;
    qsizetype start = 0;
    qsizetype length = 0;
    QString text;   ///< As typed; without its quotes.
    QString folded; ///< Of a Word. A symbol has a name in capitals, such as SLASH.
    int number = 0;
    bool isSigned = false;

    qsizetype end() const { return start + length; }
    bool isPause() const { return sort >= Sort::Comma; }
};

/// Apostrophes and hyphens part words, and punctuation that stands together is one token.
QList<Token> tokensOf(const QString& text);

/// So that tokensOf() gives it back as one Quoted token, whatever it holds.
QString quoted(QString text);

} // namespace everzone::grammar
