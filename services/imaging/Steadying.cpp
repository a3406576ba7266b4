#include "services/imaging/Steadying.h"

#include <map>

namespace forge {
namespace {

/// Drops a line or two that moved a short way by themselves. That is a matter for their region, not for the page.
std::vector<Stretch> withoutStrays(const std::vector<Stretch> &stretches, int jump)
{
    constexpr int strayHeight = 48;
    constexpr int strayDistance = 6;
    std::vector<Stretch> kept{stretches.front()};
    for (std::size_t index = 1; index < stretches.size(); ++index) {
        const Stretch &stretch = stretches[index];
        const bool strays = index + 1 < stretches.size() && stretch.end - stretch.y <= strayHeight * jump &&
                            std::abs(stretches[index + 1].dy - kept.back().dy) <= jump &&
                            std::abs(stretch.dy - kept.back().dy) <= strayDistance * jump;
        if (!strays)
            kept.push_back(stretch);
    }
    return kept;
}

} // namespace

std::vector<Stretch> steadied(const std::vector<Stretch> &stretches, int jump, int beforeHeight, int afterHeight)
{
    const std::vector<Stretch> kept = withoutStrays(stretches, jump);
    std::vector<Stretch> blocks;
    for (auto next = kept.begin(); next != kept.end();) {
        // The top of the page has stayed.
        int least = blocks.empty() ? 0 : next->dy - jump;
        int most = blocks.empty() ? 0 : next->dy + jump;
        std::map<int, int> rowsAt;
        Stretch block;
        for (; next != kept.end() && next->dy - jump <= most && next->dy + jump >= least; ++next) {
            least = std::max(least, next->dy - jump);
            most = std::min(most, next->dy + jump);
            rowsAt[next->dy] += next->end - next->y;
            block.end = next->end;
        }
        block.dy =
            std::clamp(std::ranges::max_element(rowsAt, {}, &std::pair<const int, int>::second)->first, least, most);
        if (!blocks.empty())
            block.y = blocks.back().end + std::max(0, block.dy - blocks.back().dy);
        block.end = std::min({next == kept.end() ? afterHeight : block.end, afterHeight, beforeHeight + block.dy});
        if (blocks.empty() || block.y < block.end)
            blocks.push_back(block);
    }
    return blocks;
}

} // namespace forge
