#include "ui/shell/MainWindow.h"

#include "ui/shell/OpenFiles.h"
#include "ui/shell/ThemeActions.h"
#include "ui/shell/Workspace.h"

#include <QMenuBar>

namespace forge {

MainWindow::MainWindow(Cores &cores) : m_cores(cores)
{
    if (!restoreGeometry(cores.studio().settings.value("geometry").toByteArray()))
        resize(1280, 720);
    connect(&cores, &Cores::leaving, this, &MainWindow::leaveCore);
    connect(&cores, &Cores::entered, this, &MainWindow::enterCore);
    connect(&cores, &Cores::listChanged, this, &MainWindow::showTitle);
    enterCore();
}

void MainWindow::enterCore()
{
    Actions &actions = m_cores.studio().actions;
    keepTheme(*this, actions.themes, m_cores.studio().settings);
    setCentralWidget(new Workspace(m_cores));
    showMenus();
    showTitle();
    connect(&actions, &Actions::menusChanged, this, &MainWindow::showMenus);
    connect(actions.openFiles, &QAction::triggered, this, [this] { chooseFilesToOpen(*this); });
    connect(actions.quit, &QAction::triggered, this, &QWidget::close);
}

void MainWindow::leaveCore()
{
    // Sheets and pop-ups, those that have stepped aside included.
    QList<QWidget *> windows = findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    windows.removeIf([](const QWidget *child) { return !child->isWindow(); });
    qDeleteAll(windows);
    delete takeCentralWidget();
}

void MainWindow::showMenus()
{
    const QList<Actions::Menu> &entries = m_cores.studio().actions.menus;
    for (int at = 0; at < entries.size(); ++at) {
        QMenu *menu = at < menuBar()->actions().size() ? menuBar()->actions().at(at)->menu()
                                                       : menuBar()->addMenu(entries[at].title);
        menu->clear();
        for (QAction *action : entries[at].actions) {
            if (action)
                menu->addAction(action);
            else
                menu->addSeparator();
        }
    }
}

void MainWindow::showTitle()
{
    const KnownCore core = m_cores.current();
    // A core that was saved a moment ago is known by its name before it is by its address.
    setWindowTitle(core.title.isEmpty() || core.name == localCore ? "Forge" : printable(core.title) + " – Forge");
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::WindowActivate)
        m_cores.refresh();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent * /*event*/)
{
    m_cores.studio().settings.setValue("geometry", saveGeometry());
}

} // namespace forge
