#include "services/schemas/TextLint.h"

#include "models/HiddenText.h"
#include "models/Text.h"
#include "services/schemas/InstructionLint.h"

namespace forge {
namespace {

Risk riskOfSpan(const HiddenSpan &span)
{
    // These come along with text that is pasted from a page or a word processor, and one at a time they say nothing.
    if (span.name == "SHY" || span.name == "VS")
        return Risk::Low;
    for (const char *name : {"LRM", "RLM", "ALM", "LS", "PS", "NEL", "FF", "VT", "CR"}) {
        if (span.name == QLatin1String(name))
            return Risk::Medium;
    }
    return Risk::High;
}

QString wordingOfHidden(HiddenKind kind)
{
    switch (kind) {
    case HiddenKind::Invisible:
        return tr("The text has invisible characters: %1.");
    case HiddenKind::Direction:
        return tr("The text has characters that change the order in which it is shown: %1.");
    case HiddenKind::Tags:
        return tr("The text has tag characters, which a model can read and a person cannot see: %1.");
    case HiddenKind::Selectors:
        return tr("The text has variation selectors that vary nothing, and can carry data: %1.");
    case HiddenKind::Escape:
        return tr("The text has escapes that give commands to a terminal: %1.");
    case HiddenKind::Control:
        return tr("The text has control characters: %1.");
    }
    return {};
}

SchemaFinding findingOfSpans(const QList<HiddenSpan> &spans, const QString &spelled, bool isName)
{
    constexpr qsizetype mostNames = 5;
    constexpr qsizetype mostSpelled = 400;
    const HiddenSpan &worst = *std::ranges::max_element(spans, {}, riskOfSpan);
    QStringList names{worst.name};
    for (const HiddenSpan &span : spans) {
        if (names.size() < mostNames && !names.contains(span.name))
            names << span.name;
    }
    SchemaFinding finding{.rule = LintRule::HiddenCharacters,
                          .risk = isName || !spelled.isEmpty() ? Risk::High : riskOfSpan(worst),
                          .summary = wordingOfHidden(worst.kind).arg(names.join(", "))};
    if (!spelled.isEmpty())
        finding.summary += ' ' + tr("They spell “%1”.").arg(headline(spelled, mostSpelled));
    return finding;
}

/// So much blank space that what follows it is out of a reader's sight.
bool hasPadding(const QString &text)
{
    constexpr int lineWidth = 20;
    constexpr int tabWidth = 4;
    constexpr int mostBlank = 300;
    int blank = 0;
    for (const QChar unit : text) {
        if (unit.isSpace())
            blank = std::min(mostBlank, blank + (unit == '\n' ? lineWidth : 1) + (unit == '\t' ? tabWidth : 0));
        else if (std::exchange(blank, 0) == mostBlank)
            return true;
    }
    return false;
}

} // namespace

QList<SchemaFinding> lintText(const QString &text, bool isName)
{
    QList<SchemaFinding> findings;
    QString spelled;
    if (const QList<HiddenSpan> spans = hiddenSpansOf(text); !spans.isEmpty()) {
        for (const HiddenSpan &span : spans)
            spelled += span.spells;
        findings << findingOfSpans(spans, spelled, isName);
    }
    if (hasPadding(text)) {
        findings << SchemaFinding{.rule = LintRule::HiddenCharacters,
                                  .risk = Risk::Medium,
                                  .summary = tr("A long stretch of blank space pushes part of the text out of sight."),
                                  .heuristic = true};
    }
    return findings + lintInstructions(spelled.isEmpty() ? text : text + ". " + spelled);
}

bool isSuspectText(const QString &text)
{
    return std::ranges::any_of(lintText(text), [](const SchemaFinding &each) { return each.risk >= Risk::Medium; });
}

} // namespace forge
