#include "services/schemas/SchemaLint.h"

#include "models/Text.h"
#include "services/schemas/ChangeWording.h"
#include "services/schemas/LookAlikes.h"
#include "services/schemas/TextLint.h"
#include "services/schemas/ToolLint.h"
#include "services/system/Parallel.h"

#include <QHash>

#include <unordered_set>

namespace forge {
namespace {

/// Lints every key and string of some tools, and the names of their parameters.
class StringWalker
{
public:
    void walk(const Document &tool, ToolFindings &findings)
    {
        m_findings = &findings;
        walkValue(tool);
    }

private:
    void walkValue(const Document &value)
    {
        if (value.is_string())
            return lintString(value.get_ref<const std::string &>(), m_path == "/name");
        if (!value.is_structured())
            return;
        if (value.is_object() && m_path.ends_with("/properties"))
            lintParameterNames(value);
        const std::size_t length = m_path.size();
        for (const auto &member : value.items()) {
            descend(member.key());
            if (value.is_object())
                lintString(member.key(), true);
            walkValue(member.value());
            m_path.resize(length);
        }
    }

    void descend(const std::string &key)
    {
        if (key.find_first_of("~/") == std::string::npos)
            m_path.append(1, '/').append(key);
        else
            m_path += pointerBelow({}, key);
    }

    void lintString(const std::string &text, bool isName)
    {
        if (m_clean.contains(text))
            return;
        const QList<SchemaFinding> found = lintText(QString::fromStdString(text), isName);
        if (found.isEmpty())
            m_clean.insert(text);
        for (const SchemaFinding &finding : found)
            m_findings->add(m_path, finding);
    }

    void lintParameterNames(const Document &parameters)
    {
        QStringList names;
        for (const auto &parameter : parameters.items())
            names << QString::fromStdString(parameter.key());
        const std::size_t length = m_path.size();
        for (const auto &[index, finding] : lintNames(names)) {
            descend(names[index].toStdString());
            m_findings->add(m_path, finding);
            m_path.resize(length);
        }
    }

    ToolFindings *m_findings = nullptr;
    std::string m_path;
    std::unordered_set<std::string> m_clean; ///< Most strings are keywords, or stand in many tools.
};

void lintToolNames(const QStringList &names, std::vector<ToolFindings> &findings)
{
    for (const auto &[index, finding] : lintNames(names))
        findings[index].add("/name", finding);
    QHash<QString, qsizetype> spellings;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString spelling = wordsOfName(names[index]).join(QString()).toCaseFolded();
        if (const qsizetype first = spellings.value(spelling, index); first == index) {
            spellings.insert(spelling, index);
        } else {
            findings[index].add(
                "/name",
                {.rule = LintRule::ConfusableName,
                 .risk = Risk::Medium,
                 .summary = tr("The name differs from %1 only in case or punctuation.").arg(inQuotes(names[first]))});
        }
    }
}

} // namespace

SchemaFindings lintToolList(const ToolList &list)
{
    ToolFindings instructions;
    for (const SchemaFinding &finding : lintText(list.instructions ? list.instructions->text : QString()))
        instructions.add("/instructions", finding);

    QStringList names;
    std::vector<ToolFindings> byTool;
    for (const ServedTool &tool : list.tools) {
        names << tool.name;
        byTool.emplace_back(tool.name);
    }
    lintToolNames(names, byTool);
    constexpr qsizetype batch = 64;
    inParallel((list.tools.size() + batch - 1) / batch, [&](int number) {
        StringWalker walker;
        for (qsizetype index = number * batch; index < std::min(list.tools.size(), (number + 1) * batch); ++index) {
            const Document tool = documentOf(list.tools[index]);
            walker.walk(tool, byTool[index]);
            lintDefinition(tool, byTool[index]);
            lintBehaviour(tool, list.tools[index].name, byTool[index]);
        }
    });

    SchemaFindings result;
    for (const Risk risk : {Risk::High, Risk::Medium, Risk::Low}) {
        const auto hasRisk = [risk](const SchemaFinding &finding) { return finding.risk == risk; };
        std::ranges::copy_if(instructions.all(), std::back_inserter(result.findings), hasRisk);
        for (const ToolFindings &findings : byTool)
            std::ranges::copy_if(findings.all(), std::back_inserter(result.findings), hasRisk);
    }
    return result;
}

} // namespace forge
