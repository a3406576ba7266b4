#include "tests/services/schemas/GeneratedTools.h"

#include "services/schemas/SchemaKeywords.h"
#include "services/schemas/ToolLists.h"
#include "tests/rigs/Suite.h"

namespace forge {
namespace {

const Document generatedNames = {"a", "type", "$ref", "properties", "x/y~"};
const Document generatedTypes = {"string", "number", "integer", "boolean", "array", "object", "null"};
const Document generatedScalars = {"", "a", "ab", "bab", -1, 0, 1, 1.5, 2, 3, 4, true, false, nullptr};

void gatherPointers(const Document &value, const std::string &pointer, std::vector<std::string> &pointers)
{
    pointers.push_back(pointer);
    if (value.is_structured()) {
        for (const auto &member : value.items())
            gatherPointers(member.value(), pointerBelow(pointer, member.key()), pointers);
    }
}

void gatherSchemaPointers(const Document &schema, const std::string &pointer, std::vector<std::string> &pointers)
{
    if (!schema.is_object())
        return;
    pointers.push_back(pointer);
    for (const auto &member : schema.items()) {
        const SchemaKeyword *keyword = findKeyword(member.key(), SchemaDialect::Draft2020);
        const std::string below = pointerBelow(pointer, member.key());
        if (keyword && keyword->form == KeywordForm::Schema) {
            gatherSchemaPointers(member.value(), below, pointers);
        } else if (keyword && (keyword->form == KeywordForm::SchemaMap || keyword->form == KeywordForm::SchemaList)) {
            for (const auto &inner : member.value().items())
                gatherSchemaPointers(inner.value(), pointerBelow(below, inner.key()), pointers);
        }
    }
}

} // namespace

Document GeneratedTools::someOf(Document list)
{
    std::ranges::shuffle(list.get_ref<Document::array_t &>(), m_random);
    list.erase(list.begin() + 1 + below(3), list.end());
    return list;
}

Document GeneratedTools::value(int depth)
{
    const int shape = depth == 0 ? 0 : below(5);
    if (shape < 3)
        return oneOf(generatedScalars);
    Document made = shape == 3 ? Document::array() : Document::object();
    for (int count = below(4); count > 0; --count) {
        if (made.is_array())
            made.push_back(value(depth - 1));
        else
            made[oneOf(generatedNames).get<std::string>()] = value(depth - 1);
    }
    return made;
}

std::string GeneratedTools::addKeyword(Document &schema, int depth, bool mayRefer)
{
    const auto set = [&](const Document &keywords, Document content) {
        const auto keyword = oneOf(keywords).get<std::string>();
        schema[keyword] = std::move(content);
        return keyword;
    };
    const auto inner = [&] { return below(12) == 0 ? Document(below(2) == 0) : this->schema(depth - 1, mayRefer); };

    const auto only = [](const char *keyword) { return Document::array({keyword}); };
    switch (below(depth > 0 ? 20 : 11)) {
    case 0:
    case 1:
        return set(only("type"), below(3) == 0 ? someOf(generatedTypes) : oneOf(generatedTypes));
    case 2:
        return below(3) == 0 ? set(only("const"), value(1)) : set(only("enum"), someOf(generatedScalars));
    case 3:
    case 4:
        return set({"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"}, oneOf({0, 1, 1.5, 2, 3}));
    case 5:
        return set({"minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"}, below(3));
    case 6:
        return below(2) == 0 ? set(only("multipleOf"), oneOf({0.5, 1, 2, 3, 4}))
                             : set(only("uniqueItems"), below(2) == 0);
    case 7:
        return set({"pattern", "description", "title", "default", "x-note"}, oneOf({"^a", "b$", "a"}));
    case 8:
        return set(only("required"), someOf(generatedNames));
    case 9:
        return set({"additionalProperties", "nullable"}, below(2) == 0);
    case 10:
        return mayRefer ? set(only("$ref"), oneOf({"#/definitions/one", "#/definitions/two", "#/definitions/tree",
                                                   "#/definitions/pair/anyOf/0"}))
                        : set(only("format"), oneOf({"date", "uri"}));
    case 11:
    case 12:
    case 13:
        return set(only("properties"), Document::object({{oneOf(generatedNames), inner()}, {"a", inner()}}));
    case 14:
        return set({"items", "additionalProperties", "not", "not"}, inner());
    case 15:
        return set({"if", "then", "else", "contains", "propertyNames", "unevaluatedProperties"}, inner());
    case 16:
        return set({"prefixItems", "allOf", "anyOf"}, Document::array({inner()}));
    default:
        return set({"anyOf", "anyOf", "oneOf", "allOf"}, Document::array({inner(), inner()}));
    }
}

Document GeneratedTools::schema(int depth, bool mayRefer)
{
    Document made = Document::object();
    for (int count = 1 + below(3); count > 0; --count)
        addKeyword(made, depth, mayRefer);
    return made;
}

Document GeneratedTools::tool()
{
    Document tree = schema(0, false);
    tree["items"] = {{"$ref", "#/definitions/tree"}};
    Document input{{"type", "object"},
                   {"properties", {{"a", schema(2, true)}}},
                   {"definitions",
                    {{"one", schema(1, false)},
                     {"two", schema(0, false)},
                     {"tree", tree},
                     {"pair", {{"anyOf", Document::array({schema(0, false), schema(0, false)})}}}}}};
    if (below(3) == 0)
        input["$schema"] = "http://json-schema.org/draft-07/schema#";
    return {{"name", "tool"},
            {"description", "Finds things, and lists them."},
            {"inputSchema", input},
            {"outputSchema", schema(1, false)},
            {"annotations", {{"title", "Find"}, {"readOnlyHint", below(2) == 0}, {"openWorldHint", below(2) == 0}}},
            {"execution", {{"taskSupport", "optional"}}},
            {"icons", Document::array({{{"src", "data:image/png;base64,AA=="}}})},
            {"_meta", {{"vendor", value(2)}}}};
}

std::string GeneratedTools::editAnything(Document &tool)
{
    std::vector<std::string> pointers;
    gatherPointers(tool, "", pointers);
    std::erase(pointers, "/name");
    const Document::json_pointer pointer(pointers[below(pointers.size())]);
    Document &target = tool[pointer];
    if (pointer.empty() || (target.is_object() && below(2) == 0)) {
        const auto key =
            oneOf({"x-new", "description", "type", "minimum", "anyOf", "$ref", "$defs"}).get<std::string>();
        target[key] = value(1);
        return (pointer / key).to_string();
    }
    if (Document &parent = tool[pointer.parent_pointer()]; below(3) == 0) {
        if (parent.is_object()) {
            parent.erase(pointer.back());
            return pointer.to_string();
        }
        parent.erase(std::stoul(pointer.back()));
        return pointer.parent_pointer().to_string();
    }
    target = target.is_string() && below(2) == 0 ? Document(target.get<std::string>() + " more") : value(1);
    return pointer.to_string();
}

std::string GeneratedTools::anySchemaIn(const Document &tool)
{
    std::vector<std::string> pointers;
    gatherSchemaPointers(tool["inputSchema"], "/inputSchema", pointers);
    return pointers[1 + below(pointers.size() - 1)];
}

std::string GeneratedTools::editSchema(Document &tool)
{
    const std::string pointer = anySchemaIn(tool);
    Document &target = tool[Document::json_pointer(pointer)];
    if (target.empty() || below(4) > 0)
        return pointerBelow(pointer, addKeyword(target, below(2), pointer.starts_with("/inputSchema/properties")));
    const auto member = std::next(target.begin(), below(target.size()));
    const std::string touched = pointerBelow(pointer, member.key());
    if (member->is_array() && member->size() > 1)
        member->erase(below(member->size()));
    else
        target.erase(member);
    return touched;
}

std::string GeneratedTools::respell(Document &tool)
{
    const std::string pointer = anySchemaIn(tool);
    Document &target = tool[Document::json_pointer(pointer)];
    const auto lacks = [&](std::initializer_list<const char *> keywords) {
        return std::ranges::none_of(keywords, [&](const char *keyword) { return target.contains(keyword); });
    };
    const int way = below(6);
    if (way == 0) {
        Document moved = std::exchange(target, {{"$ref", "#/$defs/moved"}});
        tool["inputSchema"]["$defs"]["moved"] = std::move(moved);
    } else if (way == 1) {
        target = Document::object({{"allOf", Document::array({target})}});
    } else if (way == 2 && target.contains("const") && lacks({"enum"})) {
        const Document only = target["const"];
        target.erase("const");
        target["enum"] = Document::array({only});
    } else if (way == 3 && target.value("type", Document()).is_array() && lacks({"anyOf", "oneOf"})) {
        for (const Document &type : Document(target["type"]))
            target["anyOf"].push_back({{"type", type}});
        target.erase("type");
    } else if (way == 4) {
        target.emplace("minLength", 0);
        target.emplace("uniqueItems", false);
        target.emplace("required", Document::array());
    } else {
        for (const char *keyword : {"required", "enum", "type", "anyOf", "oneOf", "allOf"}) {
            if (target.contains(keyword) && target[keyword].is_array())
                std::ranges::reverse(target[keyword].get_ref<Document::array_t &>());
        }
    }
    return pointer;
}

std::string GeneratedTools::reformatted(const Document &value)
{
    if (value.is_number_integer())
        return value.dump() + oneOf({"", ".0", "e0"}).get<std::string>();
    if (value == "a" && below(2) == 0)
        return R"("\u0061")";
    if (!value.is_structured())
        return value.dump();
    std::vector<std::string> members;
    for (const auto &member : value.items()) {
        members.push_back(value.is_object() ? Document(member.key()).dump() + " :" : "");
        members.back() += reformatted(member.value());
    }
    if (value.is_object())
        std::ranges::shuffle(members, m_random);
    std::string text;
    for (const std::string &member : members)
        text.append(text.empty() ? "" : ",").append(oneOf({"", " ", "\r\n\t"}).get<std::string>()).append(member);
    return value.is_object() ? '{' + text + '}' : '[' + text + ']';
}

ToolList listOfDocuments(const Document &tools)
{
    return must(readToolList(QByteArray::fromStdString(Document{{"tools", tools}}.dump()), "list"));
}

} // namespace forge
