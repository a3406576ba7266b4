#include "services/evidence/BrowserImage.h"

#include "models/Json.h"
#include "services/system/Home.h"

namespace forge {
namespace {

enum class ImageFault : std::uint8_t { OldNode, OtherPlaywright, NoChromium, OldChromium };

constexpr auto namesOf(ImageFault /*tag*/)
{
    return std::array{"old_node", "other_playwright", "no_chromium", "old_chromium"};
}

/// What packaging/browser-image/match.mjs prints.
struct BrowserMatch {
    QString playwright;
    QString wanted;
    QString chromium;
    QString found;
    std::optional<ImageFault> fault;

    Fields fields()
    {
        return {
            {"playwright", playwright}, {"wanted", wanted}, {"chromium", chromium}, {"found", found}, {"fault", fault}};
    }
};

QString describeImageFault(ImageFault fault, const BrowserMatch &match)
{
    switch (fault) {
    case ImageFault::OldNode:
        return tr("Screenshots need Node 18 or later, and the image has an older one.");
    case ImageFault::OtherPlaywright:
        return tr("The image's browsers are for another Playwright. Forge has %1, which goes with Chromium %2.")
            .arg(match.playwright, match.wanted);
    case ImageFault::NoChromium:
        return tr("Screenshots need Chromium, which the image does not have.");
    case ImageFault::OldChromium:
        break;
    }
    return tr("The image has Chromium %1, and Forge's Playwright %2 needs %3 or later.")
        .arg(headline(match.found), match.playwright, match.wanted);
}

} // namespace

Result<BrowserKit> findBrowserKitInImage(const Runner &runner, const QString &scratch, const std::stop_token &stop)
{
    const Mount driver{.source = TRY(findBrowserDriver()), .name = "browser"};
    const Mount recipe{.source = installedPath("share/forge/browser-image"), .name = "browser-image"};
    // Nothing of the project is in sight, so the answer is the image's alone.
    const ScratchFolder folder = TRY(ScratchFolder::create(scratch));
    const Job job{.argv = {"node", runner.pathOf(recipe) + "/match.mjs"},
                  .workspace = folder / "empty",
                  .scratch = folder.path(),
                  .mounts = {driver, recipe},
                  .exchange = {.timeLimit = std::chrono::minutes(2), .outputLimit = 1024LL * 1024}};
    TRY(makeFolder(job.workspace));
    const Finished finished = TRY(runner.run(job, stop));

    const QString remedy =
        tr("Build a browser image from %1, as docs/containers.md shows.").arg(recipe.source + "/Containerfile");
    if (finished.exitCode == 127)
        return Error{ErrorCode::Unavailable, tr("Screenshots need Node, which the image does not have."), remedy};
    const Result<BrowserMatch> match = fromJson<BrowserMatch>(finished.output);
    if (!match)
        return programFailure(tr("find a browser in the image"), finished, remedy);
    if (match->fault)
        return Error{ErrorCode::Unavailable, describeImageFault(*match->fault, *match), remedy};
    return BrowserKit{"node", match->chromium, driver.source};
}

} // namespace forge
