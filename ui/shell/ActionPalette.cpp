#include "ui/shell/ActionPalette.h"

#include "models/items/Search.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Layout.h"
#include "ui/widgets/Scrim.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>

namespace forge {

QList<ListRow> underHeading(const QString &title, const QList<ListRow> &rows)
{
    return rows.isEmpty() ? rows : QList{ListRow::headingOf(title)} + rows;
}

ActionPalette::ActionPalette(const QList<QAction *> &actions, QWidget *window) : QFrame(window, Qt::Popup)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    new Scrim(this);
    m_input->setFrame(false);
    m_input->setAccessibleName(tr("Search and commands"));
    m_input->setPlaceholderText(tr("Type a command"));
    m_input->installEventFilter(this);
    m_list->setFocusPolicy(Qt::NoFocus);
    setLayout(column({row({new Glyph("search", Hue::Muted), m_input}, 6, {16, 8, 16, 8}), divider(), {m_pane, 1}}, 0));
    resize(rowHeight() * 20, rowHeight() * 14);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 72)));

    for (QAction *action : actions) {
        if (!action || !action->isEnabled())
            continue;
        m_actions.insert(action->text(), action);
        m_commands << ListRow{.id = action->text(),
                              .title = action->text().replace("&&", "&"),
                              .icon = action->data().toString(),
                              .word = action->shortcut().toString(QKeySequence::NativeText)};
    }
    connect(m_input, &QLineEdit::textChanged, this, [this] {
        m_list->select({});
        showMatches();
    });
    connect(m_input, &QLineEdit::returnPressed, this, &ActionPalette::choose);
    connect(m_list, &RowList::clicked, this, &ActionPalette::choose);
    m_input->setFocus();
}

QString ActionPalette::advice() const
{
    return tr("Try fewer letters.");
}

void ActionPalette::showMatches()
{
    const QString query = m_input->text().trimmed();
    const QList<ListRow> rows = underHeading(tr("Commands"), bestMatches(m_commands, query)) + otherMatches(query);
    m_list->setRows(rows);
    if (rows.isEmpty())
        m_pane->showEmpty("search", tr("No match"), advice());
    else
        m_pane->showContent();
}

void ActionPalette::choose()
{
    const QString id = m_list->currentId();
    if (id.isEmpty())
        return;
    close();
    if (QAction *action = m_actions.value(id))
        action->trigger();
    else if (!m_actions.contains(id))
        openOther(id);
}

bool ActionPalette::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return QFrame::eventFilter(watched, event);
    QCoreApplication::sendEvent(m_list, event);
    return true;
}

void ActionPalette::showEvent(QShowEvent * /*event*/)
{
    showMatches();
}

} // namespace forge
