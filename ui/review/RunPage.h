#pragma once

#include "ui/review/Decisions.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Tabs.h"

#include <QComboBox>

namespace forge {

/// One run: its evidence in tabs, under the decision that it waits for.
class RunPage : public QWidget
{
    Q_OBJECT

public:
    RunPage(Studio &studio, const Place &place, RunOrigin origin = RunOrigin::Core);

    /// Shows the place's tab and row.
    void reveal(const Place &place);

private:
    void addTabs();
    void refresh();
    void showHeader();
    void showCounts();
    void showRevisions();

    OpenRun m_open;
    Decisions m_decisions{m_open, this};
    QList<QAction *> m_offered;
    QBoxLayout *m_header = column({});
    QComboBox *m_revisions = new QComboBox;
    Tabs *m_tabs = new Tabs(m_revisions);
    Pane *m_pane = new Pane(holding(column({m_header, {m_tabs, 1}}, 0)));
};

} // namespace forge
