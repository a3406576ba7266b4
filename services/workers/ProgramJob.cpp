#include "services/workers/ProgramJob.h"

#include "services/workers/Installation.h"

#include <QFile>
#include <QJsonDocument>
#include <QUrl>

#include <cstdio>

namespace forge {

Result<void> SettingsFolder::putCredential(const QJsonObject &document) const
{
    TRY(makeFolder(path()));
    if (document.isEmpty())
        return {};
    // Renaming replaces a planted link, where writing would follow it.
    const QString staged = m_parent + "/staged";
    const QString target = path() + '/' + adapterOf(m_provider).facts().credentialFile;
    TRY(writeFile(staged, QJsonDocument(document).toJson()));
    if (std::rename(QFile::encodeName(staged), QFile::encodeName(target)) != 0)
        return systemError(tr("hand the login to the worker"));
    return {};
}

QJsonObject SettingsFolder::credential() const
{
    const auto contents = readFileBeneath(path(), adapterOf(m_provider).facts().credentialFile, 1024LL * 1024);
    return contents ? QJsonDocument::fromJson(*contents).object() : QJsonObject();
}

Result<Job> cleanJob(const QString &folder)
{
    const Job job{.workspace = folder + "/workspace",
                  .scratch = folder + "/scratch",
                  .exchange = {.timeLimit = std::chrono::minutes(1), .outputLimit = 16LL * 1024 * 1024}};
    TRY(makeFolder(job.workspace));
    TRY(makeFolder(job.scratch));
    return job;
}

Result<Job> programJob(Job job, const ProviderSettings &provider, const SettingsFolder &settings, const Runner &sandbox)
{
    if (sandbox.workspacePath(job) == job.workspace) {
        return Error{ErrorCode::Refused, tr("A worker runs only in a sandbox."),
                     tr("Use the bubblewrap runner, or make the change yourself and verify it with --uncommitted.")};
    }
    TRY(installProgram(provider.executable, sandbox, job));
    const ProgramFacts &facts = adapterOf(provider.kind).facts();
    const Mount folder{.source = settings.path(), .name = "settings", .writable = true};
    job.mounts << folder;
    job.environment << facts.environment << Variable{facts.folderVariable, sandbox.pathOf(folder)};
    return job;
}

EgressPolicy servicePolicy(const ProviderSettings &provider)
{
    if (provider.endpoint.isEmpty())
        return {.allowed = adapterOf(provider.kind).facts().serviceHosts};
    const QUrl url(provider.endpoint);
    const int port = url.port(url.scheme() == "https" ? 443 : 80);
    return {.admitted = {Destination{url.host(QUrl::FullyEncoded), static_cast<quint16>(port)}.text()}};
}

} // namespace forge
