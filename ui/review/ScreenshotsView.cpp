#include "ui/review/ScreenshotsView.h"

#include "models/items/RunRows.h"
#include "ui/review/Picture.h"

namespace forge {

ScreenshotsView::ScreenshotsView(OpenRun &open) : m_open(open)
{
    m_pane = new Pane(holding(column(
        {row({m_mode, m_name, Item::spring(), m_hint}, 16, {16, 8, 24, 0}), {m_stage, 2}, divider(), {m_list, 1}}, 0)));
    setLayout(column({m_pane}));
    connect(m_list, &RowList::selected, this, &ScreenshotsView::showSelected);
    connect(m_mode, &QTabBar::currentChanged, this, &ScreenshotsView::arrange);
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
    m_pane->showContent();
    QList<ListRow> rows = rowsOf(revision->screenshots);
    for (ListRow &entry : rows)
        entry.title += " · " + std::exchange(entry.detail, {});
    m_list->setRows(rows);
    if (const std::optional<QString> wanted = m_open.takeWanted(RunView::Screenshots))
        m_list->select(*wanted);
    showSelected();
}

void ScreenshotsView::showSelected()
{
    const Screenshot selected = m_open.revision()->screenshots.value(m_list->currentIndex().row());
    if (std::exchange(m_shown, selected) == selected)
        return;
    m_name->setText(m_list->currentIndex().data().toString());
    m_pictures.clear();
    for (const Moment moment : {Moment::Before, Moment::After}) {
        m_pictures << new Picture(m_open.studio().core, selected, moment);
        connect(m_pictures.last(), &Picture::clicked, this, [this, moment] {
            const int own = static_cast<int>(moment) + 1;
            m_mode->setCurrentIndex(m_mode->currentIndex() == own ? 3 - own : own);
        });
    }
    m_stage->setContent(column({row({{m_pictures[0], 1}, {m_pictures[1], 1}}, 16), Item::spring()}, 0, {16, 8, 24, 8}));
    arrange();
}

void ScreenshotsView::arrange()
{
    const int mode = m_mode->currentIndex();
    for (int at = 0; at < m_pictures.size(); ++at)
        m_pictures[at]->setVisible(mode == 0 || mode == at + 1);
    m_list->setVisible(mode == 0);
    m_name->setVisible(mode != 0);
    m_hint->setText(mode == 0 ? tr("Click a picture to enlarge it.")
                              : tr("Click the picture to flip between the two."));
}

} // namespace forge
