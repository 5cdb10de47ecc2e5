-- Release 0.1.0, built from the project's history, to compare today's behaviour with.
local shell = require("spec.support.shell")

local release = {}

local COMMIT = "d480a06"

-- The path of its `gridwit` command; or nothing, and why. It is built once, under .build.
function release.command()
    local folder = shell.root .. "/.build/release-" .. COMMIT
    if shell.run(("git cat-file -e %s^{commit}"):format(COMMIT)).code ~= 0 then
        return nil, ("this checkout has no git history that holds release 0.1.0 (%s)"):format(COMMIT)
    end
    local script = "f=%s; [ -f $f/gridwit ] || { mkdir -p $f && git archive %s | tar -x -C $f; }"
    local unpacked = shell.run(script:gsub("%$f", '"$f"'):format(shell.quote(folder), COMMIT))
    assert(unpacked.code == 0, unpacked.stderr)
    local command = "env -u LUA_PATH -u LUA_CPATH -u LUA_PATH_5_4 -u LUA_CPATH_5_4 "
        .. shell.quote(folder .. "/gridwit")
    local built = shell.run(command .. " --version")
    assert(built.stdout:find("0.1.0", 1, true), built.stderr)
    return command
end

return release
