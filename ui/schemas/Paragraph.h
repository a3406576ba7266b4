#pragma once

#include "models/items/ToolText.h"

#include <QPainter>
#include <QTextLayout>

namespace forge {

/// Styled text, wrapped to a width. It always runs from left to right, whatever it begins with.
class Paragraph
{
public:
    Paragraph(const StyledText &text, int width, Qt::Alignment alignment = Qt::AlignLeft);

    int height() const { return m_height; }
    /// Of its longest line.
    int width() const { return m_width; }
    void draw(QPainter &painter, const QPoint &origin) const;

    static int lineHeight();

private:
    struct Backing {
        int start = 0;
        int end = 0;
        QColor fill;
    };

    QTextLayout m_layout;
    QList<Backing> m_pills;
    int m_height = 0;
    int m_width = 0;
};

} // namespace forge
