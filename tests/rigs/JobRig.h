#pragma once

#include "tests/rigs/CoreRig.h"
#include "tests/rigs/RepositoryRig.h"

namespace forge {

/// A core and a repository, for stories about runs. Where there is no sandbox the project runs on the host, so only
/// stories about the sandbox itself need one.
class JobRig : public CoreRig
{
public:
    explicit JobRig(const RepositoryRig::Files &files = RepositoryRig::answerProject());

    /// A forge.toml whose only check, `check`, is this shell script. `more` follows it in the same table.
    static QByteArray recipe(const QByteArray &script, const QByteArray &more = {});

    /// Writes the files, and starts a run on the uncommitted work.
    Run start(const RepositoryRig::Files &files = {{"answer.txt", "42\n"}});
    Run verify(const RepositoryRig::Files &files = {{"answer.txt", "42\n"}}) { return finished(start(files).id); }
    Run work(const QString &brief = "Make it 42");

    QStringList changedPaths(const Run &run);
    QString logOf(const Run &run) { return must(call(ShowLogs{run.id})).logs.last().text; }

    RepositoryRig repository;
};

} // namespace forge

#define VERIFY_STATE(run, expected)                                                                                    \
    QVERIFY2((run).state == RunState::expected,                                                                        \
             qPrintable(wireName((run).state) + ": " + (run).problem.value_or(Error()).message))
