// The keywords that apply other schemas to the same value: $ref, allOf, anyOf and oneOf.

#include "services/schemas/SchemaComparison.h"

#include "models/Text.h"
#include "services/schemas/ChangeWording.h"

namespace forge {
namespace {

bool holdsOnlySchemas(const Document *list)
{
    return !list || (list->is_array() && std::ranges::all_of(*list, hasKeywords));
}

/// Moves the keywords of a short allOf up into the view, unless they clash.
bool absorbAllOf(const SchemaSide &side, KeywordView &view)
{
    constexpr std::size_t mostBranches = 8;
    const Document *list = view.find("allOf");
    if (!list || !holdsOnlySchemas(list) || list->empty() || list->size() > mostBranches)
        return false;
    KeywordView merged = view;
    const SchemaBranches branches = branchesOf(side, merged.keywords.extract("allOf").mapped());
    if (!std::ranges::all_of(branches, [&](const SchemaBranch &branch) { return merged.absorb(branch.view); }))
        return false;
    view = std::move(merged);
    return true;
}

/// Where several branches have one type, only a number tells them apart.
std::vector<QString> branchContexts(const SchemaBranches &branches)
{
    std::map<unsigned, int> counts;
    for (const SchemaBranch &branch : branches)
        ++counts[branch.resolved.kinds()];
    std::vector<QString> contexts;
    contexts.reserve(branches.size());
    for (const SchemaBranch &branch : branches)
        contexts.push_back(counts[branch.resolved.kinds()] > 1 ? tr("alternative %1").arg(contexts.size() + 1)
                                                               : QString());
    return contexts;
}

QString formsOf(const SchemaBranches &branches)
{
    QStringList forms;
    for (const SchemaBranch &branch : branches)
        forms << branchWords(branch);
    constexpr qsizetype longest = 120;
    const QString all = forms.join("; ");
    return all.size() <= longest ? all : counted(forms.size(), tr("1 alternative"), tr("%1 alternatives"));
}

} // namespace

void SchemaComparison::unwrap(KeywordPair &pair, const ChangeSubject &subject, std::vector<Versions> &wrappers)
{
    // A cycle of references has no end.
    constexpr int mostRounds = 16;
    for (int round = 0; round < mostRounds; ++round) {
        const Versions list = pair.peek("allOf");
        if (!list.both() && (absorbAllOf(m_before, pair.before) || absorbAllOf(m_after, pair.after))) {
            wrappers.push_back(list);
            continue;
        }
        const Versions targets{m_before.referent(pair.before), m_after.referent(pair.after)};
        const Versions reference = pair.peek("$ref");
        if (targets.both()) {
            pair.take("$ref");
            compare(targets, subject);
        } else if (!inlineSide(m_before, pair.before) && !inlineSide(m_after, pair.after)) {
            return;
        }
        if (reference.differ())
            wrappers.push_back(reference);
    }
    ChangeLog::giveUp();
}

bool SchemaComparison::inlineSide(const SchemaSide &side, KeywordView &view)
{
    const Document *inlined = side.inlineReference(view);
    if (inlined)
        m_read.insert(inlined);
    return inlined != nullptr;
}

void SchemaComparison::alternatives(KeywordPair &pair, const ChangeSubject &subject)
{
    for (const KeywordView *view : {&pair.before, &pair.after}) {
        if (!holdsOnlySchemas(view->find("anyOf")) || !holdsOnlySchemas(view->find("oneOf")))
            return;
    }
    for (const char *keyword : {"anyOf", "oneOf"}) {
        if (pair.peek(keyword).both())
            choice(pair, keyword, keyword, subject);
    }
    const auto keywordOf = [](const KeywordView &view) { return view.find("anyOf") ? "anyOf" : "oneOf"; };
    while (pair.before.hasFamily("anyOf") || pair.after.hasFamily("anyOf"))
        choice(pair, keywordOf(pair.before), keywordOf(pair.after), subject);
}

void SchemaComparison::choice(KeywordPair &pair, std::string_view oldKeyword, std::string_view newKeyword,
                              const ChangeSubject &subject)
{
    const Versions lists{pair.peek(oldKeyword).before, pair.peek(newKeyword).after};
    pair.before.keywords.erase(std::string(oldKeyword));
    pair.after.keywords.erase(std::string(newKeyword));
    SchemaBranches before = branchesOf(m_before, lists.before);
    SchemaBranches after = branchesOf(m_after, lists.after);
    const bool wasStrict = oldKeyword == "oneOf" && !areDisjoint(before, m_log);
    const bool isStrict = newKeyword == "oneOf" && !areDisjoint(after, m_log);
    if (before.empty() && !m_tracksEvaluation && !pair.before.hasFamily("anyOf"))
        before = impliedBranches(pair.before, pair.after, after, m_made);
    if (after.empty() && !m_tracksEvaluation && !pair.after.hasFamily("anyOf"))
        after = impliedBranches(pair.after, pair.before, before, m_made);

    const QString label = subject.label();
    if (before.empty())
        return subject.report(m_log, structural(Leeway::Less), lists,
                              tr("%1 must now be one of: %2.").arg(label, formsOf(after)));
    if (after.empty()) {
        return subject.report(m_log, structural(Leeway::More), lists,
                              tr("%1 no longer has to be one of: %2.").arg(label, formsOf(before)));
    }
    // Where exactly one branch must fit, one that allows more can make a value fit two.
    const ChangeSubject inner = subject.within({}, wasStrict || isStrict ? Polarity::Unknown : Polarity::Straight);
    const qsizetype earlier = m_log.changes().size();
    if (lists.both() && oldKeyword != newKeyword && (wasStrict || isStrict)) {
        subject.report(m_log, isStrict ? Leeway::Less : Leeway::More, lists,
                       isStrict ? tr("%1 must now fit exactly one of its alternatives.").arg(label)
                                : tr("%1 may now fit several of its alternatives.").arg(label));
    }
    compareBranches(before, after, lists, inner, false);
    if (m_log.changes().size() == earlier && (!lists.both() || oldKeyword != newKeyword))
        m_log.addRewrite(lists, tr("%1 has the same alternatives, written another way.").arg(label));
}

void SchemaComparison::conjunction(KeywordPair &pair, const ChangeSubject &subject)
{
    const Versions lists = pair.peek("allOf");
    if (lists.neither() || !holdsOnlySchemas(lists.before.value) || !holdsOnlySchemas(lists.after.value))
        return;
    pair.take("allOf");
    compareBranches(branchesOf(m_before, lists.before), branchesOf(m_after, lists.after), lists, subject, true);
}

void SchemaComparison::compareBranches(const SchemaBranches &before, const SchemaBranches &after, const Versions &lists,
                                       const ChangeSubject &subject, bool all)
{
    const std::vector<int> matches = matchBranches(before, after, m_log);
    const std::vector<QString> contexts = branchContexts(after);
    std::vector<int> order;
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (matches[index] < 0) {
            loneBranch(after[index], true, subject, all);
            continue;
        }
        const SchemaBranch &old = before[order.emplace_back(matches[index])];
        const ChangeSubject inner = all ? subject : subject.within(contexts[index]);
        if (old.implied || after[index].implied)
            compareKeywords({old.view, after[index].view}, inner);
        else
            compare({old.schema, after[index].schema}, inner);
    }
    const std::set<int> kept(order.begin(), order.end());
    for (int index = 0; index < std::ssize(before); ++index) {
        if (!kept.contains(index))
            loneBranch(before[index], false, subject, all);
    }
    if (lists.both() && !std::ranges::is_sorted(order))
        m_log.addRewrite(lists.placeOnly(), tr("%1 lists its alternatives in another order.").arg(subject.label()));
}

void SchemaComparison::loneBranch(const SchemaBranch &branch, bool added, const ChangeSubject &subject, bool all)
{
    Document whole;
    Located shown = branch.schema;
    if (branch.implied) {
        for (const auto &[keyword, place] : branch.view.keywords)
            whole[keyword] = *place.value;
        shown = {&whole, branch.view.path};
    }
    const Versions place = added ? Versions{{}, shown} : Versions{shown, {}};
    const QString label = subject.label();
    if (all) {
        const QString rule = shownValue(*shown.value);
        subject.report(m_log, structural(added ? Leeway::Less : Leeway::More), place,
                       added ? tr("%1 must now match %2.").arg(label, rule)
                             : tr("%1 no longer has to match %2.").arg(label, rule));
    } else {
        const QString form = branchWords(branch);
        subject.report(m_log, added ? Leeway::More : Leeway::Less, place,
                       added ? tr("%1 now also accepts %2.").arg(label, form)
                             : tr("%1 loses an alternative: %2.").arg(label, form));
    }
}

} // namespace forge
