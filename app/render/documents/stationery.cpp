#include "app/render/documents/stationery.h"

#include "app/render/colours.h"
#include "core/base/fill.h"

#include <QCoreApplication>
#include <QDate>

namespace everzone::stationery {
namespace {

struct Stationery {
    Q_DECLARE_TR_FUNCTIONS(Stationery)
};

constexpr double headHeight = 9 * mm;
constexpr double footHeight = 5 * mm;

} // namespace

TextStyle body(double points)
{
    return {points, QFont::Normal, lightColours().text};
}

TextStyle strong(double points)
{
    return {points, QFont::Bold, lightColours().text};
}

TextStyle muted(double points)
{
    return {points, QFont::Normal, lightColours().mutedText};
}

TextStyle monospaced(double points)
{
    return {points, QFont::Normal, lightColours().mutedText, Qt::AlignLeft, true};
}

QColor ruleColour()
{
    return mixed(Qt::white, lightColours().text, 0.22);
}

QColor inkOf(const QColor& colour)
{
    return mixed(colour, Qt::black, 0.3);
}

QColor tintOf(const QColor& colour)
{
    return mixed(Qt::white, colour, 0.12);
}

QRectF frameOf(Paper paper)
{
    return QRectF({}, sizeOf(paper)).adjusted(margin, margin + headHeight, -margin, -margin - footHeight);
}

double addTitle(Block& page, double width, const QString& title, const QString& subtitle)
{
    double y = page.addText({margin, margin}, width, "EVERZONE", strong(9).coloured(lightColours().accent));
    y = page.addText({margin, y + 0.4 * mm}, width, title, strong(17));
    return subtitle.isEmpty() ? y : page.addText({margin, y + 0.6 * mm}, width, subtitle, muted(9));
}

Block pageWithRunningHead(Paper paper, const QString& left, const QString& right)
{
    const QRectF frame = frameOf(paper);
    const QRectF half(margin, margin, frame.width() / 2 - 2 * mm, 5 * mm);
    Block page;
    page.addLine(half, left, strong(9));
    page.addLine(half.translated(frame.width() - half.width(), 0), right, muted(8).aligned(Qt::AlignRight));
    page.addRule({margin, half.bottom() + mm, frame.right(), half.bottom() + mm}, ruleColour(), hairline);
    return page;
}

void addFooters(Document& document, std::size_t first, const QString& text, const QString& warning)
{
    const QRectF frame = frameOf(document.paper);
    const QRectF line(margin, frame.bottom() + 3 * mm, frame.width(), 4 * mm);
    for (std::size_t index = first; index < document.pages.size(); ++index) {
        Block& page = document.pages[index];
        page.addLine(line.adjusted(0, 0, -65 * mm, 0), text, muted(7));
        page.addLine(line.adjusted(0, 0, -35 * mm, 0), warning,
                     strong(7).coloured(lightColours().bad).aligned(Qt::AlignRight));
        page.addLine(line, pageNumber(index - first, document.pages.size() - first), muted(7).aligned(Qt::AlignRight));
    }
}

void addTickBox(Block& block, QPointF centre)
{
    constexpr double side = 2.8 * mm;
    block.addBox({centre.x() - side / 2, centre.y() - side / 2, side, side}, lightColours().mutedText, Qt::transparent,
                 0.4 * mm);
}

QString pageNumber(std::size_t index, std::size_t count)
{
    return fill(Stationery::tr("Page %1 of %2"), index + 1, count);
}

QString longDate(QDate date)
{
    return currentLocale().toString(date, "d MMMM yyyy");
}

QString notLegal()
{
    return Stationery::tr("NOT LEGAL");
}

} // namespace everzone::stationery
