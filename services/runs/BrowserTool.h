#pragma once

#include "services/mcp/Toolset.h"
#include "services/runs/WorkInProgress.h"

#include <mutex>

namespace forge {

/// `browser_check`, with which a worker looks at a page of its own work during one turn. What it sees is no evidence.
class BrowserTool : public Toolset
{
public:
    /// The run's recipe must have a browser.
    BrowserTool(RunContext &context, WorkInProgress work);

    std::string instructions() const override;
    McpJson tools() const override;
    RpcOutcome call(const ToolCall &call) const override;

private:
    struct Sight;

    Result<PageView> viewFor(const McpJson &arguments) const;
    Result<Sight> check(const PageView &view, const std::stop_token &stop) const;
    Result<Sight> look(const PageView &view, const std::stop_token &stop) const;
    Error refused(Error error) const;

    RunContext &m_context;
    const BrowserPlan &m_plan;
    WorkInProgress m_work;
    mutable std::mutex m_oneAtATime; ///< From counting the calls to the end of the receipt.
    mutable std::atomic_int m_refusals = 0;
};

} // namespace forge
