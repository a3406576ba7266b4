#include "app/cli/CommandLine.h"

#include "app/cli/Completion.h"
#include "app/cli/FieldText.h"

#include <CLI/CLI.hpp>

#include <list>

namespace forge {
namespace {

/// One operation's command, and the options that fill its request.
struct BoundCommand {
    const Operation *operation;
    CLI::App *command;
    std::any request;
    std::vector<std::pair<Field, CLI::Option *>> options;
};

std::string summaryOfGroup(const QString &group)
{
    static const QMap<QString, QString> summaries{{"run", tr("Start, review and publish runs")},
                                                  {"project", tr("Add repositories, and set what each may do")},
                                                  {"provider", tr("Set up the coding programs")}};
    return summaries.value(group).toStdString();
}

CLI::Option *addOption(CLI::App &command, const Field &field)
{
    const std::string flag = flagOf(field).toStdString();
    const Shape &shape = innermostShape(field);
    std::string help = field.help;
    if (shape.kind == Shape::Kind::Choice)
        help += ": " + choicesOf(shape).join(", ").toStdString();
    if (isList(field))
        help += tr("; repeatable, and '' for none").toStdString();
    if (shape.kind == Shape::Kind::Boolean) {
        const bool negatable = field.value.kind() == Shape::Kind::Optional;
        return command.add_flag(negatable ? flag + ",!--no-" + flag.substr(2) : flag)->description(help);
    }
    CLI::Option *option = command.add_option(flag)->description(help)->required(field.has(Field::Required));
    if (!field.has(Field::Positional))
        option->type_name(placeholderOf(field).toStdString());
    return isList(field) ? option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll) : option;
}

void bind(CLI::App &root, BoundCommand &bound, Invocation &invocation, std::string &requestId)
{
    const Declaration &declaration = bound.operation->declaration;
    const QStringList words = QString(declaration.name).split(' ');
    CLI::App *parent = &root;
    if (words.size() > 1) {
        const std::string group = words.first().toStdString();
        const auto existing = root.get_subcommands([&](CLI::App *command) { return command->get_name() == group; });
        parent = existing.empty() ? root.add_subcommand(group, summaryOfGroup(words.first())) : existing.front();
    }
    CLI::App &command = *(bound.command = parent->add_subcommand(words.last().toStdString(), declaration.summary));
    for (const Field &field : bound.operation->request.view(bound.request).fields())
        bound.options.emplace_back(field, addOption(command, field));
    if (declaration.startsRun)
        command.add_flag("--wait", invocation.wait,
                         tr("Follow the run to its end; exit 0 only if it is verified").toStdString());
    if (declaration.permission != Permission::Read)
        command.add_option("--request-id", requestId,
                           tr("Sent again with the same id, it gives its first result").toStdString());
    command.add_flag("--json", invocation.json, tr("Print one JSON document").toStdString());
}

const CLI::App &innermostCommand(const CLI::App &command)
{
    return command.get_subcommands().empty() ? command : innermostCommand(*command.get_subcommands().front());
}

QString wordsOf(const CLI::App &command)
{
    const QString name = QString::fromStdString(command.get_name());
    return command.get_parent() == nullptr ? name : wordsOf(*command.get_parent()) + ' ' + name;
}

} // namespace

Result<Invocation> parseCommandLine(const std::vector<const Operation *> &operations, const QStringList &arguments)
{
    Invocation invocation;
    std::string requestId;
    CLI::App root(tr("Hand work to coding agents, and accept it on evidence.").toStdString(), "forge");
    root.require_subcommand(0, 1);
    root.get_formatter()->column_width(34);
    root.set_version_flag("--version", "forge " + QCoreApplication::applicationVersion().toStdString());
    root.add_flag("--json", invocation.json, tr("Print one JSON document").toStdString());
    std::list<BoundCommand> commands;
    for (const Operation *operation : operations)
        bind(root, commands.emplace_back(BoundCommand{operation, nullptr, operation->request.make(), {}}), invocation,
             requestId);
    const CLI::App *completion =
        root.add_subcommand("completion", tr("Print the Bash completion script").toStdString());

    std::vector<std::string> reversed;
    for (const QString &argument : arguments)
        reversed.push_back(argument.toStdString());
    std::ranges::reverse(reversed);
    try {
        root.parse(reversed);
    } catch (const CLI::CallForVersion &version) {
        return Invocation{.help = QString(version.what()) + '\n'};
    } catch (const CLI::CallForHelp &) {
        for (BoundCommand &bound : commands)
            bound.operation = nullptr;
    } catch (const CLI::ParseError &problem) {
        return Error{ErrorCode::BadInput, QString(problem.what()) + '.',
                     tr("See %1 --help.").arg(wordsOf(innermostCommand(root)))};
    }

    const CLI::App &chosen = innermostCommand(root);
    if (&chosen == completion)
        return Invocation{.help = bashCompletion(operations)};
    const auto bound = std::ranges::find(commands, &chosen, &BoundCommand::command);
    if (bound == commands.end() || bound->operation == nullptr)
        return Invocation{.help = QString::fromStdString(
                              chosen.help(chosen.get_parent() ? wordsOf(*chosen.get_parent()).toStdString() : ""))};
    for (const auto &[field, option] : bound->options) {
        QStringList texts;
        for (const std::string &text : option->results())
            texts << QString::fromStdString(text);
        if (!texts.isEmpty())
            TRY(fillField(field, texts));
    }
    invocation.call = {bound->operation, bound->request, QString::fromStdString(requestId)};
    return invocation;
}

} // namespace forge
