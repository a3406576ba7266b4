#include "models/Json.h"

#include "models/LastingJson.h"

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

enum class Strangers : std::uint8_t { Refuse, PassOver };

Result<void> decode(const Json &json, Value value, const QString &path, Strangers strangers = Strangers::Refuse);

Result<void> decodeRecord(const Json &json, Value value, const QString &path, Strangers strangers)
{
    if (!json.is_object())
        return mismatch(path, tr("an object"));
    const Fields fields = value.fields();
    for (const auto &[key, member] : json.items()) {
        const QString where = (path.isEmpty() ? path : path + '.') + QString::fromStdString(key);
        const auto field = std::ranges::find(fields, key, &Field::name);
        if (field == fields.end()) {
            if (strangers == Strangers::PassOver)
                continue;
            QStringList known;
            for (const Field &other : fields)
                known << other.name;
            return Error{ErrorCode::BadInput, tr("%1 is not a known field.").arg(headline(where)),
                         tr("The fields here are: %1.").arg(known.join(", "))};
        }
        TRY(decode(member, field->value, where, strangers));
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

Result<void> decode(const Json &json, Value value, const QString &path, Strangers strangers)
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
        return json.is_null() ? Result<void>() : decode(json, value.append(), path, strangers);
    case Kind::List:
        if (!json.is_array())
            return mismatch(path, tr("a list"));
        value.shape->clear(value.data);
        for (const Json &element : json) {
            const QString where = QString("%1[%2]").arg(path).arg(value.size());
            TRY(decode(element, value.append(), where, strangers));
        }
        return {};
    case Kind::Record:
        return decodeRecord(json, value, path, strangers);
    default:
        if (!json.is_string())
            return mismatch(path, tr("text"));
        return decodeText(json.get_ref<const std::string &>(), value, path);
    }
}

Error invalidJson(const Json::exception &problem)
{
    // What follows "last read" quotes the document, which may hold a secret.
    const QString cause = QString(problem.what()).section("] ", 1).section("; last read", 0, 0);
    return {ErrorCode::BadInput, tr("This is not valid JSON: %1").arg(cause), tr("Correct the JSON.")};
}

/// Reads a document without building it, and stops at what no request can be, before that costs time or memory.
struct RequestScreen final : nlohmann::json_sax<Json> {
    static constexpr std::size_t maxDepth = 32;
    static constexpr qsizetype maxKeys = 256;

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t & /*text*/) override { return count(); }
    bool string(string_t & /*value*/) override { return count(); }
    bool binary(binary_t & /*value*/) override { return count(); }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t &text) override
    {
        const QString name = QString::fromStdString(text);
        if (open.back().contains(name))
            return refuse({ErrorCode::BadInput, tr("%1 is given twice.").arg(headline(name)), tr("Give it once.")});
        open.back() << name;
        return open.back().size() <= maxKeys || refuseSize();
    }

    bool parse_error(std::size_t /*position*/, const std::string & /*token*/, const Json::exception &cause) override
    {
        return refuse(invalidJson(cause));
    }

    bool count() { return ++values <= maxValues || refuseSize(); }

    bool enter()
    {
        open.emplace_back();
        return open.size() <= maxDepth ? count() : refuseSize();
    }

    bool leave()
    {
        open.pop_back();
        return true;
    }

    bool refuseSize()
    {
        return refuse({ErrorCode::TooLarge,
                       tr("A request has at most %1 values, %2 fields in an object and %3 levels.")
                           .arg(maxValues)
                           .arg(maxKeys)
                           .arg(maxDepth),
                       tr("Compare it with the operation's schema.")});
    }

    bool refuse(Error error)
    {
        problem = std::move(error);
        return false;
    }

    std::vector<QStringList> open; ///< The keys of each object that has begun and not ended.
    int maxValues = 100'000;
    int values = 0;
    Error problem;
};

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
        return invalidJson(problem);
    }
}

Result<void> readLastingJson(const QByteArray &json, Value value, int maxValues)
{
    RequestScreen screen;
    screen.maxValues = maxValues;
    if (Json::sax_parse(json.begin(), json.end(), &screen))
        return decode(Json::parse(json.begin(), json.end()), value, {}, Strangers::PassOver);
    if (screen.problem.code == ErrorCode::TooLarge)
        screen.problem.message = tr("The document has too many values, fields or levels.");
    return screen.problem;
}

Result<void> screenRequestJson(const QByteArray &json)
{
    RequestScreen screen;
    return Json::sax_parse(json.begin(), json.end(), &screen) ? Result<void>() : screen.problem;
}

Result<void> readRequestJson(const QByteArray &json, Value request)
{
    TRY(screenRequestJson(json));
    const Json document = Json::parse(json.begin(), json.end());
    TRY(decode(document, request, {}));
    for (const Field &field : request.fields()) {
        if (field.has(Field::Required) && !document.contains(field.name))
            return Error{ErrorCode::BadInput, tr("%1 is required.").arg(field.name), tr(field.help) + '.'};
    }
    return {};
}

} // namespace forge
