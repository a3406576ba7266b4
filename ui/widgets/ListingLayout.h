#pragma once

#include "models/items/LineComparison.h"
#include "models/items/Listing.h"

#include <QPainter>
#include <QTextLayout>

namespace forge {

enum class Side : std::uint8_t { Left, Right };

/// A place between two characters of a row.
struct ListingPosition {
    int row = 0;
    int offset = 0;

    auto operator<=>(const ListingPosition &) const = default;
};

/// A selection keeps to one side of a diff, so that what is copied is one version of the code.
struct ListingSelection {
    Side side = Side::Right;
    ListingPosition anchor;
    ListingPosition cursor;

    /// The part of a row, `length` long, that is selected.
    TextSpan within(int row, qsizetype length) const;
};

/// Where the rows of a listing fall at one width, and how they look.
class ListingLayout
{
public:
    ListingLayout();

    const Listing &listing() const { return m_listing; }
    void setListing(Listing listing);
    void setWidth(int width);

    int lineHeight() const { return m_lineHeight; }
    int headerHeight() const { return m_lineHeight + 16; }
    int height() const { return m_tops.last(); }
    int topOf(int row) const { return m_tops.at(row); }
    /// The nearest row. The listing must have one.
    int rowAt(int y) const;
    const ListingCell &cellOf(int row, Side side) const;
    ListingPosition positionAt(const QPoint &point, Side side) const;

    void drawRow(QPainter &painter, int row, const ListingSelection &selection) const;
    void drawHeader(QPainter &painter, int file, int y) const;

private:
    void measure();
    int gutterWidth() const;
    QRect areaOf(int row, Side side) const;
    int columnsIn(int width) const;
    void drawCell(QPainter &painter, int row, Side side, const QList<TextSpan> &changed,
                  const TextSpan &selected) const;
    QTextLine layOut(QTextLayout &layout) const;

    Listing m_listing;
    QList<int> m_tops{0};
    QFont m_font;
    qreal m_columnWidth;
    int m_lineHeight;
    int m_width = 0;
};

} // namespace forge
