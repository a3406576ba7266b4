#pragma once

#include "ui/screenshots/Thumbnails.h"
#include "ui/screenshots/ViewerActions.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Meter.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Segments.h"

namespace forge {

/// The grid of thumbnails, under its filters and over the progress of the review.
class GalleryPanel : public QWidget
{
    Q_OBJECT

public:
    /// Where screenshots are only looked at, it shows progress only if they came with verdicts.
    GalleryPanel(const Gallery &gallery, ImageStore &images, ViewerActions &actions, bool reviewing);

    Thumbnails &grid() { return *m_grid; }
    /// Applies the filters to the gallery as it now is.
    void refresh();
    void setFilter(GalleryFilter filter);
    /// Loosens the filters, if they hide this screenshot.
    void uncover(int screenshot);

signals:
    /// The operator changed a filter.
    void filtered();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    GalleryFilter filter() const;
    void showEmptiness();
    void showProgress();

    const Gallery &m_gallery;
    ViewerActions &m_actions;
    bool m_reviewing;
    QLineEdit *m_search = searchField(tr("Filter by page or by change"));
    QTabBar *m_filters = segmentsOf(tr("Filter"), m_actions.filters);
    Thumbnails *m_grid;
    Pane *m_pane;
    Meter *m_meter;
    Line *m_progress = new Line({}, Type::Small, Hue::Muted);
};

} // namespace forge
