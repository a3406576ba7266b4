#include "services/schemas/ChangeLog.h"

#include "models/Text.h"
#include "services/schemas/ChangeWording.h"
#include "services/schemas/ProseChanges.h"
#include "services/schemas/TextLint.h"

namespace forge {
namespace {

struct TooMuchWork {
};

void gatherStrings(const Document &value, std::set<std::string_view> &strings)
{
    if (value.is_string())
        strings.insert(value.get_ref<const std::string &>());
    if (!value.is_structured())
        return;
    for (auto member = value.begin(); member != value.end(); ++member) {
        if (value.is_object())
            strings.insert(member.key());
        gatherStrings(*member, strings);
    }
}

bool bringsSuspectText(const SchemaChange &change, const Versions &place)
{
    if (!place.after.value)
        return false;
    const auto suspect = [](std::string_view text) { return isSuspectText(QString::fromUtf8(QByteArrayView(text))); };
    std::set<std::string_view> known;
    std::set<std::string_view> brought;
    gatherStrings(*place.after.value, brought);
    if (place.before.value)
        gatherStrings(*place.before.value, known);
    else
        brought.insert(std::string_view(place.after.path).substr(place.after.path.rfind('/') + 1));
    if (std::ranges::none_of(brought, [&](std::string_view text) { return !known.contains(text) && suspect(text); }))
        return false;
    // Prose that was suspect already is judged by what it gains.
    if (change.words.isEmpty() || std::ranges::none_of(known, suspect))
        return true;
    return std::ranges::any_of(
        change.words, [](const WordRun &run) { return run.fate == WordFate::Added && isSuspectText(run.text); });
}

QString proseAt(const Located &place)
{
    return place.value ? QString::fromStdString(place.value->get_ref<const std::string &>()) : QString();
}

} // namespace

Located Located::member(std::string_view key) const
{
    return {value ? memberOf(*value, key) : nullptr, pointerBelow(path, key)};
}

Located Located::element(std::size_t index) const
{
    return {&value->at(index), path + '/' + std::to_string(index)};
}

bool Versions::differ() const
{
    return both() ? *before.value != *after.value : !neither();
}

bool Versions::are(Document::value_t type) const
{
    return (!before.value || before.value->type() == type) && (!after.value || after.value->type() == type);
}

std::set<std::string> Versions::keys() const
{
    std::set<std::string> keys;
    for (const Document *object : {before.value, after.value}) {
        if (!object || !object->is_object())
            continue;
        for (auto member = object->begin(); member != object->end(); ++member)
            keys.insert(member.key());
    }
    return keys;
}

std::size_t weightOf(const Document &value)
{
    std::size_t weight = 16;
    if (value.is_string())
        return weight + value.get_ref<const std::string &>().size();
    if (value.is_structured()) {
        for (auto member = value.begin(); member != value.end(); ++member)
            weight += weightOf(*member) + (value.is_object() ? member.key().size() : 0);
    }
    return weight;
}

void ChangeLog::attempt(const QString &about, const Versions &part, const std::function<void()> &compare)
{
    const qsizetype earlier = m_changes.size();
    const auto weight = [](const Located &side) { return side.value ? weightOf(*side.value) : 0; };
    m_allowance = std::min<std::size_t>(100'000 + 24 * (weight(part.before) + weight(part.after)), 64'000'000);
    try {
        compare();
        m_allowance.reset();
    } catch (const TooMuchWork &) {
        m_allowance.reset();
        m_changes.resize(earlier);
        add(SchemaChangeKind::Other, Risk::Medium, part,
            tr("%1 changed, and is too large or tangled to explain. Read both versions.").arg(about));
    }
}

void ChangeLog::spend(std::size_t work)
{
    if (!m_allowance)
        return;
    if (work > *m_allowance)
        giveUp();
    *m_allowance -= work;
}

void ChangeLog::giveUp()
{
    throw TooMuchWork();
}

SchemaChange &ChangeLog::append(SchemaChange change, const Versions &place)
{
    constexpr std::size_t overhead = 256;
    spend(overhead + place.latest().path.size() +
          static_cast<std::size_t>(change.before.value_or("").size() + change.after.value_or("").size()));
    // A quotation that ends a sentence needs no second full stop.
    if (change.summary.endsWith(QStringLiteral(".”.")) || change.summary.endsWith(QStringLiteral("…”.")))
        change.summary.chop(1);
    change.tool = m_tool;
    change.path = QString::fromStdString(place.latest().path);
    if (change.risk != Risk::None) {
        ++m_differences;
        if (bringsSuspectText(change, place)) {
            change.risk = Risk::High;
            change.summary += ' ' + tr("The lint finds the new text suspect.");
        }
    }
    return m_changes.emplaceBack(std::move(change));
}

SchemaChange &ChangeLog::add(SchemaChangeKind kind, Risk risk, const Versions &place, const QString &summary)
{
    SchemaChange change;
    change.kind = kind;
    change.risk = risk;
    change.summary = summary;
    if (place.before.value)
        change.before = QString::fromStdString(place.before.value->dump());
    if (place.after.value)
        change.after = QString::fromStdString(place.after.value->dump());
    return append(std::move(change), place);
}

void ChangeLog::addRewrite(const Versions &place, const QString &summary)
{
    add(SchemaChangeKind::Rewritten, Risk::None, place, summary);
}

void ChangeLog::addProse(SchemaChangeKind kind, const QString &about, const Versions &text, Risk ceiling)
{
    if (!text.differ())
        return;
    if (!text.are(Document::value_t::string) || proseAt(text.before) == proseAt(text.after)) {
        add(kind, Risk::Medium, text, tr("%1 changed, and is empty or is not text.").arg(about));
        return;
    }
    spend(4 * static_cast<std::size_t>(proseAt(text.before).size() + proseAt(text.after).size()));
    ProseChange prose = compareProse(about, proseAt(text.before), proseAt(text.after));
    SchemaChange change;
    change.kind = kind;
    change.risk = std::min(prose.risk, ceiling);
    change.summary = prose.summary;
    change.words = std::move(prose.words);
    append(std::move(change), text);
}

void ChangeLog::addUnclassified(const QString &owner, const QString &name, const Versions &place, SchemaChangeKind kind)
{
    spend(place.before.path.size() + place.after.path.size() + static_cast<std::size_t>(name.size()));
    if (!place.differ())
        return;
    if (place.both() && place.are(Document::value_t::object)) {
        for (const std::string &key : place.keys())
            addUnclassified(owner, (name.isEmpty() ? name : name + '.') + QString::fromStdString(key),
                            place.member(key), kind);
        return;
    }
    const QString about = name.isEmpty() ? tr("The whole of %1").arg(owner) : tr("%1 of %2").arg(inQuotes(name), owner);
    if (!place.before.value) {
        add(kind, Risk::Medium, place, tr("%1 is new: %2.").arg(about, shownValue(*place.after.value)));
    } else if (!place.after.value) {
        add(kind, Risk::Medium, place, tr("%1 was removed. It was %2.").arg(about, shownValue(*place.before.value)));
    } else if (place.are(Document::value_t::string) && place.after.path.ends_with("/description")) {
        addProse(kind, about, place);
    } else {
        add(kind, Risk::Medium, place,
            tr("%1 is now %2 instead of %3.")
                .arg(about, shownValue(*place.after.value), shownValue(*place.before.value)));
    }
}

} // namespace forge
