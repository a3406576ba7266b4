#include "app/cli/Console.h"

#include "models/Json.h"
#include "models/JsonEscapes.h"
#include "services/system/Files.h"

#include <unistd.h>

namespace forge {

Span::Span(const Status &status) : tone(status.tone)
{
    static constexpr std::array shapes{u'○', u'●', u'✓', u'!', u'✗'};
    text = QString(QChar(shapes.at(static_cast<std::size_t>(status.tone)))) + ' ' + status.word;
}

Console::Console(int descriptor)
    : m_descriptor(descriptor),
      m_coloured(isTerminal() && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb")
{}

Console Console::output()
{
    return Console(STDOUT_FILENO);
}

Console Console::progress()
{
    return Console(STDERR_FILENO);
}

bool Console::isTerminal() const
{
    return isatty(m_descriptor) != 0;
}

void Console::raw(QByteArrayView bytes) const
{
    if (writeAll(m_descriptor, bytes) || m_descriptor == STDERR_FILENO)
        return;
    // Output that was cut short must not pass for the whole.
    _exit(reportFailure(systemError(tr("write its output")), false));
}

void Console::json(const QByteArray &document) const
{
    raw(withHiddenEscaped(document) + '\n');
}

void Console::json(Value value) const
{
    json(writeJson(value, JsonLayout::Indented));
}

void Console::line(const Spans &spans) const
{
    static constexpr std::array colours{"\x1b[2m", "\x1b[34m", "\x1b[32m", "\x1b[33m", "\x1b[31m"};
    QByteArray bytes;
    for (const Span &span : spans) {
        const bool styled = m_coloured && (span.tone || span.bold);
        if (styled)
            bytes += span.tone ? colours.at(static_cast<std::size_t>(*span.tone)) : "\x1b[1m";
        bytes += printable(span.text).toUtf8() + (styled ? "\x1b[0m" : "");
    }
    raw(bytes + '\n');
}

void Console::table(const QList<Spans> &rows, int indent) const
{
    constexpr int gutter = 2;
    QList<qsizetype> widths;
    for (const Spans &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].text.size());
    }
    for (const Spans &row : rows) {
        Spans spans{QString(indent, ' ')};
        qsizetype margin = indent;
        for (qsizetype column = 0; column < row.size(); ++column) {
            Span cell = row[column];
            if (column + 1 < row.size()) {
                cell.text = cell.text.replace('\n', ' ').leftJustified(widths[column] + gutter);
                margin += cell.text.size();
            } else {
                cell.text.replace('\n', '\n' + QString(margin, ' '));
            }
            spans << cell;
        }
        line(spans);
    }
}

int reportFailure(const Error &error, bool json)
{
    if (json) {
        Console::output().json(Value::of(Failure{error}));
    } else {
        Console::progress().line({{"forge: ", Tone::Danger}, error.message});
        Console::progress().line({muted(error.next)});
    }
    switch (error.code) {
    case ErrorCode::Conflict:
    case ErrorCode::Refused:
    case ErrorCode::Failed:
    case ErrorCode::Unauthenticated:
        return 1;
    case ErrorCode::BadInput:
    case ErrorCode::NotFound:
    case ErrorCode::TooLarge:
        return 2;
    default:
        return 3;
    }
}

} // namespace forge
