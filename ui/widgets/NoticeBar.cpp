#include "ui/widgets/NoticeBar.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Sections.h"

namespace forge {

NoticeBar::NoticeBar(const QMargins &margins)
{
    setLayout(column({}, 8, margins));
    hide();
}

void NoticeBar::post(NoticeSource source, const Error &error, Tone tone)
{
    // One cause can fail the reads of several panes.
    for (const NoticeBar *bar : window()->findChildren<NoticeBar *>()) {
        const auto same = [&](const auto &entry) { return entry.second.error == error; };
        if ((bar == this || bar->isVisible()) && bar->window() == window() && std::ranges::any_of(bar->m_notices, same))
            return;
    }
    withdraw(source);
    QWidget *view = callout(tone, error.message, error.next,
                            iconButton("x-lg", tr("Dismiss"), this, [this, source] { withdraw(source); }));
    m_notices[source] = {error, view};
    layout()->addWidget(view);
    show();
}

void NoticeBar::withdraw(NoticeSource source)
{
    const auto removed = m_notices.extract(source);
    if (!removed)
        return;
    removed.mapped().view->hide();
    removed.mapped().view->deleteLater();
    setVisible(!m_notices.empty());
}

} // namespace forge
