-- Functions whose modules load on first use, so that solving a board pays for nothing that only the tools need.

---@param module string
---@param name? string the function's name in the module, unless the module is itself the function
---@param ... any arguments that go before the caller's
---@return function
return function(module, name, ...)
    local function call(...)
        local loaded = require(module)
        return (name and loaded[name] or loaded)(...)
    end
    for position = 1, select("#", ...) do
        local inner, argument = call, select(position, ...)
        function call(...)
            return inner(argument, ...)
        end
    end
    return call
end
