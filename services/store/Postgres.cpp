#include "services/store/Postgres.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <fcntl.h>

namespace forge {
namespace {

QString addressOf(const QString &socketFolder, int port)
{
    // Blank values are spelled out, because libpq would otherwise take them from the operator's PG* variables.
    return QString("host=%1 port=%2 user=forge dbname=postgres hostaddr='' options='' sslmode=disable "
                   "gssencmode=disable channel_binding=disable requirepeer='' target_session_attrs=any "
                   "passfile=/nonexistent")
        .arg(socketFolder)
        .arg(port);
}

} // namespace

Result<QMap<int, QString>> findPostgres()
{
    QMap<int, QString> found;
    for (const QFileInfo &version : QDir("/usr/lib/postgresql").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (QFileInfo::exists(version.filePath() + "/bin/postgres"))
            found.insert(version.fileName().toInt(), version.filePath() + "/bin");
    }
    if (const QString onPath = QStandardPaths::findExecutable("postgres"); !onPath.isEmpty()) {
        static const QRegularExpression major(R"(\) (\d+))");
        const auto match = major.match(TRY(runProcess({.argv = {onPath, "--version"}})).output);
        if (match.hasMatch())
            found.insert(match.captured(1).toInt(), QFileInfo(QFileInfo(onPath).canonicalFilePath()).path());
    }
    constexpr int oldest = 13;
    found.erase(found.begin(), found.lowerBound(oldest));
    if (found.isEmpty())
        return Error{ErrorCode::Unavailable, tr("No PostgreSQL server, version %1 or later, is installed.").arg(oldest),
                     tr("Install one, for example with: apt-get install postgresql")};
    return found;
}

Result<ClusterFiles> ClusterFiles::open(const Home &home)
{
    const QString server = TRY(home.folder("database/server"));
    Descriptor descriptor = TRY(openFile(server, O_RDONLY | O_DIRECTORY));
    return ClusterFiles(QFileInfo(server).path(), std::move(descriptor));
}

std::optional<int> ClusterFiles::major() const
{
    int newest = 0;
    for (const QString &name : QDir(*this / "server").entryList(QDir::Dirs))
        newest = std::max(newest, name.toInt());
    return newest > 0 ? std::optional(newest) : std::nullopt;
}

Result<Connection> ClusterFiles::connect(int socketPort) const
{
    return Connection::open(addressOf(m_server.path(), socketPort));
}

Result<Finished> ClusterFiles::runClient(const QStringList &argv, int socketPort) const
{
    return runProcess({.argv = argv + QStringList{"--dbname", addressOf(passedServerFolder, socketPort)},
                       .descriptors = {m_server.get()},
                       .exchange = {.timeLimit = std::chrono::hours(12)}});
}

} // namespace forge
