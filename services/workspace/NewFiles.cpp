#include "services/workspace/NewFiles.h"

#include "services/workspace/Checkout.h"
#include "services/workspace/Git.h"
#include "services/workspace/Manifest.h"

#include <QSet>

#include <fcntl.h>

namespace forge {
namespace {

/// A repository that holds nothing but the workspace's folders and ignore rules.
class RuleMirror
{
public:
    RuleMirror(const Descriptor &workspace, Descriptor mirror, const QString &path)
        : m_workspace(workspace), m_mirror(std::move(mirror)), m_git(Git::isolated(path))
    {}

    Result<void> start()
    {
        TRY(m_git.run(tr("read the ignore rules"), {"init", "-q", "--template="}));
        return copyRules(".");
    }

    Result<QSet<QByteArray>> ignoredAmong(const std::vector<FolderEntry> &entries)
    {
        QByteArray paths;
        for (const FolderEntry &entry : entries) {
            TRY(enter(parentOf(entry.name)));
            // Rules that end in a slash apply only to what is a folder.
            if (entry.isFolder)
                mkdirat(m_mirror.get(), entry.name, 0700);
            paths += "./" + entry.name + '\0'; // The dot keeps a leading colon from being read as magic.
        }
        const Finished answer = TRY(m_git.attempt({"check-ignore", "--no-index", "--stdin", "-z"}, {.input = paths}));
        if (answer.ending != Ending::Exited || answer.exitCode > 1)
            return programFailure(tr("read the ignore rules"), answer, tr("Check the .gitignore files."));
        QSet<QByteArray> ignored;
        for (const QByteArray &path : answer.output.split('\0'))
            ignored << path.mid(2);
        return ignored;
    }

private:
    static QByteArray parentOf(const QByteArray &path)
    {
        return path.left(std::max<qsizetype>(path.lastIndexOf('/'), 0));
    }

    Result<void> enter(const QByteArray &folder)
    {
        if (folder.isEmpty() || m_entered.contains(folder))
            return {};
        TRY(enter(parentOf(folder)));
        m_entered << folder;
        if (mkdirat(m_mirror.get(), folder, 0700) != 0 && errno != EEXIST)
            return systemError(tr("read the ignore rules"));
        return copyRules(folder);
    }

    Result<void> copyRules(const QByteArray &folder)
    {
        const QByteArray path = folder + "/.gitignore";
        const auto rules = readContents(m_workspace, path, 16LL * 1024 * 1024);
        if (!rules && rules.error().code == ErrorCode::NotFound)
            return {};
        if (!TRY(rules) || (*rules)->mode == GIT_FILEMODE_LINK)
            return {};
        const Descriptor copy(openat(m_mirror.get(), path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
        if (!copy || !writeAll(copy.get(), (*rules)->bytes))
            return systemError(tr("read the ignore rules"));
        return {};
    }

    const Descriptor &m_workspace;
    Descriptor m_mirror;
    Git m_git;
    QSet<QByteArray> m_entered;
};

Result<void> addChildren(const Descriptor &top, const QByteArray &path, std::vector<FolderEntry> &entries)
{
    const Descriptor folder = openFolderBeneath(top, path);
    if (!folder)
        return folderIsGone(errno) ? Result<void>() : systemError(tr("read %1").arg(QString::fromUtf8(path)));
    for (const FolderEntry &child : listFolder(folder.get()))
        entries.push_back({path + '/' + child.name, child.isFolder});
    return {};
}

std::optional<Error> objectionTo(const QByteArray &path)
{
    if (('/' + path).toLower().endsWith("/.git"))
        return nestedRepository(QString::fromUtf8(path));
    if (path.count('/') > maxFolderDepth)
        return tooDeep(path);
    return std::nullopt;
}

} // namespace

Result<QByteArrayList> findNewFiles(const Descriptor &top, std::vector<FolderEntry> untracked, const QString &scratch,
                                    QList<Error> &leftOut)
{
    // Coding programs make a .git at the top for their own use. As in any repository, that one is not content.
    std::erase_if(untracked, [](const FolderEntry &entry) { return entry.name == ".git"; });
    QByteArrayList files;
    if (untracked.empty())
        return files;
    TRY(makeFolder(scratch));
    RuleMirror mirror(top, TRY(openFile(scratch, O_RDONLY | O_DIRECTORY)), scratch);
    TRY(mirror.start());

    // A level at a time, so that an ignored folder is never entered.
    while (!untracked.empty()) {
        std::erase_if(untracked, [&](const FolderEntry &entry) {
            const std::optional<Error> objection = objectionTo(entry.name);
            if (objection)
                leftOut << *objection;
            return objection.has_value();
        });
        const QSet<QByteArray> ignored = TRY(mirror.ignoredAmong(untracked));
        for (const FolderEntry &entry : std::exchange(untracked, {})) {
            if (ignored.contains(entry.name))
                continue;
            if (entry.isFolder)
                TRY(addChildren(top, entry.name, untracked));
            else
                files << entry.name;
        }
        if (files.size() > Checkout::maxNewFiles)
            return Error{ErrorCode::Refused,
                         tr("The change adds more than %1 files, such as %2.")
                             .arg(Checkout::maxNewFiles)
                             .arg(QString::fromUtf8(files.last())),
                         tr("List generated folders in .gitignore.")};
    }
    return files;
}

} // namespace forge
