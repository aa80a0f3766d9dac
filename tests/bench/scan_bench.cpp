#include "app/scan/scanner.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "tests/bench/bench.h"
#include "tests/support/scan/card_photos.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace everzone::bench {
namespace {

using test::Arrangement;

struct Share {
    int hits = 0;
    int all = 0;

    bool add(bool hit)
    {
        hits += int(hit);
        ++all;
        return hit;
    }
    void print(const QString& what) const
    {
        report(QString("scan: %1 (%2 of %3)").arg(what).arg(hits).arg(all), 100.0 * hits / std::max(all, 1), "%");
    }
};

struct Tally {
    Share found, corners, upright, inOrder, noCard;
    Share wrongMarked, rightMarked;
    QMap<QString, Share> values;
    int invented = 0;
};

/// Every hundred pictures hold each design in each arrangement on each ground.
test::Shot shotNumber(int number)
{
    test::Shot shot{.design = test::allDesigns[(number + number / 5) % 5],
                    .arrangement = test::allArrangements[number % 5],
                    .ground = test::allGrounds[number % 4],
                    .seed = engine::Seed(number)};
    if (shot.arrangement == Arrangement::Table)
        shot = {shot.design, shot.arrangement, shot.ground, {3, 2}, 6, 4000, shot.seed};
    shot.cards -= shot.arrangement == Arrangement::Binder ? number % 3 : 0;
    shot.longestEdge = shot.arrangement == Arrangement::Cropped ? 1040
                       : shot.arrangement == Arrangement::Close ? 2000
                                                                : 4000;
    return shot;
}

QString saved(const QString& path, const QByteArray& bytes)
{
    if (const Status status = writeFile(path, bytes); !status)
        qFatal("%s", qPrintable(status.error().text()));
    return path;
}

void miss(const QString& where, const QString& what)
{
    std::fprintf(stderr, "%s: %s\n", qUtf8Printable(where), qUtf8Printable(what));
}

void judgeReading(Tally& tally, const scan::Reading& reading, const test::PrintedValues& printed, const QString& where)
{
    for (const auto& [zone, read] : reading.asKeyValueRange()) {
        const bool isRight = read.text.simplified() == printed[zone];
        tally.values[scan::isNumber(zone) ? "number" : idOf(zone)].add(isRight);
        (isRight ? tally.rightMarked : tally.wrongMarked).add(read.isUnsure);
        if (!isRight)
            miss(where,
                 idOf(zone) + " " + printed[zone] + " read as " + read.text + (read.isUnsure ? " (unsure)" : ""));
    }
}

void judge(Tally& tally, const QList<scan::FoundCard>& cards, const test::Photo& photo, const QString& name)
{
    qsizetype matched = 0;
    for (qsizetype at = 0; at < photo.cards.size(); ++at) {
        const test::ShownCard& shown = photo.cards[at];
        const QString where = name + " card " + QString::number(at + 1);
        const auto error = [&](const scan::FoundCard& card) {
            double least = 1;
            for (int quarters = 0; quarters < 4; ++quarters)
                least = std::min(least, test::cornerError(scan::turned(card.corners, quarters), shown.corners));
            return least;
        };
        const auto card = std::ranges::min_element(cards, {}, error);
        const double off = card == cards.end() ? 1 : error(*card);
        if (!tally.corners.add(off <= 0.02))
            miss(where, QString("corners off by %1%").arg(100 * off, 0, 'f', 1));
        if (!tally.found.add(off < 0.15))
            continue;
        tally.inOrder.add(card - cards.begin() == matched++);
        if (!tally.upright.add(test::cornerError(card->corners, shown.corners) < 0.15))
            miss(where, "not upright");
        judgeReading(tally, card->reading, shown.values, where);
    }
    if (cards.size() > matched)
        miss(name, "a card where there is none");
    tally.invented += int(cards.size() - matched);
}

/// Arguments: how many pictures, the number of the first, a folder to keep them in, and "cut" to skip the reading.
/// Each miss goes to standard error.
void measureAccuracy(const QStringList& arguments)
{
    const QTemporaryDir scratch;
    const QDir folder(arguments.value(2, scratch.path()));
    const int first = arguments.value(1, "2000").toInt();
    Tally tally;
    for (int number = first; number < first + arguments.value(0, "100").toInt(); ++number) {
        test::Shot shot = shotNumber(number);
        const auto scanned = [&](const test::Photo& photo, const QString& name) {
            Progress progress;
            const scan::Layout layout = arguments.value(3) == "cut" ? scan::Layout() : test::layoutOf(shot.design);
            return scan::scanPages({{saved(folder.filePath(name), photo.jpeg)}}, {layout}, progress).first().cards;
        };
        const test::Photo photo = test::takePhoto(shot);
        const QString name = QString::number(number) + ".jpg";
        judge(tally, scanned(photo, name), photo, name);
        saved(folder.filePath(QString::number(number) + ".json"), jsonBytes(layoutToJson(test::layoutOf(shot.design))));
        shot.cards = 0;
        shot.longestEdge = std::min(shot.longestEdge, 1600);
        if (number % 3 == 0 && !tally.noCard.add(scanned(test::takePhoto(shot), "empty-" + name).isEmpty()))
            miss("empty-" + name, "a card where there is none");
    }
    tally.found.print("cards found");
    tally.corners.print("all corners within 2% of the width");
    tally.upright.print("found cards upright");
    tally.inOrder.print("found cards in reading order");
    report("scan: cards found where there is none", tally.invented, "");
    tally.noCard.print("pictures with no card known as such");
    for (const auto& [what, share] : tally.values.asKeyValueRange())
        share.print(what + " right");
    tally.wrongMarked.print("wrong values marked unsure");
    tally.rightMarked.print("right values marked unsure");
}

/// In a process of its own, so that making the pictures doesn't count as memory.
void measureFolder(const QString& folder)
{
    const QList<scan::Page> pages = *scan::pagesOf({folder});
    const QString what = QString("scan: %1 × 9 cards, 12 megapixels a page, ").arg(pages.size());
    Progress progress;
    const auto run = [&] { scan::scanPages(pages, {test::layoutOf(test::Design::Classic)}, progress); };
    report(what + "wall clock", medianMilliseconds(1, run) / 1000, "s");
    report(what + "processor", double(std::clock()) / CLOCKS_PER_SEC, "s");
    QFile status("/proc/self/status");
    if (status.open(QIODevice::ReadOnly))
        report(what + "peak memory",
               QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024, "MB");
}

void measureScanSpeed(const QStringList& arguments)
{
    if (QFileInfo(arguments.value(0)).isDir()) {
        measureFolder(arguments[0]);
        return;
    }
    const QTemporaryDir folder;
    QList<QByteArray> photos;
    for (const test::Ground ground : test::allGrounds)
        photos << test::takePhoto({.arrangement = Arrangement::Binder, .ground = ground, .seed = engine::Seed(ground)})
                      .jpeg;
    for (const int pages : {1, arguments.value(0, "40").toInt()}) {
        for (int page = 0; page < pages; ++page)
            saved(folder.filePath(QString::number(page) + ".jpg"), photos[page % photos.size()]);
        QProcess::execute(QCoreApplication::applicationFilePath(), {"scan-speed", folder.path()});
    }
}

} // namespace

EVERZONE_BENCHMARK("scan", measureAccuracy)
EVERZONE_BENCHMARK("scan-speed", measureScanSpeed)

} // namespace everzone::bench
