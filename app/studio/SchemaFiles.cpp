#include "app/studio/SchemaFiles.h"

#include "services/schemas/Documentation.h"
#include "services/schemas/LockFile.h"
#include "services/schemas/SchemaDiffing.h"
#include "services/schemas/SchemaLint.h"
#include "services/schemas/ToolLists.h"
#include "ui/schemas/ToolListWindow.h"
#include "ui/widgets/Background.h"

#include <QFileInfo>

namespace forge {
namespace {

ToolReview reviewOfLists(const ToolList &before, const ToolList &after, const ToolLock &lock,
                         const ReviewOrigin &origin)
{
    ToolReview review = ToolReview::of(before, after, diffToolLists(before, after), lintToolList(after), lock);
    review.origin = origin;
    return review;
}

Result<ToolReview> reviewOfFiles(const QStringList &paths, const QString &chosenLock)
{
    QStringList lists;
    QStringList locks;
    for (const QString &path : paths)
        (isLockFile(path) ? locks : lists) << path;
    if (paths.isEmpty() || lists.size() > 2 || locks.size() > 1)
        return Error{ErrorCode::BadInput, tr("These files do not make one review."),
                     tr("Open one or two lists of tools, and at most one lock file.")};
    if (lists.isEmpty()) {
        const ToolLock lock = TRY(readLockFile(locks.first()));
        const ToolList approved = approvedList(lock);
        return reviewOfLists(approved, approved, lock, {{}, locks.first(), locks.first(), false});
    }

    const ToolList after = TRY(readToolListFile(lists.last()));
    const QString lockPath = chosenLock.isEmpty() ? locks.value(0, lockPathFor(lists.last())) : chosenLock;
    const bool locked = QFileInfo::exists(lockPath);
    ToolLock lock;
    if (locked)
        lock = TRY(readLockFile(lockPath));
    if (lists.size() == 1)
        return reviewOfLists(approvedList(lock), after, lock, {locked ? lockPath : QString(), lists.last(), lockPath});
    const ToolList before = TRY(readToolListFile(lists.first()));
    return reviewOfLists(before, after, lock, {lists.first(), lists.last(), lockPath});
}

Result<ToolRulings> saveRulings(const QString &path, const QList<RulingChange> &changes)
{
    const auto edit = [&](ToolLock &lock) -> Result<void> {
        const ToolRulings stored = rulingsOf(lock);
        for (const RulingChange &change : changes) {
            if (const ToolRuling ruling = stored.value(change.name); ruling != change.from && ruling != change.to)
                return Error{ErrorCode::Conflict, tr("Something else has changed this decision in %1.").arg(path),
                             tr("Press F5 to read the files again.")};
            setRuling(lock, change.name, change.to);
        }
        return {};
    };
    return rulingsOf(TRY(editLockFile(path, edit)));
}

class ToolListFiles : public ToolFileSource
{
public:
    explicit ToolListFiles(const QStringList &paths)
    {
        for (const QString &path : paths)
            m_paths << QFileInfo(path).absoluteFilePath();
    }

    void load(QObject *context, std::function<void(const Result<ToolReview> &)> handler) override
    {
        const auto read = [paths = m_paths, lock = m_chosenLock] { return reviewOfFiles(paths, lock); };
        inBackground(context, read, [this, handler, request = ++m_newestLoad](const Result<ToolReview> &review) {
            if (review && request == m_newestLoad)
                m_lock = review->origin.store;
            handler(review);
        });
    }

    void save(const QList<RulingChange> &changes, QObject *context,
              std::function<void(const Result<ToolRulings> &)> handler) override
    {
        inBackground(context, [lock = m_lock, changes] { return saveRulings(lock, changes); }, handler);
    }

    ToolDocumenter documenter() const override { return documentationOf; }
    void useLockFile(const QString &path) override { m_chosenLock = path; }
    void swapLists() override { std::ranges::reverse(m_paths); }

private:
    QStringList m_paths;
    QString m_chosenLock;
    QString m_lock; ///< Of the review that is on show.
    int m_newestLoad = 0;
};

} // namespace

QWidget *openToolLists(const QStringList &paths, const QString &settingsFile)
{
    return new ToolListWindow(std::make_unique<ToolListFiles>(paths), settingsFile);
}

} // namespace forge
