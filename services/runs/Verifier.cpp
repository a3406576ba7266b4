#include "services/runs/Verifier.h"

#include "models/Json.h"
#include "services/imaging/Comparing.h"
#include "services/imaging/Decoding.h"
#include "services/system/Digest.h"

#include <QThreadPool>

namespace forge {
namespace {

/// Each holds two decoded images.
constexpr int mostComparisonsAtOnce = 4;
constexpr qsizetype mostIdleMasksNoted = 20;

/// `comparison` has the sizes that are known without decoding.
Result<Comparison> compareStored(Blobs &blobs, const Screenshot &shot, Comparison comparison)
{
    if (!shot.after || !shot.before) {
        comparison.verdict = shot.after ? ImageVerdict::Added : ImageVerdict::Missing;
    } else if (shot.before == shot.after) {
        comparison.beforeSize = comparison.afterSize;
    } else {
        const QByteArray earlier = TRY(blobs.get(*shot.before));
        const QByteArray later = TRY(blobs.get(*shot.after));
        const Result<Image> before = decodeImage(earlier);
        const Result<Image> after = decodeImage(later);
        if (before && after)
            return compareImages(*before, *after);
        comparison.verdict = ImageVerdict::Changed;
    }
    return comparison;
}

/// Builds and formatters do this in good faith, so it is pointed out and does not fail the run.
Result<void> flagAlteredFiles(Workbench &bench, Revision &revision)
{
    constexpr qsizetype most = 10;
    for (const QString &path : TRY(bench.checkout().alteredFiles()).mid(0, most))
        revision.flags << Flag{
            FlagKind::CheckAlteredFiles, path,
            tr("Verification rewrote this file, so the checks may not have seen it as it would ship.")};
    return {};
}

} // namespace

Result<void> Verifier::verify(Revision &revision)
{
    TRY(prepareBase());
    const RunPlan &plan = m_context.run.plan;
    Workbench bench = TRY(Workbench::create(m_context, revision.tree, plan.settings.runner, tr("the change")));
    for (const CheckResult &result : TRY(bench.setUp()))
        TRY(add(revision, result));
    if (allPassed(revision.checks)) {
        // Before the checks, so that the change is captured in the same state as the base.
        std::optional<CheckResult> browser;
        if (plan.recipe.browser)
            browser = TRY(compareScreens(bench, revision));
        for (const Step &step : plan.recipe.checks)
            TRY(add(revision, TRY(bench.check(step))));
        if (browser)
            TRY(add(revision, *browser));
        TRY(flagAlteredFiles(bench, revision));
    }
    revision.passed = allPassed(revision.checks);
    return m_context.lease.save(revision);
}

/// The base is needed for its screenshots and to fill the download cache. Its troubles are not the change's fault.
Result<void> Verifier::prepareBase()
{
    const RunPlan &plan = m_context.run.plan;
    const bool fillCache = m_context.downloads && !m_context.downloads->isCurrent();
    if (std::exchange(m_basePrepared, true) || (!plan.recipe.browser && !fillCache))
        return {};
    Workbench bench = TRY(Workbench::create(m_context, m_context.baseTree, plan.settings.runner, tr("the base")));
    QList<CheckResult> results = TRY(bench.setUp());
    if (allPassed(results) && plan.recipe.browser) {
        const Captured captured = TRY(bench.capture(*plan.recipe.browser));
        m_baseScenes = captured.scenes;
        m_baseScenes.removeIf([](const KeptScene &kept) { return kept.journeyFailed; });
        results << captured.result;
    }
    if (!allPassed(results))
        m_context.lease.note(ActivityKind::Problem,
                             tr("On the base, %1 failed. %2").arg(results.last().name, results.last().summary));
    return {};
}

Result<void> Verifier::add(Revision &revision, const CheckResult &result)
{
    revision.checks << result;
    if (result.passed)
        m_context.lease.note(ActivityKind::Passed,
                             tr("%1 passed in %2.").arg(result.name, durationText(result.milliseconds)));
    else
        m_context.lease.note(ActivityKind::Problem, tr("%1 failed. %2").arg(result.name, result.summary));
    return m_context.lease.save(revision);
}

Result<CheckResult> Verifier::compareScreens(Workbench &bench, Revision &revision)
{
    const BrowserPlan &plan = m_context.run.plan.recipe.browser.value();
    const Captured captured = TRY(bench.capture(plan));
    for (const QString &mask : captured.idleMasks.mid(0, mostIdleMasksNoted))
        m_context.lease.note(ActivityKind::Problem,
                             tr("The mask “%1” matched nothing on any page, so it hides nothing. Check it in %2.")
                                 .arg(headline(printable(mask), 200), m_context.run.plan.recipe.origin));
    std::vector<Result<ScreenshotEvidence>> compared(
        captured.scenes.size(), Error{ErrorCode::Stopped, tr("The screenshots were stopped."), tr("Retry the run.")});
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostComparisonsAtOnce));
    for (qsizetype index = 0; index < captured.scenes.size(); ++index) {
        pool.start([&, index] {
            if (!m_context.lease.stop().stop_requested())
                compared[index] = compareScene(captured.scenes[index]);
        });
    }
    pool.waitForDone();

    QList<ScreenshotEvidence> evidence;
    for (const Result<ScreenshotEvidence> &result : compared) {
        evidence << TRY(result);
        evidence.last().browser = captured.browser;
    }
    revision.screenshotEvidence = TRY(m_context.blobs.put(toJson(evidence)));
    revision.screenshots = {evidence.cbegin(), evidence.cend()};
    return captured.result;
}

Result<ScreenshotEvidence> Verifier::compareScene(const KeptScene &change) const
{
    ScreenshotEvidence shot{{change.scene, newId()}};
    shot.after = change.image;
    shot.afterSnapshot = change.snapshot;
    shot.findings = change.findings;

    KeptScene base;
    const QList<DesignReference> &designs = m_context.run.plan.references;
    if (const auto design = std::ranges::find_if(designs, [&](const Scene &scene) { return scene == change.scene; });
        design != designs.end()) {
        shot.baseline = Baseline::Design;
        base.image = design->image;
    } else if (const auto kept = std::ranges::find(m_baseScenes, change.scene, &KeptScene::scene);
               kept != m_baseScenes.end()) {
        base = *kept;
    }
    shot.before = base.image;
    shot.beforeSnapshot = base.snapshot;
    shot.comparison = TRY(compareStored(m_context.blobs, shot, {.beforeSize = base.size, .afterSize = change.size}));
    if (base.snapshot && change.snapshot)
        shot.comparison = explainInWords(shot.comparison, base.words, change.words);
    shot.verdict = shot.comparison.verdict;
    return shot;
}

} // namespace forge
