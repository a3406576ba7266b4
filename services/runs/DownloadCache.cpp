#include "services/runs/DownloadCache.h"

#include "services/system/Digest.h"

#include <QFile>
#include <QRegularExpression>

namespace forge {
namespace {

QString copyIn(const Job &job)
{
    return job.scratch + "/downloads";
}

} // namespace

Result<QString> DownloadCache::keyFor(const ObjectStore &store, const QString &baseCommit, const Recipe &recipe)
{
    static const QRegularExpression manifest(
        R"(lock|^requirements|^(package\.json|composer\.json|pyproject\.toml|forge\.toml)$)");
    const QMap<QString, QString> entries = TRY(store.listFolder(baseCommit, recipe.folder));
    QString ids = recipe.folder;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
        ids += entry.key().contains(manifest) ? entry.value() : QString();
    return shortDigest(digestOf(ids.toUtf8()));
}

bool DownloadCache::isCurrent() const
{
    return QFile::exists(m_folder + "/filled-" + m_key);
}

Result<void> DownloadCache::lendTo(Job &job, const Runner &runner) const
{
    const Mount mount{copyIn(job), "downloads", true};
    TRY(makeFolder(m_folder + "/files"));
    TRY(makeFolder(job.scratch));
    const Descriptor lock = TRY(lockFile(m_folder + "/lock", LockMode::Shared));
    const Finished copy = TRY(runProcess({.argv = {"cp", "-RP", "--reflink=auto", m_folder + "/files", mount.source},
                                          .environment = QProcessEnvironment::systemEnvironment()}));
    if (!copy.succeeded())
        return programFailure(tr("copy the download cache"), copy, tr("Delete %1.").arg(m_folder));
    job.mounts << mount;
    for (const char *name :
         {"npm_config_cache", "YARN_CACHE_FOLDER", "PIP_CACHE_DIR", "UV_CACHE_DIR", "COMPOSER_CACHE_DIR"})
        job.environment.prepend({name, runner.pathOf(mount) + '/' + QString(name).section('_', 0, 0).toLower()});
    return {};
}

Result<void> DownloadCache::keepFrom(const Job &job) const
{
    const Descriptor lock = TRY(lockFile(m_folder + "/lock", LockMode::Exclusive));
    removeTree(m_folder + "/files");
    if (rename(qPrintable(copyIn(job)), qPrintable(m_folder + "/files")) != 0)
        return systemError(tr("keep the downloads"));
    return writeFile(m_folder + "/filled-" + m_key, {});
}

} // namespace forge
