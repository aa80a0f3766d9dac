#include "app/scan/reading/card_reader.h"

#include "app/scan/reading/lettering.h"
#include "app/scan/reading/number_reader.h"
#include "core/cards/folding.h"

#include <QRegularExpression>
#include <QTransform>

#include <algorithm>
#include <cmath>

namespace everzone::scan {
namespace {

/// Tesseract gives a clear word 90 and more, and a clear word that is in no dictionary about 80.
constexpr int confident = 88;
constexpr int plausible = 55;

Language otherThan(Language language)
{
    return language == Language::Italian ? Language::English : Language::Italian;
}

QString tidyWords(QString text)
{
    static const QRegularExpression scraps(R"(^[^\p{L}\p{N}]+|[^\p{L}\p{N}"”)!?]+$)");
    static const QRegularExpression apostrophe(R"((?<=\p{L}) ?['’‘`]+ ?(?=\p{L}))");
    static const QRegularExpression capitalForL(R"((?<=\p{Ll})[I|](?=[\p{Ll}' ]|$))");
    static const QRegularExpression barForI(R"((?<![\p{L}'])[l|](?=[lmnrst]\p{Ll}*\b))");
    static const QRegularExpression numeral(R"((?<= )[Il|]{2,3}$)");
    text = text.simplified();
    if (const QRegularExpressionMatch match = numeral.match(text); match.hasMatch())
        text.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u'I'));
    return text.replace(apostrophe, "'").replace(capitalForL, "l").replace(barForI, "I").remove(scraps);
}

/// A code ends in digits, among which an O is a zero and an I a one.
QString tidyCode(QString text)
{
    static const QRegularExpression scraps(R"(\s|^[^\p{L}\p{N}#]+|[^\p{L}\p{N}]+$)");
    static const QRegularExpression dashes("[-–—_~=]+");
    static const QRegularExpression number(R"([0-9OoQIl|]*[0-9][0-9OoQIl|]*$|(?<=-)[OoQIl|]{2,}$)");
    text.remove(scraps).replace(dashes, "-");
    const QRegularExpressionMatch match = number.match(text);
    for (qsizetype at = match.capturedStart(); match.hasMatch() && at < text.size(); ++at) {
        if (!text[at].isDigit())
            text[at] = QStringView(u"OoQ").contains(text[at]) ? u'0' : u'1';
    }
    return text;
}

bool looksMisread(const QString& text, Zone zone)
{
    static const QRegularExpression inWords(R"([^\p{L}\p{N} '"“”«»,.:!?()/&·•–—-]|\p{Ll}\p{Lu}|\p{L}\p{N}|\p{N}\p{L}|)"
                                            R"(\p{L}[.,:]\p{L}|^\p{Ll}|\p{Lu}{2}\p{Ll}|\s\p{L}$|["”!?]$|^\X{0,2}$)");
    static const QRegularExpression inCode(R"([^A-Z0-9/.#-]|^\D*$|\d[A-Z]|[A-Z]0\d{3})");
    return text.contains(zone == Zone::Code ? inCode : inWords);
}

ReadValue readLine(Ocr& ocr, const Lettering& lettering, Zone zone, Language language)
{
    const auto attempt = [&](Language model, int height, double stretch, double thinning) {
        const QImage print =
            lettering.framed(height, stretch, lettering.isFine ? 0.55 * std::cbrt(thinning) : thinning);
        Recognised read = ocr.read(print, model, Ocr::Shape::Line);
        read.text = zone == Zone::Code ? tidyCode(read.text) : tidyWords(read.text);
        return read;
    };
    QList<Recognised> reads{attempt(language, 36, 1, 1.3), attempt(otherThan(language), 36, 1, 2.2)};
    if (reads[0].text != reads[1].text || reads[0].confidence < confident)
        reads << attempt(language, 44, 1.1, 3.5) << attempt(language, 28, 1.05, 2);
    // The English network knows few accents, so it is not asked about them.
    const auto agreement = [&](const Recognised& read) {
        return std::ranges::count_if(reads, [&](const Recognised& other) {
            return other.text == read.text || (&other == &reads[1] && fold(other.text) == fold(read.text));
        });
    };
    const Recognised best = std::ranges::max(reads, {}, [&](const Recognised& read) {
        return 30 * agreement(read) + read.meanConfidence - (looksMisread(read.text, zone) ? 25 : 0);
    });
    const qsizetype dissent = reads.size() - agreement(best);
    const bool isSure =
        dissent == 0 ? best.confidence >= plausible : dissent == 1 && best.confidence > confident && zone != Zone::Code;
    return {best.text, !isSure || lettering.isDamaged || looksMisread(best.text, zone)};
}

/// Lines that were only wrapped are joined; one that ends a sentence well short of the others ends a paragraph.
QString joinedLines(const QString& text)
{
    static const QRegularExpression word(R"([\p{L}\p{N}])");
    QStringList lines = text.split('\n');
    lines.removeIf([](const QString& line) { return !line.contains(word); });
    qsizetype longest = 0;
    for (const QString& line : lines)
        longest = std::max(longest, line.size());
    QString joined;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString line = lines[at].simplified();
        const QString next = lines.value(at + 1).trimmed();
        if (line.endsWith('-') && !next.isEmpty() && next[0].isLower())
            joined += line.chopped(1);
        else
            joined += line +
                      (line.endsWith('.') && line.size() + next.section(' ', 0, 0).size() < 0.8 * longest ? '\n' : ' ');
    }
    return joined.trimmed().replace(u'’', u'\'');
}

ReadValue readBlock(Ocr& ocr, const Lettering& lettering, Zone zone, Language language)
{
    const int height = lettering.print.height();
    const Recognised first = ocr.read(lettering.framed(height), language, Ocr::Shape::Block);
    const Recognised second =
        first.confidence > 94 ? first : ocr.read(lettering.framed(height * 5 / 4, 1, 0.7), language, Ocr::Shape::Block);
    const QString text = joinedLines((second.confidence > first.confidence ? second : first).text);
    const bool isSure = first.text.simplified() == second.text.simplified() &&
                        std::max(first.confidence, second.confidence) >= confident && zone != Zone::Code;
    return {zone == Zone::Text ? text : tidyWords(text), !isSure};
}

ReadValue readZone(Ocr& ocr, const QImage& card, Zone zone, const QRectF& box, Language language)
{
    const QRect pixels = QTransform::fromScale(card.width(), card.height()).mapRect(box).toRect();
    const Content content = isNumber(zone)       ? Content::Number
                            : zone == Zone::Text ? Content::Paragraphs
                                                 : Content::Words;
    const Lettering lettering = letteringIn(card, pixels, content);
    // Many cards have no text or types, but a name or a number that isn't there needs a look.
    if (lettering.print.isNull())
        return {{}, lettering.isDamaged || (zone != Zone::Text && zone != Zone::Types)};
    if (isNumber(zone))
        return readNumber(ocr, lettering);
    return lettering.isBlock ? readBlock(ocr, lettering, zone, language) : readLine(ocr, lettering, zone, language);
}

} // namespace

Reading readCard(Ocr& ocr, const QImage& card, const Layout& layout, Language printedIn)
{
    Reading reading;
    if (!ocr.check())
        return reading;
    for (const auto& [zone, box] : layout.asKeyValueRange())
        reading[zone] = readZone(ocr, card, zone, box, printedIn);
    return reading;
}

} // namespace everzone::scan
