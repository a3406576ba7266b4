#pragma once

#include "ui/widgets/Pane.h"
#include "ui/widgets/RowList.h"

#include <QLineEdit>
#include <QPointer>

namespace forge {

/// Ctrl+K: finds one of a window's actions by a few letters. It deletes itself when it closes.
class ActionPalette : public QFrame
{
    Q_OBJECT

public:
    /// It leaves out those that are null or turned off.
    ActionPalette(const QList<QAction *> &actions, QWidget *window);

protected:
    QLineEdit &input() { return *m_input; }
    void showMatches();
    /// What else the query finds, under headings.
    virtual QList<ListRow> otherMatches(const QString & /*query*/) const { return {}; }
    virtual void openOther(const QString & /*id*/) {}
    virtual QString advice() const;

    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void choose();

    QLineEdit *m_input = new QLineEdit;
    RowList *m_list = new RowList(tr("Matches"));
    Pane *m_pane = new Pane(m_list);
    QList<ListRow> m_commands;
    QHash<QString, QPointer<QAction>> m_actions;
};

/// Nothing, if there are no rows.
QList<ListRow> underHeading(const QString &title, const QList<ListRow> &rows);

} // namespace forge
