#include "ui/screenshots/StagePanel.h"

#include "models/items/RunRows.h"
#include "models/items/SceneNames.h"
#include "ui/screenshots/Minimap.h"
#include "ui/screenshots/SnapshotPanel.h"
#include "ui/theme/Drawing.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Segments.h"

namespace forge {
namespace {

/// For a screenshot that has no regions.
QString sentenceFor(const Screenshot &shot)
{
    if (standsAlone(shot))
        return {};
    return pick(shot.verdict, std::array{tr("The two images are identical."),
                                         tr("They differ only by rendering noise."), tr("The two images differ."),
                                         tr("This screenshot is new."), tr("This screenshot is gone.")});
}

} // namespace

StagePanel::StagePanel(ScreenshotSource &source, const Gallery &gallery, ImageStore &images, ViewerActions &actions)
    : m_source(source),
      m_gallery(gallery),
      m_actions(actions),
      m_strip(new Thumbnails(tr("Journey"), Thumbnails::Form::Strip, gallery, images)),
      m_journey(holding(column({divider(), m_strip}, 0))),
      m_images(holding(column({{row({{m_stage, 1}, new Minimap(*m_stage)}, 0), 1}, m_journey, m_notes}, 0))),
      m_snapshot(new SnapshotPanel(source, actions)),
      m_verdicts(holding(row({new KeyButton(actions.reject), m_approveGroup, new KeyButton(actions.approve)})))
{
    m_zoom->setFixedWidth(widthOf("6400%", Type::Small) + 4);
    QLayout *header = row({{m_heading, 1}, m_refusal, m_verdicts}, 8, {16, 8, 24, 8});
    QTabBar *modes = segmentsOf(tr("Mode"), actions.modes);
    // Longer words must not widen the window.
    modes->setElideMode(Qt::ElideRight);
    connect(modes, &QTabBar::tabBarClicked, this, [this] { m_actions.snapshot->setChecked(false); });
    m_tools = holding(
        row({row({modes, m_showSnapshot}, 0), Item::spring(), m_findings, m_comment, m_design}, 8, {16, 0, 24, 8}));
    QLayout *zooms = row({iconButton(actions.zoomOut), iconButton(actions.zoomIn), iconButton(actions.fit)}, 0);
    QLayout *footer = row({m_steps, m_count, {m_words, 1}, m_switches, m_zoom, zooms}, 8, {8, 4, 16, 4});
    setLayout(column({header, m_tools, divider(), {m_images, 1}, {m_snapshot, 1}, divider(), footer}, 0));
    m_journey->hide();
    m_snapshot->hide();
    actions.snapshot->setChecked(false);
    connect(&m_snapshot->view(), &InertView::changed, this, &StagePanel::showView);
    connect(m_stage, &Stage::changed, this, &StagePanel::showView);
    connectActions();
    applySwitches();
}

void StagePanel::connectActions()
{
    const auto on = [this](QAction *action, const auto &slot) { connect(action, &QAction::triggered, this, slot); };
    on(m_actions.nextChange, [this] { stepRegion(1); });
    on(m_actions.previousChange, [this] { stepRegion(-1); });
    // The retained page answers these itself, and must not leave the images moved.
    const auto onStage = [&](QAction *action, const std::function<void()> &slot) {
        on(action, [this, slot] {
            if (m_snapshot->isHidden())
                slot();
        });
    };
    onStage(m_actions.towardsBefore, [this] { m_stage->leanTowards(Moment::Before); });
    onStage(m_actions.towardsAfter, [this] { m_stage->leanTowards(Moment::After); });
    onStage(m_actions.zoomIn, [this] { m_stage->stepZoom(1); });
    onStage(m_actions.zoomOut, [this] { m_stage->stepZoom(-1); });
    onStage(m_actions.fit, [this] { m_stage->fitWhole(); });
    onStage(m_actions.lifeSize, [this] { m_stage->zoomTo(1); });
    on(m_actions.comment, [this] { m_notes->compose(m_stage->pointOfInterest()); });
    for (QAction *action : m_actions.modes.actions() + QList{m_actions.align, m_actions.outlines, m_actions.findings})
        on(action, [this] { applySwitches(); });
    connect(m_actions.snapshot, &QAction::toggled, this, &StagePanel::showSnapshot);
    connect(m_stage, &Stage::pinned, this, [this](const QPoint &pixel) {
        if (m_actions.comment->isEnabled())
            m_notes->compose(pixel);
    });
}

void StagePanel::applySwitches()
{
    m_actions.snapshot->setChecked(false);
    m_stage->setMode(static_cast<StageMode>(m_actions.modes.actions().indexOf(m_actions.modes.checkedAction())));
    m_stage->setAligned(m_actions.align->isChecked());
    m_stage->setOverlays(m_actions.outlines->isChecked(), m_actions.findings->isChecked());
    m_findings->update();
    m_notes->refresh();
}

void StagePanel::showSnapshot(bool shown)
{
    const bool hadFocus = m_snapshot->isAncestorOf(window()->focusWidget());
    m_notes->stopComposing();
    m_images->setHidden(shown);
    m_snapshot->setVisible(shown);
    if (shown) {
        m_snapshot->setFocus();
        m_snapshot->open(m_stage->exhibit());
    } else if (hadFocus) {
        m_stage->setFocus();
    }
    showView();
}

void StagePanel::stepRegion(int step)
{
    m_stage->stepRegion(step);
    if (!m_snapshot->isHidden())
        m_snapshot->revealChange(m_stage->exhibit().region);
}

void StagePanel::showScreenshot(int screenshot)
{
    const ScreenshotEvidence &shot = m_gallery.at(screenshot);
    // Each screenshot is met as its images, since they are what a verdict is about.
    m_actions.snapshot->setChecked(false);
    m_notes->stopComposing();
    m_stage->setScreenshot(shot);
    for (QWidget *part : {m_tools, m_steps, m_switches})
        part->setVisible(m_gallery.isComparison());
    m_showSnapshot->setVisible(shot.beforeSnapshot || shot.afterSnapshot);
    m_strip->setRows(m_gallery.journeyAt(screenshot));
    m_strip->mark(screenshot);
    m_journey->setVisible(m_strip->rows().rowCount() > 1);
    const qsizetype amiss = std::ranges::count_if(shot.findings, isAmiss);
    m_findings->setText(amiss == 0 ? tr("Page facts") : counted(amiss, tr("1 finding"), tr("%1 findings")));
    m_findings->setVisible(!shot.findings.isEmpty());
    const qsizetype alike = m_gallery.groupAt(screenshot).size();
    m_approveGroup->setText(tr("Approve all %1").arg(alike));
    m_approveGroup->setVisible(alike > 1);
}

void StagePanel::showReview(int screenshot, const ReviewKeeper *keeper)
{
    const ListRow entry = rowOf(m_gallery.at(screenshot));
    const Result<void> permitted = keeper ? keeper->permits(Permission::Decide) : Result<void>();
    // Where no verdict can be given, the buttons' room goes to the name of who gave it.
    const ImageReview *given = keeper && permitted ? nullptr : m_gallery.reviewAt(screenshot);
    const Status status = given && !given->actor.isEmpty() ? statusOf(*given) : m_gallery.statusAt(screenshot);
    const QString icon = m_gallery.isUnseen(screenshot) ? "circle" : "";
    QWidget *design = nullptr;
    if (m_source.hasDesign(m_gallery.at(screenshot))) {
        design = new Badge({tr("Design"), Tone::Busy}, "palette");
        design->setToolTip(tr("Later runs compare this page with a design image."));
    }
    replaceContent(m_heading,
                   row({m_gallery.isComparison() ? new Badge({headline(status.word, 48), status.tone}, icon) : nullptr,
                        new Line(entry.title, Type::Strong),
                        {new Line(entry.detail, Type::Small, Hue::Muted), 1},
                        design}));
    m_design->setVisible(m_source.offersDesigns());
    m_refusal->setText(permitted ? QString() : permitted.error().message);
    m_refusal->setVisible(!permitted);
    m_verdicts->setVisible(keeper && permitted);
    m_comment->setVisible(keeper && keeper->permits(Permission::Write));
    m_stage->setComments(m_gallery.commentsAt(screenshot));
    m_notes->refresh();
    m_strip->viewport()->update();
}

void StagePanel::showView()
{
    const Exhibit &exhibit = m_stage->exhibit();
    const QList<ImageRegion> &regions = exhibit.shot.comparison.regions;
    m_count->setText(exhibit.region < 0 ? counted(regions.size(), tr("1 change"), tr("%1 changes"))
                                        : tr("%1 of %2").arg(exhibit.region + 1).arg(regions.size()));
    m_count->setVisible(!regions.isEmpty());
    m_words->setText(regions.isEmpty() ? sentenceFor(exhibit.shot) : wordsFor(regions.at(std::max(0, exhibit.region))));
    const qreal zoom = m_snapshot->isHidden() ? m_stage->camera().zoom() : m_snapshot->view().zoom();
    m_zoom->setText(QString("%1%").arg(qRound(zoom * 100)));
    m_stage->setAccessibleDescription(m_words->text());
}

} // namespace forge
