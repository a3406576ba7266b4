#pragma once

#include "ui/screenshots/GalleryPanel.h"
#include "ui/screenshots/ReviewHistory.h"
#include "ui/screenshots/StagePanel.h"

namespace forge {

/// A source's screenshots in a grid, one of them on the stage, and the giving of verdicts on them.
class ScreenshotViewer : public QWidget
{
    Q_OBJECT

public:
    ScreenshotViewer(ScreenshotSource &source, ViewerActions &actions, QSettings &settings);

    /// Puts this screenshot on the stage, or without an id the first that needs a verdict.
    void reveal(const QString &id = {});

signals:
    void designRequested(const forge::Screenshot &screenshot);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void connectSteps();
    void connectVerdicts();
    void showList(const QList<ScreenshotEvidence> &screenshots, const ScreenshotReview &review);
    void showReview(const ScreenshotReview &review);
    /// -1 leaves the stage as it is.
    void choose(int screenshot);
    void fetchPictures();
    QStringList imagesAt(int screenshot) const;
    std::optional<Mipmap> pictureOf(const std::optional<QString> &image);
    void decide(ImageDecision decision, const QList<int> &places);
    QList<int> groupToApprove() const;
    void updateActions();
    const GalleryModel &listed() const { return m_browser->grid().rows(); }

    ScreenshotSource &m_source;
    ViewerActions &m_actions;
    ReviewKeeper *m_keeper;
    Gallery m_gallery;
    ImageStore m_images;
    ReviewHistory m_history{m_gallery, m_keeper};
    GalleryPanel *m_browser = new GalleryPanel(m_gallery, m_images, m_actions, m_keeper != nullptr);
    StagePanel *m_panel = new StagePanel(m_source, m_gallery, m_images, m_actions);
    int m_current = -1;
    bool m_inSight = false;
};

} // namespace forge
