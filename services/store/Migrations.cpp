#include "services/store/Migrations.h"

#include <QDir>

namespace forge {
namespace {

// Keys of advisory locks.
constexpr qint64 migrationLock = 0x466f726765'01;
constexpr qint64 schemaLock = 0x466f726765'02;

/// By the number that each file's name begins with.
const QMap<int, QString> &migrationFiles()
{
    static const QMap<int, QString> files = [] {
        QMap<int, QString> found;
        for (const QFileInfo &file : QDir(":/forge/migrations").entryInfoList())
            found.insert(file.fileName().section('_', 0, 0).toInt(), file.filePath());
        return found;
    }();
    return files;
}

/// The newest migration that has been applied.
Result<int> schemaVersion(Connection &connection)
{
    const auto exists = "SELECT FROM pg_class WHERE relname = 'migrations' AND pg_table_is_visible(oid)";
    if (TRY(connection.query(exists)).empty())
        return 0;
    const int version = static_cast<int>(TRY(connection.query("SELECT max(number) FROM migrations")).front().number());
    if (version > migrationFiles().lastKey())
        return Error{ErrorCode::Unavailable,
                     tr("This database belongs to a newer Forge: its schema is %1, and this Forge knows up to %2.")
                         .arg(version)
                         .arg(migrationFiles().lastKey()),
                     tr("Restart Forge if it has just been upgraded, or install the newer version.")};
    return version;
}

Result<void> applyMigrations(Connection &connection)
{
    TRY(connection.query("SELECT pg_advisory_xact_lock($1)", {migrationLock}));
    const int version = TRY(schemaVersion(connection));
    if (version == migrationFiles().lastKey())
        return {};
    if (!TRY(connection.query("SELECT pg_try_advisory_xact_lock($1)", {schemaLock})).front().boolean())
        return Error{ErrorCode::Unavailable, tr("The database must be upgraded, but an older Forge has a run going."),
                     tr("Wait for that run to end, then try again.")};
    for (auto next = migrationFiles().upperBound(version); next != migrationFiles().end(); ++next) {
        QFile file(next.value());
        file.open(QIODevice::ReadOnly);
        TRY(connection.execute(file.readAll()));
        TRY(connection.query("INSERT INTO migrations (number) VALUES ($1)", {next.key()}));
    }
    if (version == 0)
        return {};
    // Older processes must connect again, which is when they learn that they are too old.
    TRY(connection.query(R"(
        SELECT pg_terminate_backend(pid)
          FROM pg_stat_activity
         WHERE datname = current_database() AND usename = current_user AND application_name = 'forge'
           AND state = 'idle')"));
    return {};
}

} // namespace

Result<void> migrate(Connection &connection)
{
    if (TRY(schemaVersion(connection)) == migrationFiles().lastKey())
        return {};
    return connection.transact(applyMigrations);
}

Result<void> holdSchema(Connection &connection)
{
    TRY(connection.query("SELECT pg_advisory_lock_shared($1)", {schemaLock}));
    return {};
}

} // namespace forge
