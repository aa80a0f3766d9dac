#include "app/scan/reading/number_reader.h"

#include <QPainter>
#include <QRegularExpression>

#include <algorithm>

namespace everzone::scan {
namespace {

/// Tesseract has learnt lines of print, and takes a lone digit for a letter or a speck. Several in a row are a line.
constexpr int copies = 3;

struct Attempt {
    Language model;
    int height;
    double stretch;
    bool onlyDigits;
};

/// The first two are enough if they agree.
constexpr std::array attempts{Attempt{Language::English, 32, 1, false}, Attempt{Language::Italian, 32, 1, false},
                              Attempt{Language::English, 40, 1.2, true}, Attempt{Language::Italian, 26, 1.1, true},
                              Attempt{Language::English, 26, 0.85, true}};

Lettering repeated(const Lettering& lettering, const QRect& part)
{
    const int step = part.width() + part.height() / 2;
    QImage row(step * (copies - 1) + part.width(), part.height(), QImage::Format_RGB32);
    row.fill(Qt::white);
    QPainter painter(&row);
    for (int copy = 0; copy < copies; ++copy)
        painter.drawImage(QPoint(copy * step, 0), lettering.print, part);
    painter.end();
    return {.print = row};
}

/// The number that a word is, with the letters that look like digits taken for them; empty if it is none.
QString numberIn(QString word)
{
    static const QRegularExpression scraps(R"(^[.,:;'‘"“_]+|[.,:;'’"”_]+$)");
    static const QRegularExpression number(R"(^\+?(\d{1,2}|X|\*)$)");
    static const QRegularExpression labelled(R"(^\p{L}{3,}\W?(\d{1,2})$)");
    if (const QRegularExpressionMatch match = labelled.match(word); match.hasMatch())
        return match.captured(1);
    word.remove(scraps);
    for (QChar& letter : word) {
        if (const qsizetype at = QStringView(u"OoIl|x").indexOf(letter); at >= 0)
            letter = QLatin1Char("00111X"[at]);
    }
    return number.match(word).captured(1);
}

/// The marks as tall as digits. Their count is that of the digits, unless these touch or have a label.
qsizetype tallMarks(const Lettering& lettering, const QRect& part)
{
    return std::ranges::count_if(lettering.marks, [&](const QRect& mark) {
        return part.intersects(mark) && mark.height() > 0.7 * part.height();
    });
}

/// The middle row and the middle column are ink, and the corners paper.
bool isPlus(const QImage& print, const QRect& mark)
{
    const auto isInk = [&](double x, double y) {
        return qGray(print.pixel(mark.left() + 1 + int(x * (mark.width() - 1)),
                                 mark.top() + 1 + int(y * (mark.height() - 1)))) < 150;
    };
    return mark.width() > 0.75 * mark.height() && mark.width() < 1.4 * mark.height() && isInk(0.5, 0.15) &&
           isInk(0.5, 0.85) && isInk(0.15, 0.5) && isInk(0.85, 0.5) && !isInk(0.15, 0.15) && !isInk(0.85, 0.15) &&
           !isInk(0.15, 0.85) && !isInk(0.85, 0.85) && !isInk(0.25, 0.25);
}

} // namespace

ReadValue readNumber(Ocr& ocr, const Lettering& lettering)
{
    // A sign is told by its shape, which Tesseract often misses.
    QRect digits = lettering.print.rect();
    const QRect first = lettering.marks.first();
    const bool standsApart = lettering.marks.size() > 1 && first.right() < lettering.marks[1].left() + 2;
    const bool isNegative = standsApart && first.height() < 0.3 * digits.height() &&
                            first.width() > 1.3 * first.height() && first.top() > 0.25 * digits.height() &&
                            first.bottom() < 0.85 * digits.height();
    if (isNegative || (standsApart && isPlus(lettering.print, first)))
        digits.setLeft(lettering.marks[1].left());

    const Lettering row = repeated(lettering, digits);
    const qsizetype marks = tallMarks(lettering, digits);
    QMap<QString, double> votes;
    int cast = 0;
    for (const Attempt& attempt : attempts) {
        if (cast == 2 * copies && votes.size() == 1 && votes.first() >= cast)
            break;
        const Recognised read = ocr.read(row.framed(attempt.height, attempt.stretch), attempt.model, Ocr::Shape::Line,
                                         attempt.onlyDigits && marks <= 2 ? "0123456789X* " : "");
        QStringList words = read.text.split(' ', Qt::SkipEmptyParts);
        // It often loses the spaces between the copies.
        const QString joined = words.join(QString());
        if (const QString one = joined.left(joined.size() / copies); joined == one.repeated(copies) && marks <= 2)
            words = QStringList(copies, one);
        for (const QString& word : words) {
            if (const QString number = numberIn(word); !number.isEmpty())
                votes[number] += number.size() == marks || marks > 2 ? 1 : 0.6;
        }
        cast += copies;
    }
    if (votes.isEmpty())
        return {{}, true};
    const auto winner = std::max_element(votes.cbegin(), votes.cend());
    const bool hasLeadingZero = winner.key().size() == 2 && winner.key()[0] == '0';
    const QString number = winner.key().mid(hasLeadingZero ? 1 : 0);
    const bool isSure = *winner >= 0.75 * cast && !lettering.isDamaged && !hasLeadingZero;
    return {isNegative && number != "0" ? '-' + number : number, !isSure};
}

} // namespace everzone::scan
