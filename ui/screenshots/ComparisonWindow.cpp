#include "ui/screenshots/ComparisonWindow.h"

#include "ui/screenshots/ScreenshotViewer.h"
#include "ui/shell/ActionPalette.h"
#include "ui/shell/OpenFiles.h"
#include "ui/shell/ThemeActions.h"

#include <QMenuBar>

namespace forge {

ComparisonWindow::ComparisonWindow(PathComparer comparer, const QString &settingsFile, QString before, QString after)
    : m_comparer(std::move(comparer)),
      m_before(std::move(before)),
      m_after(std::move(after)),
      m_settings(settingsFile, QSettings::IniFormat)
{
    resize(1280, 720);
    compare();
    addMenus();
}

ComparisonWindow::~ComparisonWindow()
{
    // It refers to the members.
    delete takeCentralWidget();
}

void ComparisonWindow::compare()
{
    const bool alone = m_before.isEmpty();
    setWindowTitle(printable(alone ? m_after : m_before + " → " + m_after) + " – Forge");
    delete takeCentralWidget();
    m_files = std::make_unique<ImageFiles>(m_comparer, m_before, m_after);
    auto *viewer = new ScreenshotViewer(*m_files, m_actions, m_settings);
    auto *pane = new Pane(viewer);
    setCentralWidget(holding(column({divider(), pane}, 0)));

    connect(m_files.get(), &ImageFiles::advanced, pane, [pane, alone](int done, int total) {
        if (done % std::max(1, total / 100) == 0)
            pane->showEmpty("hourglass-split", alone ? tr("Loading…") : tr("Comparing…"),
                            tr("%1 of %2").arg(done).arg(total));
    });
    connect(m_files.get(), &ImageFiles::failed, pane, [pane, alone](const Error &error) {
        pane->showEmpty("exclamation-triangle-fill",
                        alone ? tr("This cannot be shown") : tr("These cannot be compared"),
                        error.message + '\n' + error.next);
    });
    connect(m_files.get(), &ImageFiles::listed, pane, [pane, viewer] {
        pane->showContent();
        viewer->setFocus();
    });
}

void ComparisonWindow::addMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    const auto add = [&](const QString &text, const QString &icon, const QKeySequence &key,
                         const std::function<void()> &slot) {
        QAction *action = file->addAction(text, key, this, slot);
        action->setData(icon);
        return action;
    };
    add(tr("Open files…"), "folder2-open", Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] { chooseFilesToOpen(*this); });
    QAction *swap = add(tr("Swap before and after"), "arrow-clockwise", Qt::Key_X, [this] {
        m_before.swap(m_after);
        compare();
    });
    swap->setAutoRepeat(false);
    swap->setEnabled(!m_before.isEmpty());
    add(tr("Find in this page"), "search", QKeySequence::Find, [this] {
        if (auto *filter = findChild<QLineEdit *>("search"); filter->isVisible())
            filter->setFocus(Qt::ShortcutFocusReason);
    });
    add(tr("Close"), "x-lg", QKeySequence::Close, [this] { close(); });
    const QList<QAction *> themes = themeActionsOf(*this, m_settings);
    QAction *palette =
        add(tr("Search and commands…"), "search", Qt::CTRL | Qt::Key_K,
            [this, own = file->actions() + themes] { (new ActionPalette(m_actions.all() + own, this))->show(); });
    file->insertAction(file->actions().at(file->actions().size() - 2), palette);

    // The first heading is about verdicts, which nothing here would keep.
    m_actions.headings.removeFirst();
    for (ViewerActions::Heading &heading : m_actions.headings) {
        heading.actions.removeAll(m_actions.snapshot);
        menuBar()->addMenu(heading.title)->addActions(heading.actions);
    }
    menuBar()->addMenu(tr("&View"))->addActions(themes);
}

} // namespace forge
