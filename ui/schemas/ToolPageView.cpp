#include "ui/schemas/ToolPageView.h"

#include "ui/schemas/Paragraph.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace forge {

ToolPageView::ToolPageView()
{
    setAccessibleName(tr("Page"));
    setFrameShape(NoFrame);
    // A bar that came and went would change the width, and with it the wrapping and the need for a bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    m_measuring.setSingleShot(true);
    m_measuring.callOnTimeout(this, &ToolPageView::measureMore);
}

void ToolPageView::setPage(ToolPage page)
{
    constexpr qsizetype rowsReadAloud = 200;
    setAccessibleDescription(ToolPage{page.rows.mid(0, rowsReadAloud)}.text());
    m_layout.setPage(std::move(page));
    m_rowToKeep = -1;
    verticalScrollBar()->setValue(0);
    measureMore();
}

void ToolPageView::measureMore()
{
    if (m_layout.measureFor(std::chrono::milliseconds(8)))
        m_measuring.start();
    QScrollBar *bar = verticalScrollBar();
    bar->setRange(0, std::max(0, m_layout.height() + 16 - viewport()->height()));
    bar->setPageStep(viewport()->height() - Paragraph::lineHeight() * 2);
    bar->setSingleStep(Paragraph::lineHeight());
    if (m_rowToKeep >= 0 && m_rowToKeep < m_layout.measuredRows())
        bar->setValue(m_layout.topOf(std::exchange(m_rowToKeep, -1)));
    viewport()->update();
}

void ToolPageView::paintEvent(QPaintEvent * /*event*/)
{
    const int top = verticalScrollBar()->value();
    QPainter painter(viewport());
    painter.translate(0, -top);
    for (int row = m_layout.rowAt(top);
         row >= 0 && row < m_layout.measuredRows() && m_layout.topOf(row) < top + viewport()->height(); ++row)
        m_layout.drawRow(painter, row);
}

void ToolPageView::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_rowToKeep < 0)
        m_rowToKeep = m_layout.rowAt(verticalScrollBar()->value());
    m_layout.setWidth(viewport()->width());
    measureMore();
}

void ToolPageView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Home)
        verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMinimum);
    else if (event->key() == Qt::Key_End)
        verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

int ToolPageView::toolAt(const QPoint &point) const
{
    return page().rows.value(m_layout.rowAt(point.y() + verticalScrollBar()->value())).tool;
}

void ToolPageView::mouseMoveEvent(QMouseEvent *event)
{
    viewport()->setCursor(toolAt(event->pos()) >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ToolPageView::mouseReleaseEvent(QMouseEvent *event)
{
    if (const int tool = toolAt(event->pos()); tool >= 0 && event->button() == Qt::LeftButton)
        emit toolClicked(tool);
}

} // namespace forge
