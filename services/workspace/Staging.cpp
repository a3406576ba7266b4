#include "services/workspace/Staging.h"

#include "services/system/Files.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

namespace forge {

Result<Staging> Staging::create(const SourceRepository &source, const QString &folder)
{
    return Staging(source, folder, TRY(source.gitWritingTo(folder)));
}

Result<QString> Staging::treeOf(const QString &commit) const
{
    return m_git.line(tr("read the commit"), {"rev-parse", "--verify", commit + "^{tree}"});
}

Result<QString> Staging::applyPatch(const QString &baseCommit, const QByteArray &patch) const
{
    const QByteArray text = normalizePatch(patch);
    static const QRegularExpression noPrefix(R"(^diff --git (\S+) \1$)", QRegularExpression::MultilineOption);
    const QString strip = noPrefix.match(QString::fromLatin1(text)).hasMatch() ? "-p0" : "-p1";
    const QString action = tr("apply the patch");
    TRY(m_git.run(action, {"-c", "index.sparse=false", "read-tree", "--no-sparse-checkout", baseCommit}));
    const Finished applied = TRY(m_git.attempt({"apply", "--cached", "--whitespace=nowarn", strip}, {.input = text}));
    if (applied.errors.contains("No valid patches"))
        return Error{ErrorCode::BadInput, tr("That file holds no patch."),
                     tr("Make one with: git diff --binary --no-color > change.patch")};
    if (!applied.succeeded()) {
        if (const Error failure = programFailure(action, applied, {}); failure.code == ErrorCode::DiskFull)
            return failure;
        return Error{ErrorCode::BadInput,
                     tr("The patch does not apply to %1:\n%2").arg(shortDigest(baseCommit), applied.complaint()),
                     tr("Make it again from this commit, or name the commit that it was made from with --base.")};
    }
    return m_git.line(action, {"write-tree"});
}

Result<QString> Staging::snapshotWorkTree(const QString &baseCommit, const QString &component) const
{
    const QString action = tr("read the uncommitted work");
    if (QFile original(m_source.indexFile()); original.open(QIODevice::ReadOnly)) {
        // Git tells a file that was changed just after it was staged by the index's own time, so the copy keeps it.
        const QDateTime written = original.fileTime(QFile::FileModificationTime);
        QFile copy(m_folder + "/index");
        if (!copy.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
            copy.write(original.readAll()) != original.size() ||
            !copy.setFileTime(written, QFile::FileModificationTime))
            return systemError(action);
    }
    if (const QStringList conflicts = m_git.ask({"ls-files", "--unmerged"}); !conflicts.isEmpty())
        return Error{ErrorCode::BadInput, tr("%1 has an unresolved conflict.").arg(conflicts.first().section('\t', 1)),
                     tr("Resolve it and stage the file, or abort the merge.")};
    const Git git = m_git.with("GIT_LITERAL_PATHSPECS", "1");
    const Finished added =
        TRY(git.attempt({"-c", "core.safecrlf=false", "add", "--all", "--", component.isEmpty() ? "." : component}));
    static const QRegularExpression nested(R"(embedded git repository: (.+)|'(.+)/' does not have a commit)");
    if (const auto match = nested.match(QString::fromUtf8(added.errors)); match.hasMatch())
        return nestedRepository(match.captured(1) + match.captured(2) + "/.git");
    if (!added.succeeded())
        return programFailure(action, added, tr("Deal with what Git reports, then try again."));
    if (!component.isEmpty())
        TRY(m_git.run(action, {"reset", "-q", baseCommit, "--", ":(exclude,literal)" + component}));
    return m_git.line(action, {"write-tree"});
}

Result<std::optional<Pack>> Staging::pack(const QString &root, const QString &knownTree, const ObjectStore &store) const
{
    const QString action = tr("copy the repository");
    if (store.contains(root))
        return std::optional<Pack>();
    QStringList listing{"rev-list", "--objects", "--no-object-names", "--no-walk", root};
    if (!knownTree.isEmpty())
        listing << '^' + knownTree;
    QByteArray wanted;
    for (const QByteArray &id : TRY(m_git.run(action, listing << "--")).split('\n')) {
        if (!id.isEmpty() && !store.contains(id))
            wanted += id + '\n';
    }
    // What is packed already is copied as it is. Searching for new deltas would cost more time than it saves space.
    const QString name = TRY(m_git.line(action,
                                        {"-c", "pack.packSizeLimit=0", "-c", "pack.compression=1", "pack-objects", "-q",
                                         "--window=0", "--index-version=2", m_folder + "/new"},
                                        wanted));
    return std::optional(Pack{m_folder + "/new-" + name});
}

QByteArray normalizePatch(QByteArray patch)
{
    if (const auto encoding = QStringConverter::encodingForData(patch))
        patch = QString(QStringDecoder(*encoding)(patch)).toUtf8();
    // Git ends its own lines with a bare line feed, also in a patch of a file with Windows line ends.
    static const QRegularExpression header(R"(^\+\+\+ [^\n]*?(\r?)\n)", QRegularExpression::MultilineOption);
    if (header.match(QString::fromLatin1(patch)).capturedLength(1) > 0)
        patch.replace("\r\n", "\n");
    return patch.endsWith('\n') ? patch : patch + '\n';
}

} // namespace forge
