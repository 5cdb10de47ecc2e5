-- Linear least squares.
local tables = require("gridwit.support.tables")

---@class gridwit.Regression
---@field slopes number[]
---@field errors number[] The slopes' standard errors.
---@field freedom integer Observations, less what was fitted.

local regression = {}

local DEPENDENT = 1e-9

---@param first number[]
---@param second number[]
---@return number
local function dot(first, second)
    local sum = 0.0
    for index = 1, #first do
        sum = sum + first[index] * second[index]
    end
    return sum
end

---@param values number[]
---@return number
function regression.mean(values)
    local sum = 0.0
    for _, value in ipairs(values) do
        sum = sum + value
    end
    return sum / #values
end

---@param values number[]
---@return number[] # each less their mean
local function centred(values)
    local mean = regression.mean(values)
    return tables.map(values, function(value)
        return value - mean
    end)
end

---The sum of squares about the mean.
---@param values number[]
---@return number
function regression.squares(values)
    local shifted = centred(values)
    return dot(shifted, shifted)
end

---Inverts the columns' matrix of dot products in place, by Gauss-Jordan steps. It is positive definite unless a
---column depends on the others, so the pivots need no search.
---@param columns number[][]
---@return number[][]?
local function inverse_gram(columns)
    local matrix = tables.map(columns, function(first)
        return tables.map(columns, function(second)
            return dot(first, second)
        end)
    end)
    for step, pivot_row in ipairs(matrix) do
        local pivot = pivot_row[step]
        if pivot <= DEPENDENT * dot(columns[step], columns[step]) then
            return nil
        end
        pivot_row[step] = 1
        for col = 1, #matrix do
            pivot_row[col] = pivot_row[col] / pivot
        end
        for _, row in ipairs(matrix) do
            if row ~= pivot_row then
                local factor = row[step]
                row[step] = 0
                for col = 1, #matrix do
                    row[col] = row[col] - factor * pivot_row[col]
                end
            end
        end
    end
    return matrix
end

---Fits `observed = constant + slopes . columns`.
---@param columns number[][]
---@param observed number[]
---@return gridwit.Regression? # nothing if the data cannot fix the slopes and their errors
function regression.solve(columns, observed)
    local inputs, misses, freedom = tables.map(columns, centred), centred(observed), #observed - #columns - 1
    local inverse = freedom >= 1 and inverse_gram(inputs)
    if not inverse then
        return nil
    end
    local moments = tables.map(inputs, function(input)
        return dot(input, misses)
    end)
    local fit = { slopes = {}, errors = {}, freedom = freedom }
    for place, input in ipairs(inputs) do
        local slope = dot(inverse[place], moments)
        fit.slopes[place] = slope
        for index, value in ipairs(input) do
            misses[index] = misses[index] - slope * value
        end
    end
    local residual = dot(misses, misses)
    for place = 1, #inputs do
        fit.errors[place] = math.sqrt(residual / freedom * inverse[place][place])
    end
    return fit
end

return regression
