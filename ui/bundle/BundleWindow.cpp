#include "ui/bundle/BundleWindow.h"

#include "ui/bundle/BundleSheets.h"
#include "ui/bundle/Seal.h"
#include "ui/review/RunPage.h"
#include "ui/shell/ActionPalette.h"
#include "ui/shell/OpenFiles.h"
#include "ui/shell/ThemeActions.h"
#include "ui/shell/WindowNotices.h"
#include "ui/widgets/Controls.h"

#include <QFileInfo>
#include <QMenuBar>

namespace forge {

BundleWindow::BundleWindow(std::unique_ptr<CoreClient> bundle, const QString &path, const QString &settingsFile)
    : m_studio(std::move(bundle), settingsFile), m_pane(new Pane(holding(m_run)))
{
    setWindowTitle(printable(QFileInfo(path).fileName()) + " – Forge");
    resize(1280, 720);
    setCentralWidget(holding(column({divider(), m_seal, new WindowNotices(m_studio), {m_pane, 1}}, 0)));
    addMenus();

    connect(&m_verification, &QueryState::updated, this, &BundleWindow::showVerification);
    connect(m_details, &QAction::triggered, this, [this] { showSignature(this, *m_verification); });
    connect(m_trust, &QAction::triggered, this, [this] {
        askToTrust(m_studio.core, this, m_verification->signer.value().fingerprint,
                   [this] { m_verification.refresh(); });
    });
    connect(&m_studio, &Studio::placeRequested, this, [this](const Place &place) {
        if (m_page && place.page == Place::Page::Run)
            m_page->reveal(place);
    });
    m_pane->showLoading();
    m_verification.load({path});
}

BundleWindow::~BundleWindow()
{
    // It refers to the members.
    delete takeCentralWidget();
}

void BundleWindow::addMenus()
{
    const Actions &actions = m_studio.actions;
    m_details->setIconText(tr("Signature…"));
    m_trust->setIconText(m_trust->text());
    m_details->setData("patch-check-fill");
    m_trust->setData("key");
    m_details->setEnabled(false);
    m_trust->setEnabled(false);

    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addActions({actions.openFiles, m_details, m_trust});
    file->addSeparator();
    file->addAction(tr("Close"), QKeySequence::Close, this, &QWidget::close);
    QMenu *run = menuBar()->addMenu(tr("&Run"));
    run->addActions(actions.runViews.first(static_cast<int>(RunView::Lifecycle)));
    run->addSeparator();
    run->addActions({actions.palette, actions.find, actions.savePatch, actions.saveLog});
    // The first heading is about verdicts, which a bundle cannot take.
    for (const ViewerActions::Heading &heading : actions.viewer.headings.sliced(1))
        menuBar()->addMenu(heading.title)->addActions(heading.actions);
    menuBar()->addMenu(tr("&View"))->addActions(actions.themes.actions());
    keepTheme(*this, m_studio.actions.themes, m_studio.settings);

    connect(actions.openFiles, &QAction::triggered, this, [this] { chooseFilesToOpen(*this); });
    connect(actions.palette, &QAction::triggered, this, [this] {
        QList<QAction *> all;
        for (const QAction *heading : menuBar()->actions())
            all << heading->menu()->actions();
        all.removeIf([this](const QAction *one) { return one->isSeparator() || one == m_studio.actions.palette; });
        (new ActionPalette(all, this))->show();
    });
    connect(actions.find, &QAction::triggered, this, &BundleWindow::focusSearchField);
}

void BundleWindow::showVerification()
{
    if (const std::optional<Error> &error = m_verification.error())
        return m_pane->showEmpty("exclamation-triangle-fill", tr("This cannot be opened"),
                                 error->message + '\n' + error->next);
    const BundleVerification &found = *m_verification;
    m_details->setEnabled(true);
    m_trust->setEnabled(found.verdict == BundleVerdict::Untrusted);
    replaceContent(m_seal, sealOf(found, m_trust, m_details));
    if (!found.claims)
        return m_pane->showEmpty("shield-slash", tr("Nothing is shown"),
                                 tr("Anyone could have written what it holds."));
    m_pane->showContent();
    if (!m_page) {
        m_page = new RunPage(m_studio, Place::ofRun(found.claims->run), RunOrigin::Bundle);
        m_run->addWidget(m_page);
    }
}

void BundleWindow::focusSearchField()
{
    for (QLineEdit *search : findChildren<QLineEdit *>("search")) {
        if (search->isVisible())
            search->setFocus();
    }
}

} // namespace forge
