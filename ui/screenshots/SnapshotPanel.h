#pragma once

#include "ui/screenshots/PairLayout.h"
#include "ui/screenshots/ScreenshotSource.h"
#include "ui/snapshots/InertView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"

namespace forge {

struct Exhibit;
class ViewerActions;

/// The DOM that was retained with a screenshot, before or after, at the scene's viewport and in its theme.
class SnapshotPanel : public QWidget
{
    Q_OBJECT

public:
    SnapshotPanel(ScreenshotSource &source, const ViewerActions &actions);

    InertView &view() { return *m_view; }
    /// Opens on the later page, if there is one, at the change in hand.
    void open(const Exhibit &exhibit);
    void revealChange(int region);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Moment moment() const { return static_cast<Moment>(m_switch->currentIndex()); }
    int topFor(int region) const;
    void read(std::optional<int> top);

    ScreenshotSource &m_source;
    ScreenshotEvidence m_shot;
    QTabBar *m_switch = segments(tr("Before or after"), {tr("Before"), tr("After")});
    InertView *m_view = new InertView;
    int m_newestRead = 0;
};

} // namespace forge
