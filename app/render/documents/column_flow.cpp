#include "app/render/documents/column_flow.h"

#include "app/render/pdf.h"

#include <algorithm>

namespace everzone {
namespace {

constexpr double gutter = 7 * mm;
constexpr double gapBetweenRuns = 3 * mm;

} // namespace

double Run::height() const
{
    double total = heading.height();
    for (const Block& row : rows)
        total += row.height();
    return total;
}

ColumnFlow::ColumnFlow(std::vector<Block>& pages, const QRectF& frame, int columns, std::function<Block()> newPage)
    : m_pages(pages), m_frame(frame), m_columns(columns), m_newPage(std::move(newPage)), m_y(frame.bottom())
{
}

double ColumnFlow::columnWidth() const
{
    return (m_frame.width() - gutter * (m_columns - 1)) / m_columns;
}

void ColumnFlow::beginWith(Block page)
{
    m_y = page.height();
    m_pages.push_back(std::move(page));
}

void ColumnFlow::turnPage()
{
    m_pages.push_back(m_newPage());
    m_y = m_frame.top();
}

void ColumnFlow::addAcross(Block block, double roomAfter)
{
    if (block.height() + roomAfter > roomLeft())
        turnPage();
    m_y = m_pages.back().addBlock({m_frame.left(), m_y}, std::move(block));
}

void ColumnFlow::addAtFoot(Block block)
{
    if (block.height() > roomLeft())
        turnPage();
    const double top = m_frame.bottom() - block.height();
    m_y = m_pages.back().addBlock({m_frame.left(), top}, std::move(block));
}

std::vector<ColumnFlow::Placement> ColumnFlow::place(const std::vector<Run>& runs, bool maySplit, int page,
                                                     double pageHeight) const
{
    std::vector<Placement> placements;
    int column = 0;
    double y = 0;
    const auto overflows = [&](double height) {
        if (column / m_columns == page)
            return y + height > pageHeight;
        return column < m_columns ? y + height > roomLeft() : y > 0 && y + height > m_frame.height();
    };
    const auto makeRoom = [&](double height) {
        const int before = column;
        while (overflows(height)) {
            ++column;
            y = 0;
        }
        return column != before;
    };
    const auto put = [&](const Block& block) {
        placements.push_back({&block, column, y});
        y += block.height();
    };
    for (const Run& run : runs) {
        y += y > 0 ? gapBetweenRuns : 0;
        makeRoom(maySplit && !run.rows.empty() ? run.heading.height() + run.rows.front().height() : run.height());
        put(run.heading);
        for (const Block& row : run.rows) {
            if (makeRoom(row.height() - 0.01)) {
                makeRoom(run.continuedHeading.height() + row.height());
                put(run.continuedHeading);
            }
            put(row);
        }
    }
    return placements;
}

double ColumnFlow::balancedHeight(const std::vector<Run>& runs, bool maySplit, int lastPage) const
{
    double tooLow = 0;
    double enough = 0;
    for (const Run& run : runs)
        enough += run.height() + gapBetweenRuns;
    while (enough - tooLow > 1) {
        const double height = (tooLow + enough) / 2;
        (place(runs, maySplit, lastPage, height).back().column / m_columns <= lastPage ? enough : tooLow) = height;
    }
    return enough;
}

void ColumnFlow::addRuns(const std::vector<Run>& runs, double roomAfter)
{
    const double whole = balancedHeight(runs, false);
    const double split = balancedHeight(runs, true);
    const bool maySplit = whole > roomLeft() - roomAfter || whole > split * 1.6;
    const int lastPage = place(runs, true, 0, roomLeft()).back().column / m_columns;
    const double room = lastPage == 0 ? roomLeft() : m_frame.height();
    const double height = std::min(balancedHeight(runs, maySplit, lastPage), room);

    double top = m_y;
    int page = 0;
    for (const Placement& placement : place(runs, maySplit, lastPage, height)) {
        for (; page < placement.column / m_columns; ++page) {
            turnPage();
            top = m_y;
        }
        const double x = m_frame.left() + (placement.column % m_columns) * (columnWidth() + gutter);
        m_y = std::max(m_y, m_pages.back().addBlock({x, top + placement.y}, *placement.block));
    }
}

} // namespace everzone
