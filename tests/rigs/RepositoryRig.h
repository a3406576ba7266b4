#pragma once

#include "services/system/Files.h"

#include <QMap>

namespace forge {

/// A real Git repository on the branch `trunk`, in a folder of its own.
class RepositoryRig
{
public:
    using Files = QMap<QString, QByteArray>;

    /// With files, they are the first commit.
    explicit RepositoryRig(const Files &files = {});

    /// One committed file, `answer.txt`, which holds 41, and a forge.toml whose check `answer` wants 42.
    static Files answerProject();

    QString path() const { return m_folder / "repository"; }
    /// A path beside the repository, for clones and remotes.
    QString beside(const QString &name) const { return m_folder / name; }

    /// Files that start with #! are made executable.
    void write(const Files &files) const;
    /// Writes, commits everything, and gives the commit's id.
    QString commit(const Files &files, const QString &message = "Change") const;
    /// Git's trimmed output. A failure ends the test.
    QString git(const QStringList &arguments) const;

private:
    ScratchFolder m_folder;
};

} // namespace forge
