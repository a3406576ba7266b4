#include "services/workspace/Checkout.h"

#include "services/workspace/Manifest.h"
#include "services/workspace/NewFiles.h"
#include "services/workspace/TreeEditor.h"

#include <QRegularExpression>

#include <fcntl.h>

namespace forge {

struct Leftovers {
    QSet<QByteArray> folders;
    QHash<QByteArray, Stamp> files;
};

namespace {

Stamp stampOf(const Descriptor &top, const QByteArray &path)
{
    struct stat status = {};
    fstatat(top.get(), path, &status, AT_SYMLINK_NOFOLLOW);
    return Stamp::of(status);
}

Result<Descriptor> openWorkspace(const QString &path)
{
    Descriptor top = openFolderAt(AT_FDCWD, qPrintable(path));
    if (!top)
        return workspaceVanished();
    return top;
}

bool isSame(const OpenStore::Entry &entry, const std::optional<FileContents> &contents)
{
    git_oid id{};
    return contents && contents->mode == entry.mode &&
           git_odb_hash(&id, contents->bytes.constData(), contents->bytes.size(), GIT_OBJECT_BLOB) == 0 &&
           git_oid_equal(&id, &entry.id) != 0;
}

/// A file that was large already may stay so.
qint64 limitFor(const OpenStore::Entry &entry, const Manifest &manifest)
{
    return std::max(Checkout::maxFileBytes, manifest.stamps[&entry - manifest.entries.data()].size);
}

} // namespace

Result<Checkout> Checkout::create(const ObjectStore &store, const QString &tree, const QString &path,
                                  const std::stop_token &stop)
{
    TRY(makeFolder(path));
    const Descriptor top = TRY(openWorkspace(path));
    Checkout checkout;
    checkout.m_storePath = store.path();
    checkout.m_tree = tree;
    checkout.m_path = path;
    checkout.m_leftovers = std::make_shared<Leftovers>();
    checkout.m_manifest = std::make_shared<Manifest>(TRY(writeTree(store.path(), tree, top, stop)));
    return checkout;
}

Result<QStringList> Checkout::alteredFiles() const
{
    const Descriptor top = TRY(openWorkspace(m_path));
    const Survey survey = TRY(surveyFolder(top, *m_manifest));
    QStringList altered;
    for (const OpenStore::Entry *entry : survey.removed)
        altered << QString::fromUtf8(entry->path);
    for (const OpenStore::Entry *entry : survey.touched) {
        if (!isSame(*entry, TRY(readContents(top, entry->path, limitFor(*entry, *m_manifest)))))
            altered << QString::fromUtf8(entry->path);
    }
    altered.sort();
    return altered;
}

Result<void> Checkout::overlookUntracked(const QString &scratch)
{
    static const QRegularExpression installed(R"((^|/)(node_modules|\.?venv|vendor|__pycache__|[^/]+\.egg-info)$)");
    const Descriptor top = TRY(openWorkspace(m_path));
    Leftovers leftovers;
    std::vector<FolderEntry> others;
    for (const FolderEntry &entry : TRY(surveyFolder(top, *m_manifest)).untracked) {
        if (entry.isFolder && QString::fromUtf8(entry.name).contains(installed))
            leftovers.folders << entry.name;
        else
            others.push_back(entry);
    }
    QList<Error> ignored;
    for (const QByteArray &path : TRY(findNewFiles(top, std::move(others), scratch, ignored)))
        leftovers.files.insert(path, stampOf(top, path));
    m_leftovers = std::make_shared<Leftovers>(std::move(leftovers));
    return {};
}

Result<Recording> Checkout::record(const QString &scratch, const Inspector &inspect) const
{
    const Descriptor top = TRY(openWorkspace(m_path));
    Survey survey = TRY(surveyFolder(top, *m_manifest));
    TreeEditor editor = TRY(TreeEditor::open(m_storePath));
    QList<Error> leftOut;
    qint64 room = maxChangeBytes;
    const auto keep = [&](const QByteArray &path, const OpenStore::Entry *tracked) -> Result<void> {
        const auto read = readContents(top, path, tracked != nullptr ? limitFor(*tracked, *m_manifest) : maxFileBytes);
        if (!read) {
            leftOut << read.error();
            return {};
        }
        const std::optional<FileContents> &contents = *read;
        if (!contents)
            editor.remove(path);
        if (!contents || (tracked != nullptr && isSame(*tracked, contents)))
            return {};
        room -= contents->bytes.size();
        if (room < 0)
            return Error{ErrorCode::Refused, tr("The changed files hold more than 1 GiB."),
                         tr("List generated files in .gitignore.")};
        TRY(inspect(QString::fromUtf8(path), contents->bytes));
        return editor.put(path, contents->bytes, contents->mode);
    };

    for (const OpenStore::Entry *entry : survey.removed)
        editor.remove(entry->path);
    for (const OpenStore::Entry *entry : survey.touched)
        TRY(keep(entry->path, entry));
    std::erase_if(survey.untracked,
                  [&](const FolderEntry &entry) { return m_leftovers->folders.contains(entry.name); });
    for (const QByteArray &path : TRY(findNewFiles(top, std::move(survey.untracked), scratch + "/rules", leftOut))) {
        if (!m_leftovers->files.contains(path) || m_leftovers->files[path] != stampOf(top, path))
            TRY(keep(path, nullptr));
    }
    Recording recording = TRY(editor.finish(m_tree, scratch));
    recording.leftOut = leftOut;
    return recording;
}

} // namespace forge
