#pragma once

#include "services/sandbox/IsolatedRunner.h"

#include <QHash>

namespace forge {

/// What the kernel shows inside a container. An engine takes a limit that it cannot apply with at most a warning, and
/// adds mounts from its own settings, so Forge goes by this and not by what it asked for.
class Confinement
{
public:
    /// The files to read inside, under either version of control groups.
    static QStringList files();
    /// `report` has the contents of each, ended by a NUL.
    explicit Confinement(const QByteArray &report);

    Result<void> requireLimits(const ContainerSettings &settings) const;
    /// Beside these, only what every container has may be mounted.
    Result<void> requireOnly(const QList<Bind> &binds) const;
    /// How many processes the kernel has killed for want of memory.
    qint64 memoryKills() const;

private:
    /// The words of those control files, in order, leaving out any that is not there.
    QStringList wordsOf(const QStringList &controls) const;

    QHash<QString, QString> m_contents;
};

} // namespace forge
