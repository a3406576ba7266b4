#include "ui/shell/MainWindow.h"

#include "ui/inbox/InboxPage.h"
#include "ui/prerequisites/PrerequisitesPage.h"
#include "ui/projects/ProjectPage.h"
#include "ui/projects/ProjectSheets.h"
#include "ui/providers/ProvidersPage.h"
#include "ui/review/RunPage.h"
#include "ui/runs/RunsPage.h"
#include "ui/runs/StartRunSheet.h"
#include "ui/shell/CommandPalette.h"
#include "ui/shell/Sidebar.h"
#include "ui/shell/WindowNotices.h"
#include "ui/theme/Drawing.h"

#include <QMenuBar>

namespace forge {

MainWindow::MainWindow(Studio &studio) : m_studio(studio)
{
    const QString theme = studio.settings.value("theme").toString();
    const ThemeChoice choice = fromWireName<ThemeChoice>(theme).value_or(ThemeChoice::System);
    studio.actions.themes.actions().at(static_cast<int>(choice))->setChecked(true);
    applyTheme(choice);

    setWindowTitle("Forge");
    setWindowIcon(themedIcon("hammer", Token::Accent));
    m_sidebar = new Sidebar(studio);
    m_inbox = new InboxPage(studio);
    QWidget *content = holding(column({new WindowNotices(studio), {m_pages, 1}}, 0));
    setCentralWidget(holding(column({divider(), splitter(studio.settings, "sidebar", m_sidebar, content, 200)}, 0)));

    addMenus();
    connectNavigation();
    connectStarters();
    restoreView();
    showPlace({});
    connect(&studio.inbox, &QueryState::updated, &studio, &Studio::loadTheRest,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void MainWindow::addMenus()
{
    for (const Actions::Menu &entry : std::as_const(m_studio.actions.menus)) {
        QMenu *menu = menuBar()->addMenu(entry.title);
        for (QAction *action : entry.actions) {
            if (action)
                menu->addAction(action);
            else
                menu->addSeparator();
        }
    }
}

void MainWindow::connectNavigation()
{
    const Actions &actions = m_studio.actions;
    // Queued, because moving deletes the page that asked to move.
    connect(&m_studio, &Studio::placeRequested, this, &MainWindow::goTo, Qt::QueuedConnection);
    connect(actions.back, &QAction::triggered, this, &MainWindow::goBack, Qt::QueuedConnection);
    for (int page = 0; page < actions.pages.size(); ++page) {
        connect(actions.pages[page], &QAction::triggered, this,
                [this, page] { m_studio.go({static_cast<Place::Page>(page)}); });
    }
    connect(actions.palette, &QAction::triggered, this, [this] { (new CommandPalette(m_studio, this))->show(); });
    connect(actions.find, &QAction::triggered, this, &MainWindow::focusSearchField);
    connect(actions.quit, &QAction::triggered, this, &QWidget::close);
}

void MainWindow::connectStarters()
{
    const Actions &actions = m_studio.actions;
    connect(actions.addProject, &QAction::triggered, this, [this] { askToAddProject(m_studio, this); });
    connect(actions.startRun, &QAction::triggered, this, [this] {
        if (!m_studio.projects.hasValue() || m_studio.projects->projects.isEmpty())
            return askToAddProject(m_studio, this);
        (new StartRunSheet(m_studio, this, m_place.id))->open();
    });
    connect(actions.trySample, &QAction::triggered, this, [this] {
        m_studio.actions.trySample->setEnabled(false);
        m_studio.core.call(StartSample{}, this, [this](const Result<Run> &run) {
            m_studio.actions.trySample->setEnabled(true);
            if (!run)
                return m_studio.report(run.error());
            m_studio.go(Place::ofRun(run->id));
        });
    });
}

void MainWindow::restoreView()
{
    QSettings &settings = m_studio.settings;
    const Actions &actions = m_studio.actions;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(1280, 720);

    actions.sidebar->setChecked(settings.value("sidebar", true).toBool());
    m_sidebar->setVisible(actions.sidebar->isChecked());
    connect(actions.sidebar, &QAction::toggled, this, [this](bool shown) {
        m_sidebar->setVisible(shown);
        m_studio.settings.setValue("sidebar", shown);
    });
    connect(&actions.themes, &QActionGroup::triggered, this, &MainWindow::applyChosenTheme);
}

void MainWindow::applyChosenTheme()
{
    const QActionGroup &themes = m_studio.actions.themes;
    const auto choice = static_cast<ThemeChoice>(themes.actions().indexOf(themes.checkedAction()));
    m_studio.settings.setValue("theme", wireName(choice));
    applyTheme(choice);
}

void MainWindow::goTo(const Place &place)
{
    if (place.page != m_place.page || place.id != m_place.id) {
        m_history << m_place;
        showPlace(place);
    } else if (auto *page = qobject_cast<RunPage *>(m_passingPage)) {
        page->reveal(place);
    }
}

void MainWindow::goBack()
{
    if (!m_history.isEmpty())
        showPlace(m_history.takeLast());
}

void MainWindow::showPlace(const Place &place)
{
    // Someone who is arrowing through the sidebar keeps the keyboard there.
    const bool browsing = m_sidebar->isAncestorOf(focusWidget()) && place.page != Place::Page::Run;
    m_place = place;
    delete m_passingPage;
    m_studio.actions.leavePage();
    m_studio.actions.back->setEnabled(!m_history.isEmpty());
    m_studio.beginAction();
    m_sidebar->markPlace(place);

    QWidget *page = pageFor(place);
    if (page != m_inbox && page != m_runs)
        m_passingPage = page;
    if (m_pages->indexOf(page) < 0)
        m_pages->addWidget(page);
    m_pages->setCurrentWidget(page);
    if (!browsing)
        page->setFocus();
}

QWidget *MainWindow::pageFor(const Place &place)
{
    switch (place.page) {
    case Place::Page::Runs:
        if (!m_runs)
            m_runs = new RunsPage(m_studio);
        return m_runs;
    case Place::Page::Providers:
        return new ProvidersPage(m_studio);
    case Place::Page::Prerequisites:
        return new PrerequisitesPage(m_studio);
    case Place::Page::Project:
        return new ProjectPage(m_studio, place.id);
    case Place::Page::Run:
        return new RunPage(m_studio, place);
    case Place::Page::Inbox:
        break;
    }
    return m_inbox;
}

void MainWindow::focusSearchField()
{
    const QList<QLineEdit *> fields = m_pages->findChildren<QLineEdit *>("search");
    const auto shown = std::ranges::find_if(fields, &QWidget::isVisible);
    if (shown == fields.end())
        return m_studio.actions.palette->trigger();
    (*shown)->setFocus();
    (*shown)->selectAll();
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ThemeChange)
        applyChosenTheme();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent * /*event*/)
{
    m_studio.settings.setValue("geometry", saveGeometry());
}

} // namespace forge
