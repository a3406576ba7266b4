#include "app/cli/FieldText.h"

#include "app/cli/Console.h"
#include "models/Project.h"
#include "services/system/Files.h"
#include "services/system/SecretFile.h"

#include <QDir>

#include <termios.h>
#include <unistd.h>

#include <iostream>

namespace forge {
namespace {

using Kind = Shape::Kind;

constexpr qint64 maxFileBytes = 256LL * 1024 * 1024;

Error notA(const Field &field, const QString &text, const QString &expected)
{
    return {ErrorCode::BadInput, tr("%1 cannot be %2.").arg(flagOf(field), commandLine({text})),
            tr("Give %1.").arg(expected)};
}

/// A bare word is left to the core. A local one tries it as a folder first, and to a remote one it is a project's name.
bool namesPath(const Field &field, const QString &text)
{
    if (field.has(Field::Repository))
        return isGitUrl(text) ? QFileInfo(text).isDir() : text.contains('/') || text.startsWith('.');
    return field.has(Field::Path) && !text.isEmpty() && text != "-";
}

Result<QString> askForSecret(const Field &field)
{
    termios before{};
    if (tcgetattr(STDIN_FILENO, &before) != 0)
        return secretFrom(TRY(readAll(STDIN_FILENO, maxSecretBytes, tr("Standard input"))), tr("Standard input"));
    termios silent = before;
    silent.c_lflag = (silent.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &silent);
    Console::progress().raw((tr(field.help) + ": ").toUtf8());
    std::string line;
    std::getline(std::cin, line);
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    return secretFrom(QByteArray::fromStdString(line), tr("Standard input"));
}

Result<void> fillValue(const Field &field, Value value, const QString &text)
{
    bool valid = true;
    switch (value.kind()) {
    case Kind::Boolean:
        value.as<bool>() = text != "false" && text != "0" && text != "no";
        if (value.as<bool>() && text != "true" && text != "1" && text != "yes")
            return notA(field, text, tr("true or false"));
        return {};
    case Kind::Integer:
        if (const qint64 number = text.toLongLong(&valid); !valid || !value.shape->setNumber(value.data, number))
            return notA(field, text, tr("a whole number"));
        return {};
    case Kind::Choice:
        if (!choicesOf(*value.shape).contains(text))
            return notA(field, text, tr("one of: %1").arg(choicesOf(*value.shape).join(", ")));
        value.shape->setNumber(value.data, choicesOf(*value.shape).indexOf(text));
        return {};
    case Kind::Bytes: {
        const auto bytes =
            text == "-" ? readAll(STDIN_FILENO, maxFileBytes, tr("Standard input")) : readFile(text, maxFileBytes);
        if (!bytes)
            return Error{ErrorCode::BadInput, bytes.error().message, bytes.error().next};
        value.as<QByteArray>() = *bytes;
        return {};
    }
    default:
        if (field.has(Field::Secret))
            value.as<QString>() = TRY(text == "-" ? askForSecret(field) : readSecretFile(text));
        else
            value.as<QString>() = namesPath(field, text) ? QDir::cleanPath(QDir().absoluteFilePath(text)) : text;
        return {};
    }
}

} // namespace

QString flagOf(const Field &field)
{
    if (field.has(Field::Positional))
        return QString(field.name).toUpper();
    return "--" + QString(field.name).replace('_', '-') + (field.has(Field::Secret) ? "-file" : "");
}

QString placeholderOf(const Field &field)
{
    const Kind kind = innermostShape(field).kind;
    if (field.has(Field::FromFile) || field.has(Field::Secret))
        return "FILE";
    if (field.has(Field::Repository))
        return "REPO";
    if (field.has(Field::Path))
        return "PATH";
    if (kind == Kind::Integer)
        return "N";
    return kind == Kind::Choice ? "NAME" : "TEXT";
}

bool isList(const Field &field)
{
    const Shape *shape = field.value.shape;
    return (shape->kind == Kind::Optional ? shape->element : shape)->kind == Kind::List;
}

const Shape &innermostShape(const Field &field)
{
    const Shape *shape = field.value.shape;
    while (shape->element != nullptr)
        shape = shape->element;
    return *shape;
}

QStringList choicesOf(const Shape &shape)
{
    return {shape.choices.begin(), shape.choices.end()};
}

Result<void> fillField(const Field &field, const QStringList &texts)
{
    const Value value = field.value.kind() == Kind::Optional ? field.value.append() : field.value;
    for (const QString &text : texts)
        TRY(fillValue(field, value.kind() == Kind::List ? value.append() : value, text));
    return {};
}

} // namespace forge
