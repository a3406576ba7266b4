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

protected:
    void showEvent(QShowEvent *event) override;

private:
    QList<ImageReview> verdicts() const;
    void followVerdicts();
    void refresh();
    QWidget *pictures(const QList<Screenshot> &screenshots);

    OpenRun &m_open;
    Scroller *m_summary = new Scroller;
    QList<ImageReview> m_verdicts; ///< Those on show.
};

} // namespace forge
