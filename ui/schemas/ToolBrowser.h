#pragma once

#include "models/items/ToolRows.h"
#include "ui/schemas/ToolActions.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Meter.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/RowList.h"

namespace forge {

/// The list of tools or of changes, under its filters and over the progress of the review.
class ToolBrowser : public QWidget
{
    Q_OBJECT

public:
    ToolBrowser(const ToolDecisions &decisions, ToolActions &actions);

    RowList &list() { return *m_list; }
    ReviewTarget current() const { return ReviewTarget::ofId(m_list->currentId()); }
    /// The listed tools that stand under the same heading as the current one.
    QList<int> currentGroup() const;
    /// The first that is still to review after the current one, going round at the end.
    ReviewTarget nextOpen() const;
    /// With nothing to compare with, every tool is new and there is no more to say.
    bool offersChanges() const;

    /// Lists a review that has just been read.
    void start();
    /// Lists the decisions as they now are, and goes to `wanted` if that is listed.
    void refresh(const ReviewTarget &wanted = {});
    /// Goes to it, and loosens whatever filter hides it.
    void reveal(const ReviewTarget &target);
    void takeFocus();

signals:
    /// The current row is another, or there is none.
    void chosen();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void search();
    void step(int by);
    void listSharers(int change);
    void relist(const ReviewTarget &wanted, bool anew);
    void showEmptiness();

    const ToolDecisions &m_decisions;
    ToolActions &m_actions;
    ToolFilter m_filter;
    int m_newestSearch = 0;
    QLineEdit *m_search = searchField(tr("Search names, text and findings"));
    Line *m_scopeName = new Line({}, Type::Small, Hue::Accent);
    QTabBar *m_lists;
    QWidget *m_scope;
    RowList *m_list = new RowList(tr("Tools"));
    Pane *m_pane = new Pane(m_list);
    Meter *m_meter = new Meter;
    Line *m_progress = new Line({}, Type::Small, Hue::Muted);
};

} // namespace forge
