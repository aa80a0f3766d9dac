#include "app/render/events/round_documents.h"

#include "app/render/documents/stationery.h"
#include "app/render/events/bracket.h"
#include "app/render/events/seats.h"
#include "app/render/events/standings_table.h"
#include "core/base/fill.h"
#include "core/events/schedule.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace everzone {
namespace {

using namespace stationery;

struct RoundDocuments {
    Q_DECLARE_TR_FUNCTIONS(RoundDocuments)
};

struct PostedColumn {
    QString heading;
    double share = 0; ///< Of the page's width.
    Qt::Alignment alignment = Qt::AlignLeft;
    bool isBold = false;
};

/// A titled table, in type large enough to be read on a wall.
class PostedTable {
public:
    PostedTable(const Tournament& tournament, const QString& title, Paper paper)
        : m_occasion(tournament.name + " · " + longDate(tournament.date)),
          m_document{.title = title + " · " + tournament.name, .paper = paper},
          m_frame(frameOf(paper)),
          m_flow(m_document.pages, m_frame, 1, [=, this] { return pageWithRunningHead(paper, title, m_occasion); })
    {
        Block first;
        first.growTo(addTitle(first, m_frame.width(), title, m_occasion) + 4 * mm);
        m_flow.beginWith(std::move(first));
    }

    void addBracket(const Bracket& bracket)
    {
        const double scale = std::min(
            {2.5, m_frame.width() / bracket.size().width(), (m_flow.roomLeft() - 8 * mm) / bracket.size().height()});
        Block block;
        block.addDrawing(bracket.size().height() * scale + 6 * mm, [bracket, scale](QPainter& painter) {
            painter.save();
            painter.scale(scale, scale);
            bracket.paint(painter, lightColours());
            painter.restore();
        });
        m_flow.addAcross(std::move(block));
    }

    Document finish(const QList<PostedColumn>& columns, const QList<QStringList>& rows, const QString& note = {})
    {
        QStringList headings;
        for (const PostedColumn& column : columns)
            headings += column.heading;
        Run run{lineOf(columns, headings, true), lineOf(columns, headings, true)};
        for (const QStringList& cells : rows)
            run.rows.push_back(lineOf(columns, cells, false));
        m_flow.addRuns({run});
        if (!note.isEmpty()) {
            Block foot;
            foot.addText({0, 3 * mm}, m_frame.width(), note, muted(7.5));
            m_flow.addAcross(std::move(foot));
        }
        addFooters(m_document, 0, "Everzone Deck Builder");
        return std::move(m_document);
    }

private:
    Block lineOf(const QList<PostedColumn>& columns, const QStringList& cells, bool isHeading) const
    {
        constexpr double inset = 1.4 * mm;
        Block words;
        double x = 0;
        for (int index = 0; index < columns.size(); ++index) {
            const PostedColumn& column = columns[index];
            const double width = column.share * m_frame.width();
            const TextStyle style = isHeading ? strong(8) : column.isBold ? strong(10) : body(10);
            words.addText({x + inset, inset}, width - 2 * inset, cells[index], style.aligned(column.alignment));
            x += width;
        }
        const QRectF band(0, 0, m_frame.width(), words.height() + inset);
        Block line;
        if (isHeading)
            line.addBox(band, Qt::transparent, tintOf(lightColours().accent), mm);
        else
            line.addRule({band.bottomLeft(), band.bottomRight()}, ruleColour(), hairline);
        line.addBlock({}, std::move(words));
        return line;
    }

    QString m_occasion;
    Document m_document;
    QRectF m_frame;
    ColumnFlow m_flow;
};

QString titleForRound(const QString& subject, const events::Event& event, int round)
{
    return roundName(event.competition, round) + " · " + subject;
}

void addSlip(Block& page, const QRectF& area, const events::Event& event, int round, const events::Pairing& pairing)
{
    const bool isCut = event.competition.rounds[round - 1].isCut;
    const QRectF head(area.topLeft(), QSizeF(area.width(), 7 * mm));
    page.addLine(head, fill(RoundDocuments::tr("Table %1"), pairing.table), strong(14));
    page.addLine(head.adjusted(45 * mm, 0, 0, 0), titleForRound(event.tournament.name, event, round),
                 muted(9).aligned(Qt::AlignRight));
    const auto addChoice = [&](const QRectF& line, double left, const QString& label) {
        addTickBox(page, {line.left() + left, line.center().y()});
        page.addLine(line.adjusted(left + 3 * mm, 0, 0, 0), label, body(9));
    };
    constexpr double nameWidth = 76 * mm;
    QRectF line(area.left(), head.bottom() + 2 * mm, area.width(), 11 * mm);
    for (const events::PlayerId player : {pairing.first, pairing.second}) {
        const QString name = event.competition.nameOf(player);
        const bool fitsLarge = heightOf(name, strong(11), nameWidth) < 6 * mm;
        page.addLine({line.topLeft(), QSizeF(nameWidth, line.height())}, name, strong(fitsLarge ? 11 : 8));
        addChoice(line, nameWidth + 4 * mm, RoundDocuments::tr("Wins"));
        addChoice(line, nameWidth + 26 * mm, RoundDocuments::tr("Drops out"));
        const QRectF signing = line.adjusted(nameWidth + 54 * mm, 0, 0, -3 * mm);
        page.addRule({signing.bottomLeft(), signing.bottomRight()}, lightColours().mutedText, hairline);
        page.addText(signing.bottomLeft(), signing.width(), RoundDocuments::tr("Signature"), muted(6.5));
        line.translate(0, line.height());
    }
    if (!isCut)
        addChoice(line.adjusted(0, 0, 0, -3 * mm), nameWidth + 4 * mm,
                  events::resultOf({}, {0, 1, 2, events::Score::Draw}));
}

} // namespace

Document pairingsByTable(const events::Event& event, int round, Paper paper)
{
    const events::Competition& competition = event.competition;
    const auto points = pointsBeforeRound(competition, round);
    const auto withPoints = [&](events::PlayerId id) {
        return id == events::nobody ? QString() : fill("%1 (%2)", competition.nameOf(id), points[id]);
    };
    QList<QStringList> rows;
    for (const events::Pairing& pairing : competition.rounds[round - 1].pairings) {
        rows.append({pairing.isBye() ? "–" : QString::number(pairing.table), withPoints(pairing.first),
                     withPoints(pairing.second), resultOf(competition, pairing)});
    }
    return PostedTable(event.tournament, titleForRound(RoundDocuments::tr("Pairings by table"), event, round), paper)
        .finish({{RoundDocuments::tr("Table"), 0.1, Qt::AlignHCenter, true},
                 {RoundDocuments::tr("Player (points)"), 0.31},
                 {RoundDocuments::tr("Opponent (points)"), 0.31},
                 {RoundDocuments::tr("Result"), 0.28}},
                rows);
}

Document pairingsByName(const events::Event& event, int round, Paper paper)
{
    QList<QStringList> rows;
    for (const SeatLine& seat : seatsByName(event.competition, round))
        rows.append({seat.player, seat.table, seat.opponent, QString::number(seat.points)});
    return PostedTable(event.tournament, titleForRound(RoundDocuments::tr("Pairings by name"), event, round), paper)
        .finish({{RoundDocuments::tr("Player"), 0.4, Qt::AlignLeft, true},
                 {RoundDocuments::tr("Table"), 0.12, Qt::AlignHCenter, true},
                 {RoundDocuments::tr("Opponent"), 0.36},
                 {RoundDocuments::tr("Your points"), 0.12, Qt::AlignHCenter}},
                rows);
}

Document resultSlips(const events::Event& event, int round, Paper paper)
{
    constexpr int slipsAPage = 5;
    Document document{.title = titleForRound(RoundDocuments::tr("Result slips"), event, round) + " · " +
                               event.tournament.name,
                      .paper = paper};
    QList<events::Pairing> tables = event.competition.rounds[round - 1].pairings;
    tables.removeIf([](const events::Pairing& pairing) { return pairing.isBye(); });
    const qsizetype pages = std::max<qsizetype>(1, (tables.size() + slipsAPage - 1) / slipsAPage);
    document.pages.resize(pages);
    const QSizeF sheet = sizeOf(paper);
    const double pitch = (sheet.height() - margin) / slipsAPage;
    for (qsizetype index = 0; index < tables.size(); ++index) {
        Block& page = document.pages[index % pages];
        const qsizetype place = index / pages;
        const double top = margin / 2 + pitch * static_cast<double>(place);
        addSlip(page, {margin, top + 6 * mm, sheet.width() - 2 * margin, pitch}, event, round, tables[index]);
        page.addRule({margin / 2, top + pitch, sheet.width() - margin / 2, top + pitch}, ruleColour(), hairline);
    }
    return document;
}

Document standingsDocument(const events::Event& event, Paper paper)
{
    PostedTable table(event.tournament, StandingsTable::title(event.competition), paper);
    if (const Bracket bracket(event.competition); !bracket.isEmpty())
        table.addBracket(bracket);
    const QStringList headings = StandingsTable::headings();
    return table.finish({{headings[StandingsTable::Rank], 0.07, Qt::AlignHCenter, true},
                         {headings[StandingsTable::Player], 0.29},
                         {headings[StandingsTable::Points], 0.08, Qt::AlignHCenter, true},
                         {headings[StandingsTable::Record], 0.11, Qt::AlignHCenter},
                         {headings[StandingsTable::Opponents], 0.12, Qt::AlignHCenter},
                         {headings[StandingsTable::OpponentsOfOpponents], 0.14, Qt::AlignHCenter},
                         {headings[StandingsTable::Remark], 0.19}},
                        StandingsTable::rows(event.competition), StandingsTable::note());
}

} // namespace everzone
