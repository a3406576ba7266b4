#pragma once

#include "models/Bundle.h"
#include "services/exports/Redaction.h"
#include "services/store/Blobs.h"

#include <QHash>
#include <QSet>

namespace forge {

/// Gathers the parts of one bundle as blobs. Retention sweeps away those that only an export has named.
class PartShelf
{
public:
    PartShelf(Database &database, const Redaction &redaction) : m_database(database), m_redaction(redaction) {}

    const QList<BundlePart> &parts() const { return m_parts; }

    /// As it is.
    Result<void> add(const QString &name, const QByteArray &bytes, bool redacted = false);
    Result<void> addLogs(const Revision &revision);
    /// Each image and snapshot is added once, however many screenshots show it.
    Result<void> addPictures(const QList<Screenshot> &screenshots);

    /// Redacts the record, and has it name the redacted copies of the logs and snapshots that were added before it.
    template<class T>
    Result<T> addRecord(const QString &name, const T &record)
    {
        bool redacted = false;
        T shown = TRY(rewritten(record, [&](const QString &text) {
            QString other = m_copies.contains(text) ? m_copies.value(text) : m_redaction.of(text);
            redacted = redacted || other != text;
            return other;
        }));
        TRY(add(name, writeJson(Value::of(shown), JsonLayout::Indented) + '\n', redacted));
        return shown;
    }

private:
    /// Without a name. It stores a copy only where that differs.
    Result<BundlePart> redactedBlob(const QString &digest) const;
    Result<void> addImages(const QList<Screenshot> &screenshots);
    Result<void> addSnapshots(const QList<Screenshot> &screenshots);
    void keep(const BundlePart &part);

    Database &m_database;
    const Redaction &m_redaction;
    QList<BundlePart> m_parts;
    QSet<QString> m_names;
    QHash<QString, QString> m_copies; ///< The digest that stands in the bundle for each stored one.
};

} // namespace forge
