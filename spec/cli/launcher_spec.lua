local shell = require("spec.support.shell")

describe("the launcher", function()
    local function launch(setting, folder)
        return shell.run(("%s GRIDWIT_BUILD=%s ./gridwit --version"):format(setting, shell.quote(folder)))
    end

    it("refuses headers of another Lua than the interpreter", function()
        local folder <close> = shell.scratch()
        folder.write("lua.h", "#define LUA_VERSION_NUM 503\n")
        local ran = launch("LUA_INCDIR=" .. shell.quote(folder.path), folder.path .. "/build")
        assert.equal(3, ran.code)
        assert.matches("does not hold the headers of Lua 5%.[45]\n$", ran.stderr)
    end)

    it("says so when it must build and cannot write", function()
        local folder <close> = shell.scratch()
        local ran = launch("", folder.write("file", "") .. "/build")
        assert.equal(3, ran.code)
        assert.matches("cannot be written", ran.stderr)
        assert.is_nil(ran.stderr:find("mkdir"))
    end)
end)

describe("the commands", function()
    it("use nothing that argparse 0.6 lacks", function()
        local newer = ":(choices|summary|hidden_name|add_help_command|add_complete[a-z_]*)\\("
        local found = shell.run(("grep -rlE %s $(grep -rl parser lua)"):format(shell.quote(newer)))
        assert.same({ 1, "" }, { found.code, found.stdout })
    end)
end)
