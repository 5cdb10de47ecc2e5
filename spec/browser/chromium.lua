-- Drives headless Chromium over its DevTools pipe: it reads commands on descriptor 3 and answers on 4, each message a
-- JSON text that ends in NUL.
local json = require("dkjson")
local shell = require("spec.support.shell")

local Browser = {}
Browser.__index = Browser

local FLAGS = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    .. " --disable-component-update --disable-sync --remote-debugging-pipe"
local MOST_SECONDS = 300 -- A browser that hangs is killed, which ends the read that waits for it.
local KEY_CODES = { Tab = 9, Enter = 13, [" "] = 32, End = 35, Home = 36, ArrowLeft = 37, ArrowRight = 39 }

function Browser:receive()
    local bytes = {}
    repeat
        bytes[#bytes + 1] = self.answers:read(1) or error("Chromium has gone:\n" .. self.folder.read("log"))
    until bytes[#bytes] == "\0"
    local message = json.decode(table.concat(bytes, "", 1, #bytes - 1))
    if message.method == "Network.requestWillBeSent" then
        table.insert(self.requests, message.params.request.url)
    elseif message.method == "Runtime.exceptionThrown" or message.method == "Log.entryAdded" then
        table.insert(self.problems, json.encode(message.params))
    elseif message.method == "Page.loadEventFired" then
        self.loaded = true
    end
    return message
end

function Browser:call(method, params)
    self.sent = self.sent + 1
    local command = { id = self.sent, method = method, params = params, sessionId = self.session }
    assert(self.commands:write(json.encode(command), "\0"):flush())
    while true do
        local message = self:receive()
        if message.id == self.sent then
            return message.result or error(method .. ": " .. json.encode(message.error))
        end
    end
end

-- The value of a JavaScript expression, once it has settled.
function Browser:value(expression)
    local answer = self:call("Runtime.evaluate", { expression = expression, returnByValue = true, awaitPromise = true })
    assert(not answer.exceptionDetails, json.encode(answer.exceptionDetails))
    return answer.result.value
end

function Browser:wait_until(condition)
    self:value(("new Promise((done) => setInterval(() => (%s) && done(), 20))"):format(condition))
end

-- The screen is { width, height, dark, phone }.
function Browser:set_screen(screen)
    local metrics =
        { width = screen.width, height = screen.height, deviceScaleFactor = 1, mobile = screen.phone == true }
    self:call("Emulation.setDeviceMetricsOverride", metrics)
    local scheme = { name = "prefers-color-scheme", value = screen.dark and "dark" or "light" }
    self:call("Emulation.setEmulatedMedia", { features = { scheme } })
end

-- Waits until what has been done so far is on the screen.
function Browser:settle()
    self:value("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
end

function Browser:load(method, params)
    self.requests, self.problems, self.loaded = {}, {}, false
    self:call(method, params)
    while not self.loaded do
        self:receive()
    end
    self:settle()
end

function Browser:open(path, screen)
    self:set_screen(screen)
    self:load("Page.navigate", { url = "file://" .. path })
end

function Browser:press(key)
    for _, phase in ipairs({ "keyDown", "keyUp" }) do
        local text = phase == "keyDown" and #key == 1 and key or nil
        self:call(
            "Input.dispatchKeyEvent",
            { type = phase, key = key, text = text, windowsVirtualKeyCode = KEY_CODES[key] }
        )
    end
end

-- Clicks an element with the mouse, this far across it: halfway unless told.
function Browser:click(id, across)
    local box = self:value(("document.getElementById('%s').getBoundingClientRect().toJSON()"):format(id))
    local x, y = box.x + box.width * (across or 0.5), box.y + box.height / 2
    for _, phase in ipairs({ "mousePressed", "mouseReleased" }) do
        self:call("Input.dispatchMouseEvent", { type = phase, x = x, y = y, button = "left", clickCount = 1 })
    end
end

-- Closing the pipe makes it quit.
function Browser:close()
    self.commands:close()
    self.answers:close()
    self.process:close()
    local _ <close> = self.folder
end

local function launch()
    local folder = shell.scratch()
    assert(shell.run("mkfifo commands answers", { cwd = folder.path }).code == 0)
    local is_root = shell.run("id -u").stdout == "0\n" -- As root, it will not start with its sandbox.
    local line =
        "cd %s && unset LD_PRELOAD && exec timeout %d %s %s %s --user-data-dir=profile >log 2>&1 3<commands 4>answers"
    local program = shell.quote(os.getenv("CHROMIUM") or "chromium")
    local browser = setmetatable({ folder = folder, sent = 0, requests = {}, problems = {} }, Browser)
    browser.process =
        io.popen(line:format(shell.quote(folder.path), MOST_SECONDS, program, FLAGS, is_root and "--no-sandbox" or ""))
    browser.commands = assert(io.open(folder.path .. "/commands", "wb"))
    browser.answers = assert(io.open(folder.path .. "/answers", "rb"))
    local target = browser:call("Target.createTarget", { url = "about:blank" }).targetId
    browser.session = browser:call("Target.attachToTarget", { targetId = target, flatten = true }).sessionId
    for _, domain in ipairs({ "Page", "Runtime", "Network", "Log" }) do
        browser:call(domain .. ".enable")
    end
    return browser
end

return { launch = launch }
