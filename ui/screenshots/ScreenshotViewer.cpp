#include "ui/screenshots/ScreenshotViewer.h"

namespace forge {

ScreenshotViewer::ScreenshotViewer(ScreenshotSource &source, ViewerActions &actions, QSettings &settings)
    : m_source(source), m_actions(actions), m_keeper(source.keeper()), m_images(source)
{
    setLayout(column({splitter(settings, "screenshots", m_browser, m_panel, 300)}));
    setFocusProxy(&m_browser->grid());
    actions.onlyGrid->setChecked(false);
    connect(&source, &ScreenshotSource::listed, this, &ScreenshotViewer::showList);
    connect(&source, &ScreenshotSource::reviewed, this, &ScreenshotViewer::showReview);
    connect(&m_images, &ImageStore::arrived, this, &ScreenshotViewer::fetchPictures);
    connectSteps();
    connectVerdicts();
}

void ScreenshotViewer::connectSteps()
{
    const auto step = [this](QAction *action, const GalleryModel &among, int by) {
        connect(action, &QAction::triggered, this, [this, &among, by] { choose(among.neighbourOf(m_current, by)); });
    };
    step(m_actions.next, listed(), 1);
    step(m_actions.previous, listed(), -1);
    step(m_actions.nextState, m_panel->strip().rows(), 1);
    step(m_actions.previousState, m_panel->strip().rows(), -1);
    connect(&m_browser->grid(), &Thumbnails::chosen, this, &ScreenshotViewer::choose);
    connect(&m_panel->strip(), &Thumbnails::chosen, this, &ScreenshotViewer::choose);
    connect(&m_browser->grid(), &Thumbnails::activated, this, [this] {
        m_actions.onlyGrid->setChecked(false);
        m_actions.snapshot->setChecked(false);
        m_panel->stage().setFocus();
    });
    connect(m_browser, &GalleryPanel::filtered, this,
            [this] { choose(listed().indexOf(m_current).isValid() ? m_current : listed().neighbourOf(-1, 1)); });
    connect(m_actions.onlyGrid, &QAction::toggled, this, [this](bool onlyGrid) {
        m_panel->setVisible(!onlyGrid);
        m_browser->grid().setFocus();
        updateActions();
    });
    connect(m_actions.snapshot, &QAction::toggled, this, &ScreenshotViewer::updateActions);
    connect(m_actions.keys, &QAction::triggered, this, [this] { showKeys(m_actions, this); });
}

void ScreenshotViewer::connectVerdicts()
{
    const auto on = [this](QAction *action, const auto &slot) { connect(action, &QAction::triggered, this, slot); };
    on(m_actions.approve, [this] { decide(ImageDecision::Approved, {m_current}); });
    on(m_actions.reject, [this] { decide(ImageDecision::Rejected, {m_current}); });
    on(m_actions.approveGroup, [this] { decide(ImageDecision::Approved, groupToApprove()); });
    on(m_actions.rejectGroup, [this] { decide(ImageDecision::Rejected, m_gallery.groupAt(m_current)); });
    on(m_actions.clear, [this] { m_history.decide({m_current}, std::nullopt, m_current); });
    on(m_actions.removeComment, [this] { m_history.removeComment(m_panel->notes().chosenComment().value()); });
    on(m_actions.design, [this] { emit designRequested(m_gallery.at(m_current)); });
    on(m_actions.undo, [this] {
        choose(m_history.undo());
        updateActions();
    });
    connect(&m_panel->notes(), &NotesPanel::written, this, [this](const CommentOnScreenshot &comment) {
        m_history.addComment(comment, [this](bool kept) {
            if (kept)
                m_panel->notes().stopComposing(true);
            else
                m_panel->notes().resume();
            updateActions();
        });
    });
}

void ScreenshotViewer::showList(const QList<ScreenshotEvidence> &screenshots, const ScreenshotReview &review)
{
    m_current = -1;
    m_history.forget();
    m_browser->grid().setRows({});
    m_panel->strip().setRows({});
    m_gallery.setScreenshots(screenshots);
    m_gallery.setReview(review);
    // One pair of files needs no list.
    const bool single = !m_keeper && m_gallery.size() == 1;
    m_browser->setHidden(single);
    setFocusProxy(single ? static_cast<QWidget *>(&m_panel->stage()) : &m_browser->grid());
    m_browser->setFilter(m_gallery.tally().total() > 0 ? GalleryFilter::Changed : GalleryFilter::All);
    reveal();
    updateActions();
}

void ScreenshotViewer::showReview(const ScreenshotReview &review)
{
    m_gallery.setReview(review);
    if (m_current < 0)
        return;
    m_browser->refresh();
    choose(m_current);
    m_panel->showReview(m_current, m_keeper);
    updateActions();
}

void ScreenshotViewer::reveal(const QString &id)
{
    const int named = m_gallery.placeOf(id);
    if (named >= 0)
        m_browser->uncover(named);
    const int unseen = listed().unseenAfter(-1);
    const int first = unseen >= 0 ? unseen : listed().neighbourOf(-1, 1);
    choose(named >= 0 ? named : first);
}

void ScreenshotViewer::choose(int screenshot)
{
    if (screenshot < 0)
        return;
    m_browser->grid().mark(screenshot);
    if (std::exchange(m_current, screenshot) == screenshot)
        return;
    m_panel->showScreenshot(screenshot);
    m_panel->showReview(screenshot, m_keeper);
    fetchPictures();
    updateActions();
}

std::optional<Mipmap> ScreenshotViewer::pictureOf(const std::optional<QString> &image)
{
    return image ? m_images.picture(*image) : Mipmap();
}

QStringList ScreenshotViewer::imagesAt(int screenshot) const
{
    if (screenshot < 0)
        return {};
    return {m_gallery.at(screenshot).before.value_or(QString()), m_gallery.at(screenshot).after.value_or(QString())};
}

void ScreenshotViewer::fetchPictures()
{
    if (m_current < 0)
        return;
    Stage &stage = m_panel->stage();
    const int coming =
        m_gallery.isUnseen(m_current) ? listed().unseenAfter(m_current) : listed().neighbourOf(m_current, 1);
    m_images.hold(imagesAt(m_current) + imagesAt(coming));
    if (!stage.isReady() || !stage.exhibit().problem().isEmpty()) {
        const std::optional<Mipmap> before = pictureOf(m_gallery.at(m_current).before);
        const std::optional<Mipmap> after = pictureOf(m_gallery.at(m_current).after);
        if (!before || !after)
            return;
        stage.setPictures(*before, *after);
        updateActions();
    }
    // The one that a verdict leads to is there by the time that it is given.
    if (coming >= 0 && stage.exhibit().problem().isEmpty() && m_images.hasRoomToReadAhead(imagesAt(m_current))) {
        pictureOf(m_gallery.at(coming).before);
        pictureOf(m_gallery.at(coming).after);
    }
}

/// A screenshot that was singled out for rejection stays rejected.
QList<int> ScreenshotViewer::groupToApprove() const
{
    QList<int> group = m_gallery.groupAt(m_current);
    if (m_gallery.decisionAt(m_current) != ImageDecision::Rejected)
        group.removeIf([this](int place) { return m_gallery.decisionAt(place) == ImageDecision::Rejected; });
    return group;
}

void ScreenshotViewer::decide(ImageDecision decision, const QList<int> &places)
{
    // Found first, because the verdict may take these out of the list.
    const int coming = listed().unseenAfter(m_current, {places.begin(), places.end()});
    m_history.decide(places, decision, m_current);
    choose(coming);
}

void ScreenshotViewer::updateActions()
{
    QSet<QAction *> off;
    const auto need = [&off](bool condition, const QList<QAction *> &actions) {
        if (!condition)
            off += QSet<QAction *>(actions.begin(), actions.end());
    };
    const bool active = m_inSight && m_current >= 0;
    if (active) {
        const ViewerActions &all = m_actions;
        const Exhibit &exhibit = m_panel->stage().exhibit();
        const bool seen = m_panel->stage().isReady() && exhibit.problem().isEmpty();
        need(m_keeper && m_keeper->permits(Permission::Decide),
             {all.approve, all.reject, all.approveGroup, all.rejectGroup, all.clear});
        need(m_keeper && m_keeper->permits(Permission::Write), {all.comment, all.removeComment, all.undo});
        need(m_keeper != nullptr, {all.filters.actions().first()});
        need(m_source.offersDesigns(), {all.design});
        need(!m_browser->isHidden(), all.filters.actions() << all.onlyGrid << all.next << all.previous);
        need(m_gallery.isComparison(), all.filters.actions() + all.modes.actions()
                                           << all.towardsBefore << all.towardsAfter << all.align << all.outlines
                                           << all.findings);
        need((exhibit.shot.beforeSnapshot || exhibit.shot.afterSnapshot) && !all.onlyGrid->isChecked(), {all.snapshot});
        need(!all.snapshot->isChecked(), {all.comment, all.align, all.outlines, all.findings});
        need(seen, {all.approve, all.approveGroup});
        need(m_panel->stage().isReady(), {all.reject, all.rejectGroup});
        need(m_panel->stage().isReady() && !all.onlyGrid->isChecked(), {all.comment});
        need(m_gallery.decisionAt(m_current).has_value(), {all.clear});
        need(!exhibit.comments.isEmpty(), {all.removeComment});
        need(m_history.canUndo(), {all.undo});
        need(!exhibit.shot.comparison.regions.isEmpty(), {all.nextChange, all.previousChange});
        need(!exhibit.shot.journey.isEmpty(), {all.nextState, all.previousState});
    }
    for (QAction *action : m_actions.all())
        action->setEnabled(active && !off.contains(action));
}

void ScreenshotViewer::showEvent(QShowEvent * /*event*/)
{
    m_inSight = true;
    updateActions();
}

void ScreenshotViewer::hideEvent(QHideEvent * /*event*/)
{
    m_inSight = false;
    updateActions();
}

} // namespace forge
