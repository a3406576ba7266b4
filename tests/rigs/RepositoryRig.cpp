#include "tests/rigs/RepositoryRig.h"

#include "services/workspace/Git.h"
#include "tests/rigs/Suite.h"

#include <QDir>

namespace forge {

RepositoryRig::RepositoryRig(const Files &files) : m_folder(must(ScratchFolder::create(QDir::tempPath())))
{
    must(makeFolder(path()));
    git({"init", "-q", "--initial-branch=trunk"});
    git({"config", "user.name", "Test Operator"});
    git({"config", "user.email", "operator@example.org"});
    if (!files.isEmpty())
        commit(files, "Begin");
}

RepositoryRig::Files RepositoryRig::answerProject()
{
    return {{"answer.txt", "41\n"},
            {"forge.toml",
             "[[checks]]\nname = \"answer\"\nargv = [\"sh\", \"-c\", \"cat answer.txt; grep -qx 42 answer.txt\"]\n"}};
}

void RepositoryRig::write(const Files &files) const
{
    for (auto file = files.begin(); file != files.end(); ++file) {
        const QString target = path() + '/' + file.key();
        must(makeFolder(QFileInfo(target).path()));
        must(writeFile(target, file.value()));
        if (file->startsWith("#!"))
            QFile::setPermissions(target, QFile::permissions(target) | QFile::ExeOwner);
    }
}

QString RepositoryRig::commit(const Files &files, const QString &message) const
{
    write(files);
    git({"add", "--all"});
    git({"commit", "-q", "--allow-empty", "-m", message});
    return git({"rev-parse", "HEAD"});
}

QString RepositoryRig::git(const QStringList &arguments) const
{
    return QString::fromUtf8(must(Git(path()).run("run git " + arguments.join(' '), arguments))).trimmed();
}

} // namespace forge
