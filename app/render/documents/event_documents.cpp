#include "app/render/documents/event_documents.h"

#include "app/render/colours.h"
#include "app/render/documents/registration_sheet.h"
#include "app/render/documents/stationery.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/decks/format_rules.h"

#include <QCollator>
#include <QCoreApplication>

#include <algorithm>

namespace everzone {
namespace {

using namespace stationery;

struct EventDocuments {
    Q_DECLARE_TR_FUNCTIONS(EventDocuments)
};

QString joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

void forEachList(const Tournament& tournament, const Roster& roster, Progress& progress,
                 const std::function<void(const RosterEntry&, const Handout&)>& visit)
{
    progress.total = roster.size();
    for (const RosterEntry& entry : roster) {
        if (entry.list.isReadable() && !progress.cancelled)
            visit(entry, handoutOf(entry.list.deck(), entry.list.catalogue(), tournament.format));
        ++progress.done;
    }
}

Block playerHeading(const RosterEntry& entry, const Handout& handout, double width)
{
    constexpr double inset = 2.5 * mm;
    constexpr double sideWidth = 62 * mm;
    constexpr int longestWarning = 800;
    const double textWidth = width - sideWidth - 2 * inset;
    Block words;
    double y = words.addText({}, textWidth, joined({entry.shownPlayer(), entry.repeatNote()}), strong(10.5));
    y = words.addText({0, y + 0.3 * mm}, textWidth, joined({handout.deck.name, handout.summary()}), muted(7.5));
    if (!handout.isLegal())
        words.addText({0, y + 0.6 * mm}, width - 2 * inset, handout.warning().left(longestWarning),
                      strong(7.5).coloured(lightColours().bad));
    words.addText({textWidth, 0.3 * mm}, sideWidth, handout.fingerprint,
                  {9.5, QFont::Bold, lightColours().text, Qt::AlignRight, true});
    words.addText({textWidth, 4.6 * mm}, sideWidth - 24 * mm, EventDocuments::tr("Checked by"),
                  muted(7).aligned(Qt::AlignRight));
    words.addRule({width - 2 * inset - 22.5 * mm, 7.4 * mm, width - 2 * inset, 7.4 * mm}, lightColours().mutedText,
                  hairline);

    Block heading;
    heading.addBox({0, 5 * mm, width, words.height() + 3.6 * mm}, Qt::transparent, tintOf(colourOf(handout.race)), mm);
    heading.addBlock({inset, 6.8 * mm}, std::move(words));
    heading.growTo(heading.height() + 2 * mm);
    return heading;
}

Block kindHeading(double width, const QString& title, const QString& total)
{
    const QRectF line(0, 0, width, 4.2 * mm);
    Block block;
    block.addLine(line, title, strong(7.5));
    block.addLine(line, total, strong(7.5).aligned(Qt::AlignRight));
    block.addRule({line.bottomLeft(), line.bottomRight()}, ruleColour(), hairline);
    block.growTo(line.bottom() + 0.7 * mm);
    return block;
}

/// `sharesName` adds the code, without which a judge could not tell two cards apart.
Block countingRow(double width, const DeckEntry& entry, bool sharesName, int runningTotal)
{
    constexpr double top = 0.5 * mm;
    const QString name = entry.name.left(limits::nameLength);
    Block row;
    addTickBox(row, {1.5 * mm, top + 1.6 * mm});
    row.addText({3 * mm, top}, 6.2 * mm, QString::number(entry.line.count), strong(8).aligned(Qt::AlignRight));
    row.addText({10.8 * mm, top}, width - 17 * mm, sharesName ? fill("%1 [%2]", name, entry.line.code) : name, body(8));
    row.addLine({width - 9 * mm, top, 9 * mm, 3.3 * mm}, QString::number(runningTotal),
                muted(7).aligned(Qt::AlignRight));
    row.growTo(row.height() + top);
    return row;
}

std::vector<Run> countingRuns(const Handout& handout, double width)
{
    const QCollator collator(currentLocale());
    std::vector<Run> runs;
    for (DeckSection section : handout.sections) {
        std::ranges::stable_sort(section.entries, collator, &DeckEntry::name);
        Run run{kindHeading(width, section.title, QString::number(section.count)),
                kindHeading(width, fill(EventDocuments::tr("%1, continued"), section.title), {})};
        int total = 0;
        for (const DeckEntry& entry : std::as_const(section.entries)) {
            total += entry.line.count;
            run.rows.push_back(countingRow(width, entry, handout.catalogue.named(entry.name).size() > 1, total));
        }
        runs.push_back(std::move(run));
    }
    return runs;
}

} // namespace

Document eventSheets(const Tournament& tournament, const Roster& roster, Paper paper, Progress& progress)
{
    Document document{.title = joined({EventDocuments::tr("Registration sheets"), tournament.name}), .paper = paper};
    forEachList(tournament, roster, progress, [&](const RosterEntry& entry, const Handout& handout) {
        addRegistrationSheet(document, handout,
                             {joined({entry.list.player, entry.repeatNote()}), {}, tournament.name, tournament.date});
    });
    return document;
}

Document deckCheckList(const Tournament& tournament, const Roster& roster, Paper paper, Progress& progress)
{
    const QString title = EventDocuments::tr("Deck-check list");
    const QString occasion = joined({tournament.name, longDate(tournament.date), nameOf(tournament.format)});
    const QRectF frame = frameOf(paper);
    Document document{.title = joined({title, tournament.name}), .paper = paper};
    ColumnFlow flow(document.pages, frame, 3, [&] { return pageWithRunningHead(paper, title, occasion); });

    Block first;
    const double y = addTitle(first, frame.width(), title, occasion);
    first.addText({margin, y + 2 * mm}, frame.width(),
                  EventDocuments::tr(
                      "Sort the deck by kind, then by name. The figure on the right is the running total of its kind."),
                  body(8));
    flow.beginWith(std::move(first));
    forEachList(tournament, roster, progress, [&](const RosterEntry& entry, const Handout& handout) {
        const std::vector<Run> runs = countingRuns(handout, flow.columnWidth());
        // A list is kept on one page, unless it is too long for any.
        const double height = flow.balancedHeight(runs, true);
        flow.addAcross(playerHeading(entry, handout, frame.width()), height < frame.height() * 0.8 ? height : 20 * mm);
        flow.addRuns(runs);
    });
    addFooters(document, 0, EventDocuments::tr("For judges only: it shows every leader."));
    return document;
}

} // namespace everzone
