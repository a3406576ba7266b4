#include "ui/schemas/ToolPageLayout.h"

#include "models/Text.h"
#include "ui/schemas/Paragraph.h"
#include "ui/theme/Drawing.h"

#include <QDeadlineTimer>

namespace forge {
namespace {

using PageRowKind = ToolPageRow::Kind;

constexpr int pageSide = 24;
constexpr int cellSide = 12;
constexpr int cellTop = 6;
constexpr int indentStep = 12;
constexpr int deepestIndent = 6;

int indentOf(const ToolPageRow &row)
{
    return std::min(row.depth, deepestIndent) * indentStep;
}

QRect halfOf(const QRect &area, bool second)
{
    const int half = area.width() / 2;
    return second ? area.adjusted(half, 0, 0, 0) : QRect(area.topLeft(), QSize(half, area.height()));
}

/// Draws it if there is a painter, and gives its height.
int placeText(QPainter *painter, const StyledText &text, int x, int y, int width)
{
    const Paragraph paragraph(text, width);
    if (painter)
        paragraph.draw(*painter, {x, y});
    return paragraph.height();
}

} // namespace

void ToolPageLayout::setPage(ToolPage page)
{
    m_page = std::move(page);
    m_tops = {0};
    constexpr qsizetype rowsThatSetTheWidth = 200;
    m_nameWidth = rowHeight() * 4;
    for (const ToolPageRow &row : m_page.rows.mid(0, rowsThatSetTheWidth)) {
        const QString name = plainOf(row.after.present ? row.after.name : row.before.name);
        if (row.kind == PageRowKind::Field)
            m_nameWidth = std::max(m_nameWidth, indentOf(row) + widthOf(name.left(60), Type::Code) + cellSide + 2);
    }
}

void ToolPageLayout::setWidth(int width)
{
    if (std::exchange(m_width, width) != width)
        m_tops = {0};
}

bool ToolPageLayout::measureFor(std::chrono::milliseconds time)
{
    for (const QDeadlineTimer deadline(time, Qt::PreciseTimer);
         measuredRows() < m_page.rows.size() && !deadline.hasExpired();)
        m_tops << height() + placeRow(nullptr, measuredRows(), contentAt(height(), 0));
    return measuredRows() < m_page.rows.size();
}

int ToolPageLayout::rowAt(int y) const
{
    return y < height() ? static_cast<int>(std::ranges::upper_bound(m_tops, y) - m_tops.begin()) - 1 : -1;
}

QRect ToolPageLayout::contentAt(int top, int height) const
{
    return {pageSide, top, m_width - pageSide - cellSide, height};
}

void ToolPageLayout::drawRow(QPainter &painter, int row) const
{
    const QRect area = contentAt(topOf(row), topOf(row + 1) - topOf(row));
    painter.save();
    // A pile of combining marks must not cover another row.
    painter.setClipRect(area);
    if (m_page.rows[row].kind != PageRowKind::Heading)
        drawCard(painter, row, area);
    placeRow(&painter, row, area);
    painter.restore();
}

/// The rows under a heading share one rounded outline, of which each draws its part.
void ToolPageLayout::drawCard(QPainter &painter, int row, const QRect &area) const
{
    const ToolPageRow &own = m_page.rows[row];
    const bool first = m_page.rows[row - 1].kind == PageRowKind::Heading;
    const bool last = row + 1 == m_page.rows.size() || m_page.rows[row + 1].kind == PageRowKind::Heading;
    const QRect card = area.adjusted(0, first ? 0 : -rowHeight(), 0, last ? 0 : rowHeight());
    const auto fill = [&](const QRect &part, const QColor &colour) {
        painter.setClipRect(part);
        drawBox(painter, card, colour, Qt::transparent, 8);
        painter.setClipRect(area);
    };
    if (own.chosen)
        fill(area, color(Hue::Selected));
    else if (own.kind == PageRowKind::Notice && own.tone == Tone::Danger && own.tool < 0)
        fill(area, tint(Hue::Danger, 0.06F));
    if (m_page.twoSided && own.kind != PageRowKind::Notice) {
        for (const bool after : {false, true}) {
            const ToolCell &cell = after ? own.after : own.before;
            if (!cell.present)
                fill(halfOf(area, after), tint(Hue::Outline, 0.06F));
            else if (cell.mark != RunMark::None)
                fill(halfOf(area, after), tint(after ? Hue::Accent : Hue::Danger, 0.07F));
        }
        painter.fillRect(halfOf(area, true).x(), area.y(), 1, area.height(), color(Hue::Divider));
    }
    if (!first && !own.continues && own.kind != PageRowKind::Prose)
        painter.fillRect(area.x(), area.y(), area.width(), 1, color(Hue::Divider));
    drawBox(painter, card, Qt::transparent, color(Hue::Divider), 8);
}

int ToolPageLayout::placeRow(QPainter *painter, int row, const QRect &area) const
{
    const ToolPageRow &own = m_page.rows[row];
    if (own.kind == PageRowKind::Heading)
        return placeHeading(painter, row, area);
    // A title and its description read as one text, and so do the pieces of a long one.
    const auto joinsAbove = [this](int at) {
        return at < m_page.rows.size() &&
               (m_page.rows[at].continues ||
                (m_page.rows[at].kind == PageRowKind::Prose && m_page.rows[at - 1].kind == PageRowKind::Prose));
    };
    const int above = joinsAbove(row) ? 0 : cellTop + 1;
    const int below = joinsAbove(row + 1) ? 0 : cellTop;
    const QRect inner = area.adjusted(0, above, 0, 0);
    if (own.kind == PageRowKind::Notice)
        return above + placeNotice(painter, own, inner) + below;
    if (!m_page.twoSided)
        return above + placeCell(painter, own, own.after, inner) + below;
    return above +
           std::max(placeCell(painter, own, own.before, halfOf(inner, false)),
                    placeCell(painter, own, own.after, halfOf(inner, true))) +
           below;
}

int ToolPageLayout::placeHeading(QPainter *painter, int row, const QRect &area) const
{
    const int above = row == 0 ? 8 : 12;
    if (painter) {
        const ToolCell &cell = m_page.rows[row].after;
        QRect line(area.x(), area.y() + above, area.width(), rowHeight());
        if (m_page.twoSided && row + 1 < m_page.rows.size() && m_page.rows[row + 1].kind > PageRowKind::Notice) {
            const QRect before = halfOf(line, false).adjusted(0, 0, -cellSide, 0);
            drawIcon(*painter, {before.right(), line.y(), cellSide * 2, line.height()}, "arrow-right", Hue::Outline,
                     10);
            drawLine(*painter, halfOf(line, true).adjusted(cellSide, 0, 0, 0), tr("After"), Type::Small, Hue::Muted);
            const int taken = drawLine(*painter, before, tr("Before"), Type::Small, Hue::Muted, Qt::AlignRight);
            line = before.adjusted(0, 0, -taken - 8, 0);
        }
        const int taken = drawLine(*painter, line, plainOf(cell.name), Type::Strong, Hue::Text);
        drawLine(*painter, line.adjusted(taken + 8, 0, 0, 0), plainOf(cell.body), Type::Small, Hue::Muted);
    }
    return above + rowHeight();
}

int ToolPageLayout::placeNotice(QPainter *painter, const ToolPageRow &row, const QRect &area)
{
    const int left = area.x() + cellSide + iconSize + 8;
    const int asideRoom = area.width() * 2 / 5;
    const Paragraph aside(row.after.type, asideRoom, Qt::AlignRight);
    if (painter && !row.continues)
        drawIcon(*painter, {area.x() + cellSide, area.y(), iconSize, Paragraph::lineHeight()},
                 row.icon.isEmpty() ? iconOf(row.tone) : row.icon, hueOf(row.tone), 14);
    if (painter)
        aside.draw(*painter, {area.right() - cellSide - asideRoom, area.y()});
    const int width = area.right() - cellSide * 2 - aside.width() - left;
    return std::max(aside.height(), placeText(painter, row.after.body, left, area.y(), width));
}

int ToolPageLayout::placeCell(QPainter *painter, const ToolPageRow &row, const ToolCell &cell, const QRect &area) const
{
    const int left = area.x() + cellSide;
    const int width = area.width() - cellSide * 2;
    if (row.kind == PageRowKind::Prose)
        return placeText(painter, cell.body, left, area.y(), width);

    for (int level = 0; painter && cell.present && level < std::min(row.depth, deepestIndent); ++level)
        painter->fillRect(left + 2 + level * indentStep, area.y() - cellTop - 1, 1, area.height() + cellTop + 1,
                          color(Hue::Divider));
    const int indent = indentOf(row);
    // A narrow cell has no room for columns.
    if (width < rowHeight() * 22) {
        const StyledText gap{{cell.name.isEmpty() || cell.type.isEmpty() ? "" : "  ", RunFace::QuietCode}};
        const int head = placeText(painter, cell.name + gap + cell.type, left + indent, area.y(), width - indent);
        return head + placeText(painter, cell.body, left + indent, area.y() + head, width - indent);
    }
    const int names = std::min(m_nameWidth, width / 3);
    const int types = rowHeight() * 6;
    return std::max({placeText(painter, cell.name, left + indent, area.y(), names - indent - cellSide),
                     placeText(painter, cell.type, left + names, area.y(), types - cellSide),
                     placeText(painter, cell.body, left + names + types, area.y(), width - names - types)});
}

} // namespace forge
