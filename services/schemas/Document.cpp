#include "services/schemas/Document.h"

namespace forge {

Document documentOf(const ServedTool &tool)
{
    return Document::parse(tool.json.cbegin(), tool.json.cend());
}

const Document *memberOf(const Document &object, std::string_view key)
{
    const auto member = object.find(key);
    return member == object.end() ? nullptr : &*member;
}

std::string pointerBelow(const std::string &pointer, std::string_view key)
{
    return pointer + (Document::json_pointer() / std::string(key)).to_string();
}

std::optional<Referent> followReference(const Document &root, std::string_view reference)
{
    if (!reference.starts_with('#'))
        return std::nullopt;
    const std::string pointer =
        QByteArray::fromPercentEncoding(QByteArrayView(reference.substr(1)).toByteArray()).toStdString();
    try {
        return Referent{&root.at(Document::json_pointer(pointer)), pointer};
    } catch (const Document::exception &) {
        return std::nullopt;
    }
}

} // namespace forge
