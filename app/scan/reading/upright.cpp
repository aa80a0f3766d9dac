#include "app/scan/reading/upright.h"

#include "app/scan/reading/blobs.h"
#include "app/scan/reading/lettering.h"

#include <QTransform>

#include <algorithm>
#include <cmath>

namespace everzone::scan {
namespace {

constexpr int workingLength = 880;
constexpr int tallestLetter = 70;
constexpr qsizetype rowsTried = 4;
/// So many more clear letters one way up than any other settle it.
constexpr double decisiveLead = 7;

struct TextRow {
    QList<QRect> letters;
    QRect box;
    double weight = 0;
};

/// Small dark blobs, chained from left to right while they keep to one line.
void addRows(QList<TextRow>& rows, const Plane& relief)
{
    const Blobs blobs(relief, -14);
    std::vector<Blob> letters;
    std::ranges::copy_if(blobs.all(), std::back_inserter(letters), [](const Blob& blob) {
        const int height = blob.box.height();
        return blob.isDark && height >= 7 && height <= tallestLetter && blob.box.width() < 4 * height &&
               blob.strokeWidth() < 0.35 * height;
    });
    std::ranges::sort(letters, {}, [](const Blob& blob) { return blob.box.left(); });
    QList<TextRow> open;
    for (const Blob& letter : letters) {
        auto row = std::ranges::find_if(open, [&](const TextRow& row) {
            const QRect last = row.letters.last();
            const int taller = std::max(last.height(), letter.box.height());
            const int shared = std::min(last.bottom(), letter.box.bottom()) - std::max(last.top(), letter.box.top());
            const int gap = letter.box.left() - last.right();
            return shared > 0.45 * taller && gap < 0.9 * taller && gap > -0.3 * taller;
        });
        if (row == open.end())
            row = open.insert(open.end(), TextRow());
        row->letters << letter.box;
        row->box |= letter.box;
        row->weight += letter.contrast;
    }
    for (const TextRow& row : open) {
        if (row.letters.size() >= 4 && row.box.width() > 2.5 * row.box.height())
            rows << row;
    }
}

/// The level rows of print, dark or light, the clearest first.
QList<TextRow> textRows(const QImage& card)
{
    Plane relief = planeOf(card);
    const Plane mean = boxBlurred(relief, 10);
    std::ranges::transform(relief.values, mean.values, relief.values.begin(), std::minus());
    QList<TextRow> rows;
    addRows(rows, relief);
    std::ranges::transform(relief.values, relief.values.begin(), std::negate());
    addRows(rows, relief);
    std::ranges::sort(rows, std::greater(), &TextRow::weight);
    // The gaps between letters chain up too, as a fainter row in the same place.
    QList<TextRow> distinct;
    for (const TextRow& row : rows) {
        if (std::ranges::none_of(distinct, [&](const TextRow& other) { return other.box.contains(row.box.center()); }))
            distinct << row;
    }
    return distinct;
}

/// Positive if upright: more letters rise above their neighbours than hang below them.
double evennessOfFeet(const QList<TextRow>& rows)
{
    double vote = 0;
    for (const TextRow& row : rows) {
        for (qsizetype at = 1; at < row.letters.size(); ++at) {
            const QRect one = row.letters[at - 1];
            const QRect next = row.letters[at];
            const double step = 0.16 * std::max(one.height(), next.height());
            vote += int(std::abs(one.top() - next.top()) > step) - int(std::abs(one.bottom() - next.bottom()) > step);
        }
    }
    return vote;
}

double clearLetters(Ocr& ocr, const QImage& line)
{
    const Recognised read = ocr.read(line, Language::Italian, Ocr::Shape::Line);
    const auto letters = std::ranges::count_if(read.text, [](QChar letter) { return letter.isLetterOrNumber(); });
    return double(letters) * std::max(0, read.meanConfidence - 45) / 50;
}

} // namespace

int quartersToUpright(Ocr& ocr, const QImage& card)
{
    const QImage reduced = card.scaled(workingLength, workingLength, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    const std::array views{reduced, reduced.transformed(QTransform().rotate(90))};
    const std::array rows{textRows(views[0]), textRows(views[1])};
    std::array<double, 2> weights{};
    for (const int view : {0, 1}) {
        for (const TextRow& row : rows[view])
            weights[view] += row.weight;
    }
    const int likelier = weights[1] > weights[0] ? 1 : 0;

    // The shapes decide only what reading leaves open, and cards are seldom photographed upside down.
    std::array<double, 4> scores{0.6, 0, 0, 0};
    const double feet = std::clamp(evennessOfFeet(rows[likelier]) / 6, -1.0, 1.0);
    scores[likelier] += 1 + feet;
    scores[likelier + 2] += 1 - feet;
    const auto lead = [&] {
        std::array sorted = scores;
        std::ranges::sort(sorted);
        return sorted[3] - sorted[2];
    };
    for (const int view : {likelier, 1 - likelier}) {
        for (qsizetype at = 0; at < std::min(rowsTried, rows[view].size()) && lead() < decisiveLead && ocr.check();
             ++at) {
            QRect box = rows[view][at].box;
            box.setWidth(std::min(box.width(), 12 * box.height()));
            const Lettering lettering = letteringIn(views[view], box.adjusted(-2, -3, 2, 3), Content::Words);
            if (lettering.print.isNull())
                continue;
            const QImage line = lettering.framed(32);
            scores[view] += clearLetters(ocr, line);
            scores[view + 2] += clearLetters(ocr, line.mirrored(true, true));
        }
    }
    return int(std::ranges::max_element(scores) - scores.begin());
}

} // namespace everzone::scan
