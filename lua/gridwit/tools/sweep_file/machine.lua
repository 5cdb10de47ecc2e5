-- What a sweep's timings were taken on.
local core = require("gridwit.core")
local labels = require("gridwit.tools.sweep_file.labels")

---@class gridwit.Machine
---@field version string Of gridwit.
---@field cpu string
---@field vector string The vector path in use.
---@field kernel string

local machine = {}

---@return string?
local function cpu_model()
    local linux <close> = io.open("/proc/cpuinfo", "r")
    if linux then
        local text = "\n" .. (linux:read(4096) or "")
        local maker, part = text:match("\nCPU implementer%s*: (%S+).-\nCPU part%s*: (%S+)")
        return text:match("\nmodel name%s*: ([^\n]+)") or maker and ("ARM maker %s part %s"):format(maker, part)
    end
    local run = require("gridwit.support.program").run({ "/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string" }, "")
    return run and run.stdout:match("[^\n]+")
end

---@return gridwit.Machine
function machine.here()
    return {
        version = require("gridwit.version"),
        cpu = cpu_model() or "unknown",
        vector = core.cpu(),
        kernel = core.system.kernel(),
    }
end

---Equal for equal machines.
---@param recorded any a header, or a row's `machine`
---@return string
function machine.describe(recorded)
    local function field(name)
        return type(recorded) == "table" and recorded[name] or "?"
    end
    return labels.printable(
        ("gridwit %s on %s (%s), %s"):format(field("version"), field("cpu"), field("vector"), field("kernel"))
    )
end

return machine
