#include "core/cards/folding.h"

#include <algorithm>

namespace everzone {
namespace {

bool isApostrophe(QChar character)
{
    return QStringView(u"'’‘`´ʼ′").contains(character);
}

bool isVowel(QChar character)
{
    return QStringView(u"aeiou").contains(character);
}

QString withoutAccents(QStringView text)
{
    QString plain = text.toString();
    // Before decomposing, which would turn an acute accent typed as an apostrophe into a space.
    std::ranges::replace_if(plain, isApostrophe, u'\'');
    plain = plain.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.removeIf([](QChar character) {
        return character.category() == QChar::Mark_NonSpacing || character.category() == QChar::Other_Format;
    });
    for (QChar& character : plain) {
        if (character.category() == QChar::Punctuation_Dash)
            character = u'-';
        else if (QStringView(u"“”„«»").contains(character))
            character = u'"';
    }
    return plain;
}

} // namespace

QString fold(QStringView text)
{
    const bool isAscii = std::ranges::all_of(text, [](QChar unit) { return unit.unicode() < 0x80 && unit != u'`'; });
    QString key = (isAscii ? text.toString().toLower() : withoutAccents(text)).simplified();
    // An apostrophe that ends a word after a vowel stands for an accent: "citta'" is "città".
    for (qsizetype at = key.indexOf(u'\'', 1); at > 0; at = key.indexOf(u'\'', at)) {
        if (isVowel(key[at - 1]) && (at + 1 == key.size() || !key[at + 1].isLetter()))
            key.remove(at, 1);
        else
            ++at;
    }
    return key;
}

} // namespace everzone
