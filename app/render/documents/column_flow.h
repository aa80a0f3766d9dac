#pragma once

#include "app/render/documents/block.h"

namespace everzone {

/// Rows under a heading. The heading is never left alone at the foot of a column.
struct Run {
    Block heading;
    Block continuedHeading; ///< Stands over the rows that go on in another column.
    std::vector<Block> rows;

    double height() const;
};

/// Lays blocks out down the pages of a document, across the frame or in columns, and adds pages as it needs them.
class ColumnFlow {
public:
    /// `newPage` gives a page with whatever stands outside the frame.
    ColumnFlow(std::vector<Block>& pages, const QRectF& frame, int columns, std::function<Block()> newPage);

    double columnWidth() const;
    double roomLeft() const { return m_frame.bottom() - m_y; }

    /// Starts the first page with something of its own in place of what newPage gives.
    void beginWith(Block page);
    /// Across all columns, below what is there; on a new page unless `roomAfter` is left below it.
    void addAcross(Block block, double roomAfter = 0);
    /// Across all columns, at the foot of the frame.
    void addAtFoot(Block block);
    /// Flows on over as many pages as it takes, and ends in columns of about one height. Runs are kept whole where
    /// that leaves `roomAfter` below them on this page.
    void addRuns(const std::vector<Run>& runs, double roomAfter = 0);

    /// The least height at which the runs end on that page, counted from this one.
    double balancedHeight(const std::vector<Run>& runs, bool maySplit, int lastPage = 0) const;

private:
    struct Placement {
        const Block* block = nullptr;
        int column = 0; ///< Counted on through the pages.
        double y = 0;   ///< From the top of that column.
    };
    /// The columns of `page` are `pageHeight` high, and those of the others take all the room.
    std::vector<Placement> place(const std::vector<Run>& runs, bool maySplit, int page, double pageHeight) const;
    void turnPage();

    std::vector<Block>& m_pages;
    QRectF m_frame;
    int m_columns;
    std::function<Block()> m_newPage;
    double m_y;
};

} // namespace everzone
