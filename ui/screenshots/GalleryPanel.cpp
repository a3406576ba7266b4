#include "ui/screenshots/GalleryPanel.h"

#include "ui/theme/Drawing.h"
#include "ui/widgets/Layout.h"

#include <QKeyEvent>

namespace forge {

GalleryPanel::GalleryPanel(const Gallery &gallery, ImageStore &images, ViewerActions &actions, bool reviewing)
    : m_gallery(gallery),
      m_actions(actions),
      m_reviewing(reviewing),
      m_grid(new Thumbnails(tr("Screenshots"), Thumbnails::Form::Grid, gallery, images)),
      m_pane(new Pane(m_grid)),
      m_meter(new Meter)
{
    m_filters->setTabVisible(static_cast<int>(GalleryFilter::NeedsReview), reviewing);
    m_search->setMinimumWidth(0);
    QLayout *footer = row({{m_progress, 1}, reviewing ? iconButton(actions.undo) : nullptr, iconButton(actions.keys)},
                          0, {16, 3, 8, 4});
    setLayout(
        column({column({row({m_filters, Item::spring(), iconButton(actions.onlyGrid)}), m_search}, 8, {16, 8, 12, 4}),
                {m_pane, 1},
                m_meter,
                footer},
               0));
    const auto refilter = [this] {
        refresh();
        emit filtered();
    };
    connect(&actions.filters, &QActionGroup::triggered, this, refilter);
    connect(m_search, &QLineEdit::textEdited, this, refilter);
}

GalleryFilter GalleryPanel::filter() const
{
    return static_cast<GalleryFilter>(m_actions.filters.actions().indexOf(m_actions.filters.checkedAction()));
}

void GalleryPanel::setFilter(GalleryFilter filter)
{
    m_actions.filters.actions().at(static_cast<int>(filter))->setChecked(true);
    refresh();
}

void GalleryPanel::uncover(int screenshot)
{
    if (m_grid->rows().indexOf(screenshot).isValid())
        return;
    m_search->clear();
    setFilter(needsReview(m_gallery.at(screenshot).verdict) ? GalleryFilter::Changed : GalleryFilter::All);
}

void GalleryPanel::refresh()
{
    m_grid->setRows(m_gallery.arranged(filter(), m_search->text()));
    if (m_grid->rows().rowCount() > 0)
        m_pane->showContent();
    else
        showEmptiness();
    showProgress();
}

void GalleryPanel::showEmptiness()
{
    if (!m_search->text().trimmed().isEmpty())
        m_pane->showEmpty("search", tr("No match"), tr("Try fewer words, or another filter."));
    else if (filter() == GalleryFilter::NeedsReview)
        m_pane->showEmpty("check2-all", tr("Nothing to review"), tr("Every changed screenshot has a verdict."));
    else
        m_pane->showEmpty("check2-all", tr("Nothing changed"), tr("Choose All to see the screenshots."));
}

void GalleryPanel::showProgress()
{
    const ReviewTally tally = m_gallery.tally();
    m_meter->display(tally.approved, tally.rejected, tally.total());
    m_filters->setVisible(m_gallery.isComparison());
    if (!m_gallery.isComparison())
        return m_progress->setText(counted(m_gallery.size(), tr("1 image"), tr("%1 images")));
    if (tally.total() == (m_reviewing ? 0 : tally.unseen))
        return m_progress->setText(tr("%1 of %2 changed").arg(tally.total()).arg(m_gallery.size()));
    const QString done = tr("%1 of %2 reviewed").arg(tally.total() - tally.unseen).arg(tally.total());
    m_progress->setText(
        tally.rejected == 0 ? done : done + " · " + counted(tally.rejected, tr("1 rejected"), tr("%1 rejected")));
}

void GalleryPanel::keyPressEvent(QKeyEvent *event)
{
    // The letters are commands again once the keyboard has left the field.
    const int key = event->key();
    if (m_search->hasFocus() && (key == Qt::Key_Return || key == Qt::Key_Down || key == Qt::Key_Escape))
        m_grid->setFocus();
    else
        QWidget::keyPressEvent(event);
}

} // namespace forge
