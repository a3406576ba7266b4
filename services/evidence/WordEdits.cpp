#include "services/evidence/WordEdits.h"

namespace forge {

namespace {

constexpr qsizetype quotedCharacters = 80;
constexpr qsizetype mostSentences = 4;
constexpr int mostLabelWords = 4;
constexpr int mostWordsBetween = 2;
constexpr int mostWordsAround = 3;

QString shownWords(const QString &text)
{
    return headline(printable(text), quotedCharacters);
}

bool hasDigits(const QString &text)
{
    return std::ranges::any_of(text, [](QChar sign) { return sign.isDigit(); });
}

/// Whether a word goes on with the phrase before it, which is not its label.
bool continuesPhrase(const WordSide &side, int index)
{
    return !side.opensPhrase(index) && !side.words[index - 1].text.endsWith(':');
}

/// Whether the words from `first` up to `end` go on with the phrase before them, and are followed by more of it.
bool liesWithinPhrase(const WordSide &side, int first, int end)
{
    for (int index = first; index <= end; ++index) {
        if (!continuesPhrase(side, index))
            return false;
    }
    return true;
}

/// How far apart two boxes lie, whichever way their text is aligned.
int distanceApart(const QRect &one, const QRect &other)
{
    return std::abs(one.top() - other.top()) +
           std::min({std::abs(one.left() - other.left()), std::abs(one.right() - other.right()),
                     std::abs(one.center().x() - other.center().x())});
}

/// The phrase that stands where `gone` stood, on the page or beside the word before the edit. Otherwise -1.
qsizetype successorOf(const QRect &gone, QPoint carried, const WordSide &after, const QList<WordRange> &come,
                      qsizetype from)
{
    constexpr qsizetype mostLookedAt = 8;
    qsizetype best = -1;
    int least = gone.height();
    for (qsizetype index = from; index < std::min(come.size(), from + mostLookedAt); ++index) {
        const QRect box = after.boxOf(come[index]);
        const int distance = std::min(distanceApart(gone, box), distanceApart(gone.translated(carried), box));
        if (distance < least) {
            least = distance;
            best = index;
        }
    }
    return best;
}

/// The few words that name a value: the nearest phrase without digits to its left, or the one just above it.
/// What a field holds names nothing.
QString labelOfWord(const WordSide &side, int index)
{
    constexpr int mostLookedAt = 30;
    const QRect value = side.words[index].rect();
    for (int end = index; end > std::max(0, index - mostLookedAt);) {
        WordRange phrase{end - 1, end};
        while (!side.opensPhrase(phrase.first) && shareALine(side.words[phrase.first - 1], side.words[phrase.first]))
            --phrase.first;
        const QRect box = side.boxOf(phrase);
        const int slack = box.height() / 2;
        const bool isAbove = end == index && box.adjusted(0, 0, 0, 2 * box.height()).intersects(value);
        const bool isBeside =
            box.right() <= value.left() && box.top() - slack < value.bottom() && value.top() < box.bottom() + slack;
        if (!isAbove && !isBeside && !shareALine(side.words[end - 1], side.words[index]))
            break;
        const QString text = side.textOf(phrase);
        if (std::ranges::any_of(text, [](QChar sign) { return sign.isLetter(); }) && !hasDigits(text)) {
            const bool isNew = side.partners.sliced(phrase.first, phrase.size()).contains(-1);
            return phrase.size() > mostLabelWords || isNew || side.words[phrase.first].inField
                       ? QString()
                       : text.chopped(text.endsWith(':') ? 1 : 0);
        }
        end = phrase.first;
    }
    return {};
}

QString labelled(const QString &label, const QString &sentence)
{
    return label.isEmpty() ? sentence : shownWords(label) + ": " + sentence;
}

/// Without a sign that only sets it off from its neighbour.
QString ownText(const WordSide &side, WordRange range)
{
    const auto separates = [&](int index) { return QStringList{"·", "•", "|", "—"}.contains(side.words[index].text); };
    if (range.size() > 1 && separates(range.first))
        ++range.first;
    if (range.size() > 1 && separates(range.end - 1))
        --range.end;
    return shownWords(side.textOf(range));
}

/// The words that finish a short phrase which `range` begins, such as a number's unit.
QString tailOf(const WordSide &side, WordRange range)
{
    WordRange tail{range.end, range.end};
    while (!side.opensPhrase(tail.end) && !side.differs(tail.end) && tail.size() <= mostWordsBetween)
        ++tail.end;
    const bool isTold = side.opensPhrase(range.first) && !tail.isEmpty() && tail.size() <= mostWordsBetween;
    return isTold ? ' ' + side.textOf(tail) : QString();
}

/// With a few words of the same phrase on either side, which have not changed.
WordEdit inContext(const WordSide &before, const WordSide &after, WordEdit edit)
{
    auto &[gone, come] = edit;
    for (int round = 0; round < mostWordsAround; ++round) {
        if (continuesPhrase(before, gone.first) && continuesPhrase(after, come.first) &&
            after.partners[come.first - 1] == gone.first - 1) {
            --gone.first;
            --come.first;
        }
        if (!before.opensPhrase(gone.end) && !after.opensPhrase(come.end) && after.partners[come.end] == gone.end) {
            ++gone.end;
            ++come.end;
        }
    }
    return edit;
}

QString labelOfEdit(const WordSide &before, const WordSide &after, const WordEdit &edit)
{
    const QString label = labelOfWord(before, edit.gone.first);
    return label.isEmpty() ? labelOfWord(after, edit.come.first) : label;
}

QString sentenceOfRewording(const WordSide &before, const WordSide &after, const WordEdit &edit)
{
    const WordEdit told = inContext(before, after, edit);
    return labelled(
        continuesPhrase(after, told.come.first) ? QString() : labelOfEdit(before, after, told),
        tr(R"("%1" became "%2")").arg(shownWords(before.textOf(told.gone)), shownWords(after.textOf(told.come))));
}

QString sentenceOf(const WordSide &before, const WordSide &after, const WordEdit &edit)
{
    const auto &[gone, come] = edit;
    if (gone.isEmpty())
        return tr("Added \"%1\"").arg(ownText(after, come));
    if (come.isEmpty())
        return tr("Removed \"%1\"").arg(ownText(before, gone));
    if (!hasDigits(before.textOf(gone)) || !hasDigits(after.textOf(come)))
        return sentenceOfRewording(before, after, edit);
    const QString tail = tailOf(before, gone) == tailOf(after, come) ? tailOf(after, come) : QString();
    const bool isOneWord = gone.size() == 1 && come.size() == 1 && tail.isEmpty();
    return labelled(labelOfEdit(before, after, edit),
                    (isOneWord ? tr("%1 became %2") : tr(R"("%1" became "%2")"))
                        .arg(shownWords(before.textOf(gone) + tail), shownWords(after.textOf(come) + tail)));
}

/// Makes one edit of phrases that were added, or removed, one after another.
QList<WordEdit> joinBlocks(const QList<WordEdit> &edits)
{
    QList<WordEdit> blocks;
    for (const WordEdit &edit : edits) {
        WordEdit *last = blocks.isEmpty() ? nullptr : &blocks.last();
        if (last != nullptr && last->gone.isEmpty() && edit.gone.isEmpty() && last->come.end == edit.come.first)
            last->come.end = edit.come.end;
        else if (last != nullptr && last->come.isEmpty() && edit.come.isEmpty() && last->gone.end == edit.gone.first)
            last->gone.end = edit.gone.end;
        else
            blocks << edit;
    }
    return blocks;
}

} // namespace

QList<WordEdit> joinNearEdits(const WordSide &before, const WordSide &after, const QList<WordEdit> &edits)
{
    const auto leadsTo = [&](const WordEdit &one, const WordEdit &next) {
        const int between = next.come.first - one.come.end;
        return !one.gone.isEmpty() && !one.come.isEmpty() && !next.gone.isEmpty() && !next.come.isEmpty() &&
               between <= mostWordsBetween && next.gone.first - one.gone.end == between &&
               liesWithinPhrase(before, one.gone.end, next.gone.first) &&
               liesWithinPhrase(after, one.come.end, next.come.first);
    };
    QList<WordEdit> joined;
    for (const WordEdit &edit : edits) {
        if (!joined.isEmpty() && leadsTo(joined.last(), edit))
            joined.last() = {{joined.last().gone.first, edit.gone.end}, {joined.last().come.first, edit.come.end}};
        else
            joined << edit;
    }
    return joined;
}

QList<WordEdit> splitByPhrase(const WordSide &before, const WordSide &after, const WordEdit &edit)
{
    const QList<WordRange> gone = before.phrasesIn(edit.gone);
    const QList<WordRange> come = after.phrasesIn(edit.come);
    if (gone.size() == 1 && come.size() == 1)
        return before.textOf(edit.gone) == after.textOf(edit.come) ? QList<WordEdit>() : QList{edit};
    QPoint carried;
    if (edit.gone.first > 0 && edit.come.first > 0)
        carried =
            after.words[edit.come.first - 1].rect().topLeft() - before.words[edit.gone.first - 1].rect().topLeft();
    QList<WordEdit> replaced;
    QList<WordEdit> removed;
    QList<WordEdit> added;
    qsizetype next = 0;
    const auto addUpTo = [&](qsizetype end) {
        for (; next < end; ++next)
            added << WordEdit{{}, come[next]};
    };
    for (const WordRange &phrase : gone) {
        const qsizetype successor = successorOf(before.boxOf(phrase), carried, after, come, next);
        if (successor < 0) {
            removed << WordEdit{phrase, {}};
            continue;
        }
        addUpTo(successor);
        if (before.textOf(phrase) != after.textOf(come[next]))
            replaced << WordEdit{phrase, come[next]};
        ++next;
    }
    addUpTo(come.size());
    return replaced + removed + added;
}

QString describeEdits(const WordSide &before, const WordSide &after, const QList<WordEdit> &edits)
{
    const QList<WordEdit> blocks = joinBlocks(edits);
    const qsizetype told = blocks.size() > mostSentences ? mostSentences - 1 : blocks.size();
    QStringList sentences;
    for (const WordEdit &edit : blocks.first(told))
        sentences << sentenceOf(before, after, edit);
    if (told < blocks.size())
        sentences << tr("%1 more changes").arg(blocks.size() - told);
    return sentences.join(". ");
}

QString describeLook(const WordSide &side, WordRange range)
{
    return labelled(labelOfWord(side, range.first), tr("\"%1\" looks different").arg(ownText(side, range)));
}

QString describeMove(const WordSide &side, WordRange range)
{
    return tr("Moved \"%1\"").arg(ownText(side, range));
}

std::optional<QString> describeGraphic(const WordSide &side, const QRect &area)
{
    constexpr int tallestInLines = 3;
    WordRange nearest;
    int right = -1;
    for (const WordRange &phrase : side.phrasesIn({0, side.count()})) {
        const QRect box = side.boxOf(phrase);
        if (area.contains(box.center()))
            return std::nullopt;
        const bool isLevel = box.top() <= area.center().y() && area.center().y() <= box.bottom() &&
                             area.height() <= tallestInLines * box.height();
        if (isLevel && box.right() < area.left() && box.right() > right) {
            nearest = phrase;
            right = box.right();
        }
    }
    if (nearest.isEmpty())
        return std::nullopt;
    return tr("A graphic beside \"%1\" changed").arg(ownText(side, nearest));
}

} // namespace forge
