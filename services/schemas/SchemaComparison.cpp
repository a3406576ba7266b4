#include "services/schemas/SchemaComparison.h"

#include "models/Text.h"
#include "services/schemas/ChangeWording.h"
#include "services/schemas/ConstraintChanges.h"

#include <QScopedValueRollback>

namespace forge {
namespace {

/// References nest schemas more deeply than JSON may, and each level takes stack.
constexpr int deepestComparison = 150;

QString dialectName(const SchemaSide &side)
{
    if (!side.dialect())
        return shownValue(*side.root().member("$schema").value);
    return side.dialect() == SchemaDialect::Draft07 ? "draft-07" : "2020-12";
}

QString defaultSummary(const Versions &value, const QString &label)
{
    if (!value.before.value)
        return tr("%1 now defaults to %2.").arg(label, shownValue(*value.after.value));
    if (!value.after.value)
        return tr("%1 no longer defaults to %2.").arg(label, shownValue(*value.before.value));
    return tr("%1 now defaults to %2 (was %3).")
        .arg(label, shownValue(*value.after.value), shownValue(*value.before.value));
}

QString wrapperSummary(const Document *wrapper, const QString &label)
{
    if (!wrapper)
        return tr("%1 is now written out in place.").arg(label);
    return tr("%1 is now defined by way of %2.")
        .arg(label, shownValue(wrapper->is_array() ? Document("allOf") : *wrapper));
}

QString nullableSummary(const Versions &flag, const QString &label)
{
    return flag.after.value && *flag.after.value == true
               ? tr("%1 is now marked “nullable”, which JSON Schema ignores.").arg(label)
               : tr("%1 is now not marked “nullable”, which JSON Schema ignores.").arg(label);
}

std::set<std::string> keywordsOfBoth(const KeywordPair &pair)
{
    std::set<std::string> names;
    for (const KeywordView *view : {&pair.before, &pair.after}) {
        for (const auto &[keyword, place] : view->keywords)
            names.insert(keyword);
    }
    return names;
}

} // namespace

SchemaComparison::SchemaComparison(const Versions &roots, ChangeLog &log)
    : m_log(log),
      m_before(roots.before, log),
      m_after(roots.after, log),
      m_tracksEvaluation(m_before.tracksEvaluation() || m_after.tracksEvaluation())
{}

void SchemaComparison::run(const ChangeSubject &whole)
{
    const Versions roots{m_before.root(), m_after.root()};
    if (!m_before.hasPlainReferences() || !m_after.hasPlainReferences() || !roots.are(Document::value_t::object))
        return m_log.addUnclassified(whole.noun(), {}, roots);
    compare(roots, whole);
    nameOtherUsers();
    dialect(whole);
    definitions("$defs", whole);
    definitions("definitions", whole);
    strandedReferences(whole);
}

void SchemaComparison::compare(const Versions &schemas, const ChangeSubject &subject)
{
    const Document &before = *schemas.before.value;
    const Document &after = *schemas.after.value;
    const auto [entry, isNew] = m_visits.try_emplace({&before, &after, subject.polarity});
    Visit &visit = entry->second;
    if (!isNew) {
        if (visit.differs)
            m_log.countAgain();
        if (subject.name != visit.firstName && !subject.name.isEmpty())
            visit.otherNames << subject.name;
        return;
    }
    visit.firstName = subject.name;
    visit.firstChange = m_log.changes().size();
    const int differences = m_log.differences();
    if (hasKeywords(before) && hasKeywords(after)) {
        compareKeywords({m_before.view(schemas.before), m_after.view(schemas.after)}, subject);
        m_read.insert({&before, &after});
        if (before.type() != after.type() && m_log.differences() == differences)
            m_log.addRewrite(schemas, tr("%1 allows any value, as before.").arg(subject.label()));
    } else if (before == false && hasKeywords(after)) {
        subject.report(m_log, Leeway::More, schemas, tr("%1 is no longer forbidden.").arg(subject.label()));
    } else if (after == false && hasKeywords(before)) {
        subject.report(m_log, Leeway::Less, schemas, tr("%1 is now forbidden.").arg(subject.label()));
    } else {
        m_log.spend(weightOf(after));
        m_log.addUnclassified(subject.noun(), {}, schemas);
    }
    visit.endOfChanges = m_log.changes().size();
    visit.differs = m_log.differences() != differences;
}

void SchemaComparison::compareKeywords(KeywordPair pair, const ChangeSubject &subject)
{
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    if (m_depth > deepestComparison)
        ChangeLog::giveUp();
    const int differences = m_log.differences();
    std::vector<Versions> wrappers;
    unwrap(pair, subject, wrappers);
    malformed(pair, subject);
    alternatives(pair, subject);
    conjunction(pair, subject);
    compareConstraints(pair, subject, m_log);
    properties(pair, subject);
    subschemas(pair, subject);
    remainder(pair, subject);

    for (const Versions &wrapper : wrappers) {
        const QString summary = wrapperSummary(wrapper.after.value, subject.label());
        if (m_log.differences() == differences)
            m_log.addRewrite(wrapper, summary);
        else
            m_log.add(SchemaChangeKind::Other, Risk::Low, wrapper, summary);
    }
}

void SchemaComparison::malformed(KeywordPair &pair, const ChangeSubject &subject)
{
    const std::set<std::string> keywords = keywordsOfBoth(pair);
    std::set<std::string_view> families;
    const auto check = [&](const SchemaSide &side, const KeywordView &view) {
        for (const auto &[keyword, place] : view.keywords) {
            const KeywordTraits *traits = traitsOf(keyword);
            if (traits && (!side.isWellFormed(keyword, *place.value) || (keyword == "const" && view.find("enum"))))
                families.insert(traits->family);
        }
    };
    check(m_before, pair.before);
    check(m_after, pair.after);
    for (const std::string &keyword : keywords) {
        const KeywordTraits *traits = traitsOf(keyword);
        if (!traits || !families.contains(traits->family))
            continue;
        const Versions place = pair.take(keyword);
        m_log.spend(weightOf(*place.latest().value));
        m_log.addUnclassified(subject.noun(), QString::fromStdString(keyword), place,
                              SchemaChangeKind::ConstraintChanged);
    }
}

void SchemaComparison::remainder(KeywordPair &pair, const ChangeSubject &subject)
{
    for (const std::string &keyword : keywordsOfBoth(pair)) {
        const Versions place = pair.take(keyword);
        m_log.spend(weightOf(*place.latest().value));
        if (!place.differ())
            continue;
        if (keyword == "description") {
            m_log.addProse(SchemaChangeKind::DescriptionChanged, tr("The description of %1").arg(subject.noun()),
                           place);
        } else if (keyword == "title") {
            m_log.addProse(SchemaChangeKind::TitleChanged, tr("The title of %1").arg(subject.noun()), place);
        } else if (keyword == "default") {
            m_log.add(SchemaChangeKind::DefaultChanged, Risk::Medium, place, defaultSummary(place, subject.label()));
        } else if (keyword == "nullable" && place.are(Document::value_t::boolean)) {
            m_log.add(SchemaChangeKind::ConstraintChanged, Risk::Low, place, nullableSummary(place, subject.label()));
        } else {
            m_log.addUnclassified(subject.noun(), QString::fromStdString(keyword), place,
                                  traitsOf(keyword) ? SchemaChangeKind::ConstraintChanged : SchemaChangeKind::Other);
        }
    }
    if (pair.before.inert.empty() && pair.after.inert.empty())
        return;
    KeywordPair inert{{pair.before.path, pair.before.inert, {}}, {pair.after.path, pair.after.inert, {}}};
    const QString owner = subject.within(tr("ignored or overridden")).noun();
    for (const std::string &keyword : keywordsOfBoth(inert))
        m_log.addUnclassified(owner, QString::fromStdString(keyword), inert.take(keyword));
}

void SchemaComparison::dialect(const ChangeSubject &whole)
{
    const Versions address = Versions{m_before.root(), m_after.root()}.member("$schema");
    if (!address.differ())
        return;
    const bool known = m_before.dialect() && m_after.dialect();
    const QString label = whole.label();
    if (known && m_before.dialect() == m_after.dialect()) {
        m_log.addRewrite(address, tr("%1 names its dialect, %2, another way.").arg(label, dialectName(m_after)));
    } else if (known && !m_before.dependsOnDialect() && !m_after.dependsOnDialect()) {
        m_log.addRewrite(address, tr("%1 is now in the dialect %2 (was %3), which reads it the same way.")
                                      .arg(label, dialectName(m_after), dialectName(m_before)));
    } else {
        whole.report(m_log, Leeway::Unknown, address,
                     tr("%1 is now in the dialect %2 (was %3), which may read it differently.")
                         .arg(label, dialectName(m_after), dialectName(m_before)));
    }
}

void SchemaComparison::definitions(const char *keyword, const ChangeSubject &whole)
{
    const Versions all = Versions{m_before.root(), m_after.root()}.member(keyword);
    if (!all.are(Document::value_t::object))
        return m_log.addUnclassified(whole.noun(), keyword, all);
    const std::set<std::string> names = all.keys();
    if (names.empty() && all.differ())
        m_log.addRewrite(all, tr("%1 has no definitions, as before.").arg(whole.label()));
    for (const std::string &name : names) {
        const Versions definition = all.member(name);
        const auto compared = [&](Polarity polarity) {
            return m_visits.contains({definition.before.value, definition.after.value, polarity});
        };
        if (definition.both()) {
            if (std::ranges::none_of(std::array{Polarity::Straight, Polarity::Inverted, Polarity::Unknown}, compared))
                m_log.addUnclassified(tr("the definition %1").arg(inQuotes(name)), {}, definition);
        } else if (m_read.contains(definition.before.value)) {
            m_log.addRewrite(definition.placeOnly(),
                             tr("What the definition %1 held now stands elsewhere.").arg(inQuotes(name)));
        } else if (m_read.contains(definition.after.value)) {
            // Its name is new text for the model.
            m_log.add(SchemaChangeKind::Other, Risk::Low, definition,
                      tr("The new definition %1 holds what stood elsewhere.").arg(inQuotes(name)));
        } else if (definition.after.value) {
            m_log.add(SchemaChangeKind::Other, Risk::Medium, definition,
                      tr("The definition %1 is new.").arg(inQuotes(name)));
        } else {
            m_log.add(SchemaChangeKind::Other, Risk::Low, definition,
                      tr("The definition %1 was removed.").arg(inQuotes(name)));
        }
    }
}

void SchemaComparison::strandedReferences(const ChangeSubject &whole)
{
    for (const auto &[text, leads] : m_after.references()) {
        const auto old = m_before.references().find(text);
        if (old == m_before.references().end() || old->second == leads)
            continue;
        const QString summary =
            leads ? tr("The reference %1 in %2 now leads somewhere.") : tr("The reference %1 in %2 now leads nowhere.");
        m_log.add(SchemaChangeKind::Other, Risk::Medium, Versions{{}, m_after.root()}.placeOnly(),
                  summary.arg(inQuotes(text), whole.noun()));
    }
}

void SchemaComparison::nameOtherUsers()
{
    std::map<qsizetype, std::set<QString>> users;
    for (const auto &[key, visit] : m_visits) {
        for (qsizetype index = visit.firstChange; index < visit.endOfChanges && !visit.otherNames.isEmpty(); ++index) {
            m_log.spend(8 * static_cast<std::size_t>(visit.otherNames.size()));
            users[index].insert(visit.otherNames.begin(), visit.otherNames.end());
        }
    }
    for (const auto &entry : users) {
        const std::set<QString> &names = entry.second;
        const QString others =
            shortList(std::ssize(names), [&](qsizetype number) { return inQuotes(*std::next(names.begin(), number)); });
        m_log.changes()[entry.first].summary += ' ' + tr("The same holds in %1.").arg(others);
    }
}

} // namespace forge
