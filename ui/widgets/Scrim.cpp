#include "ui/widgets/Scrim.h"

#include "ui/theme/Drawing.h"

#include <QEvent>

namespace forge {

Scrim::Scrim(QWidget *front) : QWidget(front->parentWidget())
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(front, &QObject::destroyed, this, &QObject::deleteLater);
    parentWidget()->installEventFilter(this);
    front->installEventFilter(this);
    resize(parentWidget()->size());
    show();
}

bool Scrim::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    if (watched != parentWidget() && (event->type() == QEvent::Show || event->type() == QEvent::Hide))
        setVisible(event->type() == QEvent::Show);
    return QWidget::eventFilter(watched, event);
}

void Scrim::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), QColor(8, 10, 16, isDarkTheme() ? 150 : 70));
}

} // namespace forge
