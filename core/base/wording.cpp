#include "core/base/wording.h"

#include "core/base/language.h"

#include <QRegularExpression>

namespace everzone {

QString afterColon(QString sentence)
{
    static const QRegularExpression plainCapital(
        R"(^(?!Numan|Slurr|Uthron|Everzone|Cockatrice|Tabletop|Tesseract|Excel)\p{Lu}\p{Ll}*[\s'’,.:])");
    if (currentLanguage() == Language::Italian && sentence.contains(plainCapital))
        sentence[0] = sentence[0].toLower();
    return sentence;
}

} // namespace everzone
