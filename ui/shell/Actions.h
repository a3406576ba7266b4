#pragma once

#include <QAction>
#include <QActionGroup>

namespace forge {

/// Everything that the studio can do. The menus and Ctrl+K are both made from `menus`.
class Actions : public QObject
{
    Q_OBJECT

public:
    Actions();

    struct Menu {
        QString title;
        QList<QAction *> actions; ///< A null one is a separator.
    };

    /// Turns off the actions that belong to a page. The page on show turns on those that apply.
    void leavePage();
    bool belongsToPage(QAction *action) const { return m_ofPages.contains(action); }

    QAction *startRun;
    QAction *addProject;
    QAction *trySample;
    QAction *quit;

    QAction *palette;
    QAction *find;
    QAction *back;
    QList<QAction *> pages; ///< In the order of Place::Page.
    QAction *sidebar;
    QActionGroup themes{this}; ///< In the order of ThemeChoice.

    QAction *accept;
    QAction *reject;
    QAction *publish;
    QAction *cancel;
    QAction *retry;
    QList<QAction *> runViews; ///< In the order of RunView.
    QAction *savePatch;
    QAction *saveLog;

    QAction *editProject;
    QAction *removeProject;
    QAction *testProvider;
    QAction *saveProvider;
    QAction *diagnose;

    QList<Menu> menus;

private:
    QAction *add(const QString &text, const QString &icon, const QKeySequence &keys = {});
    QAction *addForPage(const QString &text, const QString &label, const QString &icon, const QKeySequence &keys = {});
    void addGeneral();
    void addForPages();

    QList<QAction *> m_ofPages;
};

} // namespace forge
