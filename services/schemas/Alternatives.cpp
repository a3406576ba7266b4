#include "services/schemas/Alternatives.h"

#include "models/Text.h"
#include "services/schemas/ChangeWording.h"
#include "services/schemas/ConstraintChanges.h"
#include "services/schemas/SchemaValues.h"

#include <QHash>

namespace forge {
namespace {

/// Looking at every pair is quadratic. Past this, branches match only if they are the same.
constexpr std::size_t mostBranchPairs = 4096;

/// The same for values that differ only in the order of their arrays.
std::size_t orderlessHash(const Document &value)
{
    if (!value.is_structured())
        return std::hash<Document>()(value);
    std::size_t sum = value.is_array() ? 1 : 2;
    for (auto member = value.begin(); member != value.end(); ++member)
        sum += qHashMulti(0, value.is_object() ? std::hash<std::string>()(member.key()) : 0, orderlessHash(*member));
    return sum;
}

using BranchFeatures = std::set<std::size_t>;

BranchFeatures featuresOf(const SchemaBranch &branch, ChangeLog &log)
{
    BranchFeatures features;
    const auto note = [&](const std::string &name, const Document &value) {
        const std::size_t key = std::hash<std::string>()(name);
        features.insert({key, qHashMulti(0, key, orderlessHash(value))});
    };
    for (const auto &[keyword, place] : branch.resolved.keywords) {
        log.spend(weightOf(*place.value));
        if (keyword != "properties" || !place.value->is_object()) {
            note(keyword, *place.value);
            continue;
        }
        for (auto member = place.value->begin(); member != place.value->end(); ++member)
            note('.' + member.key(), *member);
    }
    return features;
}

double featureLikeness(const BranchFeatures &one, const BranchFeatures &other)
{
    const auto shared = std::ranges::count_if(one, [&](std::size_t feature) { return other.contains(feature); });
    return static_cast<double>(shared) / static_cast<double>(one.size() + other.size() + 1);
}

/// What tells a branch from others: the values that it lists (under the empty key), and those that it lists for each
/// required property.
std::map<std::string, std::set<std::string>> markersOf(const KeywordView &view, ChangeLog &log)
{
    std::map<std::string, std::set<std::string>> markers;
    for (const Document *value : listedValues(view))
        markers[""].insert(identityOf(*value));
    const Document *required = view.find("required");
    const Document *properties = view.find("properties");
    if (view.kinds() != JsonKinds::objects || !required || !required->is_array() || !properties)
        return markers;
    for (const Document &name : *required) {
        const Document *property = name.is_string() ? memberOf(*properties, name.get<std::string>()) : nullptr;
        if (!property || memberOf(*property, "$ref"))
            continue;
        log.spend(weightOf(*property));
        const KeywordView listing{
            {}, {{"const", {memberOf(*property, "const"), {}}}, {"enum", {memberOf(*property, "enum"), {}}}}, {}};
        for (const Document *value : listedValues(listing))
            markers[name.dump()].insert(identityOf(*value));
    }
    return markers;
}

/// Splits a branch whose type is a list, if each of its keywords can go to the one type that it concerns.
SchemaBranches splitByType(const SchemaBranch &whole, std::deque<Document> &made)
{
    const Document &types = *whole.schema.value;
    if (!types.is_array())
        return {whole};
    SchemaBranches parts;
    for (const Document &type : types) {
        const Located place{&type, whole.schema.path};
        parts.push_back({place, {whole.view.path, {{"type", place}}, {}}, {}, true});
    }
    const auto isNull = [](const SchemaBranch &part) { return part.view.kinds() == JsonKinds::nulls; };
    const bool nullable = std::ranges::partition(parts, std::not_fn(isNull)).size() == 1 && parts.size() == 2;
    for (auto [keyword, place] : whole.view.keywords) {
        const KeywordTraits *traits = traitsOf(keyword);
        if (keyword == "enum" && nullable && place.value->size() > 1 &&
            std::ranges::count(*place.value, Document()) == 1) {
            Document &rest = made.emplace_back(*place.value);
            std::erase(rest.get_ref<Document::array_t &>(), Document());
            place.value = &rest;
        } else if (traits && traits->kinds == JsonKinds::all && keyword != "type") {
            return {whole};
        }
        const unsigned kinds = traits ? traits->kinds : JsonKinds::all;
        const auto concerns = [&](const SchemaBranch &part) { return (part.view.kinds() & kinds) != 0; };
        if (kinds != JsonKinds::all && std::ranges::count_if(parts, concerns) > 1)
            return {whole};
        const auto home = std::ranges::find_if(parts, concerns);
        (home == parts.end() ? parts.front() : *home).view.keywords.emplace(keyword, place);
    }
    const bool overlap =
        std::ranges::count(types, Document("integer")) + std::ranges::count(types, Document("number")) > 1;
    return overlap ? SchemaBranches{whole} : parts;
}

} // namespace

SchemaBranches branchesOf(const SchemaSide &side, const Located &list)
{
    SchemaBranches branches;
    for (std::size_t index = 0; list.value && index < list.value->size(); ++index) {
        const Located schema = list.element(index);
        const KeywordView view = side.view(schema);
        branches.push_back({schema, view, side.resolved(view)});
    }
    return branches;
}

SchemaBranches impliedBranches(KeywordView &plain, const KeywordView &other, const SchemaBranches &branches,
                               std::deque<Document> &made)
{
    if (!plain.find("type") || other.find("type"))
        return {};
    SchemaBranch whole{plain.keywords.at("type"), {plain.path, {}, {}}, {}, true};
    std::set<std::string_view> outside;
    std::set<std::string_view> inside;
    for (const auto &[keyword, place] : other.keywords)
        outside.insert(traitsOf(keyword) ? traitsOf(keyword)->family : std::string_view(keyword));
    for (const SchemaBranch &branch : branches) {
        for (const auto &[keyword, place] : branch.resolved.keywords)
            inside.insert(keyword);
    }
    std::erase_if(plain.keywords, [&](const auto &entry) {
        const KeywordTraits *traits = traitsOf(entry.first);
        const bool moves =
            traits ? !outside.contains(traits->family) : !outside.contains(entry.first) && inside.contains(entry.first);
        return moves && whole.view.keywords.insert(entry).second;
    });
    SchemaBranches implied = splitByType(whole, made);
    for (SchemaBranch &branch : implied)
        branch.resolved = branch.view;
    return implied;
}

bool areDisjoint(const SchemaBranches &branches, ChangeLog &log)
{
    if (branches.size() * branches.size() > mostBranchPairs)
        return false;
    std::vector<std::map<std::string, std::set<std::string>>> markers;
    markers.reserve(branches.size());
    for (const SchemaBranch &branch : branches)
        markers.push_back(markersOf(branch.resolved, log));
    const auto apart = [&](std::size_t one, std::size_t other) {
        return (branches[one].resolved.kinds() & branches[other].resolved.kinds()) == 0 ||
               std::ranges::any_of(markers[one], [&](const auto &marker) {
                   const auto twin = markers[other].find(marker.first);
                   log.spend(marker.second.size());
                   return twin != markers[other].end() &&
                          std::ranges::none_of(marker.second,
                                               [&](const std::string &value) { return twin->second.contains(value); });
               });
    };
    for (std::size_t one = 0; one < branches.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (!apart(one, other))
                return false;
        }
    }
    return true;
}

std::vector<int> matchBranches(const SchemaBranches &before, const SchemaBranches &after, ChangeLog &log)
{
    std::multimap<BranchFeatures, int> unmatched;
    for (int index = 0; index < std::ssize(before); ++index)
        unmatched.emplace(featuresOf(before[index], log), index);
    std::vector<int> matches(after.size(), -1);
    std::map<int, BranchFeatures> open;
    for (int index = 0; index < std::ssize(after); ++index) {
        BranchFeatures features = featuresOf(after[index], log);
        const auto same = unmatched.lower_bound(features);
        if (same != unmatched.end() && same->first == features)
            matches[index] = unmatched.extract(same).mapped();
        else
            open.emplace(index, std::move(features));
    }
    if (open.size() * unmatched.size() > mostBranchPairs)
        return matches;

    std::set<std::tuple<double, int, int>> likeliestFirst;
    for (const auto &[newIndex, newFeatures] : open) {
        for (const auto &[oldFeatures, oldIndex] : unmatched) {
            log.spend(oldFeatures.size());
            if ((before[oldIndex].resolved.kinds() & after[newIndex].resolved.kinds()) != 0)
                likeliestFirst.emplace(-featureLikeness(oldFeatures, newFeatures), newIndex, oldIndex);
        }
    }
    std::set<int> taken;
    for (const auto &[likeness, newIndex, oldIndex] : likeliestFirst) {
        if (matches[newIndex] < 0 && taken.insert(oldIndex).second)
            matches[newIndex] = oldIndex;
    }
    return matches;
}

QString branchWords(const SchemaBranch &branch)
{
    const KeywordView &view = branch.resolved;
    if (const auto values = listedValues(view); !values.empty())
        return shownValues(values);
    if (const Document *properties = view.find("properties");
        properties && properties->is_object() && !properties->empty()) {
        const auto name = [&](qsizetype index) { return inQuotes(std::next(properties->begin(), index).key()); };
        return tr("an object with %1").arg(shortList(std::ssize(*properties), name));
    }
    if (view.kinds() == JsonKinds::nulls)
        return "null";
    if (view.find("type") && view.kinds() != 0)
        return tr("the type %1").arg(JsonKinds::words(view.kinds()));
    if (const Document *reference = branch.view.find("$ref"))
        return tr("what %1 defines").arg(shownValue(*reference));
    return shownValue(*branch.schema.value);
}

} // namespace forge
