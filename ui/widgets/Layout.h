#pragma once

#include "ui/theme/Theme.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>

namespace forge {

/// A part of a row or a column. A null widget is left out, which is how a part is made optional.
struct Item {
    Item(QWidget *widget, int stretch = 0) : widget(widget), stretch(stretch) {}
    Item(QLayout *layout, int stretch = 0) : layout(layout), stretch(stretch) {}
    static Item spring() { return {static_cast<QWidget *>(nullptr), 1}; }

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int stretch = 0;
};

inline constexpr QMargins pageMargins{24, 16, 24, 16};

QBoxLayout *row(const QList<Item> &items, int spacing = 8, const QMargins &margins = {});
QBoxLayout *column(const QList<Item> &items, int spacing = 8, const QMargins &margins = {});
QWidget *holding(QLayout *layout);
/// Makes `content` all that `slot` holds.
void replaceContent(QBoxLayout *slot, QLayout *content);
QWidget *divider();
/// A rounded outline around `rows`, with a line between each two.
QWidget *card(const QList<QWidget *> &rows);

/// Two panes, whose division is remembered under `key`. The pane at `fixed` keeps its width as the window grows.
QSplitter *splitter(QSettings &settings, const QString &key, QWidget *first, QWidget *second, int width, int fixed = 0);

/// Scrolls a view that is built anew whenever its data changes.
class Scroller : public QScrollArea
{
    Q_OBJECT

public:
    explicit Scroller(QLayout *content = nullptr);

    void setContent(QLayout *content);
};

} // namespace forge
