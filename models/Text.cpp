#include "models/Text.h"

#include <QDateTime>
#include <QRegularExpression>

namespace forge {

QString counted(qint64 count, const QString &one, const QString &many)
{
    return count == 1 ? one : many.arg(count);
}

QString commandLine(const QStringList &argv)
{
    static const QRegularExpression bare(R"(\A[\w@%+=:,./-]+\z)");
    QStringList words;
    for (QString word : argv)
        words << (bare.match(word).hasMatch() ? word : "'" + word.replace("'", R"('\'')") + "'");
    return words.join(' ');
}

QString headline(const QString &text, qsizetype width)
{
    const QString line = text.trimmed().section('\n', 0, 0).simplified();
    if (line.size() <= width)
        return line;
    const qsizetype space = line.lastIndexOf(' ', width - 1);
    return line.left(space > width / 2 ? space : width - 1) + u'…';
}

QString shortDigest(const QString &digest)
{
    return digest.section(':', -1).left(10);
}

QString durationText(qint64 milliseconds)
{
    if (milliseconds < 1000)
        return tr("%1 ms").arg(milliseconds);
    if (milliseconds < 60'000)
        return tr("%1 s").arg(static_cast<double>(milliseconds) / 1000, 0, 'f', 1);
    return tr("%1 min %2 s").arg(milliseconds / 60'000).arg(milliseconds / 1000 % 60);
}

QString ageText(const QDateTime &time)
{
    const qint64 minutes = time.secsTo(QDateTime::currentDateTimeUtc()) / 60;
    const qint64 hours = minutes / 60;
    if (minutes < 1)
        return tr("just now");
    if (hours < 1)
        return tr("%1 min ago").arg(minutes);
    return hours < 24 ? tr("%1 h ago").arg(hours) : tr("%1 d ago").arg(hours / 24);
}

QString printable(const QString &text)
{
    static const QRegularExpression escapes(R"(\x1b\[[0-?]*[ -/]*[@-~]|\r(?=\n))");
    QString result;
    result.reserve(text.size());
    const QString plain = QString(text).remove(escapes);
    for (const char32_t code : plain.toUcs4()) {
        const QChar::Category category = QChar::category(code);
        const bool control = category == QChar::Other_Control && code != '\n' && code != '\t';
        // The two joiners are ordinary spelling in several scripts, and in emoji.
        const bool hidden = category == QChar::Other_Format && code != 0x200c && code != 0x200d;
        // Qt ends a line at these, and would not draw what follows them.
        const bool breaks = category == QChar::Separator_Line || category == QChar::Separator_Paragraph;
        if (control || hidden || breaks)
            result += "<U+" + QString::number(code, 16).toUpper().rightJustified(4, '0') + ">";
        else
            result += QStringView(QChar::fromUcs4(code));
    }
    return result;
}

} // namespace forge
