#include "app/render/documents/registration_sheet.h"

#include "app/render/colours.h"
#include "app/render/documents/name_tag.h"
#include "app/render/documents/qr_code.h"
#include "app/render/documents/stationery.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_words.h"
#include "core/decks/format_rules.h"
#include "core/exchange/deck_lists/sheet_stamp.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {
namespace {

using namespace stationery;

constexpr double gap = 5 * mm;
constexpr double padding = 3 * mm;

struct Field {
    QString label;
    QString value;
    double share = 1; ///< Of the row's width.
};

/// The type size and the height of a row: a longer deck is set tighter before it is given a second page.
struct Density {
    double points;
    double rowHeight;
};
constexpr std::array densities{Density{10, 8.6 * mm}, Density{9.5, 7 * mm}, Density{9, 5.8 * mm},
                               Density{8.5, 4.8 * mm}, Density{8, 4 * mm}};

/// A label over its value, on a line to write on.
double addFields(Block& block, const QRectF& row, const QList<Field>& fields)
{
    constexpr double valueTop = 3.4 * mm;
    const double room = row.width() - gap * static_cast<double>(fields.size() - 1);
    double bottom = row.bottom();
    double x = row.left();
    for (const Field& field : fields) {
        const double width = room * field.share;
        const bool fitsLarge = heightOf(field.value, strong(10.5), width) < row.height() - valueTop + mm;
        block.addText({x, row.top()}, width, field.label, muted(7));
        bottom = std::max(bottom,
                          block.addText({x, row.top() + valueTop}, width, field.value, strong(fitsLarge ? 10.5 : 8)) +
                              0.6 * mm);
        x += width + gap;
    }
    x = row.left();
    for (const Field& field : fields) {
        block.addRule({x, bottom, x + room * field.share, bottom}, ruleColour(), 1.5 * hairline);
        x += room * field.share + gap;
    }
    return bottom;
}

class SheetSetter {
    Q_DECLARE_TR_FUNCTIONS(SheetSetter)

public:
    SheetSetter(const Handout& handout, const SheetDetails& details, Paper paper)
        : m_handout(handout),
          m_details(details),
          m_frame(frameOf(paper)),
          m_colour(handout.race == Race::None ? lightColours().accent : colourOf(handout.race))
    {
    }

    static QString title() { return tr("Deck registration sheet"); }

    void addTo(Document& document) const
    {
        const std::size_t first = document.pages.size();
        ColumnFlow flow(document.pages, m_frame, 2,
                        [&] { return pageWithRunningHead(document.paper, m_details.player, m_handout.deck.name); });
        flow.beginWith(head());
        if (!m_handout.isLegal())
            flow.addAcross(problems());

        Block foot = closing();
        std::vector<Run> runs;
        for (const Density& density : densities) {
            runs = list(flow.columnWidth(), density);
            if (flow.balancedHeight(runs, density.points < 9) <= flow.roomLeft() - foot.height())
                break;
        }
        flow.addRuns(runs, foot.height());
        flow.addAtFoot(std::move(foot));
        addFooters(document, first, "Everzone Deck Builder · " + m_handout.fingerprint,
                   m_handout.isLegal() ? QString() : notLegal());
    }

private:
    Block head() const
    {
        Block page;
        const double width = m_frame.width() - addQrCode(page) - 8 * mm;
        const QString subtitle =
            m_handout.audience == Audience::Public ? tr("Public version, without the leader") : QString();
        constexpr double tagSide = 16 * mm;
        addNameTag(page, {margin + width + 2 * mm - tagSide, margin, tagSide, tagSide}, m_details.player);
        double y = addTitle(page, width - tagSide, title(), subtitle) + 1.5 * mm;
        const QList<QList<Field>> rows{
            {{tr("Player"), m_details.player, 0.64}, {tr("Player ID"), m_details.playerId, 0.36}},
            {{tr("Event"), m_details.event, 0.64}, {tr("Date"), longDate(m_details.date), 0.36}},
            {{tr("Deck"), m_handout.deck.name, 0.55},
             {tr("Race"), m_handout.race == Race::None ? QString() : nameOf(m_handout.race), 0.17},
             {tr("Format"), nameOf(m_handout.format), 0.28}}};
        for (const QList<Field>& fields : rows)
            y = addFields(page, {margin, y + 2.2 * mm, width, 8.6 * mm}, fields);
        page.growTo(page.height() + gap);
        return page;
    }

    /// Gives the width that it takes. A long code grows, so that its modules stay large enough to scan.
    double addQrCode(Block& page) const
    {
        constexpr double leastSide = 36 * mm;
        constexpr double leastModule = 0.42 * mm;
        const auto symbol = QrSymbol::of(m_handout.code);
        const double side = std::max(leastSide, symbol ? symbol->modulesAcross() * leastModule : 0);
        const QRectF square(m_frame.right() - side, margin, side, side);
        if (symbol) {
            page.addDrawing(square.bottom(), [symbol, square](QPainter& painter) { symbol->paint(painter, square); });
        } else {
            page.addText(square.topLeft() + QPointF(0, side / 3), side, tr("This list is too long for a QR code."),
                         muted(8).aligned(Qt::AlignHCenter));
        }
        const double y = page.addText({square.left(), square.bottom() + 3.5 * mm}, side, tr("Fingerprint"),
                                      muted(7).aligned(Qt::AlignHCenter));
        page.addText({square.left() - 2 * mm, y + 0.5 * mm}, side + 4 * mm, m_handout.fingerprint,
                     {11.5, QFont::Bold, lightColours().text, Qt::AlignHCenter, true});
        return side;
    }

    Block problems() const
    {
        constexpr double stampWidth = 33 * mm;
        constexpr int longestProblem = 400;
        const QColor red = lightColours().bad;
        Block words;
        words.addText({}, stampWidth, notLegal(), strong(10).coloured(red));
        double y = 0.3 * mm;
        for (const QString& problem : m_handout.problems) {
            const QString shown = problem.size() > longestProblem ? problem.left(longestProblem) + "…" : problem;
            y = words.addText({stampWidth, y}, m_frame.width() - stampWidth - 2 * padding, shown, body(8)) + 0.6 * mm;
        }
        Block box;
        box.addBox({0, 0, m_frame.width(), words.height() + 4 * mm}, red, tintOf(red), 1.5 * mm);
        box.addBlock({padding, 2 * mm}, std::move(words));
        box.growTo(box.height() + 4 * mm);
        return box;
    }

    Block heading(double width, const QString& title, std::optional<Kind> kind, const QString& total,
                  const Density& density) const
    {
        const QColor colour = kind ? m_colour : lightColours().bad;
        const QRectF band(0, 0, width, std::clamp(density.rowHeight, 5 * mm, 7.4 * mm));
        const TextStyle style = strong(9).coloured(inkOf(colour));
        Block block;
        block.addBox(band, Qt::transparent, tintOf(colour), mm);
        if (kind)
            block.addIcon({3.6 * mm, band.center().y() - 1.9 * mm, 3.8 * mm, 3.8 * mm}, idOf(*kind), style.colour);
        block.addLine(band.adjusted(10 * mm, 0, -14 * mm, 0), title, style);
        block.addLine(band.adjusted(0, 0, -2 * mm, 0), total, style.aligned(Qt::AlignRight));
        return block;
    }

    static Block row(double width, const QString& count, const QString& name, const QString& code,
                     const Density& density)
    {
        constexpr double nameLeft = 10 * mm;
        const double codeWidth = std::min(static_cast<double>(code.size()) * 1.55 * mm + mm, 26 * mm);
        const TextStyle style = body(density.points);
        const double inset = (density.rowHeight - heightOf("0", style, width)) / 2;
        Block block;
        block.addText({0, inset}, nameLeft - 2.4 * mm, count, strong(density.points).aligned(Qt::AlignRight));
        block.addText({nameLeft, inset}, width - nameLeft - codeWidth - 3 * mm, name, style);
        block.addText({width - codeWidth - 2 * mm, density.rowHeight / 2 - 1.4 * mm}, codeWidth, code,
                      monospaced(7).aligned(Qt::AlignRight));
        const double bottom = block.height() + inset;
        block.addRule({0, bottom, width, bottom}, ruleColour(), hairline);
        return block;
    }

    /// Every kind has its heading, so that a judge sees what is missing.
    std::vector<Run> list(double width, const Density& density) const
    {
        std::vector<Run> runs;
        const auto addRun = [&](const DeckSection& section) {
            Run run{heading(width, section.title, section.kind, QString::number(section.count), density),
                    heading(width, fill(tr("%1, continued"), section.title), section.kind, {}, density)};
            for (const DeckEntry& entry : section.entries) {
                run.rows.push_back(row(width, QString::number(entry.line.count), entry.name.left(limits::nameLength),
                                       entry.line.code, density));
            }
            if (run.rows.empty())
                run.rows.push_back(row(width, {}, section.count > 0 ? tr("Kept secret") : "—", {}, density));
            runs.push_back(std::move(run));
        };
        for (const Kind kind : allKinds) {
            const auto found = std::ranges::find(m_handout.sections, std::optional(kind), &DeckSection::kind);
            if (found != m_handout.sections.end())
                addRun(*found);
            else if (kind == Kind::Leader)
                addRun({nameOf(kind), kind, m_handout.hiddenLeaders});
            else
                addRun({pluralNameOf(kind), kind});
        }
        if (!m_handout.sections.isEmpty() && !m_handout.sections.last().kind)
            addRun(m_handout.sections.last());
        return runs;
    }

    Block closing() const
    {
        const double width = m_frame.width();
        const double half = (width - 7 * mm) / 2;
        const QRectF totals(0, 4 * mm, width, 9 * mm);
        const QString least = m_handout.format.leaderCounts ? tr("at least %1, leader included, locations aside")
                                                            : tr("at least %1, leader and locations aside");
        Block block;
        block.addRule({totals.topLeft(), totals.topRight()}, lightColours().text, 0.35 * mm);
        block.addLine(totals, tr("Total: %n card(s)", nullptr, m_handout.size), strong(11));
        block.addLine(totals, fill(least, m_handout.format.minimumCards), muted(8).aligned(Qt::AlignRight));

        const QRectF left(0, totals.bottom() + mm, half, 31 * mm);
        const QRectF signing = addPanel(block, left, tr("For the player"));
        block.addText(signing.topLeft(), signing.width(), tr("I will play this deck, unchanged, for the whole event."),
                      body(8));
        addWritingLine(block, signing, tr("Player's signature"));

        const QRectF judging = addPanel(block, left.translated(width - half, 0), tr("For the judge"));
        double y = judging.top();
        for (const QString& check : {tr("The deck matches this list"), tr("Cards and sleeves are unmarked")}) {
            addTickBox(block, {judging.left() + 1.4 * mm, y + 1.7 * mm});
            y = block.addText({judging.left() + 5 * mm, y}, judging.width() - 5 * mm, check, body(8)) + 1.2 * mm;
        }
        addWritingLine(block, judging.adjusted(0, 0, -judging.width() * 0.68, 0), tr("Cards counted"));
        addWritingLine(block, judging.adjusted(judging.width() * 0.37, 0, 0, 0), tr("Judge's signature"));
        return block;
    }

    /// Gives the room inside it.
    static QRectF addPanel(Block& block, const QRectF& area, const QString& title)
    {
        block.addBox(area, ruleColour(), Qt::transparent, 1.5 * mm);
        const QRectF inside = area.adjusted(padding, 2.4 * mm, -padding, -2 * mm);
        block.addText(inside.topLeft(), inside.width(), title, strong(8.5));
        return inside.adjusted(0, 5 * mm, 0, 0);
    }

    static void addWritingLine(Block& block, const QRectF& area, const QString& label)
    {
        const double y = area.bottom() - 3.4 * mm;
        block.addRule({area.left(), y, area.right(), y}, lightColours().mutedText, hairline);
        block.addText({area.left(), y + 0.5 * mm}, area.width(), label, muted(7));
    }

    const Handout& m_handout;
    const SheetDetails& m_details;
    QRectF m_frame;
    QColor m_colour;
};

} // namespace

void addRegistrationSheet(Document& document, const Handout& handout, const SheetDetails& details)
{
    SheetSetter(handout, details, document.paper).addTo(document);
}

Document registrationSheet(const Handout& handout, const SheetDetails& details, Paper paper)
{
    Document document{.title = SheetSetter::title() + " · " + handout.deck.name,
                      .paper = paper,
                      .metadata = stampMetadata({details.player, handout.deck.name, handout.code})};
    addRegistrationSheet(document, handout, details);
    return document;
}

} // namespace everzone
