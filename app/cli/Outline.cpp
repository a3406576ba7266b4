#include "app/cli/Outline.h"

#include "app/cli/FieldText.h"

#include <QMap>

namespace forge {
namespace {

QString summaryOfGroup(const QString &group)
{
    const QMap<QString, QString> summaries{{"run", tr("Start, review and publish runs")},
                                           {"project", tr("Add repositories, and set what each may do")},
                                           {"provider", tr("Set up the coding programs")},
                                           {"evidence", tr("Compare screenshots, and check exported evidence")},
                                           {"signer", tr("Choose whose exported evidence is trusted")},
                                           {"screenshot", tr("Review a run's screenshots")},
                                           {"reference", tr("Compare pages with design images")},
                                           {"schema", tr("Review the tools that an MCP server lists")},
                                           {"token", tr("Let people and programs use a server")},
                                           {"core", tr("Choose between this computer and remote cores")},
                                           {"vault", tr("See where secrets are kept")},
                                           {"storage", tr("See and limit what is stored")},
                                           {"mcp", tr("Serve Forge's operations to an assistant")}};
    return summaries.value(group);
}

OptionOutline coreOption()
{
    return {"--core", "NAME", tr("A saved core, or local, in place of the current one")};
}

OptionOutline jsonOption()
{
    return {"--json", {}, tr("Print one JSON document")};
}

OptionOutline optionOf(const Field &field)
{
    const Shape &shape = innermostShape(field);
    const bool secret = field.has(Field::Secret);
    OptionOutline option{.flag = flagOf(field),
                         .help = tr(field.help),
                         .choices = choicesOf(shape),
                         .required = field.has(Field::Required) && !secret,
                         .repeatable = isList(field),
                         .namesFile = secret || field.has(Field::FromFile) || field.has(Field::Path) ||
                                      field.has(Field::Repository),
                         .secret = secret};
    if (shape.kind != Shape::Kind::Boolean)
        option.placeholder = placeholderOf(field);
    else if (field.value.kind() == Shape::Kind::Optional)
        option.negation = "--no-" + option.flag.mid(2);

    if (secret)
        option.help = tr("%1; - asks for it, or reads standard input").arg(option.help);
    if (!option.choices.isEmpty())
        option.help = (option.repeatable ? tr("%1. Repeat it for any of: %2") : tr("%1. One of: %2"))
                          .arg(option.help, option.choices.join(", "));
    else if (option.repeatable)
        option.help = tr("%1; repeatable, and '' for none").arg(option.help);
    return option;
}

CommandOutline commandOf(const Operation &operation)
{
    const Declaration &declaration = operation.declaration;
    QList<OptionOutline> options;
    const std::any request = operation.request.make();
    for (const Field &field : operation.request.view(request).fields())
        options << optionOf(field);
    if (declaration.has(Declaration::StartsRun))
        options << OptionOutline{"--wait", {}, tr("Follow the run to its end; exit 0 only if it is verified")};
    if (declaration.permission != Permission::Read && declaration.route != nullptr)
        options << OptionOutline{"--request-id", "TEXT", tr("Sent again with the same id, it gives its first result")};
    if (!declaration.has(Declaration::AboutThisComputer))
        options << coreOption();
    options << jsonOption();
    return {QString(declaration.name).split(' '), tr(declaration.summary), options, &operation};
}

} // namespace

QList<CommandOutline> outlineOf(const std::vector<const Operation *> &operations)
{
    QList<CommandOutline> outline{
        {{}, tr("Hand work to coding agents, and accept it on evidence."), {coreOption(), jsonOption()}}};
    for (const Operation *operation : operations) {
        const CommandOutline command = commandOf(*operation);
        const QString &first = command.words.first();
        const auto inGroup = [&](const CommandOutline &other) { return other.words.value(0) == first; };
        if (command.words.size() > 1 && std::ranges::none_of(outline, inGroup))
            outline << CommandOutline{{first}, summaryOfGroup(first)};
        outline.insert(std::ranges::find_if_not(std::ranges::find_if(outline, inGroup), outline.end(), inGroup),
                       command);
    }
    return outline;
}

} // namespace forge
