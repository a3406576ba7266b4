#include "models/items/ToolText.h"

#include "models/HiddenText.h"
#include "models/Text.h"

namespace forge {
namespace {

/// A stretch of text, and what is shown in its place.
struct StandIn {
    qsizetype start = 0;
    qsizetype length = 0;
    QString text;
};

void addGaps(const QString &text, qsizetype from, qsizetype to, QList<StandIn> &standIns)
{
    constexpr qsizetype mostLineEnds = 3;
    constexpr qsizetype mostSpaces = 60;
    for (qsizetype start = from, end = from; start < to; start = ++end) {
        while (end < to && text[end].isSpace())
            ++end;
        const qsizetype lineEnds = QStringView(text).sliced(start, end - start).count(u'\n');
        if (lineEnds > mostLineEnds)
            standIns << StandIn{start, end - start, '<' + tr("%1 blank lines").arg(lineEnds - 1) + '>'};
        else if (end - start > mostSpaces)
            standIns << StandIn{start, end - start, '<' + tr("%1 spaces").arg(end - start) + '>'};
    }
}

QList<StandIn> standInsOf(const QString &text)
{
    QList<StandIn> standIns;
    qsizetype at = 0;
    for (const HiddenSpan &span : hiddenSpansOf(text)) {
        addGaps(text, at, span.start, standIns);
        const QString spelled = span.spells.isEmpty() ? span.name : span.name + ": " + span.spells;
        standIns << StandIn{span.start, span.length, '<' + spelled + '>'};
        at = span.start + span.length;
    }
    addGaps(text, at, text.size(), standIns);
    return standIns;
}

/// Ordinary writing may hold direction marks. They are no finding, but they too would move what is shown.
QString withoutDirectionMarks(QString text)
{
    constexpr std::array<std::pair<char16_t, const char *>, 10> marks{{{0x061c, "<ALM>"},
                                                                       {0x200e, "<LRM>"},
                                                                       {0x200f, "<RLM>"},
                                                                       {0x202a, "<LRE>"},
                                                                       {0x202b, "<RLE>"},
                                                                       {0x202c, "<PDF>"},
                                                                       {0x2066, "<LRI>"},
                                                                       {0x2067, "<RLI>"},
                                                                       {0x2068, "<FSI>"},
                                                                       {0x2069, "<PDI>"}}};
    for (const auto &[mark, name] : marks)
        text.replace(QChar(mark), QLatin1String(name));
    return text;
}

/// Where to end a piece that may take `room` more characters: after a line if it can, else after a word.
qsizetype cutIn(QStringView text, qsizetype room)
{
    const QStringView within = text.first(room);
    const qsizetype lineEnd = within.lastIndexOf(u'\n');
    const qsizetype gap = lineEnd >= room / 2 ? lineEnd : within.lastIndexOf(u' ');
    if (gap >= room / 2)
        return gap + 1;
    return text[room].isLowSurrogate() ? room + 1 : room;
}

} // namespace

StyledText styled(const QString &text, RunFace face, const QList<TextSpan> &marked, RunMark mark)
{
    const QList<StandIn> standIns = standInsOf(text);
    auto standIn = standIns.begin();
    auto span = marked.begin();
    StyledText runs;
    for (qsizetype at = 0; at < text.size();) {
        while (span != marked.end() && span->start + span->length <= at)
            ++span;
        const bool inSpan = span != marked.end() && span->start <= at;
        const RunMark here = inSpan ? mark : RunMark::None;
        if (standIn != standIns.end() && standIn->start == at) {
            runs << StyledRun{standIn->text, RunFace::Hidden, here};
            at += (standIn++)->length;
            continue;
        }
        qsizetype end = standIn == standIns.end() ? text.size() : standIn->start;
        if (span != marked.end())
            end = std::min<qsizetype>(end, span->start + (inSpan ? span->length : 0));
        runs << StyledRun{withoutDirectionMarks(text.sliced(at, end - at)), face, here};
        at = end;
    }
    return runs;
}

StyledText styledName(const QString &name, bool suspect)
{
    StyledText runs;
    for (const StyledRun &run : styled(name, RunFace::Name)) {
        if (run.face == RunFace::Hidden) {
            runs << run;
            continue;
        }
        for (const char32_t code : run.text.toUcs4()) {
            const QString letter = QStringView(QChar::fromUcs4(code)).toString();
            const QString number = "<U+" + QString::number(code, 16).toUpper().rightJustified(4, '0') + '>';
            if (QChar::isSpace(code) || drawsNothing(code))
                runs << StyledRun{number, RunFace::Hidden};
            else if (suspect && code > 0x7f)
                runs << StyledRun{letter + number, RunFace::Hidden};
            else if (runs.isEmpty() || runs.last().face == RunFace::Hidden)
                runs << StyledRun{letter, RunFace::Name};
            else
                runs.last().text += letter;
        }
    }
    return runs;
}

bool runsRightToLeft(char32_t code)
{
    const QChar::Direction direction = QChar::direction(code);
    return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN;
}

QString plainOf(const StyledText &text)
{
    QString plain;
    for (const StyledRun &run : text)
        plain += run.text;
    return plain;
}

QList<StyledText> piecesOf(const StyledText &text)
{
    constexpr qsizetype pieceLength = 1500;
    constexpr qsizetype costOfRun = 8;
    QList<StyledText> pieces(1);
    qsizetype room = pieceLength;
    for (const StyledRun &run : text) {
        for (QStringView rest = run.text; !rest.isEmpty();) {
            if (room <= 0) {
                pieces.emplaceBack();
                room = pieceLength;
            }
            const qsizetype taken = rest.size() <= room ? rest.size() : cutIn(rest, room);
            pieces.last() << StyledRun{rest.first(taken).toString(), run.face, run.mark};
            rest = rest.sliced(taken);
            room = rest.isEmpty() ? room - taken - costOfRun : 0;
        }
    }
    return pieces;
}

} // namespace forge
