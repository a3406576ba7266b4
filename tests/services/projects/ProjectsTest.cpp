#include "services/projects/ProjectEditing.h"
#include "tests/rigs/CoreRig.h"
#include "tests/rigs/RepositoryRig.h"

namespace forge {

class ProjectsTest : public QObject
{
    Q_OBJECT

private slots:
    void detectedChecksAreKeptAndCanBeEdited();
    void namesStayUniqueAndARemovedProjectStartsAfresh();
    void commandLinesSplitAsAShellWould();
};

void ProjectsTest::detectedChecksAreKeptAndCanBeEdited()
{
    CoreRig rig;
    const RepositoryRig repository({{"Makefile", "check:\n\ttrue\n"}, {"src/a.c", ""}});
    const Project added = must(rig.call(AddProject{repository.path() + "/src"}));
    QCOMPARE(added.repository, repository.path());
    QCOMPARE(added.settings.checks.first().argv, (QStringList{"make", "check"}));
    QVERIFY(!added.settings.setupNetwork);
    QCOMPARE(added.settings.runner, RunnerKind::Bubblewrap);

    must(rig.call(EditProject{added.name, {.checks = QStringList{"unit: make 'the tests'"}, .timeout = 30}}));
    const Recipe recipe = must(rig.call(InspectRepository{repository.path()})).recipe;
    QCOMPARE(recipe.source, RecipeSource::Project);
    QCOMPARE(recipe.checks, (QList<Step>{{"unit", {"make", "the tests"}, 30}}));
    QCOMPARE(refusal(rig.call(EditProject{added.name, {.repairs = 4}})).code, ErrorCode::BadInput);
    QCOMPARE(refusal(rig.call(AddProject{repository.path()})).code, ErrorCode::Conflict);
}

void ProjectsTest::namesStayUniqueAndARemovedProjectStartsAfresh()
{
    CoreRig rig;
    const RepositoryRig first(RepositoryRig::answerProject());
    const RepositoryRig second(RepositoryRig::answerProject());
    const Project added = must(rig.call(AddProject{first.path(), {.runner = RunnerKind::Host}}));
    QCOMPARE(must(rig.call(AddProject{second.path()})).name, "repository-2");
    must(rig.call(RemoveProject{first.path()}));
    QCOMPARE(must(rig.call(ListProjects{})).projects.size(), 1);
    const Project again = must(rig.call(AddProject{first.path()}));
    QCOMPARE(again.id, added.id);
    QCOMPARE(again.settings.runner, RunnerKind::Bubblewrap);
}

void ProjectsTest::commandLinesSplitAsAShellWould()
{
    const QStringList awkward{"node", "it's", "a b", "", "$HOME", "\"q\"", "*"};
    QCOMPARE(must(splitCommandLine(commandLine(awkward))), awkward);
    QCOMPARE(must(splitCommandLine("make  X=\"a b\" c\\ d")), (QStringList{"make", "X=a b", "c d"}));
    for (const QString line : {"make && make check", "CC=clang make", "node test/*.js"})
        QCOMPARE(must(splitCommandLine(line)), (QStringList{"sh", "-c", line}));
    VERIFY_CONTAINS(refusal(splitCommandLine("make 'check")).message, "quote");
}

FORGE_SUITE(ProjectsTest);

} // namespace forge

#include "ProjectsTest.moc"
