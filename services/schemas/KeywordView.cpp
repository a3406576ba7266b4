#include "services/schemas/KeywordView.h"

namespace forge {
namespace {

Located keywordIn(const KeywordView &view, std::string_view keyword)
{
    const auto entry = view.keywords.find(keyword);
    return entry == view.keywords.end() ? Located{nullptr, pointerBelow(view.path, keyword)} : entry->second;
}

bool differsByDialect(const std::string &keyword, const Document &value)
{
    if (keyword == "items")
        return value.is_array();
    const bool inBoth = findKeyword(keyword, SchemaDialect::Draft07) && findKeyword(keyword, SchemaDialect::Draft2020);
    // "dependencies" is not in 2020-12, though validators keep it.
    return (traitsOf(keyword) && !inBoth) || keyword == "dependencies" || keyword == "$anchor" || keyword == "$id";
}

bool namesItsPlace(std::string_view keyword)
{
    return keyword == "$id" || keyword == "$schema" || keyword == "$anchor" || keyword == "$dynamicAnchor";
}

bool holdsSubschemas(KeywordForm form)
{
    using enum KeywordForm;
    return form == Schema || form == SchemaList || form == SchemaOrList || form == SchemaMap;
}

} // namespace

const Document *KeywordView::find(std::string_view keyword) const
{
    const auto entry = keywords.find(keyword);
    return entry == keywords.end() ? nullptr : entry->second.value;
}

bool KeywordView::hasFamily(std::string_view family) const
{
    return std::ranges::any_of(keywords, [&](const auto &entry) {
        const KeywordTraits *traits = traitsOf(entry.first);
        return traits && traits->family == family;
    });
}

bool KeywordView::absorb(const KeywordView &other)
{
    KeywordView merged = *this;
    for (const auto &[keyword, place] : other.keywords) {
        const KeywordTraits *traits = traitsOf(keyword);
        const bool repeats = keyword == "type" && find(keyword) && *find(keyword) == *place.value;
        if (repeats)
            continue;
        // An "unevaluated" keyword would come to see its new neighbours.
        if (namesItsPlace(keyword) || (traits && (keyword.starts_with("unevaluated") || hasFamily(traits->family))))
            return false;
        if (!merged.keywords.emplace(keyword, place).second && !merged.inert.emplace(keyword, place).second)
            return false;
    }
    if (!std::ranges::all_of(other.inert, [&](const auto &entry) { return merged.inert.insert(entry).second; }))
        return false;
    *this = std::move(merged);
    return true;
}

Versions KeywordPair::peek(std::string_view keyword) const
{
    if (!before.find(keyword) && !after.find(keyword))
        return {};
    return {keywordIn(before, keyword), keywordIn(after, keyword)};
}

Versions KeywordPair::take(std::string_view keyword)
{
    Versions versions = peek(keyword);
    if (!versions.neither()) {
        before.keywords.erase(std::string(keyword));
        after.keywords.erase(std::string(keyword));
    }
    return versions;
}

SchemaSide::SchemaSide(Located root, ChangeLog &log) : m_root(std::move(root)), m_log(log)
{
    if (const Document *address = m_root.member("$schema").value)
        m_dialect = address->is_string() ? dialectNamed(address->get<std::string>()) : std::nullopt;
    survey(*m_root.value);
}

const SchemaKeyword *SchemaSide::ruleFor(std::string_view keyword) const
{
    return findKeyword(keyword, m_dialect.value_or(SchemaDialect::Draft2020));
}

bool SchemaSide::isWellFormed(std::string_view keyword, const Document &value) const
{
    return hasForm(value, ruleFor(keyword)->form) && !(keyword == "enum" && value.empty());
}

void SchemaSide::survey(const Document &value)
{
    if (!value.is_structured())
        return;
    const Document *reference = memberOf(value, "$ref");
    const bool refers = reference && reference->is_string();
    if (refers) {
        const auto &text = reference->get_ref<const std::string &>();
        m_references.emplace(text, followReference(*m_root.value, text).has_value());
    }
    for (auto member = value.begin(); member != value.end(); ++member) {
        survey(*member);
        if (value.is_array())
            continue;
        const std::string &key = member.key();
        if (member->is_string() && (key == "$dynamicRef" || (&value != m_root.value && namesItsPlace(key))))
            m_nestedNames.insert(key);
        m_oddBranch |= key.ends_with("Of") && member->is_array() && !std::ranges::all_of(*member, hasKeywords);
        m_tracksEvaluation |= key == "unevaluatedProperties" || key == "unevaluatedItems";
        m_dependsOnDialect |= differsByDialect(key, *member) || (refers && key != "$ref" && traitsOf(key));
    }
}

bool SchemaSide::hasPlainReferences() const
{
    const auto nested = [&](std::string_view keyword) { return m_nestedNames.contains(keyword); };
    if (nested("$dynamicRef") || (nested("$id") && nested("$schema")))
        return false;
    if (m_references.empty())
        return true;
    const bool allLocal = std::ranges::all_of(m_references, [](const auto &entry) { return entry.second; });
    return !m_oddBranch && !nested("$id") && (allLocal || (m_nestedNames.empty() && !m_root.member("$id").value));
}

KeywordView SchemaSide::view(const Located &schema) const
{
    constexpr std::size_t overhead = 32;
    m_log.spend(overhead + schema.path.size());
    KeywordView view{schema.path, {}, {}};
    if (!schema.value->is_object())
        return view;
    const bool onlyRefers = m_dialect && isOnlyAReference(*schema.value, *m_dialect);
    for (auto member = schema.value->begin(); member != schema.value->end(); ++member) {
        const std::string &key = member.key();
        if (schema.value == m_root.value && (key == "$schema" || key == "$defs" || key == "definitions"))
            continue;
        const KeywordTraits *traits = traitsOf(key);
        const SchemaKeyword *rule = ruleFor(key);
        const bool ignored = traits && (!rule || (onlyRefers && key != "$ref"));
        const bool walked = traits && !ignored && holdsSubschemas(rule->form);
        m_log.spend(schema.path.size() + key.size() + (walked ? member->size() : weightOf(*member)));
        (ignored ? view.inert : view.keywords).emplace(key, Located{&*member, pointerBelow(schema.path, key)});
    }
    return view;
}

Located SchemaSide::referent(const KeywordView &view) const
{
    const Document *reference = view.find("$ref");
    if (!reference || !reference->is_string())
        return {};
    const auto target = followReference(*m_root.value, reference->get_ref<const std::string &>());
    return target ? Located{target->schema, m_root.path + target->pointer} : Located();
}

const Document *SchemaSide::inlineReference(KeywordView &view) const
{
    const Located target = referent(view);
    if (!target.value || !hasKeywords(*target.value))
        return nullptr;
    auto reference = view.keywords.extract("$ref");
    m_log.spend((view.keywords.size() + view.inert.size()) * (view.path.size() + 1));
    if (view.absorb(this->view(target)))
        return target.value;
    view.keywords.insert(std::move(reference));
    return nullptr;
}

KeywordView SchemaSide::resolved(KeywordView view) const
{
    int hops = 8;
    while (hops > 0 && inlineReference(view))
        --hops;
    return view;
}

bool hasKeywords(const Document &schema)
{
    return schema.is_object() || (schema.is_boolean() && schema.get<bool>());
}

} // namespace forge
