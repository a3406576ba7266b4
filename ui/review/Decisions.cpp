#include "ui/review/Decisions.h"

#include "ui/bundle/BundleSheets.h"
#include "ui/cores/Restriction.h"
#include "ui/review/DecisionSheets.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileChoosers.h"

namespace forge {

Decisions::Decisions(OpenRun &open, QWidget *page) : m_open(open), m_page(page)
{
    const auto on = [this](QAction *action, const auto &slot) { connect(action, &QAction::triggered, this, slot); };
    on(m_actions.accept, [this] { accept(); });
    on(m_actions.reviewScreenshots, [this] {
        m_open.want(RunView::Screenshots, {});
        m_studio.go(Place::ofRun(m_open.run().id, RunView::Screenshots));
    });
    on(m_actions.cancel, [this] { send(CancelRun{m_open.run().id}); });
    on(m_actions.retry, [this] { send(RetryRun{m_open.run().id}); });
    on(m_actions.reject, [this] { askToReject(m_studio, m_page, m_open.run(), standing()); });
    on(m_actions.publish, [this] { askToPublish(m_studio, m_page, m_open.run()); });
    on(m_actions.exportEvidence, [this] { askToExport(m_studio.core, m_page, m_open.run()); });
    on(m_actions.savePatch, [this] { savePatch(); });
}

ScreenshotReview Decisions::standing() const
{
    if (m_open.review().hasValue())
        return *m_open.review();
    return {static_cast<int>(std::ranges::count_if(m_open.run().screenshots, needsReview, &Screenshot::verdict))};
}

void Decisions::accept()
{
    // Naming the tree on show means that nothing else can be accepted in its place.
    const AcceptRun request{.id = m_open.run().id, .tree = m_open.revision()->tree};
    if (const ScreenshotReview review = standing(); review.allowsAcceptance())
        send(request);
    else
        askToOverride(m_studio, m_page, request, review);
}

QList<QAction *> Decisions::possible() const
{
    const Run &run = m_open.run();
    if (m_open.isExported())
        return {};
    if (isActive(run.state))
        return {m_actions.cancel};
    if (run.published())
        return {m_actions.publish};
    if (run.rejected())
        return {};
    if (run.accepted())
        return {m_actions.reject, m_actions.publish};
    if (run.state != RunState::Verified)
        return {m_actions.reject, m_actions.retry};
    const ScreenshotReview review = standing();
    if (review.unseen > 0)
        return {m_actions.reject, m_actions.accept, m_actions.reviewScreenshots};
    if (review.rejected > 0)
        return {m_actions.accept, m_actions.reject};
    return {m_actions.reject, m_actions.accept};
}

void Decisions::updateActions()
{
    const QList<QAction *> allowed = m_busy ? QList<QAction *>() : possible();
    for (QAction *action : {m_actions.cancel, m_actions.retry})
        m_actions.offer(action, allowed.contains(action));
    // These are about the newest tree, so they wait until it is the one on show.
    for (QAction *action : {m_actions.reviewScreenshots, m_actions.accept, m_actions.reject, m_actions.publish})
        m_actions.offer(action, allowed.contains(action) && m_open.showsNewest());
    m_actions.exportEvidence->setEnabled(m_open.revision() != nullptr && !isActive(m_open.run().state) &&
                                         !m_open.isExported());
    m_actions.savePatch->setEnabled(m_open.revision() != nullptr);
}

QList<Item> Decisions::buttons()
{
    const Run &run = m_open.run();
    QList<QPushButton *> all;
    for (QAction *action : possible())
        all << button(action);
    if (run.followedBy)
        all << button(tr("Open the later run"), this, [this, id = *run.followedBy] { m_studio.go(Place::ofRun(id)); });
    // Nothing is asked of the operator while a run is at work, or once it is published.
    if (!all.isEmpty() && !isActive(run.state) && !run.published())
        primary(all.last());
    QWidget *why = possible().isEmpty()
                       ? nullptr
                       : restriction(m_studio, isActive(run.state) ? Permission::Write : Permission::Decide);
    return QList<Item>{why} + QList<Item>(all.begin(), all.end());
}

template<class Request>
void Decisions::send(Request request)
{
    m_busy = true;
    updateActions();
    m_studio.act(std::move(request), this, [this](const Result<Run> &run) {
        m_busy = false;
        if (run && run->id != m_open.run().id)
            m_studio.go(Place::ofRun(run->id));
        m_open.query().refresh();
        updateActions();
    });
}

void Decisions::savePatch()
{
    const ShowDiff request{.id = m_open.run().id, .revision = m_open.revision()->number, .patch = true};
    m_studio.core.call(request, this, [this](const Result<Diff> &diff) {
        if (!diff)
            return m_studio.report(diff.error());
        saveAs(m_page->window(), m_open.run().id + ".patch", diff->patch.value_or(QByteArray()),
               std::bind_front(&Studio::report, &m_studio));
    });
}

} // namespace forge
