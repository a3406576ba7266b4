#include "ui/schemas/ToolReviewer.h"

#include "models/Text.h"
#include "ui/schemas/GroupSheet.h"

namespace forge {

ToolReviewer::ToolReviewer(ToolSource &source, ToolActions &actions, QSettings &settings)
    : m_source(source), m_actions(actions)
{
    setLayout(column({m_notices, {splitter(settings, "tools", m_browser, m_panel, 330), 1}}, 0));
    connect(m_browser, &ToolBrowser::chosen, this, [this] { m_panel->display(m_browser->current()); });
    connect(m_panel, &ToolPanel::shown, this, &ToolReviewer::updateActions);
    connect(m_panel, &ToolPanel::toolClicked, this, [this](int tool) { m_browser->reveal({tool}); });
    connect(m_panel, &ToolPanel::noteFinished, this, [this](bool keep) {
        m_browser->takeFocus();
        if (keep)
            keepNote();
    });
    connectDecisions();
}

void ToolReviewer::connectDecisions()
{
    const auto on = [this](QAction *action, const auto &slot) { connect(action, &QAction::triggered, this, slot); };
    on(m_actions.approve, [this] { decideShown(ToolDecision::Approved); });
    on(m_actions.reject, [this] { decideShown(ToolDecision::Rejected); });
    on(m_actions.clear, [this] { decideShown(std::nullopt); });
    on(m_actions.approveGroup, [this] { decideGroup(ToolDecision::Approved); });
    on(m_actions.rejectGroup, [this] { decideGroup(ToolDecision::Rejected); });
    on(m_actions.undo, [this] { undo(); });
    on(m_actions.keys, [this] {
        m_actions.showKeys(this, tr("Keys of the review"),
                           tr("A group is all that stands under one heading, or all the tools that share a change."));
    });
}

void ToolReviewer::setReview(const ToolReview &review)
{
    m_panel->forget();
    m_notices->withdraw(NoticeSource::Action);
    m_decisions = ToolDecisions(review);
    m_browser->start();
    updateActions();
    m_browser->takeFocus();
}

void ToolReviewer::decideShown(std::optional<ToolDecision> decision)
{
    if (!m_panel->isReady())
        return;
    if (m_panel->shownTool() >= 0)
        apply({{m_panel->shownTool()}, decision, m_panel->note()}, decision.has_value());
    else if (decision)
        decideGroup(*decision);
}

void ToolReviewer::decideGroup(ToolDecision decision)
{
    if (!m_panel->isReady())
        return;
    const ReviewTarget target = m_browser->current();
    if (target.change >= 0 && m_panel->shownTool() >= 0)
        return decideShown(decision);
    const auto confirmed = [this](const ToolVerdict &verdict) { apply(verdict, true); };
    if (target.change >= 0) {
        const SharedChange &shared = m_decisions.review().changes.at(target.change);
        confirmGroup(this, m_decisions, shared.change.summary, {shared.tools, decision, m_panel->note(), target.change},
                     confirmed);
    } else {
        confirmGroup(this, m_decisions,
                     tr("The tools listed under “%1”.").arg(headingOf(m_decisions.tool(target.tool))),
                     {m_browser->currentGroup(), decision}, confirmed);
    }
}

/// A note on what is undecided waits for the decision.
void ToolReviewer::keepNote()
{
    const int place = m_panel->shownTool();
    if (m_actions.note->isEnabled() && place >= 0 && m_decisions.decisionOn(place))
        apply({{place}, m_decisions.decisionOn(place), m_panel->note()}, false);
}

void ToolReviewer::apply(const ToolVerdict &verdict, bool moveOn)
{
    m_decisions.decide(verdict);
    save();
    showDecisions(moveOn ? m_browser->nextOpen() : ReviewTarget());
}

void ToolReviewer::undo()
{
    const ToolVerdict undone = m_decisions.undo();
    save();
    const QList<SchemaChange> changes =
        undone.tools.isEmpty() ? QList<SchemaChange>() : m_decisions.tool(undone.tools.first()).changes;
    if (undone.change >= 0)
        m_browser->reveal({.change = undone.change});
    else if (m_actions.byChange->isChecked() && !changes.isEmpty())
        m_browser->reveal({.change = changes.first().row});
    else
        m_browser->reveal({undone.tools.first()});
    showDecisions();
}

/// Decisions that are made during a save all go into the next one.
void ToolReviewer::save()
{
    const QList<RulingChange> changes = m_decisions.beginSaving();
    emit savingChanged();
    if (changes.isEmpty())
        return;
    m_source.save(changes, this, [this](const Result<ToolRulings> &rulings) {
        if (rulings) {
            m_decisions.saved(*rulings);
            m_notices->withdraw(NoticeSource::Action);
        } else {
            const Error &error = rulings.error();
            const QString lost =
                counted(m_decisions.tally().saving, tr("1 decision was not saved, and does not count."),
                        tr("%1 decisions were not saved, and do not count."));
            m_decisions.notSaved();
            m_notices->post(NoticeSource::Action, {error.code, lost, error.message + ' ' + error.next});
            emit saveFailed();
        }
        showDecisions();
        save();
    });
}

void ToolReviewer::showDecisions(const ReviewTarget &wanted)
{
    m_browser->refresh(wanted);
    m_panel->showDecisions();
    updateActions();
}

void ToolReviewer::updateActions()
{
    QSet<QAction *> off;
    const auto need = [&off](bool condition, const QList<QAction *> &actions) {
        if (!condition)
            off += QSet<QAction *>(actions.begin(), actions.end());
    };
    const ToolActions &all = m_actions;
    const ToolReview &review = m_decisions.review();
    const int place = m_panel->shownTool();
    const bool decided = place >= 0 && m_decisions.decisionOn(place);
    need(review.origin.decidable && m_browser->current().isValid(),
         {all.approve, all.reject, all.approveGroup, all.rejectGroup, all.clear, all.note});
    need(review.origin.decidable, {all.onlyOpen, all.nextOpen});
    need(place < 0 || m_decisions.tool(place).after, {all.reject, all.note});
    need(decided, {all.clear});
    need(m_decisions.canUndo(), {all.undo});
    need(m_browser->offersChanges(), {all.byChange});
    need(m_browser->current().change >= 0, {all.sharers});
    need(place >= 0, all.views.actions() << all.copyJson << all.copyDigest);
    need(m_panel->isReady() && (place < 0 || all.view() <= ToolView::Documentation), {all.copyPage});
    for (QAction *action : all.all())
        action->setEnabled(m_inSight && !review.tools.isEmpty() && !off.contains(action));
}

void ToolReviewer::showEvent(QShowEvent * /*event*/)
{
    m_inSight = true;
    updateActions();
}

void ToolReviewer::hideEvent(QHideEvent * /*event*/)
{
    m_inSight = false;
    updateActions();
}

} // namespace forge
