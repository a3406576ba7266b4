#include "ui/schemas/ToolListWindow.h"

#include "models/Text.h"
#include "ui/shell/ActionPalette.h"
#include "ui/shell/OpenFiles.h"
#include "ui/shell/ThemeActions.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Sheet.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>

namespace forge {
namespace {

/// Two files of one name are told apart by their folders.
QString shortPathOf(const QString &path, const QString &other)
{
    const QString name = QFileInfo(path).fileName();
    return name == QFileInfo(other).fileName() ? path.section('/', -2) : name;
}

} // namespace

class ToolListWindow::FileActions : public KeyedActions
{
public:
    explicit FileActions(QObject *parent) : KeyedActions(parent)
    {
        headings << Heading{};
        open = add(forge::tr("Open files…"), "folder2-open", Qt::CTRL | Qt::SHIFT | Qt::Key_O);
        reload = add(forge::tr("Read the files again"), "arrow-clockwise", Qt::Key_F5);
        swap = add(forge::tr("Swap old and new"), "arrow-left-right");
        chooseLock = add(forge::tr("Choose another lock file…"), "file-earmark-lock", {}, forge::tr("Change…"));
        palette = add(forge::tr("Search and commands…"), "search", Qt::CTRL | Qt::Key_K);
        close = add(forge::tr("Close"), "x-lg", QKeySequence::Close);
        for (QAction *action : {open, palette, close})
            action->setEnabled(true);
    }

    QAction *open;
    QAction *reload;
    QAction *swap;
    QAction *chooseLock;
    QAction *palette;
    QAction *close;
};

ToolListWindow::ToolListWindow(std::unique_ptr<ToolFileSource> source, const QString &settingsFile)
    : m_source(std::move(source)), m_settings(settingsFile, QSettings::IniFormat), m_file(new FileActions(this))
{
    setWindowTitle(tr("Tools") + " – Forge");
    resize(1280, 720);
    setCentralWidget(holding(column({divider(), m_header, {m_pane, 1}}, 0)));
    addMenus();
    connect(m_reviewer, &ToolReviewer::saveFailed, this, [this] { m_closing = false; });
    connect(m_reviewer, &ToolReviewer::savingChanged, this, [this] {
        updateActions();
        if (m_closing)
            close();
    });
    load();
}

ToolListWindow::~ToolListWindow()
{
    // It refers to the members.
    delete takeCentralWidget();
}

void ToolListWindow::addMenus()
{
    menuBar()->addMenu(tr("&File"))->addActions(m_file->all());
    for (const KeyedActions::Heading &heading : std::as_const(m_actions.headings))
        menuBar()->addMenu(heading.title)->addActions(heading.actions);
    const QList<QAction *> themes = themeActionsOf(*this, m_settings);
    menuBar()->addMenu(tr("&View"))->addActions(themes);

    const auto on = [this](QAction *action, const auto &slot) { connect(action, &QAction::triggered, this, slot); };
    on(m_file->open, [this] { chooseFilesToOpen(*this); });
    on(m_file->reload, [this] { leaveReview(tr("Read again"), [this] { load(); }); });
    on(m_file->swap, [this] {
        leaveReview(tr("Swap"), [this] {
            m_source->swapLists();
            load();
        });
    });
    on(m_file->chooseLock, [this] { leaveReview(tr("Choose a file…"), [this] { chooseLockFile(); }); });
    on(m_file->close, [this] { close(); });
    on(m_file->palette, [this, themes] {
        QList<QAction *> actions = m_actions.all() + m_file->all() + themes;
        actions.removeOne(m_file->palette);
        (new ActionPalette(actions, this))->show();
    });
}

void ToolListWindow::leaveReview(const QString &confirmText, const std::function<void()> &leave)
{
    const int marks = m_reviewer->decisions().outstandingMarks();
    if (marks == 0)
        return leave();
    auto *sheet = new Sheet(
        this, tr("Lose what is marked as read?"),
        counted(
            marks,
            tr("1 change is only marked as read. The mark and its note are not saved until its tools are approved."),
            tr("%1 changes are only marked as read. The marks and their notes are not saved until their tools are "
               "approved.")),
        confirmText);
    connect(sheet, &Sheet::confirmed, this, [sheet, leave] {
        sheet->accept();
        leave();
    });
    sheet->open();
}

void ToolListWindow::load()
{
    m_reviewer->setReview({});
    m_pane->showLoading();
    replaceContent(m_header, row({}));
    updateActions();
    m_source->load(this, [this, request = ++m_newestLoad](const Result<ToolReview> &review) {
        if (request == m_newestLoad)
            present(review);
    });
}

void ToolListWindow::present(const Result<ToolReview> &review)
{
    if (!review) {
        return m_pane->showEmpty("exclamation-triangle-fill", tr("This cannot be reviewed"),
                                 review.error().message + '\n' + review.error().next,
                                 {button(tr("Open files…"), this, [this] { m_file->open->trigger(); }),
                                  primary(button(tr("Try again"), this, [this] { load(); }))});
    }
    showOrigin(*review);
    if (!review->tools.isEmpty())
        m_pane->showContent();
    else if (review->origin.decidable)
        m_pane->showEmpty("tools", tr("No tools"), tr("This server lists no tools, and gives no instructions."));
    else
        m_pane->showEmpty("file-earmark-lock", tr("Nothing is approved"), tr("Open a list of tools to review it."));
    m_reviewer->setReview(*review);
    updateActions();
}

void ToolListWindow::showOrigin(const ToolReview &review)
{
    const auto &[before, after, store, decidable] = review.origin;
    const QString title =
        before.isEmpty() ? shortPathOf(after, {}) : shortPathOf(before, after) + "  →  " + shortPathOf(after, before);
    setWindowTitle(printable(title).simplified() + " – Forge");
    auto *lock =
        new Line(decidable ? tr("Decisions go to %1").arg(shortPathOf(store, {})) : tr("What this lock file approves"),
                 Type::Small, Hue::Muted);
    lock->setToolTip(plainTip(store));
    lock->setAccessibleDescription(store);
    lock->setMinimumHeight(rowHeight());
    replaceContent(m_header,
                   column({row({new Line(title, Type::Strong), new Line(summaryOf(review), Type::Small, Hue::Muted),
                                Item::spring(), new Glyph("file-earmark-lock", Hue::Muted), lock,
                                decidable ? button(m_file->chooseLock) : nullptr},
                               8, {16, 6, 24, 6}),
                           divider()},
                          0));
}

void ToolListWindow::chooseLockFile()
{
    auto *dialog = new QFileDialog(this, tr("Choose or name a lock file"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // One that exists is read and added to.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(m_reviewer->decisions().review().origin.store);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        m_source->useLockFile(path);
        load();
    });
    dialog->open();
}

void ToolListWindow::updateActions()
{
    const bool idle = !m_reviewer->decisions().isSaving();
    const ReviewOrigin &origin = m_reviewer->decisions().review().origin;
    m_file->reload->setEnabled(idle);
    m_file->chooseLock->setEnabled(idle && origin.decidable);
    m_file->swap->setEnabled(idle && !origin.before.isEmpty() && origin.before != origin.store);
}

void ToolListWindow::closeEvent(QCloseEvent *event)
{
    m_closing = m_reviewer->decisions().isSaving();
    const bool asks = !m_closing && !m_marksGivenUp && m_reviewer->decisions().outstandingMarks() > 0;
    event->setAccepted(!m_closing && !asks);
    if (asks) {
        leaveReview(tr("Close"), [this] {
            m_marksGivenUp = true;
            close();
        });
    }
}

} // namespace forge
