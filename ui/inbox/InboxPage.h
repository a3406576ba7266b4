#pragma once

#include "ui/runs/RunBrowser.h"
#include "ui/widgets/Pane.h"

namespace forge {

/// What needs a decision.
class InboxPage : public QWidget
{
    Q_OBJECT

public:
    explicit InboxPage(Studio &studio);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();
    void showWhyEmpty();

    Studio &m_studio;
    RunBrowser *m_browser = new RunBrowser(m_studio);
    Pane *m_pane = new Pane(m_browser);
    bool m_filled = false;
    bool m_announced = false;
};

} // namespace forge
