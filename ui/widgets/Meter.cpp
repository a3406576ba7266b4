#include "ui/widgets/Meter.h"

#include "ui/theme/Theme.h"

#include <QPainter>

namespace forge {

Meter::Meter()
{
    setFixedHeight(3);
}

void Meter::display(int approved, int rejected, int total)
{
    m_approved = approved;
    m_rejected = rejected;
    m_total = total;
    update();
}

void Meter::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const auto fill = [&](int count, Hue hue) {
        painter.fillRect(0, 0, width() * count / std::max(1, m_total), height(), color(hue));
    };
    painter.fillRect(rect(), color(Hue::Divider));
    fill(m_approved + m_rejected, Hue::Danger);
    fill(m_approved, Hue::Ok);
}

} // namespace forge
