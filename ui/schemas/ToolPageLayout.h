#pragma once

#include "models/items/ToolPage.h"

#include <QPainter>

namespace forge {

/// Where the rows of a page fall at one width, and how they look. It measures a few at a time, so that a page of any
/// length opens at once.
class ToolPageLayout
{
public:
    const ToolPage &page() const { return m_page; }
    void setPage(ToolPage page);
    void setWidth(int width);

    /// Measures rows for about that long, and says whether any are left.
    bool measureFor(std::chrono::milliseconds time);
    int measuredRows() const { return static_cast<int>(m_tops.size()) - 1; }
    int height() const { return m_tops.last(); }
    int topOf(int row) const { return m_tops.at(row); }
    /// -1 outside the rows that are measured.
    int rowAt(int y) const;

    void drawRow(QPainter &painter, int row) const;

private:
    /// Each of these gives the height of what it would draw, and draws it if it has a painter.
    int placeRow(QPainter *painter, int row, const QRect &area) const;
    int placeHeading(QPainter *painter, int row, const QRect &area) const;
    static int placeNotice(QPainter *painter, const ToolPageRow &row, const QRect &area);
    int placeCell(QPainter *painter, const ToolPageRow &row, const ToolCell &cell, const QRect &area) const;

    void drawCard(QPainter &painter, int row, const QRect &area) const;
    QRect contentAt(int top, int height) const;

    ToolPage m_page;
    QList<int> m_tops{0};
    int m_width = 0;
    int m_nameWidth = 0;
};

} // namespace forge
