#pragma once

#include "models/operations/RunOperations.h"
#include "ui/runs/RunBrowser.h"
#include "ui/widgets/Pane.h"

#include <QComboBox>

namespace forge {

/// Every run, newest first, read a page at a time as the list is scrolled.
class RunsPage : public QWidget
{
    Q_OBJECT

public:
    /// With a project, it lists only that project's runs and has no title of its own.
    explicit RunsPage(Studio &studio, std::optional<QString> project = {});

private:
    ListRuns filter() const;
    void search();
    void takeNewest();
    void takeOlder();
    void showRuns();

    Studio &m_studio;
    std::optional<QString> m_project;
    QLineEdit *m_search;
    QComboBox *m_state = new QComboBox;
    RunBrowser *m_browser = new RunBrowser(m_studio);
    Pane *m_pane = new Pane(m_browser);
    Query<ListRuns> m_newest{m_studio.core};
    Query<ListRuns> m_older{m_studio.core};
    RunList m_loaded;
    bool m_readingOlder = false;
};

} // namespace forge
