#include "services/schemas/ArgumentValidator.h"
#include "services/schemas/ProseChanges.h"
#include "services/schemas/SchemaDiffing.h"
#include "services/schemas/ToolLists.h"
#include "tests/rigs/Suite.h"
#include "tests/services/schemas/GeneratedTools.h"

#include <set>

using namespace forge;

namespace {

/// Two versions of a generated tool, and what the diff says of them.
struct EditedTool {
    EditedTool(const Document &oldTool, const Document &newTool)
        : before(listOfDocuments(Document::array({oldTool}))),
          after(listOfDocuments(Document::array({newTool}))),
          changes(diffToolLists(before, after).changes)
    {}

    bool hasOnly(std::initializer_list<SchemaChangeKind> kinds) const
    {
        return std::ranges::all_of(changes, [&](const SchemaChange &change) {
            // Such a change tells where a schema now stands, and leaves the direction to the others.
            const bool signpost =
                kinds.size() > 0 && change.kind == SchemaChangeKind::Other && change.risk == Risk::Low;
            return change.risk == Risk::None || signpost || std::ranges::count(kinds, change.kind) > 0;
        });
    }

    QByteArray story() const
    {
        QByteArray text = '\n' + before.tools[0].json + '\n' + after.tools[0].json;
        for (const SchemaChange &change : changes)
            text += '\n' + QString(change.path + ' ' + namesOf(change.kind).at(static_cast<std::size_t>(change.kind)) +
                                   ' ' + change.summary)
                               .toUtf8();
        return text;
    }

    ToolList before;
    ToolList after;
    QList<SchemaChange> changes;
};

struct SampledShift {
    bool gained = false; ///< Some arguments pass that did not.
    bool lost = false;
};

/// Empty if the validator refuses either schema, unless it refuses just one of two that are said to mean the same.
std::optional<SampledShift> sampledShift(const EditedTool &edit, GeneratedTools &generated)
{
    const auto before = ArgumentValidator::forTool(edit.before.tools[0]);
    const auto after = ArgumentValidator::forTool(edit.after.tools[0]);
    if (static_cast<bool>(before) != static_cast<bool>(after) && edit.hasOnly({}))
        return SampledShift{true, true};
    if (!before || !after)
        return std::nullopt;
    SampledShift shift;
    for (int sample = 0; sample < 40; ++sample) {
        const QByteArray arguments = QByteArray::fromStdString(generated.arguments().dump());
        const bool passed = static_cast<bool>(before->validate(arguments));
        const bool passes = static_cast<bool>(after->validate(arguments));
        shift.gained |= passes && !passed;
        shift.lost |= passed && !passes;
    }
    return shift;
}

bool pathsOverlap(const QString &one, const QString &other)
{
    return QString(one + '/').startsWith(other + '/') || QString(other + '/').startsWith(one + '/');
}

/// The strings to which an edit has added a word.
std::set<std::string> lengthenedIn(const Document &tool)
{
    std::set<std::string> prose;
    const Document flat = tool.flatten();
    for (const auto &leaf : flat.items()) {
        if (leaf.value().is_string() && leaf.value().get<std::string>().ends_with(" more"))
            prose.insert(leaf.value().get<std::string>());
    }
    return prose;
}

quint32 generatedCases(quint32 usual)
{
    return usual * static_cast<quint32>(std::max(1, qEnvironmentVariableIntValue("FORGE_TEST_EFFORT")));
}

} // namespace

class SchemaDiffPropertyTest : public QObject
{
    Q_OBJECT

private slots:
    static void everyEditChangesTheDigestAndIsReportedWhereItIs()
    {
        for (quint32 seed = 0; seed < generatedCases(1500); ++seed) {
            GeneratedTools generated(seed);
            const Document before = generated.tool();
            Document after = before;
            const auto path =
                QString::fromStdString(seed % 3 == 0 ? generated.editSchema(after) : generated.editAnything(after));
            const EditedTool edit(before, after);
            QCOMPARE(edit.before.digest != edit.after.digest, before != after);
            const bool covered = std::ranges::any_of(edit.changes, [&](const SchemaChange &change) {
                return !change.path.isEmpty() && pathsOverlap(change.path, path);
            });
            QVERIFY2(covered == (before != after), path.toUtf8() + edit.story());
            if (!edit.hasOnly({}))
                continue;
            const SampledShift shift = sampledShift(edit, generated).value_or(SampledShift());
            QVERIFY2(!shift.gained && !shift.lost && lengthenedIn(before) == lengthenedIn(after), edit.story());
        }
    }

    static void reformattingIsNoChange()
    {
        for (quint32 seed = 0; seed < generatedCases(100); ++seed) {
            GeneratedTools generated(seed);
            Document tools = Document::array({generated.tool(), generated.tool()});
            tools[1]["name"] = "other";
            const ToolList before = listOfDocuments(tools);
            std::swap(tools[0], tools[1]);
            const ToolList after = must(readToolList(QByteArray::fromStdString(generated.reformatted(tools)), "list"));
            QCOMPARE(after.digest, before.digest);
            QVERIFY(diffToolLists(before, after).changes.isEmpty());
        }
    }

    static void theValidatorBearsOutLoosenedAndTightened()
    {
        using enum SchemaChangeKind;
        int loosenings = 0;
        int tightenings = 0;
        for (quint32 seed = 0; seed < generatedCases(3000); ++seed) {
            GeneratedTools generated(seed);
            Document before = generated.tool();
            Document after = before;
            generated.editSchema(after);
            if (seed % 2 == 0)
                generated.respell(after);
            if (seed % 4 < 2)
                std::swap(before, after);
            const EditedTool edit(before, after);
            const bool looser =
                edit.hasOnly({ConstraintLoosened, ParameterOptional, DescriptionChanged, TitleChanged, DefaultChanged});
            const bool tighter = edit.hasOnly(
                {ConstraintTightened, ParameterRequired, DescriptionChanged, TitleChanged, DefaultChanged});
            if (!looser && !tighter)
                continue;
            const SampledShift shift = sampledShift(edit, generated).value_or(SampledShift());
            QVERIFY2(!(looser && shift.lost) && !(tighter && shift.gained), edit.story());
            loosenings += shift.gained;
            tightenings += shift.lost;
        }
        // A diff that never named a direction, or samples that never met a rule, would pass the above.
        QVERIFY2(loosenings > 25 && tightenings > 25, qPrintable(QString("%1 %2").arg(loosenings).arg(tightenings)));
    }

    static void respellingIsNearlyAlwaysRecognized()
    {
        int respelled = 0;
        int recognized = 0;
        for (quint32 seed = 0; seed < generatedCases(500); ++seed) {
            GeneratedTools generated(seed);
            const Document before = generated.tool();
            Document after = before;
            // What no parameter uses is shown as it is.
            if (!generated.respell(after).starts_with("/inputSchema/properties") || before == after)
                continue;
            // Backwards, since a new definition brings a new name.
            const EditedTool edit(after, before);
            QVERIFY(!edit.changes.isEmpty());
            ++respelled;
            if (!edit.hasOnly({}))
                continue;
            ++recognized;
            const SampledShift shift = sampledShift(edit, generated).value_or(SampledShift());
            QVERIFY2(!shift.gained && !shift.lost, edit.story());
        }
        QVERIFY2(10 * recognized > 8 * respelled, qPrintable(QString("%1 of %2").arg(recognized).arg(respelled)));
    }

    static void wordRunsMakeUpBothTexts()
    {
        const QStringList pool{"the", "file", " ", " ", " ", "\n", ".", "é", "😀", "\x1b[1m"};
        QRandomGenerator random(1);
        const auto word = [&] {
            return random.bounded(4) == 0 ? QString::number(random.bounded(2000)) : pool[random.bounded(pool.size())];
        };
        for (int round = 0; round < 200; ++round) {
            QStringList words;
            for (int count = random.bounded(round % 10 == 0 ? 3000 : 40); count >= 0; --count)
                words << word();
            const QString before = words.join("");
            for (int count = random.bounded(8); count >= 0; --count)
                words[random.bounded(words.size())] = word().repeated(random.bounded(3));
            const QString after = words.join("");
            QString oldText;
            QString newText;
            qsizetype kept = 0;
            for (const WordRun &run : compareProse("It", before, after).words) {
                oldText += run.fate == WordFate::Added ? "" : run.text;
                newText += run.fate == WordFate::Removed ? "" : run.text;
                kept += run.fate == WordFate::Kept ? run.text.size() : 0;
            }
            QCOMPARE(oldText, before);
            QCOMPARE(newText, after);
            QVERIFY(kept >= before.size() - 300);
        }
    }
};

FORGE_SUITE(SchemaDiffPropertyTest);
#include "SchemaDiffPropertyTest.moc"
