#include "services/schemas/LookAlikes.h"

#include "models/HiddenText.h"
#include "models/Text.h"
#include "models/items/ToolText.h"
#include "services/schemas/ChangeWording.h"

#include <QHash>

#include <unicode/uspoof.h>

namespace forge {
namespace {

QString icuSkeletonOf(const QString &text)
{
    // ICU's calls do nothing once the status is a failure, and opening fails only for want of memory.
    UErrorCode status = U_ZERO_ERROR;
    static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
    icu::UnicodeString skeleton;
    const icu::UnicodeString source(reinterpret_cast<const char16_t *>(text.utf16()), text.size());
    uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, source, skeleton, &status);
    return QStringView(skeleton.getBuffer(), skeleton.length()).toString();
}

bool isEverydayCharacter(char32_t code)
{
    UErrorCode status = U_ZERO_ERROR;
    return code < 0x80 || uset_contains(uspoof_getRecommendedSet(&status), static_cast<UChar32>(code));
}

bool passesForAscii(char32_t code)
{
    const QString skeleton = skeletonOf(QString::fromUcs4(&code, 1));
    return !skeleton.isEmpty() && isAsciiText(skeleton);
}

/// A character that stands among Latin letters as one of them. Words such as "Δt" and "API密钥" have none.
std::optional<char32_t> impostorIn(const QString &word)
{
    bool hasLatin = false;
    bool isPlainlyForeign = false;
    std::optional<char32_t> foreign;
    for (const char32_t code : word.toUcs4()) {
        const QChar::Script script = QChar::script(code);
        if (!isEverydayCharacter(code) && passesForAscii(code))
            return code;
        if (script == QChar::Script_Latin)
            hasLatin = true;
        else if (!QChar::isLetter(code))
            continue;
        else if (script == QChar::Script_Cyrillic || passesForAscii(code))
            foreign = foreign.value_or(code);
        else
            isPlainlyForeign = true;
    }
    return hasLatin && !isPlainlyForeign ? foreign : std::nullopt;
}

SchemaFinding nameFinding(Risk risk, const QString &summary)
{
    return {.rule = LintRule::ConfusableName, .risk = risk, .summary = summary};
}

std::optional<SchemaFinding> disguiseOf(const QString &name)
{
    if (isAsciiText(name))
        return std::nullopt;
    for (const QString &word : wordsOfName(name)) {
        if (const auto impostor = impostorIn(word)) {
            const QString code = QString::number(*impostor, 16).toUpper().rightJustified(4, '0');
            return nameFinding(
                QChar::isLetter(*impostor) ? Risk::High : Risk::Medium,
                tr("The name has a character, U+%1, that passes for a Latin one in %2.").arg(code, inQuotes(word)));
        }
    }
    // A whole word of look-alikes beside Latin ones may be a real word in its own language.
    const QList<uint> codes = name.toUcs4();
    const auto isLatin = [](char32_t code) { return QChar::script(code) == QChar::Script_Latin; };
    const auto isForeign = [&](char32_t code) {
        return QChar::isLetter(code) && !isLatin(code) && !drawsNothing(code);
    };
    if (std::ranges::any_of(codes, isLatin) && std::ranges::count_if(codes, isForeign) > 1 &&
        isAsciiText(skeletonOf(name)))
        return nameFinding(Risk::Medium, tr("The name looks wholly Latin, but part of it is in another script."));
    return std::nullopt;
}

SchemaFinding likenessOf(const QString &name, const QString &twin)
{
    const auto spelled = [](const QString &text) { return inQuotes(plainOf(styledName(text, true))); };
    // Short names such as "x1" and "xl" are alike by chance.
    return nameFinding(isAsciiText(name) && isAsciiText(twin) && name.size() <= 3 ? Risk::Low : Risk::High,
                       tr("%1 looks like %2, which is another name here.").arg(spelled(name), spelled(twin)));
}

} // namespace

bool isAsciiText(QStringView text)
{
    return std::ranges::all_of(text, [](QChar unit) { return unit.unicode() < 0x80; });
}

QString skeletonOf(const QString &text)
{
    QString drawn;
    if (isAsciiText(text)) {
        // A skeleton is made character by character, and nearly all names are ASCII.
        static const QStringList ascii = [] {
            QStringList skeletons;
            for (char16_t unit = 0; unit < 0x80; ++unit)
                skeletons << (drawsNothing(unit) ? QString() : icuSkeletonOf(QChar(unit)));
            return skeletons;
        }();
        for (const QChar unit : text)
            drawn += ascii[unit.unicode()];
        return drawn;
    }
    // Putting marks in order takes time by the square of their number, so a long text goes piece by piece.
    constexpr int piece = 256;
    QString skeleton;
    for (const char32_t code : text.toUcs4()) {
        if (!drawsNothing(code))
            drawn += QString::fromUcs4(&code, 1).normalized(QString::NormalizationForm_KC);
        if (drawn.size() >= piece)
            skeleton += icuSkeletonOf(std::exchange(drawn, {}));
    }
    return skeleton + icuSkeletonOf(drawn);
}

QStringList wordsOfName(const QString &name)
{
    QStringList words;
    QChar previous;
    qsizetype start = 0;
    for (qsizetype index = 0; index <= name.size(); ++index) {
        const QChar unit = index < name.size() ? name[index] : QChar(' ');
        const bool parts = unit.unicode() < 0x80 && !unit.isLetterOrNumber();
        if (parts || (unit.isUpper() && previous.isLower())) {
            if (index > start)
                words << name.mid(start, index - start);
            start = parts ? index + 1 : index;
        }
        previous = unit;
    }
    return words;
}

QList<std::pair<qsizetype, SchemaFinding>> lintNames(const QStringList &names)
{
    QStringList skeletons;
    QHash<QString, std::pair<qsizetype, qsizetype>> firstTwo;
    for (qsizetype index = 0; names.size() > 1 && index < names.size(); ++index) {
        skeletons << skeletonOf(names[index]);
        const auto seen = firstTwo.find(skeletons.last());
        if (seen == firstTwo.end())
            firstTwo.insert(skeletons.last(), {index, -1});
        else if (seen->second < 0)
            seen->second = index;
    }
    QList<std::pair<qsizetype, SchemaFinding>> findings;
    for (qsizetype index = 0; index < names.size(); ++index) {
        // Nothing tells which of two is the copy, so both are reported.
        if (const auto [first, second] = firstTwo.value(skeletons.value(index), {index, -1}); second >= 0)
            findings.append({index, likenessOf(names[index], names[index == first ? second : first])});
        if (const auto disguise = disguiseOf(names[index]))
            findings.append({index, *disguise});
    }
    return findings;
}

} // namespace forge
