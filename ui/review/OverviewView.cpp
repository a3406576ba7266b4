#include "ui/review/OverviewView.h"

#include "ui/review/ActivityFeed.h"
#include "ui/review/Picture.h"
#include "ui/runs/RunSummary.h"

namespace forge {

OverviewView::OverviewView(OpenRun &open) : m_open(open)
{
    Studio &studio = open.studio();
    setLayout(column(
        {splitter(studio.settings, "activity", m_summary, new ActivityFeed(studio.core, open.run().id), 340, 1)}));
    connect(&open.review(), &QueryState::updated, this, &OverviewView::followVerdicts);
    open.shownBy(this, &OverviewView::refresh);
}

QList<ImageReview> OverviewView::verdicts() const
{
    return m_open.showsNewest() && m_open.review().hasValue() ? m_open.review()->reviews : QList<ImageReview>();
}

void OverviewView::followVerdicts()
{
    // While they are given one by one on another tab, this waits until it is looked at.
    if (isVisible() && verdicts() != m_verdicts)
        refresh();
}

void OverviewView::showEvent(QShowEvent * /*event*/)
{
    followVerdicts();
}

void OverviewView::refresh()
{
    m_verdicts = verdicts();
    const Revision *revision = m_open.revision();
    QWidget *preview = revision && !revision->screenshots.isEmpty() ? pictures(revision->screenshots) : nullptr;
    m_summary->setContent(column(
        runSummary(m_open.studio(), m_open.run(), revision, preview, m_verdicts, m_open.isExported()) << Item::spring(),
        20, pageMargins));
}

/// The first pair that differs, preferably in the studio's own theme.
QWidget *OverviewView::pictures(const QList<Screenshot> &screenshots)
{
    const Screenshot shown = std::ranges::min(screenshots, {}, [](const Screenshot &shot) {
        return std::pair(!needsReview(shot.verdict), (shot.theme == ColorScheme::Dark) != isDarkTheme());
    });
    const auto enlarge = [this, id = shown.id] {
        m_open.studio().go(Place::ofRun(m_open.run().id, RunView::Screenshots, id));
    };
    QList<Item> both;
    const QString earlier = shown.baseline == Baseline::Design ? tr("Design") : tr("Before");
    for (const auto &[digest, caption] : {std::pair(shown.before, earlier), std::pair(shown.after, tr("After"))}) {
        auto *picture = new Picture(m_open.studio().core, shown, digest, caption);
        connect(picture, &Picture::clicked, this, enlarge);
        both << Item(picture, 1);
    }
    return holding(row(both));
}

} // namespace forge
