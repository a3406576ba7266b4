#include "ui/screenshots/NotesPanel.h"

#include "models/items/Gallery.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layout.h"

#include <QKeyEvent>

namespace forge {

NotesPanel::NotesPanel(Stage &stage, ViewerActions &actions)
    : m_stage(stage),
      m_listed(holding(column({divider(), m_list}, 0))),
      m_composer(holding(column(
          {divider(), row({{m_field, 1},
                           new Line(tr("Click to move the pin. Enter saves, Esc cancels."), Type::Small, Hue::Muted)},
                          12, {16, 8, 16, 8})},
          0)))
{
    m_field->setAccessibleName(tr("New comment"));
    m_field->setMaxLength(2000);
    setLayout(column({m_listed, m_composer}, 0));
    m_listed->hide();
    m_composer->hide();
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addAction(actions.removeComment);
    connect(m_list, &RowList::selected, this, &NotesPanel::revealSelected);
    connect(m_field, &QLineEdit::returnPressed, this, &NotesPanel::send);
}

void NotesPanel::refresh()
{
    const Exhibit &exhibit = m_stage.exhibit();
    QList<ListRow> rows;
    for (const PinnedComment &comment : exhibit.comments) {
        rows << ListRow{.id = comment.id,
                        .title = QString("%1. %2").arg(rows.size() + 1).arg(comment.text),
                        .icon = "chat-left-text",
                        .word = comment.actor,
                        .tone = Tone::Busy};
    }
    for (const Finding &finding : exhibit.showsFindings ? exhibit.shot.findings : QList<Finding>()) {
        const bool plain = !isAmiss(finding);
        rows << ListRow{.id = exhibit.shot.id + QString::number(rows.size()),
                        .title = finding.summary,
                        .icon = plain ? "info-circle" : "",
                        .word = nameOf(finding.kind),
                        .tone = plain ? Tone::Muted : Tone::Warn};
    }
    // Rows that go would hand their selection on, and that would move the view.
    const QSignalBlocker quiet(m_list);
    m_list->rows().mergeById(rows);
    m_list->setFixedHeight(std::min(m_list->heightOfRows(), rowHeight() * 7 / 2) + 12);
    m_listed->setVisible(!rows.isEmpty());
}

std::optional<PinnedComment> NotesPanel::chosenComment() const
{
    const QList<PinnedComment> &comments = m_stage.exhibit().comments;
    const auto selected = std::ranges::find(comments, m_list->currentId(), &PinnedComment::id);
    if (comments.isEmpty())
        return std::nullopt;
    return selected == comments.end() ? comments.last() : *selected;
}

void NotesPanel::revealSelected()
{
    const Exhibit &exhibit = m_stage.exhibit();
    const int at = m_list->currentIndex().row();
    if (const PinnedComment comment = exhibit.comments.value(at); comment.x && comment.y)
        m_stage.reveal({*comment.x, *comment.y, 1, 1});
    else if (const std::optional<ImageArea> area = exhibit.shot.findings.value(at - exhibit.comments.size()).area)
        m_stage.reveal(area->rect());
}

void NotesPanel::compose(std::optional<QPoint> pixel)
{
    m_stage.setDraftPin(pixel);
    m_composer->show();
    m_field->setFocus();
}

void NotesPanel::stopComposing(bool kept)
{
    if (kept)
        m_field->clear();
    if (m_field->hasFocus())
        m_stage.setFocus();
    m_stage.setDraftPin(std::nullopt);
    m_composer->hide();
    resume();
}

void NotesPanel::send()
{
    if (m_field->isReadOnly() || m_field->text().trimmed().isEmpty())
        return;
    CommentOnScreenshot comment{m_stage.exhibit().shot.id, m_field->text()};
    if (const std::optional<QPoint> pin = m_stage.exhibit().draftPin) {
        comment.x = pin->x();
        comment.y = pin->y();
    }
    m_field->setReadOnly(true);
    emit written(comment);
}

void NotesPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        stopComposing();
    else
        QWidget::keyPressEvent(event);
}

} // namespace forge
