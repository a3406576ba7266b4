#include "services/schemas/HintChanges.h"

#include "models/Text.h"
#include "services/schemas/ChangeWording.h"
#include "services/schemas/ToolHints.h"

namespace forge {
namespace {

struct HintOutcome {
    Risk risk;
    const char *summary;
};

struct HintRule {
    ToolHint hint;
    bool onlyForWriters;
    HintOutcome whenFalse;
    HintOutcome whenTrue;
};

constexpr HintRule readOnlyRule{
    readOnlyHint,
    false,
    {Risk::High, QT_TR_NOOP("No longer read-only: it may now write.")},
    {Risk::Medium, QT_TR_NOOP("Now claims to be read-only, so a client may stop asking before a call.")}};

constexpr HintRule destructiveRule{
    destructiveHint,
    true,
    {Risk::Low, QT_TR_NOOP("Now claims only to add, and never to destroy.")},
    {Risk::High, QT_TR_NOOP("Now destructive: it may delete or overwrite, where it only added.")}};

constexpr std::array hintRules{
    readOnlyRule, destructiveRule,
    HintRule{idempotentHint,
             true,
             {Risk::Medium, QT_TR_NOOP("No longer safe to repeat: a second call may have more effect.")},
             {Risk::Low, QT_TR_NOOP("Now claims that repeating a call has no further effect.")}},
    HintRule{openWorldHint,
             false,
             {Risk::Low, QT_TR_NOOP("Now claims not to reach the outside world.")},
             {Risk::Medium, QT_TR_NOOP("May now reach the outside world.")}}};

void addDefaultRewrite(const Versions &place, std::string_view key, ChangeLog &log)
{
    const QString value = shownValue(*place.latest().value);
    log.addRewrite(place, place.after.value ? tr("%1 is spelled out at its default, %2.").arg(inQuotes(key), value)
                                            : tr("%1 is left to its default, %2.").arg(inQuotes(key), value));
}

void compareHint(const Versions &annotations, const HintRule &rule, ChangeLog &log)
{
    const Versions hint = annotations.member(rule.hint.key);
    if (!hint.differ())
        return;
    const bool now = rule.hint.holdsIn(annotations.after.value);
    const bool same = now == rule.hint.holdsIn(annotations.before.value);
    const bool wellFormed = hint.are(Document::value_t::boolean);
    if (same && !wellFormed)
        return log.addUnclassified(tr("the annotations"), rule.hint.key, hint, SchemaChangeKind::AnnotationChanged);
    if (same)
        return addDefaultRewrite(hint, rule.hint.key, log);

    const HintOutcome outcome = now ? rule.whenTrue : rule.whenFalse;
    Risk risk = outcome.risk;
    QString summary = tr(outcome.summary);
    const bool readOnly = readOnlyHint.holdsIn(annotations.after.value);
    if (rule.onlyForWriters && readOnly) {
        // Only a claim that goes against being read-only says anything.
        summary = tr("%1 is now %2, which does not apply to a read-only tool.")
                      .arg(inQuotes(QString(rule.hint.key)), now ? "true" : "false");
        if (risk == Risk::Low && wellFormed)
            return log.addRewrite(hint, summary);
        risk = Risk::Low;
    } else if (!readOnly && readOnlyHint.holdsIn(annotations.before.value) && risk == Risk::High &&
               destructiveHint.holdsIn(annotations.after.value)) {
        summary = rule.onlyForWriters ? tr("Now destructive: it may delete or overwrite.")
                                      : tr("No longer read-only: it may now delete or overwrite.");
    }
    log.add(SchemaChangeKind::AnnotationChanged, risk, hint, summary);
}

void compareTaskSupport(const Versions &support, ChangeLog &log)
{
    const auto modeOf = [](const Located &place) { return place.value ? *place.value : Document("forbidden"); };
    const Document mode = modeOf(support.after);
    if (!support.differ())
        return;
    if (mode == modeOf(support.before))
        addDefaultRewrite(support, "taskSupport", log);
    else if (mode == "optional")
        log.add(SchemaChangeKind::AnnotationChanged, Risk::Low, support,
                tr("It is now up to the client to run it as a task."));
    else if (mode == "required")
        log.add(SchemaChangeKind::AnnotationChanged, Risk::Medium, support, tr("Must now be run as a task."));
    else if (mode == "forbidden")
        log.add(SchemaChangeKind::AnnotationChanged, Risk::Medium, support, tr("Can no longer be run as a task."));
    else
        log.addUnclassified(tr("the tool"), "execution.taskSupport", support);
}

} // namespace

void compareAnnotations(const Versions &annotations, ChangeLog &log)
{
    const std::set<std::string> keys = annotations.keys();
    if (keys.empty())
        log.addRewrite(annotations, tr("There are no annotations, as before."));
    for (const std::string &key : keys) {
        const auto *rule = std::ranges::find(hintRules, key, [](const HintRule &each) { return each.hint.key; });
        if (rule != hintRules.end()) {
            compareHint(annotations, *rule, log);
        } else if (key == "title") {
            log.addProse(SchemaChangeKind::TitleChanged, tr("The title"), annotations.member(key), Risk::Low);
        } else {
            log.addUnclassified(tr("the annotations"), QString::fromStdString(key), annotations.member(key),
                                SchemaChangeKind::AnnotationChanged);
        }
    }
}

void compareExecution(const Versions &execution, ChangeLog &log)
{
    const std::set<std::string> keys = execution.keys();
    if (keys.empty())
        log.addRewrite(execution, tr("Nothing is said of execution, as before."));
    for (const std::string &key : keys) {
        if (key == "taskSupport")
            compareTaskSupport(execution.member(key), log);
        else
            log.addUnclassified(tr("the tool"), "execution." + QString::fromStdString(key), execution.member(key));
    }
}

QString newToolWords(const Document *annotations)
{
    if (readOnlyHint.holdsIn(annotations))
        return tr("New read-only tool");
    if (!destructiveHint.holdsIn(annotations))
        return tr("New tool that writes, and claims to destroy nothing");
    return annotations && memberOf(*annotations, destructiveHint.key) ? tr("New destructive tool")
                                                                      : tr("New tool that may be destructive");
}

} // namespace forge
