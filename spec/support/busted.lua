-- Runs busted under this interpreter: the `busted` command may belong to another version of Lua.
package.path = "./?.lua;./lua/experiments/?.lua;" .. package.path
require("busted.runner")({ standalone = false })
