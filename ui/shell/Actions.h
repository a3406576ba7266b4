#pragma once

#include "models/operations/AccessOperations.h"
#include "ui/screenshots/ViewerActions.h"

#include <QAction>
#include <QActionGroup>
#include <QSet>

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

    /// Turns an action on or off. One that the caller may not use stays off.
    void offer(QAction *action, bool applies = true);
    void limitTo(const CoreStatus &status);
    /// Takes the actions that switch to each core, in place of the earlier ones.
    void setCores(const QList<QAction *> &cores);

    QAction *startRun;
    QAction *addProject;
    QAction *trySample;
    QAction *openFiles;
    QAction *quit;

    QAction *switchCore;
    QAction *connectCore;
    QAction *signIn;
    QAction *forgetCore;

    QAction *palette;
    QAction *find;
    QAction *back;
    QList<QAction *> pages; ///< In the order of Place::Page.
    QAction *sidebar;
    QActionGroup themes{this}; ///< In the order of ThemeChoice.

    QAction *reviewScreenshots;
    QAction *accept;
    QAction *reject;
    QAction *publish;
    QAction *cancel;
    QAction *retry;
    QList<QAction *> runViews; ///< In the order of RunView.
    QAction *exportEvidence;
    QAction *savePatch;
    QAction *saveLog;
    ViewerActions viewer{this};

    QAction *editProject;
    QAction *removeProject;
    QAction *testProvider;
    QAction *saveProvider;
    QAction *forgetKey;
    QAction *diagnose;

    QAction *createToken;
    QAction *revokeToken;
    QAction *setRetention;
    QAction *prune;
    QAction *backUp;
    QAction *restore;

    QList<Menu> menus;

signals:
    void menusChanged();

private:
    QAction *add(const QString &text, const QString &icon, const QKeySequence &keys = {});
    QAction *addForPage(const QString &text, const QString &label, const QString &icon, const QKeySequence &keys = {});
    void addGeneral();
    void addForPages();
    void addMenus();

    QList<QAction *> m_ofPages;
    QList<QAction *> m_cores;
    QHash<QAction *, Permission> m_needs;
    QSet<QAction *> m_inapplicable;
    std::optional<CoreStatus> m_status;
};

} // namespace forge
