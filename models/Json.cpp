#include "models/Json.h"

#include <nlohmann/json.hpp>

namespace forge {
namespace {

using Json = nlohmann::ordered_json;
using Kind = Shape::Kind;

Json encode(Value value)
{
    switch (value.kind()) {
    case Kind::Text:
        return value.as<QString>().toStdString();
    case Kind::Bytes:
        return value.as<QByteArray>().toBase64().toStdString();
    case Kind::Time:
        return value.as<QDateTime>().toUTC().toString(Qt::ISODateWithMs).toStdString();
    case Kind::Boolean:
        return value.as<bool>();
    case Kind::Integer:
        return value.shape->number(value.data);
    case Kind::Choice:
        return value.shape->choices[value.shape->number(value.data)];
    case Kind::Optional:
        return value.size() == 0 ? Json() : encode(value.at(0));
    case Kind::List: {
        Json list = Json::array();
        for (qsizetype index = 0; index < value.size(); ++index)
            list.push_back(encode(value.at(index)));
        return list;
    }
    case Kind::Record:
        break;
    }
    Json record = Json::object();
    for (const Field &field : value.fields())
        record[field.name] = encode(field.value);
    return record;
}

Error mismatch(const QString &path, const QString &expected)
{
    return {ErrorCode::BadInput, tr("%1 must be %2.").arg(path.isEmpty() ? tr("The document") : path, expected),
            tr("Correct that value.")};
}

Result<void> decode(const Json &json, Value value, const QString &path);

Result<void> decodeRecord(const Json &json, Value value, const QString &path)
{
    if (!json.is_object())
        return mismatch(path, tr("an object"));
    const Fields fields = value.fields();
    for (const auto &[key, member] : json.items()) {
        const QString where = (path.isEmpty() ? path : path + '.') + QString::fromStdString(key);
        const auto field = std::ranges::find(fields, key, &Field::name);
        if (field == fields.end()) {
            QStringList known;
            for (const Field &other : fields)
                known << other.name;
            return Error{ErrorCode::BadInput, tr("%1 is not a known field.").arg(where),
                         tr("The fields here are: %1.").arg(known.join(", "))};
        }
        TRY(decode(member, field->value, where));
    }
    return {};
}

Result<void> decodeText(const std::string &text, Value value, const QString &path)
{
    if (value.kind() == Kind::Text) {
        value.as<QString>() = QString::fromStdString(text);
    } else if (value.kind() == Kind::Bytes) {
        const auto bytes =
            QByteArray::fromBase64Encoding(QByteArray::fromStdString(text), QByteArray::AbortOnBase64DecodingErrors);
        if (!bytes)
            return mismatch(path, tr("Base64"));
        value.as<QByteArray>() = *bytes;
    } else if (value.kind() == Kind::Time) {
        value.as<QDateTime>() = QDateTime::fromString(QString::fromStdString(text), Qt::ISODateWithMs);
        if (!text.empty() && !value.as<QDateTime>().isValid())
            return mismatch(path, tr("an RFC 3339 time"));
    } else {
        const auto choices = value.shape->choices;
        const auto choice = std::ranges::find(choices, text);
        if (choice == choices.end())
            return mismatch(path, tr("one of %1").arg(QStringList(choices.begin(), choices.end()).join(", ")));
        value.shape->setNumber(value.data, choice - choices.begin());
    }
    return {};
}

Result<void> decode(const Json &json, Value value, const QString &path)
{
    switch (value.kind()) {
    case Kind::Boolean:
        if (!json.is_boolean())
            return mismatch(path, tr("true or false"));
        value.as<bool>() = json.get<bool>();
        return {};
    case Kind::Integer:
        if (!json.is_number_integer() || (json.is_number_unsigned() && json.get<qint64>() < 0) ||
            !value.shape->setNumber(value.data, json.get<qint64>()))
            return mismatch(path, tr("a whole number in range"));
        return {};
    case Kind::Optional:
        value.shape->clear(value.data);
        return json.is_null() ? Result<void>() : decode(json, value.append(), path);
    case Kind::List:
        if (!json.is_array())
            return mismatch(path, tr("a list"));
        value.shape->clear(value.data);
        for (const Json &element : json) {
            const QString where = QString("%1[%2]").arg(path).arg(value.size());
            TRY(decode(element, value.append(), where));
        }
        return {};
    case Kind::Record:
        return decodeRecord(json, value, path);
    default:
        if (!json.is_string())
            return mismatch(path, tr("text"));
        return decodeText(json.get_ref<const std::string &>(), value, path);
    }
}

} // namespace

QByteArray writeJson(Value value, JsonLayout layout)
{
    const int indent = layout == JsonLayout::Indented ? 2 : -1;
    return QByteArray::fromStdString(encode(value).dump(indent, ' ', false, Json::error_handler_t::replace));
}

Result<void> readJson(const QByteArray &json, Value value)
{
    try {
        return decode(Json::parse(json.begin(), json.end()), value, {});
    } catch (const Json::exception &problem) {
        return Error{ErrorCode::BadInput,
                     tr("This is not valid JSON: %1").arg(QString(problem.what()).section("] ", 1)),
                     tr("Correct the JSON.")};
    }
}

} // namespace forge
