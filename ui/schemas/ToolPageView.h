#pragma once

#include "ui/schemas/ToolPageLayout.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace forge {

/// Shows the page of a tool or a change. It paints only the rows in sight.
class ToolPageView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    ToolPageView();

    const ToolPage &page() const { return m_layout.page(); }
    void setPage(ToolPage page);

signals:
    void toolClicked(int tool);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void measureMore();
    int toolAt(const QPoint &point) const;

    ToolPageLayout m_layout;
    QTimer m_measuring;
    int m_rowToKeep = -1; ///< It goes back to the top of the view once it has been measured again.
};

} // namespace forge
