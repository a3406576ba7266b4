#include "ui/review/RunPage.h"

#include "ui/lifecycle/LifecycleView.h"
#include "ui/review/ChangesView.h"
#include "ui/review/ChecksView.h"
#include "ui/review/OverviewView.h"
#include "ui/review/ReceiptsView.h"
#include "ui/review/ScreenshotsView.h"
#include "ui/runs/RunSummary.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"

namespace forge {

RunPage::RunPage(Studio &studio, const Place &place, RunOrigin origin) : m_open(studio, place.id, origin)
{
    setLayout(column({m_pane}));
    m_revisions->setAccessibleName(tr("Revision"));
    m_revisions->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addTabs();
    reveal(place);
    connect(&m_open.query(), &QueryState::updated, this, [this] { m_pane->present(m_open.query()); });
    connect(&m_open, &OpenRun::changed, this, &RunPage::refresh);
    connect(&m_open.review(), &QueryState::updated, this, [this] {
        if (m_offered != m_decisions.possible())
            refresh();
    });
    connect(m_revisions, &QComboBox::activated, &m_open, &OpenRun::chooseRevision);
}

void RunPage::addTabs()
{
    const auto builders = std::to_array<std::function<QWidget *()>>(
        {[this] { return new OverviewView(m_open); }, [this] { return new ChangesView(m_open); },
         [this] { return new ChecksView(m_open); }, [this] { return new ScreenshotsView(m_open); },
         [this] { return new ReceiptsView(m_open); },
         [this] { return new LifecycleView(m_open.studio(), {.run = m_open.run().id}); }});
    // The lifecycle is about a project, which does not travel with its run.
    const auto count = m_open.isExported() ? static_cast<int>(RunView::Lifecycle) : std::ssize(builders);
    for (int view = 0; view < count; ++view) {
        QAction *action = m_open.studio().actions.runViews.at(view);
        m_tabs->add(action->iconText(), builders.at(view));
        action->setEnabled(true);
        connect(action, &QAction::triggered, this, [this, view] { m_tabs->bar().setCurrentIndex(view); });
    }
}

void RunPage::reveal(const Place &place)
{
    if (!place.item.isEmpty())
        m_open.want(place.view, place.item);
    m_tabs->bar().setCurrentIndex(static_cast<int>(place.view));
}

void RunPage::refresh()
{
    m_offered = m_decisions.possible();
    m_decisions.updateActions();
    showHeader();
    showCounts();
    showRevisions();
}

void RunPage::showHeader()
{
    const Run &run = m_open.run();
    const Revision *revision = m_open.revision();
    QLayout *digests = row({digestChip(tr("run"), run.id), digestChip(tr("base"), run.baseCommit),
                            revision ? digestChip(tr("tree"), revision->tree) : nullptr},
                           4);
    const Actions &actions = m_open.studio().actions;
    const bool live = !m_open.isExported();
    const QList<Item> title{live ? iconButton(actions.back) : nullptr,
                            {new Line(run.title, Type::Heading), 1},
                            actions.exportEvidence->isEnabled() ? iconButton(actions.exportEvidence) : nullptr};
    replaceContent(m_header, column({row(title + m_decisions.buttons(), 8, {live ? 16 : 24, 0, 0, 0}),
                                     row({runByline(run, {digests})}, 0, {24, 0, 0, 0})},
                                    6, {0, 12, 24, 4}));
}

void RunPage::showCounts()
{
    const Revision revision = m_open.revision() ? *m_open.revision() : Revision{};
    const auto count = [this](RunView view, qsizetype number) {
        const int tab = static_cast<int>(view);
        const QString title = m_open.studio().actions.runViews.at(tab)->iconText();
        m_tabs->bar().setTabText(tab, number > 0 ? QString("%1  %2").arg(title).arg(number) : title);
    };
    count(RunView::Changes, revision.size.files);
    count(RunView::Checks, revision.checks.size());
    count(RunView::Screenshots, revision.screenshots.size());
}

void RunPage::showRevisions()
{
    const QList<Revision> &revisions = m_open.run().revisions;
    for (int at = 0; at < revisions.size(); ++at) {
        const std::optional<bool> &passed = revisions[at].passed;
        QString text = tr("Revision %1");
        if (passed)
            text = *passed ? tr("Revision %1, passed") : tr("Revision %1, failed");
        if (at == m_revisions->count())
            m_revisions->addItem({});
        m_revisions->setItemText(at, text.arg(revisions[at].number));
        if (&revisions[at] == m_open.revision())
            m_revisions->setCurrentIndex(at);
    }
    m_revisions->setVisible(revisions.size() > 1);
}

} // namespace forge
