---@meta _
-- Lua functions run in child processes. Internal.

---One end of the link between a parent and its child. Closing or collecting the parent's end stops the child.
---@class gridwit.Link
local Link = {}

---@param bytes string
---@return true? ok
---@return string? problem
function Link:send(bytes) end

---Waits for some bytes. Nothing once the other end is gone.
---@return string?
function Link:receive() end

---Kills the child and all that it started.
---@return gridwit.WorkerEnding
function Link:stop() end

---@class gridwit.WorkerEnding
---@field how string Such as "exited with code 1".
---@field killed boolean True for the signals that are sent to end a process, as opposed to those of a crash.
---@field cpu_seconds number

---@class gridwit.core.Worker
---@field most integer How many links `wait` takes.
---@field start fun(body: fun(parent: gridwit.Link)): gridwit.Link?, string? Forks; the child runs `body` and ends.
---@field wait fun(links: gridwit.Link[], seconds?: number): integer? The position of one that can be read, if any.
---@field lock fun(file: file*): boolean False if another holds it. A file system with no locks grants them all.
---@field truncate fun(file: file*, size: integer): true?, string?

---@class gridwit.core
---@field worker gridwit.core.Worker
---@field shared_note { new: fun(): gridwit.SharedNote?, string? }

---A note that a process shares with the children that it then forks. Only one of them may write.
---@class gridwit.SharedNote
local SharedNote = {}

---@param note string at most 64 bytes
function SharedNote:write(note) end

---@return string # the latest note, or ""
function SharedNote:read() end
