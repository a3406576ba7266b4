#include "services/runs/Sample.h"

#include "services/system/Digest.h"
#include "services/system/Files.h"
#include "services/workspace/Git.h"

#include <QFile>

namespace forge {

Result<StartRun> prepareSample(const Home &home)
{
    constexpr qint64 limit = 1024LL * 1024;
    const QString shipped = installedPath("share/forge/sample");
    const QByteArray patch = TRY(readFile(shipped + "/change.patch", limit));
    const QString brief = QString::fromUtf8(TRY(readFile(shipped + "/brief.md", limit)));
    // A later Forge with another sample gets another folder.
    const QString parent = TRY(
        home.folder("sample/" + shortDigest(digestOf(patch + TRY(readFile(shipped + "/project/forge.toml", limit))))));
    const QString repository = parent + "/inventory";
    const QString tag = "sample";

    const Descriptor lock = TRY(lockFile(parent + "/lock", LockMode::Exclusive));
    if (!QFile::exists(repository)) {
        const QString action = tr("copy the sample");
        const ScratchFolder draft = TRY(ScratchFolder::create(parent));
        const Git git = Git::isolated(draft.path());
        TRY(git.run(action, {"init", "-q", "--initial-branch=main", "--template="}));
        TRY(git.run(action, {"--work-tree", shipped + "/project", "add", "--all"}));
        TRY(git.run(action, {"-c", "user.name=Forge", "-c", "user.email=forge@localhost", "commit", "-qm",
                             "Keep an inventory"}));
        TRY(git.run(action, {"tag", tag}));
        TRY(git.run(action, {"reset", "-q", "--hard"}));
        if (rename(qPrintable(draft.path()), qPrintable(repository)) != 0)
            return systemError(action);
    }
    return StartRun{
        .repository = repository, .patch = patch, .base = tag, .title = headline(QString(brief).remove('#'))};
}

} // namespace forge
