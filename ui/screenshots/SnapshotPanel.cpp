#include "ui/screenshots/SnapshotPanel.h"

#include "models/items/SceneNames.h"
#include "ui/screenshots/Exhibit.h"
#include "ui/screenshots/ViewerActions.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/KeyButton.h"
#include "ui/widgets/Layout.h"

namespace forge {

SnapshotPanel::SnapshotPanel(ScreenshotSource &source, const ViewerActions &actions) : m_source(source)
{
    QLayout *header = row(
        {new Badge({tr("Approximation"), Tone::Warn}, "code-slash"),
         {new Line(tr("The retained page, without scripts. The screenshot is the evidence."), Type::Small, Hue::Muted),
          1},
         keyCap(actions.towardsBefore->shortcut()),
         m_switch,
         keyCap(actions.towardsAfter->shortcut())},
        8, {4, 0, 12, 0});
    setLayout(column({header, {m_view, 1}}, 8, {12, 8, 12, 12}));
    setFocusProxy(m_view);
    connect(m_switch, &QTabBar::currentChanged, this, [this] { read(std::nullopt); });

    const auto on = [this](QAction *action, const std::function<void()> &slot) {
        connect(action, &QAction::triggered, this, [this, slot] {
            if (isVisible())
                slot();
        });
    };
    on(actions.towardsBefore, [this] { m_switch->setCurrentIndex(static_cast<int>(Moment::Before)); });
    on(actions.towardsAfter, [this] { m_switch->setCurrentIndex(static_cast<int>(Moment::After)); });
    on(actions.lifeSize, [this] { m_view->setFitted(false); });
    on(actions.zoomIn, [this] { m_view->setFitted(false); });
    on(actions.fit, [this] { m_view->setFitted(true); });
    on(actions.zoomOut, [this] { m_view->setFitted(true); });
}

void SnapshotPanel::open(const Exhibit &exhibit)
{
    m_shot = exhibit.shot;
    const QSignalBlocker quiet(m_switch);
    m_switch->setCurrentIndex(static_cast<int>(m_shot.afterSnapshot ? Moment::After : Moment::Before));
    read(topFor(exhibit.region));
}

void SnapshotPanel::revealChange(int region)
{
    m_view->scrollTo(topFor(region));
}

int SnapshotPanel::topFor(int region) const
{
    const QRect change = m_shot.comparison.regions.value(std::max(0, region)).rect();
    const int height = viewportOf(m_shot).height();
    return change.bottom() < height ? 0 : std::max(0, change.top() - height / 3);
}

void SnapshotPanel::read(std::optional<int> top)
{
    const int number = ++m_newestRead;
    const std::optional<QString> &snapshot = moment() == Moment::Before ? m_shot.beforeSnapshot : m_shot.afterSnapshot;
    if (!snapshot) {
        const bool isDesign = moment() == Moment::Before && m_shot.baseline == Baseline::Design;
        return m_view->showProblem(tr("No retained page"), isDesign ? tr("This side is a design image.")
                                                                    : tr("The page was not captured on this side."));
    }
    m_source.readImage(*snapshot, this, [this, number, top](const Result<QByteArray> &html) {
        if (number != m_newestRead)
            return;
        if (html)
            m_view->display({*html, viewportOf(m_shot), m_shot.theme, top});
        else
            m_view->showProblem(tr("This could not be loaded"), html.error().message + '\n' + html.error().next);
    });
}

void SnapshotPanel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), color(Hue::Canvas));
}

} // namespace forge
