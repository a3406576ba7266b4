#include "services/schemas/Reports.h"

#include "models/HiddenText.h"
#include "models/Labels.h"
#include "models/Version.h"
#include "services/schemas/Canonical.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <nlohmann/json.hpp>

#include <set>

namespace forge {
namespace {

using Sarif = nlohmann::ordered_json;

QByteArray jsonStringOf(const QString &text)
{
    return QByteArray::fromStdString(canonicalString(text.toStdString()));
}

class SarifRun
{
public:
    SarifRun(const QString &path, const ToolLines &lines) : m_lines(lines)
    {
        const QString relative = QDir::current().relativeFilePath(path);
        const bool outside = relative.startsWith("../");
        m_uri =
            (outside ? QUrl::fromLocalFile(path).toEncoded() : QUrl::toPercentEncoding(relative, "/")).toStdString();
    }

    void add(const QString &rule, Risk risk, const QString &tool, const QString &pointer, const QString &summary)
    {
        m_rules.insert(rule);
        // In a SARIF message, brackets make a link.
        static const QRegularExpression linking(R"(([\[\]\\]))");
        const QString subject = tool.isEmpty() ? tr("Server instructions") : withHiddenShown(tool);
        const QString text = QString(subject + ": " + summary).replace(linking, R"(\\1)");
        Sarif location;
        location["physicalLocation"]["artifactLocation"]["uri"] = m_uri;
        location["physicalLocation"]["region"]["startLine"] = m_lines.value(tool, 1);
        location["logicalLocations"][0]["fullyQualifiedName"] = (tool + pointer).toStdString();
        Sarif &result = m_results.emplace_back();
        result["ruleId"] = rule.toStdString();
        result["level"] = pick(risk, std::array{"note", "note", "warning", "error"});
        result["message"]["text"] = text.toStdString();
        result["locations"].push_back(std::move(location));
        result["properties"]["risk"] = wireName(risk).toStdString();
    }

    QByteArray log() const
    {
        Sarif run;
        Sarif &driver = run["tool"]["driver"];
        driver = {{"name", "Forge"}, {"version", forgeVersion().toStdString()}, {"rules", Sarif::array()}};
        for (const QString &rule : m_rules) {
            const Sarif title{
                {"text", QString(rule.first(1).toUpper() + rule.sliced(1)).replace('_', ' ').toStdString()}};
            driver["rules"].push_back({{"id", rule.toStdString()}, {"shortDescription", title}});
        }
        run["results"] = m_results;
        const Sarif log{
            {"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
            {"version", "2.1.0"},
            {"runs", Sarif::array({run})}};
        return QByteArray::fromStdString(log.dump(2));
    }

private:
    const ToolLines &m_lines;
    std::string m_uri;
    std::set<QString> m_rules;
    Sarif m_results = Sarif::array();
};

} // namespace

QByteArray digestsAsJson(const ToolList &list)
{
    QByteArrayList tools;
    for (const ServedTool &tool : list.tools)
        tools << "\n    " + jsonStringOf(tool.name) + ": " + jsonStringOf(tool.digest);
    return "{\n  \"digest\": " + jsonStringOf(list.digest) + ",\n  \"tools\": {" + tools.join(',') +
           "\n  },\n  \"instructions\": " + (list.instructions ? jsonStringOf(list.instructions->digest) : "null") +
           "\n}";
}

QByteArray listAsJson(const ToolList &list)
{
    QByteArrayList tools;
    for (const ServedTool &tool : list.tools)
        tools << tool.json;
    const QByteArray instructions =
        list.instructions ? R"("instructions":)" + jsonStringOf(list.instructions->text) + ',' : QByteArray();
    return '{' + instructions + R"("tools":[)" + tools.join(',') + "]}";
}

QByteArray driftAsSarif(const Drift &drift, const QString &path, const ToolLines &lines)
{
    SarifRun run(path, lines);
    for (const DriftedTool &tool : drift.tools) {
        if (tool.state == DriftState::Rejected)
            run.add("rejected", Risk::High, tool.name, {},
                    (tr("This version was rejected.") + ' ' + printable(tool.note)).trimmed());
    }
    for (const SchemaChange &change : drift.changes)
        run.add(wireName(change.kind), change.risk, change.tool, change.path, change.summary);
    for (const SchemaFinding &finding : drift.findings)
        run.add(wireName(finding.rule), finding.risk, finding.tool, finding.path, finding.summary);
    return run.log();
}

} // namespace forge
