#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace forge {

/// Translation for code outside a QObject.
inline QString tr(const char *text)
{
    return QCoreApplication::translate("forge", text);
}

/// `one` for a count of 1, and otherwise `many` with the count in place of %1.
QString counted(qint64 count, const QString &one, const QString &many);

/// A command as it would be typed into a shell. It is for reading: Forge never hands it to one.
QString commandLine(const QStringList &argv);

/// The first line that has text, cut to `width` characters.
QString headline(const QString &text, qsizetype width = 72);

/// The first ten hex digits of a Git id or a `sha256:` digest.
QString shortDigest(const QString &digest);

/// "340 ms", "4.2 s", "3 min 5 s".
QString durationText(qint64 milliseconds);

/// "just now", "5 min ago", "3 d ago".
QString ageText(const QDateTime &time);

/// Outside text with terminal escapes removed, and other control and invisible characters made visible.
QString printable(const QString &text);

} // namespace forge
