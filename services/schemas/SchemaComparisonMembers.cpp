// The keywords that apply a schema to the members of a value, or on a condition.

#include "services/schemas/SchemaComparison.h"

#include "models/Text.h"
#include "services/schemas/ChangeWording.h"

namespace forge {
namespace {

std::set<std::string> namesRequiredBy(const Located &list)
{
    return list.value ? list.value->get<std::set<std::string>>() : std::set<std::string>();
}

bool allowsAnything(const Document &schema)
{
    return schema == true || (schema.is_object() && schema.empty());
}

} // namespace

void SchemaComparison::properties(KeywordPair &pair, const ChangeSubject &subject)
{
    const Versions all = pair.take("properties");
    const Versions list = pair.take("required");
    const std::set<std::string> names = all.keys();
    const std::set<std::string> required = namesRequiredBy(list.after);
    if (names.empty() && all.differ())
        m_log.addRewrite(all, tr("%1 names no properties, as before.").arg(subject.label()));
    for (const std::string &name : names) {
        const Versions schema = all.member(name);
        m_log.spend(schema.before.path.size() + schema.after.path.size());
        const ChangeSubject parameter = subject.property(name);
        if (schema.both())
            compare(schema, parameter);
        else if (schema.after.value)
            parameterAdded(schema, required.contains(name), parameter);
        else
            m_log.add(SchemaChangeKind::ParameterRemoved, Risk::Medium, schema,
                      tr("%1 was removed.").arg(parameter.label()));
    }
    requirement(list, all, subject);
    extras(pair.take("additionalProperties"), subject);
}

void SchemaComparison::parameterAdded(const Versions &schema, bool required, const ChangeSubject &parameter)
{
    const KeywordView view = m_after.resolved(m_after.view(schema.after));
    QString what = required ? tr("required") : tr("optional");
    if (view.find("type") && view.kinds() != 0)
        what += ", " + JsonKinds::words(view.kinds());
    const Document *description = view.find("description");
    m_log.add(SchemaChangeKind::ParameterAdded, Risk::Medium, schema,
              description ? tr("%1 is new (%2): %3.").arg(parameter.label(), what, shownValue(*description))
                          : tr("%1 is new (%2).").arg(parameter.label(), what));
}

void SchemaComparison::requirement(const Versions &list, const Versions &properties, const ChangeSubject &subject)
{
    if (!list.differ())
        return;
    const std::set<std::string> before = namesRequiredBy(list.before);
    const std::set<std::string> after = namesRequiredBy(list.after);
    if (before == after) {
        return m_log.addRewrite(list.placeOnly(),
                                tr("%1 lists the same required properties another way.").arg(subject.label()));
    }
    std::vector<std::string> changed;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed));
    for (const std::string &name : changed) {
        const bool required = after.contains(name);
        const Versions schema = properties.member(name);
        m_log.spend(schema.before.path.size() + schema.after.path.size());
        // The sentence on a parameter that came or went has said this.
        if (!schema.both() && (required ? schema.after.value : schema.before.value))
            continue;
        const Document entry = name;
        Versions place{{nullptr, list.latest().path}, {nullptr, list.latest().path}};
        (required ? place.after : place.before).value = &entry;
        const QString label = subject.property(name).label();
        const QString summary = required ? tr("%1 is now required.").arg(label) : tr("%1 is now optional.").arg(label);
        if (subject.polarity != Polarity::Straight)
            subject.report(m_log, required ? Leeway::Less : Leeway::More, place, summary);
        else if (required)
            m_log.add(SchemaChangeKind::ParameterRequired, Risk::Medium, place, summary);
        else
            m_log.add(SchemaChangeKind::ParameterOptional, Risk::Low, place, summary);
    }
}

void SchemaComparison::extras(const Versions &schema, const ChangeSubject &subject)
{
    const auto forbids = [](const Located &side) { return side.value && *side.value == false; };
    const auto isSchema = [](const Located &side) { return !side.value || hasKeywords(*side.value); };
    if (forbids(schema.before) && isSchema(schema.after)) {
        subject.report(m_log, Leeway::More, schema,
                       tr("%1 now accepts properties that it does not name.").arg(subject.label()));
    } else if (forbids(schema.after) && isSchema(schema.before)) {
        subject.report(m_log, Leeway::Less, schema,
                       tr("%1 now refuses properties that it does not name.").arg(subject.label()));
    } else if (!schema.neither()) {
        openSubschema(schema, subject.property("*"));
    }
}

void SchemaComparison::openSubschema(const Versions &schema, const ChangeSubject &inner)
{
    if (schema.both())
        return compare(schema, inner);
    const Document &only = *schema.latest().value;
    if (allowsAnything(only) && !m_tracksEvaluation)
        return m_log.addRewrite(schema, tr("%1 allows any value, as before.").arg(inner.label()));
    if (!hasKeywords(only) && only != false)
        return m_log.addUnclassified(inner.noun(), {}, schema, SchemaChangeKind::ConstraintChanged);
    const QString words = shownValue(only);
    if (schema.after.value)
        inner.report(m_log, structural(Leeway::Less), schema, tr("%1 must now match %2.").arg(inner.label(), words));
    else
        inner.report(m_log, structural(Leeway::More), schema,
                     tr("%1 no longer has to match %2.").arg(inner.label(), words));
}

void SchemaComparison::subschemas(KeywordPair &pair, const ChangeSubject &subject)
{
    const auto under = [&](std::string_view keyword, Polarity turn) {
        return subject.within(tr("under %1").arg(inQuotes(keyword)), turn);
    };
    for (const char *keyword : {"prefixItems", "items"}) {
        const Versions list = pair.peek(keyword);
        if (!list.both() || !list.are(Document::value_t::array) ||
            list.before.value->size() != list.after.value->size())
            continue;
        pair.take(keyword);
        for (std::size_t index = 0; index < list.after.value->size(); ++index)
            compare({list.before.element(index), list.after.element(index)}, subject.below(QString("[%1]").arg(index)));
    }
    if (const Versions items = pair.take("items"); !items.neither())
        openSubschema(items, subject.below("[]"));
    for (const char *keyword :
         {"additionalItems", "propertyNames", "then", "else", "unevaluatedItems", "unevaluatedProperties"}) {
        if (const Versions schema = pair.take(keyword); !schema.neither())
            openSubschema(schema, under(keyword, Polarity::Straight));
    }
    for (const char *keyword : {"if", "contains"}) {
        if (pair.peek(keyword).both())
            compare(pair.take(keyword), under(keyword, Polarity::Unknown));
    }
    for (const char *keyword : {"patternProperties", "dependentSchemas", "dependencies"}) {
        const Versions all = pair.peek(keyword);
        if (all.both())
            keyedSubschemas(pair.take(keyword), keyword, subject);
    }
    negation(pair.take("not"), subject);
}

void SchemaComparison::keyedSubschemas(const Versions &all, const QString &keyword, const ChangeSubject &subject)
{
    for (const std::string &key : all.keys()) {
        const Versions schema = all.member(key);
        const QString name = keyword + '.' + QString::fromStdString(key);
        m_log.spend(schema.before.path.size() + schema.after.path.size());
        if (schema.both())
            compare(schema, subject.within(tr("under %1").arg(inQuotes(name))));
        else
            m_log.addUnclassified(subject.noun(), name, schema, SchemaChangeKind::ConstraintChanged);
    }
}

void SchemaComparison::negation(const Versions &schema, const ChangeSubject &subject)
{
    if (schema.both()) {
        compare(schema, subject.within(tr("under %1").arg(inQuotes(QString("not"))), Polarity::Inverted));
    } else if (schema.after.value) {
        subject.report(m_log, Leeway::Less, schema,
                       tr("%1 must now not match %2.").arg(subject.label(), shownValue(*schema.after.value)));
    } else if (schema.before.value) {
        subject.report(m_log, Leeway::More, schema,
                       tr("%1 may now match %2.").arg(subject.label(), shownValue(*schema.before.value)));
    }
}

} // namespace forge
