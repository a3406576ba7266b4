#include "ui/shell/Actions.h"

#include "models/operations/ProviderOperations.h"
#include "models/operations/RunOperations.h"
#include "ui/shell/ThemeActions.h"
#include "ui/theme/Drawing.h"

namespace forge {

Actions::Actions()
{
    addGeneral();
    addForPages();
    addMenus();
    const auto need = [this](QAction *action, const Declaration &operation) { m_needs[action] = operation.permission; };
    need(startRun, StartRun::declaration);
    need(addProject, AddProject::declaration);
    need(trySample, StartSample::declaration);
    need(accept, AcceptRun::declaration);
    need(reject, RejectRun::declaration);
    need(publish, PublishRun::declaration);
    need(cancel, CancelRun::declaration);
    need(retry, RetryRun::declaration);
    need(editProject, EditProject::declaration);
    need(removeProject, RemoveProject::declaration);
    need(testProvider, TestProvider::declaration);
    need(saveProvider, EditProvider::declaration);
    need(forgetKey, EditProvider::declaration);
    need(createToken, CreateToken::declaration);
    need(revokeToken, RevokeToken::declaration);
    need(setRetention, SetRetention::declaration);
    need(prune, PruneStorage::declaration);
    leavePage();
}

void Actions::addMenus()
{
    const QList<QAction *> gap{nullptr};
    menus = {
        {tr("&File"), {startRun, addProject, trySample, nullptr, openFiles, nullptr, backUp, restore, nullptr, quit}},
        {tr("&Core"), QList{switchCore} + gap + m_cores + gap + QList{connectCore, signIn, forgetCore}},
        {tr("&Go"), QList{palette, find, back} + gap + pages},
        {tr("&Run"), runViews + gap + QList{reviewScreenshots, accept, reject, publish, cancel, retry} + gap +
                         QList{exportEvidence, savePatch, saveLog}},
        {tr("Scree&nshots"), ViewerActions::menuOf(viewer.headings.first(2))},
        {tr("&Settings"),
         {editProject, removeProject, nullptr, testProvider, saveProvider, forgetKey, nullptr, diagnose, nullptr,
          createToken, revokeToken, nullptr, setRetention, prune}},
        {tr("&View"), QList{sidebar} + gap + themes.actions() + gap + ViewerActions::menuOf(viewer.headings.last(2))}};
}

void Actions::addGeneral()
{
    startRun = add(tr("Start a run…"), "play-circle", Qt::CTRL | Qt::Key_N);
    startRun->setIconText(tr("Start a run"));
    addProject = add(tr("Add a project…"), "plus-lg", Qt::CTRL | Qt::Key_O);
    addProject->setIconText(tr("Add a project"));
    trySample = add(tr("Try the sample"), "hammer");
    openFiles = add(tr("Open files…"), "folder2-open", Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    quit = add(tr("Quit"), "x-lg", Qt::CTRL | Qt::Key_Q);

    switchCore = add(tr("Switch core…"), "chevron-expand", Qt::CTRL | Qt::SHIFT | Qt::Key_K);
    connectCore = add(tr("Connect to a core…"), "plus-lg");
    signIn = add(tr("Sign in again…"), "key");
    forgetCore = add(tr("Forget a core…"), "trash3");
    signIn->setIconText(signIn->text());

    palette = add(tr("Search and commands…"), "search", Qt::CTRL | Qt::Key_K);
    find = add(tr("Find in this page"), "search", QKeySequence::Find);
    back = add(tr("Back"), "arrow-left", Qt::ALT | Qt::Key_Left);
    pages = {add(tr("Inbox"), "inbox", Qt::CTRL | Qt::Key_1),
             add(tr("Runs"), "list-ul", Qt::CTRL | Qt::Key_2),
             add(tr("Providers"), "cpu", Qt::CTRL | Qt::Key_3),
             add(tr("Prerequisites"), "card-checklist", Qt::CTRL | Qt::Key_4),
             add(tr("Tokens"), "key", Qt::CTRL | Qt::Key_5),
             add(tr("Storage"), "database", Qt::CTRL | Qt::Key_6)};

    sidebar = add(tr("Show the sidebar"), "layout-sidebar", Qt::CTRL | Qt::Key_B);
    sidebar->setCheckable(true);
    addThemeActions(themes);
}

void Actions::addForPages()
{
    m_ofPages << viewer.all();
    reviewScreenshots = addForPage(tr("Review the screenshots"), tr("Review screenshots"), "image");
    accept = addForPage(tr("Accept this run"), tr("Accept"), "check2");
    reject = addForPage(tr("Reject this run…"), tr("Reject…"), "x-lg");
    publish = addForPage(tr("Publish this run…"), tr("Publish…"), "git");
    cancel = addForPage(tr("Cancel this run"), tr("Cancel run"), "dash-circle");
    retry = addForPage(tr("Retry this run"), tr("Retry"), "arrow-clockwise");
    runViews = {addForPage(tr("Show the overview"), tr("Overview"), "list-ul", Qt::ALT | Qt::Key_1),
                addForPage(tr("Show the changes"), tr("Changes"), "file-earmark-diff", Qt::ALT | Qt::Key_2),
                addForPage(tr("Show the checks"), tr("Checks"), "terminal", Qt::ALT | Qt::Key_3),
                addForPage(tr("Show the screenshots"), tr("Screenshots"), "image", Qt::ALT | Qt::Key_4),
                addForPage(tr("Show the receipts"), tr("Receipts"), "journal-text", Qt::ALT | Qt::Key_5),
                addForPage(tr("Show the lifecycle"), tr("Lifecycle"), "diagram-3", Qt::ALT | Qt::Key_6)};
    exportEvidence = addForPage(tr("Export evidence…"), tr("Export evidence"), "box-arrow-up", Qt::CTRL | Qt::Key_E);
    savePatch = addForPage(tr("Save the patch…"), tr("Save the patch"), "download");
    saveLog = addForPage(tr("Save the log…"), tr("Save the log"), "download");

    editProject = addForPage(tr("Project settings…"), tr("Settings…"), "gear");
    removeProject = addForPage(tr("Remove this project…"), tr("Remove project"), "trash3");
    testProvider = addForPage(tr("Test this provider"), tr("Test"), "plug");
    saveProvider = addForPage(tr("Save this provider"), tr("Save"), "check2", QKeySequence::Save);
    forgetKey = addForPage(tr("Remove this provider's API key…"), tr("Remove…"), "key");
    diagnose = addForPage(tr("Check the prerequisites again"), tr("Check again"), "arrow-clockwise");

    createToken = addForPage(tr("Create a token…"), tr("Create a token"), "key");
    revokeToken = addForPage(tr("Revoke this token…"), tr("Revoke…"), "x-lg");
    setRetention = addForPage(tr("Change the retention…"), tr("Change…"), "hourglass-split");
    prune = addForPage(tr("Prune the storage…"), tr("Prune…"), "trash3");
    backUp = addForPage(tr("Back up…"), tr("Back up…"), "archive");
    restore = addForPage(tr("Restore…"), tr("Restore…"), "upload");
}

void Actions::leavePage()
{
    for (QAction *action : std::as_const(m_ofPages))
        offer(action, false);
}

void Actions::offer(QAction *action, bool applies)
{
    if (applies)
        m_inapplicable.remove(action);
    else
        m_inapplicable.insert(action);
    action->setEnabled(applies && (!m_status || m_status->may(m_needs.value(action, Permission::Read))));
}

void Actions::limitTo(const CoreStatus &status)
{
    m_status = status;
    for (auto action = m_needs.keyBegin(); action != m_needs.keyEnd(); ++action)
        offer(*action, !m_inapplicable.contains(*action));
}

void Actions::setCores(const QList<QAction *> &cores)
{
    for (QAction *old : std::exchange(m_cores, cores)) {
        // It may be the one that is being triggered.
        old->setParent(nullptr);
        old->deleteLater();
    }
    addMenus();
    emit menusChanged();
}

QAction *Actions::add(const QString &text, const QString &icon, const QKeySequence &keys)
{
    auto *action = new QAction(themedIcon(icon), text, this);
    action->setIconVisibleInMenu(false);
    action->setShortcut(keys);
    action->setData(icon);
    return action;
}

QAction *Actions::addForPage(const QString &text, const QString &label, const QString &icon, const QKeySequence &keys)
{
    QAction *action = add(text, icon, keys);
    action->setIconText(label);
    m_ofPages << action;
    return action;
}

} // namespace forge
