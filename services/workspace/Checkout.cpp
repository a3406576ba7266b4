#include "services/workspace/Checkout.h"

#include "services/workspace/Manifest.h"
#include "services/workspace/NewFiles.h"
#include "services/workspace/TreeEditor.h"

#include <fcntl.h>

namespace forge {
namespace {

Result<Descriptor> openWorkspace(const QString &path)
{
    Descriptor top = openFolderAt(AT_FDCWD, qPrintable(path));
    if (!top)
        return Error{ErrorCode::Failed, tr("The workspace has vanished."), tr("Retry the run.")};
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

Result<void> Checkout::overlookUntracked()
{
    const Descriptor top = TRY(openWorkspace(m_path));
    const Survey survey = TRY(surveyFolder(top, *m_manifest));
    for (const FolderEntry &entry : survey.untracked)
        m_overlooked << entry.name;
    return {};
}

Result<Recording> Checkout::record(const QString &scratch, const Inspector &inspect) const
{
    const Descriptor top = TRY(openWorkspace(m_path));
    Survey survey = TRY(surveyFolder(top, *m_manifest));
    TreeEditor editor = TRY(TreeEditor::open(m_storePath));
    qint64 room = maxChangeBytes;
    const auto keep = [&](const QByteArray &path, const std::optional<FileContents> &contents) -> Result<void> {
        if (!contents) {
            editor.remove(path);
            return {};
        }
        room -= contents->bytes.size();
        if (room < 0)
            return Error{ErrorCode::Refused, tr("The changed files hold more than 1 GiB."),
                         tr("List generated files in .gitignore.")};
        TRY(inspect(QString::fromUtf8(path), contents->bytes));
        return editor.put(path, contents->bytes, contents->mode);
    };

    for (const OpenStore::Entry *entry : survey.removed)
        editor.remove(entry->path);
    for (const OpenStore::Entry *entry : survey.touched) {
        const auto contents = TRY(readContents(top, entry->path, limitFor(*entry, *m_manifest)));
        if (!isSame(*entry, contents))
            TRY(keep(entry->path, contents));
    }
    std::erase_if(survey.untracked, [&](const FolderEntry &entry) { return m_overlooked.contains(entry.name); });
    for (const QByteArray &path : TRY(findNewFiles(top, std::move(survey.untracked), scratch + "/rules")))
        TRY(keep(path, TRY(readContents(top, path, maxFileBytes))));
    return editor.finish(m_tree, scratch);
}

} // namespace forge
