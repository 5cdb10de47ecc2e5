---Such as "1 level" or "3 levels".
---@param count integer
---@param noun string
---@return string
return function(count, noun)
    return ("%d %s%s"):format(count, noun, count == 1 and "" or "s")
end
