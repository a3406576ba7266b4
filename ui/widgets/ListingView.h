#pragma once

#include "ui/widgets/ListingLayout.h"

#include <QAbstractScrollArea>
#include <QLineEdit>

namespace forge {

/// Shows a diff or a log. It paints only the rows in sight, so its speed does not depend on their number.
class ListingView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit ListingView(const QString &name);

    const Listing &listing() const { return m_layout.listing(); }
    void setListing(Listing listing);
    void scrollToFile(int file);
    void scrollToEnd();
    /// A field in which Enter selects the next match, going round at the end.
    QLineEdit *findField(const QString &placeholder);
    QString selectedText() const;

signals:
    /// The operator scrolled to this file.
    void fileReached(int file);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    bool isEmpty() const { return listing().rows.isEmpty(); }
    int top() const;
    bool findNext(const QString &text);
    void updateRange();
    void selectAll();
    ListingPosition positionOf(const QMouseEvent &event) const;

    ListingLayout m_layout;
    ListingSelection m_selection;
    bool m_jumping = false;
};

} // namespace forge
