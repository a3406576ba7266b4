#include "ui/review/ScreenshotsView.h"

#include "ui/review/DesignSheet.h"
#include "ui/screenshots/ScreenshotViewer.h"

namespace forge {

ScreenshotsView::ScreenshotsView(OpenRun &open)
    : m_open(open),
      m_viewer(new ScreenshotViewer(m_source, open.studio().actions.viewer, open.studio().settings)),
      m_pane(new Pane(m_viewer))
{
    setLayout(column({m_pane}));
    connect(&m_source.query(), &QueryState::updated, this, &ScreenshotsView::refresh);
    connect(m_viewer, &ScreenshotViewer::designRequested, this, [this](const Screenshot &screenshot) {
        askForDesign(m_open.studio(), screenshot, m_source.designOf(screenshot), this);
    });
    open.shownBy(this, &ScreenshotsView::refresh);
}

void ScreenshotsView::refresh()
{
    const Revision *revision = m_open.revision();
    if (!m_open.run().plan.recipe.browser) {
        return m_pane->showEmpty(
            "image", tr("No pages are declared"),
            tr("Add a [browser] table to forge.toml, and Forge captures each page before and after."));
    }
    if (!revision || revision->screenshots.isEmpty()) {
        return m_pane->showEmpty("image",
                                 isActive(m_open.run().state) ? tr("No screenshots yet") : tr("No screenshots"),
                                 tr("Forge captures the pages after it has run the checks."));
    }
    m_source.load();
    if (!m_pane->present(m_source.query()))
        return;
    if (const std::optional<QString> wanted = m_open.takeWanted(RunView::Screenshots)) {
        m_viewer->reveal(*wanted);
        m_viewer->setFocus();
    }
}

} // namespace forge
