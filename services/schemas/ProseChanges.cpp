#include "services/schemas/ProseChanges.h"

#include "models/Text.h"
#include "models/items/LineComparison.h"
#include "services/schemas/ChangeWording.h"

#include <QRegularExpression>

namespace forge {
namespace {

/// Spaces and small words that two rewordings happen to share would only chop them up.
bool isCoincidence(QStringView shared)
{
    return shared.trimmed().size() <= 3;
}

QList<WordRun> wordRunsOf(const QString &before, const QString &after)
{
    QList<WordRun> runs;
    const auto append = [&](WordFate fate, const QString &text) {
        if (!text.isEmpty())
            runs << WordRun{fate, text};
    };
    SharedSpan done;
    const auto reach = [&](qsizetype oldEnd, qsizetype newEnd) {
        append(WordFate::Removed, before.mid(done.before, oldEnd - done.before));
        append(WordFate::Added, after.mid(done.after, newEnd - done.after));
    };
    for (const SharedSpan span : sharedWords(before, after)) {
        const SharedSpan end{span.before + span.length, span.after + span.length};
        const bool atAnEnd =
            span.before + span.after == 0 || (end.before == before.size() && end.after == after.size());
        const QString shared = after.mid(span.after, span.length);
        if (!atAnEnd && isCoincidence(shared))
            continue;
        reach(span.before, span.after);
        append(WordFate::Kept, shared);
        done = end;
    }
    reach(before.size(), after.size());
    return runs;
}

/// In lower case, without the spacing and punctuation around them, and with a doubled word once.
QStringList bareWordsOf(const QString &text)
{
    static const QRegularExpression gap(R"([.,;:!]{0,3}(?:[ \t\r\n]+|\z))");
    QStringList words = text.toLower().remove('`').split(gap, Qt::SkipEmptyParts);
    const auto doubled = [](const QString &one, const QString &next) { return one == next && one.front().isLetter(); };
    words.erase(std::ranges::unique(words, doubled).begin(), words.end());
    return words;
}

/// One letter more, less or other, or two swapped. In a short word, a number or an address that is another meaning.
bool isRespelling(QStringView one, QStringView other)
{
    const auto plain = [](QChar letter) { return letter >= 'a' && letter <= 'z'; };
    if (std::max(one.size(), other.size()) < 5 || !std::ranges::all_of(one, plain) ||
        !std::ranges::all_of(other, plain))
        return false;
    const qsizetype start = std::ranges::mismatch(one, other).in1 - one.begin();
    one = one.sliced(start);
    other = other.sliced(start);
    while (!one.isEmpty() && !other.isEmpty() && one.back() == other.back()) {
        one.chop(1);
        other.chop(1);
    }
    const bool swapped = one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0];
    return swapped || (one.size() <= 1 && other.size() <= 1);
}

bool isOnlyCorrection(const QString &before, const QString &after)
{
    const QStringList oldWords = bareWordsOf(before);
    const QStringList newWords = bareWordsOf(after);
    int respellings = 0;
    return std::ranges::equal(oldWords, newWords, [&](const QString &one, const QString &other) {
        return one == other || (isRespelling(one, other) && ++respellings <= 2);
    });
}

struct Passages {
    qsizetype count = 0; ///< Of those that are more than spacing and punctuation.
    qsizetype words = 0;
    QString longest;
    QString longestInContext; ///< With a few words on either side, if it is short.
};

Passages passagesOf(const QList<WordRun> &runs, WordFate fate, const QString &text)
{
    static const QRegularExpression edges(R"(\A[.,;: \t\r\n]++|[.,;: \t\r\n]{1,8}\z)");
    Passages passages;
    qsizetype at = 0;
    qsizetype start = 0;
    for (const WordRun &run : runs) {
        const QString passage = run.fate == fate ? QString(run.text).remove(edges) : QString();
        if (!passage.isEmpty()) {
            ++passages.count;
            passages.words += passage.simplified().count(' ') + 1;
        }
        if (passage.size() > passages.longest.size()) {
            passages.longest = passage;
            start = at;
        }
        if (run.fate == fate || run.fate == WordFate::Kept)
            at += run.text.size();
    }
    constexpr qsizetype margin = 24;
    const qsizetype from = start > margin ? text.lastIndexOf(' ', start - margin / 2) + 1 : 0;
    const bool alone = passages.longest.size() > margin || start - from > 2 * margin;
    const QString lead = from > 0 ? QStringLiteral("…") : QString();
    passages.longestInContext = alone ? passages.longest : lead + text.mid(from);
    return passages;
}

QString proseSummary(const QString &about, const QList<WordRun> &runs, const QString &before, const QString &after)
{
    const Passages added = passagesOf(runs, WordFate::Added, after);
    const Passages removed = passagesOf(runs, WordFate::Removed, before);
    const auto amount = [](const Passages &passages) { return counted(passages.words, tr("1 word"), tr("%1 words")); };
    if (added.count + removed.count == 0)
        return tr("%1 differs only in spacing or punctuation.").arg(about);
    if (added.count + removed.count == 1) {
        return removed.count == 0 ? tr("%1 gains %2.").arg(about, inQuotes(added.longest))
                                  : tr("%1 loses %2.").arg(about, inQuotes(removed.longest));
    }
    if (added.count == 0)
        return tr("%1 loses %2, such as %3.").arg(about, amount(removed), inQuotes(removed.longest));
    if (added.count == 1 && removed.count == 1)
        return tr("%1 loses %2 and gains %3.").arg(about, inQuotes(removed.longest), inQuotes(added.longest));
    if (removed.count == 0)
        return tr("%1 gains %2, and now says %3.").arg(about, amount(added), inQuotes(added.longestInContext));
    return tr("%1 is reworded, and now says %2.").arg(about, inQuotes(added.longestInContext));
}

} // namespace

ProseChange compareProse(const QString &about, const QString &before, const QString &after)
{
    ProseChange change{wordRunsOf(before, after), isOnlyCorrection(before, after) ? Risk::Low : Risk::Medium, {}};
    if (before.isEmpty())
        change.summary = tr("%1 is new: %2.").arg(about, inQuotes(after));
    else if (after.isEmpty())
        change.summary = tr("%1 was removed.").arg(about);
    else
        change.summary = proseSummary(about, change.words, before, after);
    return change;
}

} // namespace forge
