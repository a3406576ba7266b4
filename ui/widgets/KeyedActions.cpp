#include "ui/widgets/KeyedActions.h"

#include "ui/theme/Drawing.h"
#include "ui/widgets/KeyButton.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"
#include "ui/widgets/Sheet.h"

namespace forge {

QAction *KeyedActions::add(const QString &text, const QString &icon, const QKeySequence &key, const QString &label)
{
    auto *action = new QAction(themedIcon(icon), text, this);
    action->setIconVisibleInMenu(false);
    action->setIconText(label);
    action->setShortcut(key);
    action->setData(icon);
    action->setEnabled(false);
    if (!key.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)));
    headings.last().actions << action;
    return action;
}

QAction *KeyedActions::asSwitch(QAction *action, bool on)
{
    action->setCheckable(true);
    action->setChecked(on);
    return action;
}

QList<QAction *> KeyedActions::all() const
{
    QList<QAction *> actions = menuOf(headings);
    actions.removeAll(nullptr);
    return actions;
}

QList<QAction *> KeyedActions::menuOf(const QList<Heading> &some)
{
    QList<QAction *> actions;
    for (const Heading &heading : some)
        actions << nullptr << heading.actions;
    return actions.mid(1);
}

void KeyedActions::showKeys(QWidget *parent, const QString &title, const QString &introduction) const
{
    QList<Item> lists;
    for (const Heading &heading : headings) {
        QList<Item> lines;
        for (const QAction *action : heading.actions) {
            if (!action->shortcut().isEmpty())
                lines << row({{new Label(action->text()), 1}, keyCap(action->shortcut())});
        }
        lists << section(heading.title, holding(column(lines, 2)));
    }
    const qsizetype half = lists.size() / 2;
    auto *sheet = new Sheet(parent, title, introduction, tr("Close"));
    sheet->setBody(
        {row({{column(lists.first(half) << Item::spring(), 12), 1}, {column(lists.mid(half) << Item::spring(), 12), 1}},
             32)});
    sheet->onlyInform();
    sheet->open();
}

} // namespace forge
