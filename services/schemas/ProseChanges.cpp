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
    words.erase(std::unique(words.begin(), words.end(), doubled), words.end());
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
    QStringList texts; ///< Those that are more than spacing.
    QString longest;
    qsizetype words = 0;
};

Passages passagesOf(const QList<WordRun> &runs, WordFate fate)
{
    static const QRegularExpression visible(R"([^ \t\r\n])");
    Passages passages;
    for (const WordRun &run : runs) {
        if (run.fate != fate || !run.text.contains(visible))
            continue;
        passages.texts << run.text;
        passages.words += run.text.simplified().count(' ') + 1;
        if (run.text.size() > passages.longest.size())
            passages.longest = run.text;
    }
    return passages;
}

QString proseSummary(const QString &about, const QList<WordRun> &runs)
{
    const Passages added = passagesOf(runs, WordFate::Added);
    const Passages removed = passagesOf(runs, WordFate::Removed);
    const auto amount = [](const Passages &passages) { return counted(passages.words, tr("1 word"), tr("%1 words")); };
    if (added.texts.isEmpty() && removed.texts.isEmpty())
        return tr("%1 differs only in spacing.").arg(about);
    if (added.texts.size() + removed.texts.size() == 1) {
        return removed.texts.isEmpty() ? tr("%1 gains %2.").arg(about, inQuotes(added.longest))
                                       : tr("%1 loses %2.").arg(about, inQuotes(removed.longest));
    }
    if (added.texts.isEmpty())
        return tr("%1 loses %2, among them %3.").arg(about, amount(removed), inQuotes(removed.longest));
    if (removed.texts.isEmpty())
        return tr("%1 gains %2, among them %3.").arg(about, amount(added), inQuotes(added.longest));
    if (added.texts.size() == 1 && removed.texts.size() == 1)
        return tr("%1 loses %2 and gains %3.").arg(about, inQuotes(removed.longest), inQuotes(added.longest));
    return tr("%1 loses %2 and gains %3, among them %4.")
        .arg(about, amount(removed), amount(added), inQuotes(added.longest));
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
        change.summary = proseSummary(about, change.words);
    return change;
}

} // namespace forge
