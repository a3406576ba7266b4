#include "services/system/Digest.h"
#include "tests/rigs/CoreRig.h"

#include <fcntl.h>

namespace forge {

class ProcessTest : public QObject
{
    Q_OBJECT

private slots:
    void passesInputAndKeepsTheStreamsApart();
    void inheritsNoVariableOrDescriptor();
    void aMissingProgramIsNamed();
    void nothingOutlivesTheCommand();
    void limitsEndACommandThatIgnoresSignals();
};

void ProcessTest::passesInputAndKeepsTheStreamsApart()
{
    const Finished finished =
        must(runProcess({.argv = {"sh", "-c", "cat; echo oops >&2; exit 3"}, .exchange = {.input = "in"}}));
    QCOMPARE(finished.exitCode, 3);
    QCOMPARE(finished.output, "in");
    QCOMPARE(finished.errors, "oops\n");
}

void ProcessTest::inheritsNoVariableOrDescriptor()
{
    const Descriptor leaky(open("/dev/null", O_RDONLY));
    QCOMPARE(must(runProcess({.argv = {"env"}})).output, "");
    QCOMPARE(must(runProcess({.argv = {"ls", "/proc/self/fd"}})).output, "0\n1\n2\n3\n");
}

void ProcessTest::aMissingProgramIsNamed()
{
    const Finished finished = must(runProcess({.argv = {"no-such-program"}}));
    QCOMPARE(finished.exitCode, 127);
    VERIFY_CONTAINS(finished.complaint(), "no-such-program");
}

void ProcessTest::nothingOutlivesTheCommand()
{
    const QString mark = newId();
    const QString script = "setsid sh -c 'trap \"\" TERM; touch /dev/null; sleep 600; : $0' " + mark + " & sleep 0.2";
    QVERIFY(must(runProcess({.argv = {"sh", "-c", script}})).succeeded());
    QCOMPARE(processesMentioning(mark), {});
}

void ProcessTest::limitsEndACommandThatIgnoresSignals()
{
    using namespace std::chrono_literals;
    const QString deaf = "trap '' TERM; ";
    QCOMPARE(must(runProcess({.argv = {"sh", "-c", deaf + "sleep 600"}, .exchange = {.timeLimit = 100ms}})).ending,
             Ending::TimedOut);
    const Finished flood = must(runProcess({.argv = {"sh", "-c", deaf + "yes"}, .exchange = {.outputLimit = 1000}}));
    QCOMPARE(flood.ending, Ending::Flooded);
    QCOMPARE(flood.output.size(), 1000);

    std::stop_source stop;
    const Exchange stopAtOnce{.onOutput = [&](QByteArrayView) { stop.request_stop(); }};
    QCOMPARE(
        must(runProcess({.argv = {"sh", "-c", deaf + "echo; sleep 600"}, .exchange = stopAtOnce}, stop.get_token()))
            .ending,
        Ending::Stopped);
}

FORGE_SUITE(ProcessTest);

} // namespace forge

#include "ProcessTest.moc"
