#include "services/workspace/Git.h"

namespace forge {

Git::Git(QString directory) : m_directory(std::move(directory)), m_environment(QProcessEnvironment::systemEnvironment())
{
    // Forge may itself be started by a hook, where these point at that hook's repository.
    for (const char *name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR",
                             "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_PREFIX", "GIT_NAMESPACE", "GIT_QUARANTINE_PATH"})
        m_environment.remove(name);
    m_environment.insert("GIT_OPTIONAL_LOCKS", "0");
    m_environment.insert("GIT_TERMINAL_PROMPT", "0");
    m_environment.insert("GIT_NO_REPLACE_OBJECTS", "1");
    m_environment.insert("LANGUAGE", "C");
}

Git Git::isolated(const QString &directory)
{
    Git git(directory);
    git.m_environment.clear();
    return git.with("PATH", qEnvironmentVariable("PATH"))
        .with("GIT_CONFIG_NOSYSTEM", "1")
        .with("GIT_ATTR_NOSYSTEM", "1");
}

Git Git::with(const QString &variable, const QString &value) const
{
    Git git = *this;
    git.m_environment.insert(variable, value);
    return git;
}

Result<Finished> Git::attempt(const QStringList &arguments, const Exchange &exchange) const
{
    QStringList argv{"git"};
    for (const char *setting : {"core.hooksPath=/dev/null", "core.fsmonitor=false", "core.splitIndex=false",
                                "gc.auto=0", "maintenance.auto=false", "core.quotePath=false"})
        argv << "-c" << setting;
    Finished finished = TRY(runProcess(
        {.argv = argv + arguments, .directory = m_directory, .environment = m_environment, .exchange = exchange}));
    if (finished.exitCode == 127)
        return Error{ErrorCode::Unavailable, tr("Git is not installed."),
                     tr("Install it, for example with: apt-get install git")};
    return finished;
}

Result<QByteArray> Git::run(const QString &action, const QStringList &arguments, const QByteArray &input) const
{
    const Finished finished = TRY(attempt(arguments, {.input = input, .timeLimit = std::chrono::hours(1)}));
    if (!finished.succeeded())
        return programFailure(action, finished, tr("Deal with what Git reports, then try again."));
    return finished.output;
}

Result<QString> Git::line(const QString &action, const QStringList &arguments, const QByteArray &input) const
{
    return QString::fromUtf8(TRY(run(action, arguments, input))).section('\n', 0, 0);
}

QStringList Git::ask(const QStringList &arguments) const
{
    const auto output = run({}, arguments);
    return output ? QString::fromUtf8(*output).split('\n', Qt::SkipEmptyParts) : QStringList();
}

} // namespace forge
