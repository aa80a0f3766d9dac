#include "app/scan/reading/number_reader.h"

#include <QPainter>
#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace everzone::scan {
namespace {

/// Tesseract has learnt lines of print, and takes a lone digit for a letter or a speck. Several in a row are a line.
constexpr int copies = 3;
constexpr double clearShare = 0.75;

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

/// The marks that are as tall as digits, in the groups that spaces part: a number, and maybe a label or an icon.
QList<QList<QRect>> groupsOf(const Lettering& lettering)
{
    // A hairline may break, and leave one digit in pieces above each other.
    QList<QRect> marks;
    for (const QRect& piece : lettering.marks) {
        const int shared = marks.isEmpty() ? 0 : std::min(marks.last().right(), piece.right()) - piece.left();
        if (shared > 0 && 2 * shared > std::min(marks.last().width(), piece.width()))
            marks.last() |= piece;
        else
            marks << piece;
    }
    const int tallest = std::ranges::max(marks, {}, &QRect::height).height();
    QList<QList<QRect>> groups;
    for (const QRect& mark : std::as_const(marks)) {
        if (mark.height() < 0.6 * tallest ||
            (groups.isEmpty() && &mark != &marks.constLast() && isPlus(lettering.print, mark)))
            continue;
        const QRect last = groups.isEmpty() ? QRect() : groups.last().last();
        if (groups.isEmpty() || (mark.center().x() - last.center().x() > 1.18 * mark.height() &&
                                 mark.left() - last.right() > 0.3 * mark.height()))
            groups.emplace_back();
        groups.last() << mark;
    }
    return groups;
}

/// Tesseract often misses a minus, so it is told by its shape.
bool followsMinus(const Lettering& lettering, const QRect& digits)
{
    const int height = digits.height();
    return std::ranges::any_of(lettering.marks, [&](const QRect& mark) {
        return mark.center().x() < digits.left() && digits.left() - mark.right() < 0.6 * height &&
               mark.height() < 0.3 * height && mark.width() > 1.3 * mark.height() &&
               mark.top() > digits.top() + 0.25 * height && mark.bottom() < digits.top() + 0.85 * height;
    });
}

struct Guess {
    QString number;
    double share = 0; ///< Of the votes that could have gone to it.
};

Guess readGroup(Ocr& ocr, const Lettering& lettering, const QList<QRect>& marks)
{
    const QRect digits = std::accumulate(marks.begin(), marks.end(), QRect(), std::bit_or());
    const Lettering row = repeated(lettering, digits.adjusted(0, 0, 2, 2));
    // Two digits may touch, and then make one wide mark.
    const qsizetype expected = marks.size() == 1 && digits.width() > 1.05 * digits.height() ? 2 : marks.size();
    QMap<QString, double> votes;
    int cast = 0;
    for (const Attempt& attempt : attempts) {
        if (cast == 2 * copies && (expected > 2 || (votes.size() == 1 && votes.first() >= cast)))
            break;
        const Recognised read = ocr.read(row.framed(attempt.height, attempt.stretch), attempt.model, Ocr::Shape::Line,
                                         attempt.onlyDigits ? "0123456789X* " : "");
        QStringList words = read.text.split(' ', Qt::SkipEmptyParts);
        // It often loses the spaces between the copies, or finds one between two digits.
        const QString joined = words.join(QString());
        if (const QString one = joined.left(joined.size() / copies); joined == one.repeated(copies))
            words = QStringList(copies, one);
        for (const QString& word : words) {
            if (const QString number = numberIn(word); !number.isEmpty())
                votes[number] += number.size() == expected || expected > 2 ? 1 : 0.4;
        }
        cast += copies;
    }
    if (votes.isEmpty())
        return {};
    const auto winner = std::max_element(votes.cbegin(), votes.cend());
    const QString number = QString(winner.key()).remove(0, winner.key().size() == 2 && winner.key()[0] == '0' ? 1 : 0);
    return {followsMinus(lettering, digits) && number != "0" ? '-' + number : number, *winner / cast};
}

/// A pair such as 11 may look like a letter, though neither of its digits does.
Guess readDigits(Ocr& ocr, const Lettering& lettering, const QList<QRect>& marks)
{
    Guess together = readGroup(ocr, lettering, marks);
    if (together.share >= clearShare || marks.size() != 2)
        return together;
    const Guess tens = readGroup(ocr, lettering, {marks[0]});
    const Guess units = readGroup(ocr, lettering, {marks[1]});
    const Guess apart{tens.number + units.number, std::min(tens.share, units.share)};
    return apart.number.toInt() != 0 && units.number.size() == 1 && apart.share > together.share ? apart : together;
}

} // namespace

ReadValue readNumber(Ocr& ocr, const Lettering& lettering)
{
    const QList<QList<QRect>> groups = groupsOf(lettering);
    QList<Guess> guesses;
    // A label or an icon is more often before its number than after it.
    for (qsizetype group = groups.size() - 1; group >= 0 && guesses.size() < 3; --group)
        guesses << readDigits(ocr, lettering, groups[group]);
    std::ranges::stable_sort(guesses, std::greater(), &Guess::share);
    const Guess best = guesses.value(0);
    return {best.number, best.share < clearShare || guesses.value(1).share >= clearShare || lettering.isDamaged};
}

} // namespace everzone::scan
