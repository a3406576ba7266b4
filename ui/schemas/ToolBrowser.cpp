#include "ui/schemas/ToolBrowser.h"

#include "ui/widgets/Background.h"
#include "ui/widgets/KeyButton.h"
#include "ui/widgets/Layout.h"
#include "ui/widgets/Segments.h"

#include <QKeyEvent>

namespace forge {

ToolBrowser::ToolBrowser(const ToolDecisions &decisions, ToolActions &actions)
    : m_decisions(decisions),
      m_actions(actions),
      m_lists(segmentsOf(tr("List"), actions.lists)),
      m_scope(holding(
          row({{m_scopeName, 1}, iconButton("x-lg", tr("List all tools again"), this, [this] { listSharers(-1); })})))
{
    auto *onlyOpen = new KeyButton(actions.onlyOpen);
    connect(actions.onlyOpen, &QAction::toggled, onlyOpen, qOverload<>(&QWidget::update));
    setLayout(column({column({row({m_lists, Item::spring(), onlyOpen}), m_search, m_scope}, 8, {16, 8, 12, 4}),
                      {m_pane, 1},
                      m_meter,
                      row({{m_progress, 1}, iconButton(actions.undo), iconButton(actions.keys)}, 0, {16, 3, 8, 4})},
                     0));
    m_scope->hide();

    connect(m_list, &RowList::selected, this, &ToolBrowser::chosen);
    connect(m_list, &RowList::opened, actions.sharers, &QAction::trigger);
    connect(m_search, &QLineEdit::textEdited, this, &ToolBrowser::search);
    const auto on = [this](QAction *action, const auto &slot) { connect(action, &QAction::triggered, this, slot); };
    on(actions.next, [this] { step(1); });
    on(actions.previous, [this] { step(-1); });
    on(actions.nextOpen, [this] { refresh(nextOpen()); });
    on(actions.onlyOpen, [this] { relist(current(), true); });
    on(actions.sharers, [this] { listSharers(current().change); });
    on(actions.find, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    connect(&actions.lists, &QActionGroup::triggered, this, [this] {
        const int change = std::exchange(m_filter.change, -1);
        relist(m_actions.byChange->isChecked() && change >= 0 ? ReviewTarget{.change = change} : current(), true);
    });
}

void ToolBrowser::start()
{
    ++m_newestSearch;
    m_filter = {};
    m_search->clear();
    // The review is empty while the files are read again, and the choice of list outlasts that.
    if (!m_decisions.review().tools.isEmpty()) {
        if (!offersChanges())
            m_actions.byTool->setChecked(true);
        m_lists->setTabVisible(1, offersChanges());
    }
    relist({}, true);
}

bool ToolBrowser::offersChanges() const
{
    return !m_decisions.review().changes.isEmpty() && !m_decisions.review().origin.before.isEmpty();
}

void ToolBrowser::takeFocus()
{
    (m_list->isHidden() ? static_cast<QWidget *>(m_pane) : m_list)->setFocus();
}

void ToolBrowser::search()
{
    const int request = ++m_newestSearch;
    const auto match = [review = m_decisions.review(), query = m_search->text()] { return review.matching(query); };
    inBackground(this, match, [this, request](const QBitArray &matches) {
        if (request != m_newestSearch)
            return;
        m_filter.matches = matches;
        relist(current(), true);
    });
}

void ToolBrowser::listSharers(int change)
{
    m_filter.change = change;
    m_actions.byTool->setChecked(true);
    relist(current(), true);
}

void ToolBrowser::refresh(const ReviewTarget &wanted)
{
    relist(wanted.isValid() ? wanted : current(), false);
}

void ToolBrowser::reveal(const ReviewTarget &target)
{
    (target.tool >= 0 ? m_actions.byTool : m_actions.byChange)->setChecked(true);
    relist(target, true);
    if (current() == target)
        return;
    ++m_newestSearch;
    m_search->clear();
    m_filter = {};
    m_actions.onlyOpen->setChecked(false);
    relist(target, true);
}

void ToolBrowser::relist(const ReviewTarget &wanted, bool anew)
{
    m_filter.byChange = m_actions.byChange->isChecked();
    m_filter.onlyOpen = m_actions.onlyOpen->isChecked();
    const QList<ListRow> rows = rowsOf(m_decisions, m_filter);
    const ReviewTarget before = current();
    // The keys must not pass to a field when the list makes way for a message.
    const bool focused = m_list->hasFocus() || m_pane->hasFocus();
    {
        const QSignalBlocker quiet(m_list);
        // To merge many scattered rows takes far longer than to replace them all.
        constexpr qsizetype few = 8;
        if (anew || std::abs(rows.size() - m_list->rows().rowCount()) > few) {
            m_list->select({});
            m_list->rows().mergeById({});
            m_list->scrollToTop();
        }
        m_list->rows().mergeById(rows);
        if (rows.isEmpty())
            showEmptiness();
        else
            m_pane->showContent();
        if (current() != wanted)
            m_list->select(wanted.id());
        if (!current().isValid())
            m_list->select(nextOpen().isValid() ? nextOpen().id() : rows.value(1).id);
    }
    if (focused)
        takeFocus();

    m_scope->setVisible(m_filter.change >= 0);
    m_scopeName->setText(m_decisions.review().changes.value(m_filter.change).change.summary);
    const ToolTally tally = m_decisions.tally();
    m_meter->display(tally.approved, tally.rejected, static_cast<int>(m_decisions.review().tools.size()) - tally.moot);
    m_progress->setText(summaryOf(tally));
    if (current() != before || anew)
        emit chosen();
}

void ToolBrowser::showEmptiness()
{
    if (!m_search->text().trimmed().isEmpty())
        m_pane->showEmpty("search", tr("No match"), tr("Try fewer words, or another filter."));
    else if (m_decisions.isSaving())
        m_pane->showEmpty("hourglass-split", tr("Saving…"), {});
    else if (m_filter.byChange && m_decisions.tally().open > 0)
        m_pane->showEmpty("tools", tr("No change is left"), tr("Some tools are still not approved."),
                          {button(m_actions.byTool)});
    else
        m_pane->showEmpty("check2-all", tr("Nothing to review"), tr("Each of these has a decision."));
}

void ToolBrowser::step(int by)
{
    const QList<ListRow> &rows = m_list->rows().rows();
    int at = m_list->currentIndex().row() + by;
    at += rows.value(at).heading ? by : 0;
    if (at < 0 || at >= rows.size())
        return;
    // A heading comes into sight with the first of its rows.
    if (rows[at - 1].heading)
        m_list->scrollTo(m_list->rows().index(at - 1));
    m_list->setCurrentIndex(m_list->rows().index(at));
}

ReviewTarget ToolBrowser::nextOpen() const
{
    const QList<ListRow> &rows = m_list->rows().rows();
    for (qsizetype step = 1; step <= rows.size(); ++step) {
        const ReviewTarget target = ReviewTarget::ofId(rows[(m_list->currentIndex().row() + step) % rows.size()].id);
        if (isOpen(m_decisions, target))
            return target;
    }
    return {};
}

QList<int> ToolBrowser::currentGroup() const
{
    const QList<ListRow> &rows = m_list->rows().rows();
    int at = m_list->currentIndex().row();
    while (!rows[at - 1].heading)
        --at;
    QList<int> tools;
    for (; at < rows.size() && !rows[at].heading; ++at)
        tools << ReviewTarget::ofId(rows[at].id).tool;
    return tools;
}

void ToolBrowser::keyPressEvent(QKeyEvent *event)
{
    // The letters are commands again once the keyboard has left the field.
    const int key = event->key();
    if (m_search->hasFocus() && (key == Qt::Key_Return || key == Qt::Key_Down || key == Qt::Key_Escape)) {
        takeFocus();
    } else if (key == Qt::Key_Escape && m_filter.change >= 0) {
        m_actions.byChange->trigger();
    } else if (key == Qt::Key_Escape && !m_search->text().isEmpty()) {
        m_search->clear();
        search();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace forge
