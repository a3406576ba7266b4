#include "tests/rigs/JobRig.h"

#include "models/operations/ProjectOperations.h"

namespace forge {

JobRig::JobRig(const RepositoryRig::Files &files) : repository(files)
{
    if (!sandboxWorks())
        must(call(AddProject{repository.path(), {.runner = RunnerKind::Host}}));
}

QByteArray JobRig::recipe(const QByteArray &script, const QByteArray &more)
{
    return "[[checks]]\nname = 'check'\nargv = ['sh', '-c', '''" + script + "''']\n" + more + '\n';
}

Run JobRig::start(const RepositoryRig::Files &files)
{
    repository.write(files);
    return must(call(StartRun{.repository = repository.path(), .uncommitted = true}));
}

Run JobRig::work(const QString &brief)
{
    return runToEnd({.repository = repository.path(), .brief = brief, .provider = ProviderKind::Codex});
}

QStringList JobRig::changedPaths(const Run &run)
{
    QStringList paths;
    for (const FileDiff &file : must(call(ShowDiff{run.id})).files)
        paths << file.path;
    return paths;
}

} // namespace forge
