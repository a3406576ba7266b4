#pragma once

#include "ui/shell/Studio.h"
#include "ui/widgets/Layout.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Tabs.h"

namespace forge {

/// One project: what its runs execute, its lifecycle and its runs.
class ProjectPage : public QWidget
{
    Q_OBJECT

public:
    ProjectPage(Studio &studio, const QString &id);

private:
    void showProject();
    void showOverview();
    QWidget *admissionCallout() const;
    Recipe recipe() const;

    Studio &m_studio;
    Query<ShowProject> m_project{m_studio.core};
    Query<InspectRepository> m_inspection{m_studio.core};
    QBoxLayout *m_header = column({});
    Tabs *m_tabs = new Tabs;
    Pane *m_pane = new Pane(holding(column({m_header, {m_tabs, 1}}, 0)));
    Scroller *m_overview = nullptr;
};

} // namespace forge
