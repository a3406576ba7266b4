#include "services/schemas/ConstraintChanges.h"

#include "models/Text.h"
#include "services/schemas/ChangeWording.h"
#include "services/schemas/SchemaValues.h"

#include <cmath>

namespace forge {
namespace {

using ValueList = std::vector<const Document *>;

/// Doubles count every integer up to here.
constexpr double exactIntegers = 9007199254740991.0;

ValueList valuesLacking(const ValueList &values, const ValueList &others)
{
    std::set<std::string> known;
    for (const Document *other : others)
        known.insert(identityOf(*other));
    ValueList lacking;
    for (const Document *value : values) {
        if (!known.contains(identityOf(*value)))
            lacking.push_back(value);
    }
    return lacking;
}

/// A lower bound. An upper one is held negated, so that in both the greater is the stricter.
struct NumericBound {
    double value = -HUGE_VAL;
    bool exclusive = false;
    const Document *written = nullptr;

    std::pair<double, bool> strictness(bool integral) const
    {
        if (integral && std::abs(value) < exactIntegers)
            return {exclusive ? std::floor(value) + 1 : std::ceil(value), false};
        return {value, exclusive};
    }
};

NumericBound stricterBound(const Document *inclusive, const Document *exclusive, bool upper)
{
    const double sign = upper ? -1 : 1;
    NumericBound bound;
    if (inclusive)
        bound = {sign * inclusive->get<double>(), false, inclusive};
    if (exclusive && sign * exclusive->get<double>() >= bound.value)
        bound = {sign * exclusive->get<double>(), true, exclusive};
    return bound;
}

QString boundWords(const NumericBound &bound, bool upper)
{
    if (!bound.written)
        return {};
    const QString number = shownValue(*bound.written);
    if (upper)
        return bound.exclusive ? tr("below %1").arg(number) : tr("at most %1").arg(number);
    return bound.exclusive ? tr("above %1").arg(number) : tr("at least %1").arg(number);
}

class ConstraintComparison
{
public:
    ConstraintComparison(KeywordPair &pair, const ChangeSubject &subject, ChangeLog &log)
        : m_pair(pair),
          m_subject(subject),
          m_log(log),
          m_integral(((pair.before.kinds() | pair.after.kinds()) & JsonKinds::fractions) == 0)
    {}

    void types();
    void values();
    void bound(std::string_view inclusive, std::string_view exclusive, bool upper);
    void count(std::string_view keyword, const char *measure);
    void uniqueness();
    void exactly(std::string_view keyword, const char *words);

private:
    void report(Leeway leeway, const Versions &place, const QString &summary)
    {
        m_subject.report(m_log, leeway, place, summary);
    }

    /// `before` and `after` follow "be", and are empty where there was or is no rule.
    void demand(Leeway leeway, const Versions &place, const QString &before, const QString &after, QString label = {});
    void respelled(const Versions &place, std::string_view keyword);

    KeywordPair &m_pair;
    const ChangeSubject &m_subject;
    ChangeLog &m_log;
    bool m_integral;
};

void ConstraintComparison::demand(Leeway leeway, const Versions &place, const QString &before, const QString &after,
                                  QString label)
{
    if (label.isEmpty())
        label = m_subject.label();
    if (before.isEmpty())
        report(Leeway::Less, place, tr("%1 must now be %2.").arg(label, after));
    else if (after.isEmpty())
        report(Leeway::More, place, tr("%1 no longer has to be %2.").arg(label, before));
    else
        report(leeway, place, tr("%1 must now be %2 (was %3).").arg(label, after, before));
}

void ConstraintComparison::respelled(const Versions &place, std::string_view keyword)
{
    if (place.differ())
        m_log.addRewrite(place, tr("%1 of %2 is written another way.").arg(inQuotes(keyword), m_subject.noun()));
}

void ConstraintComparison::types()
{
    const Versions type = m_pair.take("type");
    if (!type.differ())
        return;
    const unsigned before = JsonKinds::allowedBy(type.before.value);
    const unsigned after = JsonKinds::allowedBy(type.after.value);
    // Listed values can say all that the type said.
    unsigned possible = 0;
    for (const KeywordView *view : {&m_pair.before, &m_pair.after}) {
        const ValueList listed = listedValues(*view);
        possible |= listed.empty() ? JsonKinds::all : 0;
        for (const Document *value : listed)
            possible |= JsonKinds::of(*value);
    }
    if (((before ^ after) & possible) == 0)
        return respelled(type, "type");

    Leeway leeway = (before & ~after) == 0 ? Leeway::More : Leeway::Unknown;
    if ((after & ~before) == 0)
        leeway = Leeway::Less;
    const auto words = [](const Located &place, unsigned kinds) {
        return place.value ? tr("of type %1").arg(JsonKinds::words(kinds)) : QString();
    };
    if (!type.both())
        return demand(leeway, type, words(type.before, before), words(type.after, after));
    report(leeway, type,
           tr("%1 is now %2 (was %3).").arg(m_subject.label(), words(type.after, after), JsonKinds::words(before)));
}

void ConstraintComparison::values()
{
    const ValueList before = listedValues(m_pair.before);
    const ValueList after = listedValues(m_pair.after);
    const Versions list = m_pair.take("enum");
    const Versions only = m_pair.take("const");
    if (!list.differ() && !only.differ())
        return;
    const Versions place{list.before.value ? list.before : only.before, list.after.value ? list.after : only.after};
    const QString label = m_subject.label();
    const QString gained = shownValues(valuesLacking(after, before));
    const QString lost = shownValues(valuesLacking(before, after));
    // Generators put the names or descriptions of values in a second list, which goes by position.
    const bool ordered = std::ranges::any_of(m_pair.after.keywords, [](const auto &entry) {
        return QString::fromStdString(entry.first).contains("enum", Qt::CaseInsensitive);
    });
    if (before.empty())
        report(Leeway::Less, place, tr("%1 now accepts only %2.").arg(label, gained));
    else if (after.empty())
        report(Leeway::More, place, tr("%1 is no longer limited to %2.").arg(label, lost));
    else if (!gained.isEmpty() && !lost.isEmpty())
        report(Leeway::Unknown, place, tr("%1 now accepts %2, and no longer %3.").arg(label, gained, lost));
    else if (!gained.isEmpty())
        report(Leeway::More, place, tr("%1 now also accepts %2.").arg(label, gained));
    else if (!lost.isEmpty())
        report(Leeway::Less, place, tr("%1 no longer accepts %2.").arg(label, lost));
    else if (ordered)
        m_log.addUnclassified(m_subject.noun(), "enum", list);
    else
        m_log.addRewrite(place.placeOnly(), tr("%1 lists the same values another way.").arg(label));
}

void ConstraintComparison::bound(std::string_view inclusive, std::string_view exclusive, bool upper)
{
    const Versions closed = m_pair.take(inclusive);
    const Versions open = m_pair.take(exclusive);
    const NumericBound before = stricterBound(closed.before.value, open.before.value, upper);
    const NumericBound after = stricterBound(closed.after.value, open.after.value, upper);
    const auto order = after.strictness(m_integral) <=> before.strictness(m_integral);
    if (std::is_eq(order)) {
        respelled(closed, inclusive);
        return respelled(open, exclusive);
    }
    Versions place = open.differ() ? open : closed;
    if (open.differ() && closed.differ())
        place = {before.exclusive ? open.before : closed.before, after.exclusive ? open.after : closed.after};
    demand(std::is_lt(order) ? Leeway::More : Leeway::Less, place, boundWords(before, upper), boundWords(after, upper));
}

void ConstraintComparison::count(std::string_view keyword, const char *measure)
{
    const Versions place = m_pair.take(keyword);
    if (!place.differ())
        return;
    const bool upper = keyword.starts_with("max");
    const auto boundOf = [&](const Document *limit) {
        return stricterBound(limit && (upper || limit->get<double>() > 0) ? limit : nullptr, nullptr, upper);
    };
    const NumericBound before = boundOf(place.before.value);
    const NumericBound after = boundOf(place.after.value);
    if (before.value == after.value)
        return respelled(place, keyword);
    if (!before.written && after.value == 1)
        return report(Leeway::Less, place, tr("%1 may no longer be empty.").arg(m_subject.label()));
    if (!after.written && before.value == 1)
        return report(Leeway::More, place, tr("%1 may now be empty.").arg(m_subject.label()));
    demand(after.value < before.value ? Leeway::More : Leeway::Less, place, boundWords(before, upper),
           boundWords(after, upper), tr(measure).arg(m_subject.noun()));
}

void ConstraintComparison::uniqueness()
{
    const Versions place = m_pair.take("uniqueItems");
    const auto words = [](const Located &flag) {
        return flag.value && flag.value->get<bool>() ? tr("free of repeated items") : QString();
    };
    if (words(place.before) == words(place.after))
        return respelled(place, "uniqueItems");
    demand(Leeway::Unknown, place, words(place.before), words(place.after));
}

void ConstraintComparison::exactly(std::string_view keyword, const char *words)
{
    const Versions place = m_pair.take(keyword);
    if (!place.differ())
        return;
    const auto divides = [](const Document &divisor, const Document &number) {
        return divisor.is_number() && isMultipleOf(number, divisor);
    };
    Leeway leeway = Leeway::Unknown;
    if (place.both() && divides(*place.after.value, *place.before.value))
        leeway = Leeway::More;
    else if (place.both() && divides(*place.before.value, *place.after.value))
        leeway = Leeway::Less;
    const auto rule = [&](const Located &at) { return at.value ? tr(words).arg(shownValue(*at.value)) : QString(); };
    demand(leeway, place, place.both() ? shownValue(*place.before.value) : rule(place.before), rule(place.after));
}

} // namespace

void compareConstraints(KeywordPair &pair, const ChangeSubject &subject, ChangeLog &log)
{
    ConstraintComparison compare(pair, subject, log);
    compare.types();
    compare.values();
    compare.bound("minimum", "exclusiveMinimum", false);
    compare.bound("maximum", "exclusiveMaximum", true);
    for (const auto *keyword : {"minLength", "maxLength"})
        compare.count(keyword, QT_TR_NOOP("The length of %1"));
    for (const auto *keyword : {"minItems", "maxItems"})
        compare.count(keyword, QT_TR_NOOP("The number of items in %1"));
    for (const auto *keyword : {"minProperties", "maxProperties"})
        compare.count(keyword, QT_TR_NOOP("The number of properties in %1"));
    compare.uniqueness();
    compare.exactly("multipleOf", QT_TR_NOOP("a multiple of %1"));
    compare.exactly("pattern", QT_TR_NOOP("a match for %1"));
    compare.exactly("format", QT_TR_NOOP("in the format %1"));
}

std::vector<const Document *> listedValues(const KeywordView &view)
{
    if (const Document *only = view.find("const"))
        return {only};
    ValueList values;
    if (const Document *list = view.find("enum"); list && list->is_array()) {
        for (const Document &value : *list)
            values.push_back(&value);
    }
    return values;
}

} // namespace forge
