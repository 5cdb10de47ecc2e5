-- Solving by a family's C solver, which checks its own instances.
local core = require("gridwit.core")
local tables = require("gridwit.support.tables")

---@param model gridwit.Model
---@return gridwit.Method
return function(model)
    local given = model.definition.solver --[[@as gridwit.Method]]
    local solver = given.core --[[@as gridwit.Solver]]
    local defaults = {}
    function defaults.admit(instance)
        return solver:admit(instance)
    end
    function defaults.solve(instance, options)
        return solver:solve(instance, options)
    end
    if not given.solve and not solver:needs_lua() then
        function defaults.solve_all(instances, options)
            return solver:solve_all(instances, tables.overlay({ threads = core.system.cores() }, options))
        end
    end
    return tables.overlay(defaults, given)
end
