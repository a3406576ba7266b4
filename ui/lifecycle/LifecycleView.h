#pragma once

#include "ui/lifecycle/PhaseTrack.h"
#include "ui/shell/Studio.h"
#include "ui/widgets/Layout.h"
#include "ui/widgets/Pane.h"

namespace forge {

/// The lifecycle explorer: the eight phases of a project or a run, and what stands behind the chosen one.
class LifecycleView : public QWidget
{
    Q_OBJECT

public:
    LifecycleView(Studio &studio, const ShowLifecycle &subject);

private:
    void refresh();
    void showPhase();
    QWidget *recordSection(const QList<PhaseRecord> &records);

    Studio &m_studio;
    Query<ShowLifecycle> m_lifecycle{m_studio.core};
    PhaseTrack *m_track = new PhaseTrack;
    Scroller *m_detail = new Scroller;
    Pane *m_pane = new Pane(holding(column({row({m_track}, 0, {24, 16, 24, 8}), {m_detail, 1}}, 0)));
    std::optional<Phase> m_shown;
};

} // namespace forge
