#pragma once

#include "tests/rigs/WorkerRig.h"

namespace forge {

/// Podman with a storage of its own, and images made of this machine's files. Commands and executors that the test
/// starts use the same storage.
class ImageRig
{
public:
    ImageRig();
    Q_DISABLE_COPY_MOVE(ImageRig)

    /// Whether this account can run containers here at all, asked without Forge's own code.
    bool works();

    /// A shell, a few common tools, and `more`. Each change is a line of a Containerfile. Gives the pinned name.
    QString make(const QStringList &more = {}, const QStringList &changes = {});
    QString makeWithBrowser();

    /// The names of all containers, running or not.
    QStringList containers() const;
    /// Podman's trimmed output. A failure ends the test.
    QString podman(const QStringList &arguments) const;

    /// Writes a shell script into a folder, and gives the variable that puts that folder first on PATH.
    Variable shadow(const QString &program, const QString &script);
    QString path(const QString &name) const { return m_folder / name; }

private:
    ScratchFolder m_folder;
    ScopedVariables m_variables;
    int m_made = 0;
};

} // namespace forge

#define SKIP_WITHOUT_CONTAINERS(images)                                                                                \
    if (!(images).works())                                                                                             \
    QSKIP("needs Podman")
