#pragma once

#include "ui/review/OpenRun.h"
#include "ui/widgets/Layout.h"

namespace forge {

/// The evidence at a glance, beside the run's live activity.
class OverviewView : public QWidget
{
    Q_OBJECT

public:
    explicit OverviewView(OpenRun &open);

private:
    void refresh();
    QWidget *pictures(const QList<Screenshot> &screenshots);

    OpenRun &m_open;
    Scroller *m_summary = new Scroller;
};

} // namespace forge
